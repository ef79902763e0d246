//! canvas-feedback.zip: the pages with a final mark, for Canvas's Re-Upload Submissions.

use std::fs::File;
use std::io::{Cursor, Write};

use anyhow::Result;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::canvas_replies::{self, Reply};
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
        let page = draft.read(&page_path(&reply.grade.page))?;
        zip.start_file(&reply.file_name, stored())?;
        zip.write_all(&contents(&reply, &page)?)?;
    }
    zip.finish()?;
    Ok(())
}

/// Canvas gives the file the name of the student's own upload, so a zip must be a zip.
fn contents(reply: &Reply, page: &str) -> Result<Vec<u8>> {
    if !reply.is_zip {
        return Ok([HOW_TO_OPEN, page].concat().into_bytes());
    }
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("feedback.html", stored())?;
    zip.write_all(page.as_bytes())?;
    Ok(zip.finish()?.into_inner())
}

/// Most of a page is a game that is compressed already.
fn stored() -> SimpleFileOptions {
    SimpleFileOptions::default().compression_method(CompressionMethod::Stored)
}
