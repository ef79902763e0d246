//! A CSV file, as a spreadsheet holds it.

use std::fs;
use std::path::Path;

pub const TYPED: [&str; 5] = ["style", "adjust", "comment", "settle", "partners"];

#[derive(Clone)]
pub struct Sheet {
    pub headings: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

impl Sheet {
    /// The headings are the row that holds `submission`, wherever it was sorted to, or the first.
    pub fn open(path: &Path) -> Self {
        let bytes = fs::read(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        let mut builder = csv::ReaderBuilder::new();
        let mut reader = builder.has_headers(false).flexible(true).from_reader(bytes.as_slice());
        let mut rows: Vec<Vec<String>> = reader.deserialize().map(Result::unwrap).collect();
        let place = rows.iter().position(|row| row.iter().any(|cell| cell == "submission"));
        let headings = rows.remove(place.unwrap_or(0));
        for row in &mut rows {
            row.resize(headings.len(), String::new());
        }
        Self { headings, rows }
    }

    pub fn save(&self, path: &Path) {
        let mut writer = csv::Writer::from_path(path).unwrap();
        writer.write_record(&self.headings).unwrap();
        for row in &self.rows {
            writer.write_record(row).unwrap();
        }
    }

    pub fn place(&self, heading: &str) -> usize {
        let place = self.headings.iter().position(|own| own == heading);
        place.unwrap_or_else(|| panic!("{heading} is not among {:?}", self.headings))
    }

    pub fn column(&self, heading: &str) -> Vec<String> {
        let place = self.place(heading);
        self.rows.iter().map(|row| row[place].clone()).collect()
    }

    pub fn set_column(&mut self, heading: &str, cells: Vec<String>) {
        let place = self.place(heading);
        for (row, cell) in self.rows.iter_mut().zip(cells) {
            row[place] = cell;
        }
    }

    /// The cells under two headings, row by row.
    pub fn pairs(&self, key: &str, value: &str) -> Vec<(String, String)> {
        self.column(key).into_iter().zip(self.column(value)).collect()
    }

    pub fn find(&self, submission: &str) -> Option<usize> {
        self.column("submission").iter().position(|name| name == submission)
    }

    /// Adds the row if there is none.
    pub fn set(&mut self, submission: &str, heading: &str, text: &str) {
        let row = self.find(submission).unwrap_or(self.rows.len());
        if row == self.rows.len() {
            self.rows.push(vec![String::new(); self.headings.len()]);
        }
        for (heading, text) in [("submission", submission), (heading, text)] {
            let place = self.place(heading);
            self.rows[row][place] = text.to_owned();
        }
    }

    /// Each typed cell, as its submission, its heading and its text.
    pub fn typed_cells(&self) -> Vec<[String; 3]> {
        let mut cells = Vec::new();
        for heading in TYPED {
            for (submission, text) in self.pairs("submission", heading) {
                if !text.is_empty() {
                    cells.push([submission, heading.to_owned(), text]);
                }
            }
        }
        cells
    }
}
