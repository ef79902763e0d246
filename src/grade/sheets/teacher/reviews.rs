//! Reviews every row of the sheet: first the submissions', then those of single students.

use std::collections::{BTreeMap, BTreeSet};

use super::entry::Scale;
use super::form::TEACHER;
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
    pub last_scheme: &'a Scheme,
}

/// They are read from both kinds of row together, since a cell can slip from one into the other.
pub fn signs(sheet: &SheetInHand, summaries: &[Summary], students: &[Student]) -> Signs {
    // Whose work a student is marked for is not known yet, and makes no difference to the cells.
    let any_work = Summary::default();
    let mut subjects = submissions_rows(sheet, summaries);
    subjects.extend(students_rows(sheet, students, &vec![&any_work; students.len()]).into_values());
    Signs::of(&subjects, sheet.is_older_file)
}

/// One for each submission.
pub fn of_submissions(sheet: &SheetInHand, signs: &Signs, summaries: &[Summary]) -> Vec<Review> {
    let mut reviews = Vec::new();
    for subject in submissions_rows(sheet, summaries) {
        reviews.push(review(&subject, signs, sheet.history.questions_asked + 1));
    }
    reviews
}

/// For each student who has a row of their own, or had one. `work` is what each is marked for.
pub fn of_students(
    sheet: &SheetInHand,
    signs: &Signs,
    students: &[Student],
    work: &[&Summary],
) -> BTreeMap<usize, Review> {
    let mut reviews = BTreeMap::new();
    for (place, subject) in students_rows(sheet, students, work) {
        reviews.insert(place, review(&subject, signs, sheet.history.questions_asked + 1));
    }
    reviews
}

fn submissions_rows<'a>(sheet: &'a SheetInHand, summaries: &'a [Summary]) -> Vec<Subject<'a>> {
    let mut subjects = Vec::new();
    for (summary, rows) in summaries.iter().zip(&sheet.rows.of_submissions) {
        let before = sheet.history.submissions.get(&summary.page);
        let total = if summary.steps.is_empty() { "".into() } else { summary.total().to_string() };
        subjects.push(Subject {
            form: &TEACHER,
            name: &summary.name,
            rows,
            before: history_or_first(before, rows, summary, sheet.last_scheme),
            version: &summary.version,
            scale: scale(summary, &summary.scheme),
            total,
        });
    }
    subjects
}

/// By the student's place on the class list.
fn students_rows<'a>(
    sheet: &'a SheetInHand,
    students: &'a [Student],
    work: &[&'a Summary],
) -> BTreeMap<usize, Subject<'a>> {
    let mut subjects = BTreeMap::new();
    for (place, (student, summary)) in students.iter().zip(work).enumerate() {
        let rows = sheet.rows.of_students.get(&place).map_or(&[][..], Vec::as_slice);
        let before = sheet.history.students.get(&student.id);
        if rows.is_empty() && before.is_none_or(|before| before.accepted.is_empty()) {
            continue;
        }
        let subject = Subject {
            form: &TEACHER,
            name: rows.first().map_or(&student.id, |row| &row.name),
            rows,
            before: history_or_first(before, rows, summary, sheet.last_scheme),
            version: &summary.version,
            scale: scale(summary, &summary.scheme),
            // A row that began as a copy of a submission's holds its total.
            total: summary.total().to_string(),
        };
        subjects.insert(place, subject);
    }
    subjects
}

fn history_or_first(
    history: Option<&RowHistory>,
    rows: &[&SheetRow],
    summary: &Summary,
    last_scheme: &Scheme,
) -> RowHistory {
    if let Some(history) = history {
        return history.clone();
    }
    // For other work or other options, any total may be one that the marker wrote.
    let mut totals = BTreeSet::new();
    for row in rows {
        if *last_scheme != summary.scheme || row.version.as_ref() != Some(&summary.version) {
            totals.insert(row.total.clone());
        }
    }
    first_history(rows, &summary.version, scale(summary, last_scheme), totals)
}

fn scale(summary: &Summary, scheme: &Scheme) -> Scale {
    Scale { settle: summary.out_of_with(scheme), style: scheme.style }
}
