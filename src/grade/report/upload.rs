//! What goes back to the course system: the marks, and for Moodle the pages.

use std::fs::File;
use std::io::{self, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::grade::draft::Draft;
use crate::grade::page_name::page_path;
use crate::grade::sheets::grade::Grade;
use crate::grade::sheets::gradebook::Gradebook;

pub const GRADEBOOK: &str = "gradebook.csv";
pub const FEEDBACK: &str = "feedback.zip";

pub fn write_gradebook(draft: &Draft, gradebook: &Gradebook, grades: &[Grade]) -> io::Result<()> {
    let mut marks = Vec::new();
    for grade in grades {
        let Some(mark) = grade.final_mark() else { continue };
        marks.extend(grade.students.iter().map(|student| (student, mark)));
    }
    marks.sort_by_key(|(student, _)| student.row);
    draft.write(GRADEBOOK, gradebook.import_file(&marks)?)
}

/// The pages must be in the draft already.
pub fn write_feedback(draft: &Draft, grades: &[Grade]) -> io::Result<()> {
    if grades.iter().all(|grade| grade.moodle_folders.is_empty()) {
        return Ok(());
    }
    let mut zip = ZipWriter::new(File::create(draft.path(FEEDBACK))?);
    // Most of a page is a game that is compressed already.
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for grade in grades {
        for (name, number) in &grade.moodle_folders {
            zip.start_file(feedback_path(name, number), stored)?;
            zip.write_all(draft.read(&page_path(&grade.page))?.as_bytes())?;
        }
    }
    zip.finish()?;
    Ok(())
}

/// Moodle splits it at underscores, and goes by the number.
fn feedback_path(name: &str, number: &str) -> String {
    let name = name.replace(|letter: char| !letter.is_alphanumeric(), " ");
    format!("{}_{number}_assignsubmission_file/feedback.html", name.trim())
}
