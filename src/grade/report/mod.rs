//! Writes the marks folder from the grades. The pages' templates are in assets/grade/.
//!
//! A new kind of report is a module here, and one line of `CLASS_FILES`. A CSV file is also named
//! in `folder::teacher_files::WRITTEN`, so that a copy is kept if a teacher types in it.

mod answers;
mod canvas_csv;
mod canvas_feedback;
mod canvas_replies;
mod checks_csv;
mod class;
mod colours;
mod gradebook_csv;
pub mod gradescope;
mod marks_csv;
mod moodle_feedback;
pub mod overview;
mod pages;
mod student;
mod tour;
mod words;

use anyhow::Result;
use askama::Template;

use self::overview::Overview;
use super::folder::cache;
use super::folder::draft::Draft;
use super::folder::saved_run::SavedRun;
use super::page_name::page_path;
use super::sheets::grade::in_reading_order;
use super::source::reference::REFERENCES;
use super::summary::Summary;

/// It writes nothing if the class has no use for the file.
type WriteFile = fn(&Draft, &Overview) -> Result<()>;

/// The class's page links to each that is written. teacher.csv is not among them: a browser would
/// hand out a copy, and the teacher would type into that.
const CLASS_FILES: &[(&str, WriteFile)] = &[
    (answers::NAME, answers::write),
    (marks_csv::NAME, marks_csv::write),
    (checks_csv::NAME, checks_csv::write),
    (canvas_csv::NAME, canvas_csv::write),
    (gradebook_csv::NAME, gradebook_csv::write),
    (canvas_feedback::NAME, canvas_feedback::write),
    (moodle_feedback::NAME, moodle_feedback::write),
];

pub fn write(draft: &Draft, overview: &Overview) -> Result<()> {
    // Some of the class's files hold the students' pages.
    pages::write_all(draft, &overview.graded.grades)?;
    let mut links = Vec::new();
    for &(name, write) in CLASS_FILES {
        write(draft, overview)?;
        if draft.path(name).exists() {
            links.push(name);
        }
    }
    write_starter(draft, overview)?;
    let grades = in_reading_order(&overview.graded.grades);
    draft.write("class.js", tour::script(&grades))?;
    draft.write("index.html", class::page(&grades, overview, links).render()?)?;
    Ok(())
}

/// What JPlag or Dolos is to ignore.
fn write_starter(draft: &Draft, overview: &Overview) -> Result<()> {
    let Some(game) = overview.game else { return Ok(()) };
    for reference in REFERENCES.iter().filter(|reference| reference.kit.name == game.name) {
        for file in &reference.files {
            draft.write(&format!("starter/{}", file.name), &file.starter)?;
        }
    }
    Ok(())
}

/// What the last run may have written, and this one must not leave behind.
pub fn outdated(last_run: &SavedRun, summaries: &[Summary]) -> Vec<String> {
    let mut paths: Vec<String> = CLASS_FILES.iter().map(|&(name, _)| name.into()).collect();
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
