//! feedback.zip: the pages with a final mark, as Moodle takes them back.

use std::fs::File;
use std::io::Write;

use anyhow::Result;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::overview::Overview;
use crate::grade::folder::draft::Draft;
use crate::grade::page_name::page_path;

pub const NAME: &str = "feedback.zip";

pub fn write(draft: &Draft, overview: &Overview) -> Result<()> {
    let grades = &overview.graded.grades;
    if grades.iter().all(|grade| grade.moodle_folders.is_empty()) {
        return Ok(());
    }
    let mut zip = ZipWriter::new(File::create(draft.path(NAME))?);
    // Most of a page is a game that is compressed already.
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for grade in grades {
        for (name, number) in &grade.moodle_folders {
            zip.start_file(path_in_zip(name, number), stored)?;
            zip.write_all(draft.read(&page_path(&grade.page))?.as_bytes())?;
        }
    }
    zip.finish()?;
    Ok(())
}

/// Moodle splits it at underscores, and goes by the number.
fn path_in_zip(name: &str, number: &str) -> String {
    let name = name.replace(|letter: char| !letter.is_alphanumeric(), " ");
    format!("{}_{number}_assignsubmission_file/feedback.html", name.trim())
}
