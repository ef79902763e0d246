//! canvas-feedback.zip: the pages with a final mark, for Canvas's Re-Upload Submissions.

use std::fs::File;
use std::io::{self, Seek, Write};

use anyhow::Result;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::canvas_replies;
use super::overview::Overview;
use crate::grade::folder::draft::Draft;
use crate::grade::page_name::page_path;

pub use super::canvas_replies::FILE_NAME as NAME;

/// The first line of a page that arrives under a name such as `board.rs`.
const HOW_TO_OPEN: &str = "<!-- This is your feedback. Rename this file to feedback.html, and open \
                           it in a web browser. -->\n";

pub fn write(draft: &Draft, overview: &Overview) -> Result<()> {
    let replies = canvas_replies::of(overview.roster, &overview.graded.grades).sent;
    if replies.is_empty() {
        return Ok(());
    }
    let mut zip = ZipWriter::new(File::create(draft.path(NAME))?);
    for reply in replies {
        let mut page = File::open(draft.path(&page_path(&reply.grade.page)))?;
        zip.start_file(&reply.file_name, stored())?;
        // Canvas gives the file the name of the student's own upload, so a zip must be a zip.
        if reply.is_zip {
            io::copy(&mut zipped(page, draft)?, &mut zip)?;
        } else {
            zip.write_all(HOW_TO_OPEN.as_bytes())?;
            io::copy(&mut page, &mut zip)?;
        }
    }
    zip.finish()?;
    Ok(())
}

/// The file has no name, and goes when it is closed.
fn zipped(mut page: File, draft: &Draft) -> Result<File> {
    let mut zip = ZipWriter::new(tempfile::tempfile_in(draft.out)?);
    zip.start_file("feedback.html", stored())?;
    io::copy(&mut page, &mut zip)?;
    let mut file = zip.finish()?;
    file.rewind()?;
    Ok(file)
}

/// Most of a page is a game that is compressed already.
fn stored() -> SimpleFileOptions {
    SimpleFileOptions::default().compression_method(CompressionMethod::Stored)
}
