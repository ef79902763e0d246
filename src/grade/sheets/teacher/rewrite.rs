//! The teacher's sheet with the marker's own cells brought up to date.

use super::form::{ANSWERS, Form, TEACHER};
use super::review::{QUESTION, Review};
use crate::grade::note::Note;
use crate::grade::sheets::table::{Table, as_text};
use crate::grade::summary::Summary;

/// Adds the row if there is none, and returns its number as a spreadsheet shows it.
pub fn write_submission(table: &mut Table, summary: &Summary, review: &Review) -> usize {
    let mut notes = Vec::new();
    if summary.unjudged().is_some() {
        notes.push(format!("Type 0 to {} under settle.", summary.out_of()));
    }
    notes.extend(summary.notes.iter().map(Note::for_teacher));

    let row = write_review(table, &TEACHER, review, notes);
    set(table, row, "marker_names", &summary.names);
    set(table, row, "marker_page", &format!("{}.html", summary.page));
    let total = if summary.steps.is_empty() { "".into() } else { summary.total().to_string() };
    // A total that the teacher typed there stays until they have answered for it.
    if !review.is_total_in_question {
        set(table, row, "marker_total", &total);
    }
    row + 1
}

/// The same for the row of one student.
pub fn write_student(table: &mut Table, review: &Review) -> usize {
    let row = write_review(table, &TEACHER, review, Vec::new());
    set(table, row, "marker_page", "");
    row + 1
}

/// The same for a group's row of answers.csv.
pub fn write_group(table: &mut Table, review: &Review, count: usize, members: String) -> usize {
    let row = write_review(table, &ANSWERS, review, vec![members]);
    set(table, row, "marker_count", &count.to_string());
    row + 1
}

/// For a group that has lost its last member.
pub fn write_empty_group(table: &mut Table, row: usize) {
    set(table, row, "marker_count", "0");
    set(table, row, "marker_notes", "Nobody has this answer now.");
}

fn write_review(table: &mut Table, form: &Form, review: &Review, mut notes: Vec<String>) -> usize {
    let row = review.row.unwrap_or(table.rows.len());
    if review.row.is_none() {
        table.rows.push(Vec::new());
    }
    if let Some(question) = &review.after.question {
        let advice = "If the row is right as it stands, empty its version.";
        notes.insert(0, format!("{QUESTION}{}: {} {advice}", question.number, question.text));
    }
    set(table, row, form.subject(), &review.after.name);
    set(table, row, "version", &review.after.version);
    set(table, row, "marker_notes", &notes.join(" "));
    row
}

fn set(table: &mut Table, row: usize, heading: &str, text: &str) {
    let column = table.column(heading).expect("reading the sheet adds every heading");
    table.set(row, column, &as_text(text));
}
