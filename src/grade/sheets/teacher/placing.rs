//! Tells whose each row of the teacher's sheet is.

use std::collections::BTreeMap;

use super::history::History;
use super::sheet::{SheetError, SheetRow, TeacherSheet};
use crate::grade::page_name::PageName;
use crate::grade::sheets::people::class_list::ClassList;
use crate::grade::sheets::table::{as_text, number};
use crate::grade::summary::Summary;

pub struct PlacedRows<'a> {
    /// One list for each submission.
    pub of_submissions: Vec<Vec<&'a SheetRow>>,
    /// By the student's place on the class list.
    pub of_students: BTreeMap<usize, Vec<&'a SheetRow>>,
    /// Those of a submission or a student that an earlier run had.
    pub left: Vec<&'a SheetRow>,
    /// Those that hold typing, and fit nobody.
    pub stray: Vec<&'a SheetRow>,
}

pub struct Known<'a> {
    pub summaries: &'a [Summary],
    /// Of everyone who was ever in the download.
    pub pages: &'a [PageName],
    pub class: &'a ClassList<'a>,
    pub history: &'a History,
}

#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Submission(usize),
    Student(usize),
    Left,
    Nobody,
}

pub fn place<'a>(sheet: &'a TeacherSheet, known: &Known) -> Result<PlacedRows<'a>, SheetError> {
    let by_page: Vec<Option<Owner>> = sheet.rows.iter().map(|row| by_page(row, known)).collect();
    let mut owners = Vec::new();
    for (row, owner) in sheet.rows.iter().zip(&by_page) {
        owners.push(match owner {
            Some(owner) => *owner,
            None => by_name(row, known, &by_page)?,
        });
    }
    let is_above_headings = |row: &SheetRow| row.index < sheet.table.header;
    let mut all = sheet.rows.iter().zip(&owners);
    let was_sorted = all.any(|(row, owner)| is_above_headings(row) && *owner != Owner::Nobody);

    let mut placed = PlacedRows {
        of_submissions: vec![Vec::new(); known.summaries.len()],
        of_students: BTreeMap::new(),
        left: Vec::new(),
        stray: Vec::new(),
    };
    for (row, owner) in sheet.rows.iter().zip(owners) {
        let is_title = is_above_headings(row) && !was_sorted;
        match owner {
            Owner::Submission(index) => placed.of_submissions[index].push(row),
            Owner::Student(index) => placed.of_students.entry(index).or_default().push(row),
            Owner::Left => placed.left.push(row),
            Owner::Nobody if is_title || row.typed.is_empty() || row.name.starts_with('#') => {}
            Owner::Nobody => placed.stray.push(row),
        }
    }
    Ok(placed)
}

/// `None` unless the row's page and its name are both one submission's.
fn by_page(row: &SheetRow, known: &Known) -> Option<Owner> {
    let page = page_of(row, known)?;
    let index = known.summaries.iter().position(|summary| summary.page == page.slug);
    let first_name = &page.first_name;
    let fits = is_called(row, first_name)
        || index.is_some_and(|index| is_called(row, &known.summaries[index].name))
        || is_spoiled_form_of(row, first_name) && submission_called(row, known).is_none();
    if !fits {
        return None;
    }
    Some(index.map_or(Owner::Left, Owner::Submission))
}

/// Only the number is compared, since a spreadsheet may spoil the letters.
fn page_of<'a>(row: &SheetRow, known: &Known<'a>) -> Option<&'a PageName> {
    let (number, _) = row.page.split_once('-')?;
    known.pages.iter().find(|page| page.slug.split('-').next() == Some(number))
}

/// For a row that the teacher added, or whose page does not fit.
fn by_name(row: &SheetRow, known: &Known, placed: &[Option<Owner>]) -> Result<Owner, SheetError> {
    let has_row = |index: usize| placed.contains(&Some(Owner::Submission(index)));
    let submission = submission_called(row, known);
    let student = match known.class.find(&row.name)[..] {
        [student] => Some(student),
        _ => None,
    };
    if let Some(page) = page_of(row, known) {
        // A student's own row may have begun as a copy of their partner's.
        let original = known.summaries.iter().position(|summary| summary.page == page.slug);
        return match student {
            Some(student) if submission.is_none() && original.is_some_and(has_row) => {
                Ok(Owner::Student(student))
            }
            _ => Err(disagreement(row)),
        };
    }
    if !row.page.is_empty() && submission.is_some() {
        return Err(disagreement(row));
    }
    Ok(match (submission, student) {
        // A folder may be named by its owner's ID.
        (Some(index), Some(student)) if has_row(index) => Owner::Student(student),
        (Some(index), _) => Owner::Submission(index),
        (None, Some(student)) => Owner::Student(student),
        (None, None) if has_left(row, known) => Owner::Left,
        (None, None) => Owner::Nobody,
    })
}

fn disagreement(row: &SheetRow) -> SheetError {
    let (name, page) = (row.name.clone(), row.page.clone());
    SheetError::NameAndPageDisagree { row: row.number(), name, page }
}

fn has_left(row: &SheetRow, known: &Known) -> bool {
    let is_here = |page: &PageName| known.summaries.iter().any(|one| one.page == page.slug);
    let mut called = known.pages.iter().filter(|page| is_called(row, &page.first_name)).peekable();
    let was_submission = called.peek().is_some() && !called.any(is_here);
    was_submission || known.history.has_student_row(&row.name, &row.typed)
}

fn submission_called(row: &SheetRow, known: &Known) -> Option<usize> {
    known.summaries.iter().position(|summary| is_called(row, &summary.name))
}

fn is_called(row: &SheetRow, name: &str) -> bool {
    row.name == name.trim() || row.name.contains('\'') && row.name == as_text(name).trim()
}

/// A spreadsheet turns 007 into 7, 1-2 into a date, and a letter that it cannot save into "?".
fn is_spoiled_form_of(row: &SheetRow, name: &str) -> bool {
    if let (Some(own), Some(typed)) = (number(name), number(&row.name)) {
        let was_rounded = row.name.contains(['E', 'e']);
        return own == typed || was_rounded;
    }
    if !name.contains(char::is_alphabetic) {
        return row.name.starts_with(|letter: char| letter.is_ascii_digit());
    }
    // A namesake who handed in later, and left again, made the name longer for a while.
    let was_longer = row.name.starts_with(&format!("{name} ("));
    was_longer || ascii_letters(name) == ascii_letters(&row.name) && !row.name.is_empty()
}

fn ascii_letters(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphanumeric).collect()
}
