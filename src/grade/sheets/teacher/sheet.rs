//! Reads one of the teacher's sheets into rows, without asking whose they are.

use std::fmt::{self, Display, Formatter};

use super::entry::{Cells, TYPED_COLUMNS};
use super::form::{Form, TEACHER};
use crate::grade::sheets::table::{Table, TableError, has_heading, is_heading, number};

pub const FILE_NAME: &str = TEACHER.file_name;

pub struct TeacherSheet {
    /// As it was read, with any heading added that it lacked.
    pub table: Table,
    pub lacked_headings: bool,
    pub rows: Vec<SheetRow>,
    /// The file's date is before that of the one that the last run read.
    pub is_older_file: bool,
}

#[derive(Clone, Default)]
pub struct SheetRow {
    /// Its place in the table, from 0. A spreadsheet counts from 1.
    pub index: usize,
    pub name: String,
    pub page: String,
    /// `None` if the sheet has no such column.
    pub version: Option<String>,
    pub total: String,
    pub notes: String,
    pub typed: Cells,
}

/// `Display` ends a sentence that begins with the file's name.
pub enum SheetError {
    Table(TableError),
    HeadedTwice(&'static str),
    /// Another column holds typing, and may be this one under a new heading.
    HeadingLost(&'static str),
    NameAndPageDisagree {
        row: usize,
        name: String,
        page: String,
    },
    GroupAndVersionDisagree {
        row: usize,
        group: String,
        version: String,
    },
}

impl TeacherSheet {
    pub fn empty(form: &Form) -> Self {
        let table = Table::new(vec![form.headings.iter().map(|it| it.to_string()).collect()]);
        Self { table, lacked_headings: false, rows: Vec::new(), is_older_file: false }
    }

    pub fn read(form: &Form, bytes: &[u8], is_older_file: bool) -> Result<Self, SheetError> {
        let subject = form.subject();
        let find_header =
            |rows: &[Vec<String>]| rows.iter().position(|row| has_heading(row, subject));
        let mut table =
            Table::read(bytes, find_header, form.first_column).map_err(SheetError::Table)?;
        let mut rows = Vec::new();
        // A sort may have put the headings among the other rows, and pasting may repeat them.
        for index in 0..table.rows.len() {
            if !is_heading(table.cell_under(index, subject), subject) {
                rows.push(SheetRow::read(&table, form, index));
            }
        }
        let lacked_headings = table.columns_headed(form.headings).len() < form.headings.len();
        add_missing_headings(&mut table, form)?;
        Ok(Self { table, lacked_headings, rows, is_older_file })
    }
}

fn add_missing_headings(table: &mut Table, form: &Form) -> Result<(), SheetError> {
    let has_other_typing = has_other_typing(table, form);
    for &heading in form.headings {
        let columns = table.columns().filter(|&column| is_heading(table.heading(column), heading));
        match columns.count() {
            0 if has_other_typing && TYPED_COLUMNS.contains(&heading) => {
                return Err(SheetError::HeadingLost(heading));
            }
            0 => table.set(table.header, table.width(), heading),
            1 => {}
            _ => return Err(SheetError::HeadedTwice(heading)),
        }
    }
    Ok(())
}

/// Whether anything stands in a column that the marker does not read.
fn has_other_typing(table: &Table, form: &Form) -> bool {
    let known = table.columns_headed(form.headings);
    let mut others = (0..table.width()).filter(|column| !known.contains(column));
    others.any(|column| table.body().any(|row| !table.cell(row, column).is_empty()))
}

impl SheetRow {
    fn read(table: &Table, form: &Form, index: usize) -> Self {
        let mut typed = Cells::new();
        for heading in TYPED_COLUMNS.into_iter().filter(|it| form.headings.contains(it)) {
            let text = table.cell_under(index, heading);
            if !text.is_empty() {
                typed.insert(heading.into(), as_saved_anywhere(heading, text));
            }
        }
        Self {
            index,
            name: table.cell_under(index, form.subject()).into(),
            page: table.cell_under(index, "marker_page").into(),
            version: table.column("version").map(|at| table.cell(index, at).to_lowercase()),
            total: as_saved_anywhere("marker_total", table.cell_under(index, "marker_total")),
            notes: table.cell_under(index, "marker_notes").into(),
            typed,
        }
    }

    /// As a spreadsheet shows it.
    pub fn number(&self) -> usize {
        self.index + 1
    }
}

/// One spreadsheet saves `+2,50` where another saves `2.5`, and that is no change.
fn as_saved_anywhere(heading: &str, text: &str) -> String {
    match number(text) {
        Some(value) if heading != "comment" && heading != "partners" => value.to_string(),
        _ => text.into(),
    }
}

impl Display for SheetError {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Table(error) => write!(out, "{error}"),
            Self::HeadedTwice(heading) => write!(out, "has two columns headed {heading}"),
            Self::HeadingLost(heading) => write!(
                out,
                "has no column headed {heading}, and has another that the marker does not read: \
                 put the heading back, or add an empty column with it"
            ),
            Self::NameAndPageDisagree { row, name, page } => write!(
                out,
                "has \"{name}\" in row {row}, beside the `marker_page` \"{page}\", which is not \
                 theirs. Some columns may have been sorted or moved without the others: undo \
                 that, or make the two agree"
            ),
            Self::GroupAndVersionDisagree { row, group, version } => write!(
                out,
                "has \"{group}\" in row {row}, beside the `version` \"{version}\", which is not \
                 that group's. Some columns may have been sorted or moved without the others: \
                 undo that, or make the two end alike"
            ),
        }
    }
}
