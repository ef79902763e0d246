//! Writes the `--out` folder.

pub mod gradescope;
mod html;
mod index;
mod listing;
mod page;
mod sheets;

use std::path::Path;
use std::{fs, io};

use super::marks::Marks;
use super::row::{Row, games};
use crate::kit::folder::write_file;

/// The student's page, the thumbnail, and the code for JPlag or Dolos.
pub fn write_student(out: &Path, row: &Row, marks: &Marks) -> io::Result<()> {
    let slug = &row.slug;
    write(out, &format!("students/{slug}.html"), &page::page(row, marks))?;
    if let Some(picture) = marks.pictures.get(1).or(marks.pictures.first()) {
        write(out, &format!("boards/{slug}.svg"), picture)?;
    }
    let Some(work) = &marks.work else { return Ok(()) };
    for (file, text) in work.solution.files.iter().zip(&work.files) {
        if let Some(text) = text {
            write(out, &format!("code/{slug}/{}", file.name), text)?;
        }
    }
    Ok(())
}

pub fn write_class(out: &Path, rows: &[Row]) -> io::Result<()> {
    fs::write(out.join("marks.csv"), sheets::marks(rows)?)?;
    let games = games(rows);
    let is_canvas = rows.iter().any(|row| row.canvas_id.is_some());
    if is_canvas {
        let title = games.first().map_or("Assignment", |solution| solution.kit.title);
        fs::write(out.join("canvas.csv"), sheets::gradebook(rows, title)?)?;
    }
    for file in games.first().iter().flat_map(|solution| &solution.files) {
        write(out, &format!("starter/{}", file.name), &file.starter)?;
    }
    write(out, "index.html", &index::index(rows, is_canvas))
}

fn write(out: &Path, path: &str, text: &str) -> io::Result<()> {
    write_file(&out.join(path), text)
}
