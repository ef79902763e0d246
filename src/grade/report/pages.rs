//! Writes each student's page from the cache, so that few students' marks are in memory at once.

use anyhow::Result;
use askama::Template;

use super::answers;
use super::student::{self, Feedback};
use crate::grade::folder::cache;
use crate::grade::folder::draft::Draft;
use crate::grade::marks::Marks;
use crate::grade::page_name::page_path;
use crate::grade::progress::in_parallel;
use crate::grade::sheets::grade::Grade;
use crate::grade::work::Remark;

pub fn write_all(draft: &Draft, grades: &[Grade]) -> Result<()> {
    in_parallel("Writing pages", grades, |grade| write_one(draft, grade))?;
    Ok(())
}

fn write_one(draft: &Draft, grade: &Grade) -> Result<()> {
    if grade.submission.is_none() {
        let nothing = Feedback { grade, marks: &Marks::default(), game: None, comments: &[] };
        return write_page(draft, &nothing);
    }
    let entry = cache::load(draft, &grade.summary.page)?;
    if grade.is_submissions_own() {
        write_work(draft, &grade.page, &entry.marks)?;
    }
    let game = entry.game.as_ref();
    let comments: Vec<Remark> = grade.entry.group_comments.iter().map(answers::remark).collect();
    write_page(draft, &Feedback { grade, marks: &entry.marks, game, comments: &comments })
}

fn write_page(draft: &Draft, feedback: &Feedback) -> Result<()> {
    let html = student::page(feedback).render()?;
    Ok(draft.write(&page_path(&feedback.grade.page), html)?)
}

/// The thumbnail, and the code for JPlag or Dolos.
fn write_work(draft: &Draft, slug: &str, marks: &Marks) -> Result<()> {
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
