//! Writes the `--out` folder.

pub mod gradescope;
mod html;
mod index;
mod listing;
pub mod overview;
mod page;
pub mod player;
mod remarks;
mod sheets;
mod steps;
mod tour;
pub mod upload;

use std::io;

use self::overview::Overview;
use super::cache;
use super::draft::Draft;
use super::marks::Marks;
use super::page_name::page_path;
use super::saved_run::SavedRun;
use super::sheets::grade::Grade;
use super::summary::{Summary, usual_game};

const UPLOADS: [&str; 3] = ["canvas.csv", upload::GRADEBOOK, upload::FEEDBACK];

pub fn write_page(draft: &Draft, grade: &Grade, marks: &Marks, game: &str) -> io::Result<()> {
    draft.write(&page_path(&grade.page), page::page(grade, marks, game))
}

/// The thumbnail, and the code for JPlag or Dolos.
pub fn write_work(draft: &Draft, slug: &str, marks: &Marks) -> io::Result<()> {
    if let Some(picture) = marks.pictures.get(1).or(marks.pictures.first()) {
        draft.write(&format!("boards/{slug}.svg"), picture)?;
    }
    let Some(work) = &marks.work else { return Ok(()) };
    for (file, text) in work.solution.files.iter().zip(&work.files) {
        if let Some(text) = text {
            draft.write(&format!("code/{slug}/{}", file.name), text)?;
        }
    }
    Ok(())
}

/// The pages must be in the draft already.
pub fn write_class(draft: &Draft, overview: &Overview) -> io::Result<()> {
    let grades = &overview.graded.grades;
    draft.write("marks.csv", sheets::marks(grades).for_excel()?)?;
    if let Some(table) = sheets::canvas(grades, overview.gradebook, overview.title) {
        draft.write("canvas.csv", table.plain()?)?;
    }
    if let Some(gradebook) = overview.gradebook {
        upload::write_gradebook(draft, gradebook, grades)?;
    }
    upload::write_feedback(draft, grades)?;
    let game = usual_game(grades.iter().filter_map(|grade| grade.summary.solution));
    for file in game.iter().flat_map(|solution| &solution.files) {
        draft.write(&format!("starter/{}", file.name), &file.starter)?;
    }
    let mut grades: Vec<&Grade> = grades.iter().collect();
    grades.sort_by_key(|grade| (!grade.needs_look(), !grade.is_unsettled()));
    draft.write("class.js", tour::script(&grades))?;
    // Not teacher.csv: a browser would hand out a copy, and the teacher would type into that.
    let sheets = ["marks.csv"].into_iter().chain(UPLOADS).filter(|name| draft.path(name).exists());
    draft.write("index.html", index::index(&grades, overview, sheets.collect()))
}

/// What the last run may have written, and this one must not leave behind.
pub fn outdated(last_run: &SavedRun, summaries: &[Summary]) -> Vec<String> {
    let mut paths = UPLOADS.map(String::from).to_vec();
    for page in &last_run.pages {
        let slug = &page.slug;
        paths.extend([page_path(slug), format!("boards/{slug}.svg"), format!("code/{slug}")]);
        if summaries.iter().all(|summary| summary.page != *slug) {
            paths.push(cache::path(slug));
        }
    }
    paths.extend(last_run.further_pages.iter().map(|page| page_path(page)));
    paths
}
