//! Reviews every row of the sheet: first the submissions', then those of single students.

use std::collections::{BTreeMap, BTreeSet};

use super::entry::Scale;
use super::history::{History, RowHistory};
use super::placing::PlacedRows;
use super::review::{Review, Signs, Subject, first_history, review};
use super::sheet::SheetRow;
use crate::grade::scheme::Scheme;
use crate::grade::sheets::gradebook::student::Student;
use crate::grade::summary::Summary;

/// What the last run left, and the sheet as it is now.
pub struct SheetInHand<'a> {
    pub rows: &'a PlacedRows<'a>,
    pub is_older_file: bool,
    pub history: &'a History,
    pub last_scheme: Scheme,
}

/// One for each submission.
pub fn of_submissions(sheet: &SheetInHand, summaries: &[Summary]) -> Vec<Review> {
    let mut subjects = Vec::new();
    for (summary, rows) in summaries.iter().zip(&sheet.rows.of_submissions) {
        let before = sheet.history.submissions.get(&summary.page);
        let total = if summary.steps.is_empty() { "".into() } else { summary.total().to_string() };
        subjects.push(Subject {
            name: &summary.name,
            rows,
            before: history_or_first(before, rows, summary, sheet.last_scheme),
            version: &summary.version,
            scale: scale(summary, summary.scheme),
            total,
        });
    }
    review_all(&subjects, sheet)
}

/// For each student who has a row of their own, or had one. `work` is what each is marked for.
pub fn of_students(
    sheet: &SheetInHand,
    students: &[Student],
    work: &[&Summary],
) -> BTreeMap<usize, Review> {
    let (mut places, mut subjects) = (Vec::new(), Vec::new());
    for (place, (student, summary)) in students.iter().zip(work).enumerate() {
        let rows = sheet.rows.of_students.get(&place).map_or(&[][..], Vec::as_slice);
        let before = sheet.history.students.get(&student.id);
        if rows.is_empty() && before.is_none_or(|before| before.accepted.is_empty()) {
            continue;
        }
        places.push(place);
        subjects.push(Subject {
            name: rows.first().map_or(&student.id, |row| &row.name),
            rows,
            before: history_or_first(before, rows, summary, sheet.last_scheme),
            version: &summary.version,
            scale: scale(summary, summary.scheme),
            // A row that began as a copy of a submission's holds its total.
            total: summary.total().to_string(),
        });
    }
    places.into_iter().zip(review_all(&subjects, sheet)).collect()
}

fn review_all(subjects: &[Subject], sheet: &SheetInHand) -> Vec<Review> {
    let signs = Signs::of(subjects, sheet.is_older_file);
    let question_number = sheet.history.questions_asked + 1;
    subjects.iter().map(|subject| review(subject, &signs, question_number)).collect()
}

fn history_or_first(
    history: Option<&RowHistory>,
    rows: &[&SheetRow],
    summary: &Summary,
    last_scheme: Scheme,
) -> RowHistory {
    if let Some(history) = history {
        return history.clone();
    }
    // For other work or other options, any total may be one that the marker wrote.
    let mut totals = BTreeSet::new();
    for row in rows {
        if last_scheme != summary.scheme || row.version.as_ref() != Some(&summary.version) {
            totals.insert(row.total.clone());
        }
    }
    first_history(rows, &summary.version, scale(summary, last_scheme), totals)
}

fn scale(summary: &Summary, scheme: Scheme) -> Scale {
    Scale { settle: summary.out_of_with(scheme), style: scheme.style }
}
