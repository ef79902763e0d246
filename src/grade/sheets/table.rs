//! CSV, as spreadsheets save it.

use std::fmt::{self, Display, Formatter};
use std::io;
use std::ops::Range;

use csv::{ReaderBuilder, Terminator, WriterBuilder};

use crate::grade::intake::encoding::{UnknownEncoding, sheet_text};

/// It tells Excel that a file is UTF-8.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
const SEPARATORS: [u8; 4] = *b",;\t|";

#[derive(Clone, PartialEq)]
pub struct Table {
    pub rows: Vec<Vec<String>>,
    /// The row of headings. A title may stand above it.
    pub header: usize,
    pub separator: u8,
    /// It was UTF-8 with no byte-order mark.
    pub was_plain: bool,
}

/// `Display` ends a sentence that begins with the file's name.
pub enum TableError {
    Workbook,
    Encoding(UnknownEncoding),
    /// With the headings that were sought.
    NoHeadings(&'static str),
    OpenQuote {
        row: usize,
    },
}

impl Table {
    pub fn new(rows: Vec<Vec<String>>) -> Self {
        Self { rows, header: 0, separator: b',', was_plain: false }
    }

    /// The separator is the one with which `find_header` finds the row that is `wanted`.
    pub fn read(
        bytes: &[u8],
        find_header: impl Fn(&[Vec<String>]) -> Option<usize>,
        wanted: &'static str,
    ) -> Result<Self, TableError> {
        if bytes.starts_with(b"PK\x03\x04") {
            return Err(TableError::Workbook);
        }
        let text = sheet_text(bytes).map_err(TableError::Encoding)?;
        let was_plain = str::from_utf8(bytes).is_ok_and(|text| !text.starts_with(BYTE_ORDER_MARK));
        for separator in SEPARATORS {
            let rows = split(&text, separator);
            let Some(header) = find_header(&rows) else { continue };
            let last_cell = rows.last().and_then(|row| row.last());
            let has_odd_quote = text.matches('"').count() % 2 == 1;
            if has_odd_quote && last_cell.is_some_and(|cell| cell.contains('\n')) {
                return Err(TableError::OpenQuote { row: rows.len() });
            }
            return Ok(Self { rows, header, separator, was_plain });
        }
        Err(TableError::NoHeadings(wanted))
    }

    /// The rows below the headings.
    pub fn body(&self) -> Range<usize> {
        self.header + 1..self.rows.len()
    }

    /// Those that have a heading.
    pub fn columns(&self) -> Range<usize> {
        0..self.rows[self.header].len()
    }

    /// The length of the longest row.
    pub fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    pub fn column(&self, heading: &str) -> Option<usize> {
        self.columns().find(|&column| is_heading(self.heading(column), heading))
    }

    /// The columns of those `headings` that the table has, in the order of `headings`.
    pub fn columns_headed(&self, headings: &[&str]) -> Vec<usize> {
        headings.iter().filter_map(|heading| self.column(heading)).collect()
    }

    pub fn heading(&self, column: usize) -> &str {
        self.cell(self.header, column)
    }

    pub fn cell(&self, row: usize, column: usize) -> &str {
        self.rows[row].get(column).map_or("", |cell| cell.trim())
    }

    /// Empty if there is no such column.
    pub fn cell_under(&self, row: usize, heading: &str) -> &str {
        self.column(heading).map_or("", |column| self.cell(row, column))
    }

    pub fn set(&mut self, row: usize, column: usize, text: &str) {
        if self.cell(row, column) == text.trim() {
            return;
        }
        let cells = &mut self.rows[row];
        if cells.len() <= column {
            cells.resize(column + 1, String::new());
        }
        cells[column] = text.into();
    }

    /// With no byte-order mark.
    pub fn plain(&self) -> io::Result<Vec<u8>> {
        // LibreOffice splits at both signs, so the other one must bring quotes too.
        // The crate gives them to a cell that holds the sign for a comment.
        let other_separator = if self.separator == b',' { b';' } else { b',' };
        let mut writer = WriterBuilder::new()
            .terminator(Terminator::CRLF)
            .flexible(true)
            .comment(Some(other_separator))
            .delimiter(self.separator)
            .from_writer(Vec::new());
        for (index, row) in self.rows.iter().enumerate() {
            let mut row = row.clone();
            if index > self.header && row.len() < self.columns().len() {
                row.resize(self.columns().len(), String::new());
            }
            writer.write_record(row)?;
        }
        writer.into_inner().map_err(|error| error.into_error())
    }

    pub fn for_excel(&self) -> io::Result<Vec<u8>> {
        Ok([BYTE_ORDER_MARK.as_bytes(), &self.plain()?].concat())
    }
}

impl Display for TableError {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Workbook => write!(out, "is a workbook: save it as CSV"),
            Self::Encoding(unknown) => write!(out, "{unknown}"),
            Self::NoHeadings(wanted) => write!(out, "has no {wanted}"),
            Self::OpenQuote { row } => write!(out, "has a quote in row {row} that is never closed"),
        }
    }
}

fn split(text: &str, separator: u8) -> Vec<Vec<String>> {
    let reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let mut rows = Vec::new();
    for record in reader.into_records() {
        let record = record.expect("text in memory, with rows of any length, is always read");
        rows.push(record.iter().map(String::from).collect());
    }
    rows
}

pub fn is_heading(cell: &str, heading: &str) -> bool {
    fn plain(letter: char) -> char {
        if letter.is_whitespace() { '_' } else { letter.to_ascii_lowercase() }
    }
    cell.trim().chars().map(plain).eq(heading.chars().map(plain))
}

pub fn has_heading(row: &[String], heading: &str) -> bool {
    row.iter().any(|cell| is_heading(cell, heading))
}

/// With a decimal point or comma. No mark is large enough to have its thousands set apart.
pub fn number(cell: &str) -> Option<f64> {
    let cell = cell.trim_start_matches('\'').replace(',', ".").replace(['−', '–'], "-");
    cell.parse().ok().filter(|number: &f64| number.is_finite())
}

/// A spreadsheet takes a cell that begins with one of these signs for a formula. Where its lists
/// are split at semicolons, what follows a semicolon begins a cell too.
pub fn as_text(cell: &str) -> String {
    let mut parts = Vec::new();
    for part in cell.replace(char::is_control, " ").split(';') {
        let start = part.trim_start().trim_start_matches('"');
        let guard = if start.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
        parts.push(format!("{guard}{part}"));
    }
    parts.join(";")
}
