//! The teacher's gradebook with the final marks filled in, and the pages as Moodle takes them.

use std::fs::File;
use std::io::{self, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::summary::Summary;
use crate::grade::folder::Draft;
use crate::grade::record::page_path;
use crate::grade::row::Row;
use crate::grade::sheets::gradebook::{Gradebook, Student};
use crate::grade::sheets::partners::{Share, share};

pub const GRADEBOOK: &str = "gradebook.csv";
pub const FEEDBACK: &str = "feedback.zip";

pub fn write(
    draft: &Draft,
    mut gradebook: Gradebook,
    rows: &mut [Row],
    summary: &mut Summary,
) -> io::Result<()> {
    let mut marked = Vec::new();
    for (student, share) in share(&gradebook, rows).into_iter().enumerate() {
        match share {
            Share::Nothing => summary.absent.push(gradebook.students[student].shown()),
            Share::InDoubt => {}
            Share::Row(row) => marked.extend(rows[row].final_mark().map(|it| (student, row, it))),
        }
    }
    let kept = marked.iter().filter_map(|&(student, _, mark)| gradebook.fill(student, mark));
    let kept: Vec<String> = kept.collect();
    let (count, all, heading) = (marked.len(), gradebook.students.len(), gradebook.heading());
    summary
        .facts
        .push(format!("{count} of {all} students are final in {GRADEBOOK}, \"{heading}\"."));
    summary.facts.extend(kept);
    draft.write(GRADEBOOK, gradebook.bytes()?)?;
    if gradebook.is_moodle && !marked.is_empty() {
        let mut zip = ZipWriter::new(File::create(draft.path(FEEDBACK))?);
        // Most of a page is a game that is compressed already.
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        for (student, row, _) in marked {
            zip.start_file(feedback_path(&gradebook.students[student]), stored)?;
            zip.write_all(draft.read(&page_path(&rows[row].slug))?.as_bytes())?;
        }
        zip.finish()?;
    }
    Ok(())
}

/// Moodle splits it at underscores, and goes by the number.
fn feedback_path(student: &Student) -> String {
    let name = student.shown().replace(|letter: char| !letter.is_alphanumeric(), " ");
    format!("{}_{}_assignsubmission_file/feedback.html", name.trim(), student.id)
}
