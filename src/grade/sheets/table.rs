//! CSV, as spreadsheets save it.

use std::io;

use csv::{ReaderBuilder, Terminator, WriterBuilder};

use crate::grade::intake::encoding::decode;

/// It tells Excel that a file is UTF-8.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

#[derive(Clone, PartialEq)]
pub struct Table {
    pub rows: Vec<Vec<String>>,
    /// The row of headings. A title may stand above it.
    pub header: usize,
    delimiter: u8,
    /// It was UTF-8 with no byte-order mark.
    pub was_plain: bool,
}

impl Table {
    pub fn new(rows: Vec<Vec<String>>) -> Self {
        Self { rows, header: 0, delimiter: b',', was_plain: false }
    }

    /// `find` gives the row of headings, which is `wanted`. The error finishes a sentence.
    pub fn read(
        bytes: &[u8],
        find: impl Fn(&[Vec<String>]) -> Option<usize>,
        wanted: &str,
    ) -> Result<Self, String> {
        if bytes.starts_with(b"PK\x03\x04") {
            return Err("is a workbook: save it as CSV".into());
        }
        let text = decode(bytes);
        let was_plain = str::from_utf8(bytes).is_ok_and(|it| !it.starts_with(BYTE_ORDER_MARK));
        let split = |delimiter| {
            let mut builder = ReaderBuilder::new();
            let builder = builder.has_headers(false).flexible(true).delimiter(delimiter);
            let rows = builder.from_reader(text.as_bytes()).into_deserialize();
            let rows: Vec<Vec<String>> = rows.collect::<Result<_, _>>().ok()?;
            Some(Self { header: find(&rows)?, rows, delimiter, was_plain })
        };
        let table = (*b",;\t|").into_iter().find_map(split).ok_or(format!("has no {wanted}"))?;
        let last = table.rows.last().and_then(|row| row.last());
        if text.matches('"').count() % 2 == 1 && last.is_some_and(|cell| cell.contains('\n')) {
            return Err(format!("has a quote in row {} that is never closed", table.rows.len()));
        }
        Ok(table)
    }

    /// The rows below the headings.
    pub fn body(&self) -> std::ops::Range<usize> {
        self.header + 1..self.rows.len()
    }

    pub fn column(&self, heading: &str) -> Option<usize> {
        self.rows[self.header].iter().position(|cell| is_heading(cell, heading))
    }

    pub fn cell(&self, row: usize, column: usize) -> &str {
        self.rows[row].get(column).map_or("", |cell| cell.trim())
    }

    pub fn set(&mut self, row: usize, column: usize, text: &str) {
        if self.cell(row, column) != text.trim() {
            let cells = &mut self.rows[row];
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text.into();
        }
    }

    /// With no byte-order mark.
    pub fn plain(&self) -> io::Result<Vec<u8>> {
        let mut builder = WriterBuilder::new();
        let builder = builder.terminator(Terminator::CRLF).flexible(true);
        // LibreOffice splits at both signs, so the other one must bring quotes too, as a comment's does.
        let builder = builder.comment(Some(if self.delimiter == b',' { b';' } else { b',' }));
        let mut writer = builder.delimiter(self.delimiter).from_writer(Vec::new());
        let width = self.rows[self.header].len();
        for (index, row) in self.rows.iter().enumerate() {
            let lacking = if index > self.header { width.saturating_sub(row.len()) } else { 0 };
            writer.write_record(row.iter().map(String::as_str).chain(vec![""; lacking]))?;
        }
        writer.into_inner().map_err(|error| error.into_error())
    }

    pub fn for_excel(&self) -> io::Result<Vec<u8>> {
        Ok([BYTE_ORDER_MARK.as_bytes(), &self.plain()?].concat())
    }
}

pub fn is_heading(cell: &str, heading: &str) -> bool {
    let joined = |text: &str| text.trim().replace(char::is_whitespace, "_");
    joined(cell).eq_ignore_ascii_case(&joined(heading))
}

/// With a decimal point or comma. No mark is large enough to have its thousands set apart.
pub fn number(cell: &str) -> Option<f64> {
    let cell = cell.trim_start_matches('\'').replace(',', ".").replace(['−', '–'], "-");
    cell.parse().ok().filter(|number: &f64| number.is_finite())
}

/// A spreadsheet takes a cell that begins with one of these for a formula. Where its lists are
/// split at semicolons, what follows a semicolon begins a cell too.
pub fn as_text(cell: &str) -> String {
    let guarded = |part: &str| {
        let is_formula =
            part.trim_start().trim_start_matches('"').starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    cell.replace(char::is_control, " ").split(';').map(guarded).collect::<Vec<_>>().join(";")
}
