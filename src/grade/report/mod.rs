//! Writes the `--out` folder.

pub mod gradescope;
mod html;
mod index;
mod listing;
mod page;
pub mod player;
mod remarks;
mod sheets;
mod steps;
pub mod summary;
mod tour;
pub mod upload;

use std::io;

use super::folder::{Draft, Seat};
use super::marks::Marks;
use super::record::{marks_path, page_path};
use super::row::{Row, game_of};
use summary::Summary;

/// The student's page, the thumbnail, and the code for JPlag or Dolos.
pub fn write_student(draft: &Draft, row: &Row, marks: &Marks, game: &str) -> io::Result<()> {
    let slug = &row.slug;
    draft.write(&page_path(slug), page::page(row, marks, game))?;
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

pub fn write_class(draft: &Draft, rows: &[Row], summary: &Summary) -> io::Result<()> {
    draft.write("marks.csv", sheets::marks(rows).for_excel()?)?;
    if rows.iter().any(|row| row.canvas_id.is_some()) {
        draft.write("canvas.csv", sheets::canvas(rows, summary.title).plain()?)?;
    }
    for file in game_of(rows).iter().flat_map(|solution| &solution.files) {
        draft.write(&format!("starter/{}", file.name), &file.starter)?;
    }
    let mut rows: Vec<&Row> = rows.iter().collect();
    rows.sort_by_key(|row| (!row.needs_look(), !row.is_unsettled()));
    draft.write("class.js", tour::script(&rows))?;
    // Not teacher.csv: a browser would hand out a copy, and the teacher would type into that.
    let sheets = ["marks.csv"].into_iter().chain(UPLOADS).filter(|name| draft.path(name).exists());
    draft.write("index.html", index::index(&rows, summary, sheets.collect()))
}

const UPLOADS: [&str; 3] = ["canvas.csv", upload::GRADEBOOK, upload::FEEDBACK];

/// What an earlier run may have written, and this one must not leave behind.
pub fn outdated(seats: &[Seat], rows: &[Row]) -> Vec<String> {
    let files = |Seat { slug, .. }: &Seat| {
        let has_left = !rows.iter().any(|row| row.slug == *slug);
        let files = [page_path(slug), format!("boards/{slug}.svg"), format!("code/{slug}")];
        files.into_iter().chain(has_left.then(|| marks_path(slug))).collect::<Vec<_>>()
    };
    seats.iter().flat_map(files).chain(UPLOADS.map(String::from)).collect()
}
