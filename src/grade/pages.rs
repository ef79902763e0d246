//! Has the report write each student's page from the cache, so that few are in memory at once.

use anyhow::Result;

use super::cache;
use super::draft::Draft;
use super::marks::Marks;
use super::progress::in_parallel;
use super::report::{self, Feedback};
use super::sheets::grade::Grade;
use super::work::Remark;

pub fn write_all(draft: &Draft, grades: &[Grade]) -> Result<()> {
    in_parallel("Writing pages", grades, |grade| write_one(draft, grade))?;
    Ok(())
}

fn write_one(draft: &Draft, grade: &Grade) -> Result<()> {
    if grade.submission.is_none() {
        let nothing = Feedback { grade, marks: &Marks::default(), game: None, comments: &[] };
        return report::write_page(draft, &nothing);
    }
    let entry = cache::load(draft, &grade.summary.page)?;
    if grade.is_submissions_own() {
        report::write_work(draft, &grade.page, &entry.marks)?;
    }
    let game = entry.game.as_ref();
    let comments: Vec<Remark> = grade.entry.group_comments.iter().map(report::remark).collect();
    report::write_page(draft, &Feedback { grade, marks: &entry.marks, game, comments: &comments })
}

/// Those of partners with a mark of their own, and of students who handed in nothing.
pub fn further(grades: &[Grade]) -> Vec<String> {
    let further = grades.iter().filter(|grade| !grade.is_submissions_own());
    further.map(|grade| grade.page.clone()).collect()
}
