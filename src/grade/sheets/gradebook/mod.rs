//! A course system's export of its gradebook. It is the class list, and it takes the marks back.

mod blackboard;
mod brightspace;
mod canvas;
mod column;
mod moodle;
pub mod service;
pub mod student;

use std::io;

use self::column::WantedColumn;
use self::service::{Contents, ExportError, Service};
use self::student::Student;
use super::table::{Table, as_text, has_heading};
use crate::grade::scheme::rounded;

/// Moodle's is last, since it is known by the least.
const SERVICES: [&Service; 4] =
    [&canvas::SERVICE, &blackboard::SERVICE, &brightspace::SERVICE, &moodle::SERVICE];

const HEADINGS_SOUGHT: &str = "headings of Canvas's, Blackboard's or Brightspace's gradebook \
                               export, or of Moodle's grading worksheet";

pub struct Gradebook {
    pub service: &'static Service,
    table: Table,
    contents: Contents,
}

impl Gradebook {
    /// The marks go into the column headed `heading`, or else the one for the game's `title`.
    pub fn read(bytes: &[u8], heading: Option<&str>, title: &str) -> Result<Self, ExportError> {
        let table = Table::read(bytes, find_header, HEADINGS_SOUGHT).map_err(ExportError::Table)?;
        let Some(service) = service_of(&table) else {
            return Err(ExportError::MoodlesOtherExport);
        };
        let contents = (service.read)(&table, &WantedColumn { heading, title })?;
        let heading = table.heading(contents.mark_column).to_owned();
        if contents.students.is_empty() {
            return Err(ExportError::NoStudents);
        }
        if contents.points_possible <= 0.0 {
            return Err(ExportError::NoPoints { heading });
        }
        for (index, student) in contents.students.iter().enumerate() {
            if contents.students[..index].iter().any(|other| other.id == student.id) {
                return Err(ExportError::ListedTwice { id: student.id.clone() });
            }
        }
        Ok(Self { service, table, contents })
    }

    pub fn students(&self) -> &[Student] {
        &self.contents.students
    }

    pub fn heading(&self) -> &str {
        self.table.heading(self.contents.mark_column)
    }

    pub fn points_possible(&self) -> f64 {
        self.contents.points_possible
    }

    /// Whether the export says that the work is handed in by groups.
    pub fn has_groups(&self) -> bool {
        self.contents.has_groups
    }

    /// What a final `mark`, which is of 100, is worth here.
    pub fn points_for(&self, mark: f64) -> f64 {
        rounded(mark * self.points_possible() / 100.0)
    }

    /// The file to import. Any other row or column would put back what was there at the export.
    pub fn import_file(&self, marks: &[(&Student, f64)]) -> io::Result<Vec<u8>> {
        let mut rows = vec![self.cells_to_import(self.table.header)];
        if let Some(row) = self.contents.settings_row {
            rows.push(self.cells_to_import(row));
        }
        for &(student, mark) in marks {
            rows.push(self.marked_row(student, mark));
        }
        let mut file = Table::new(rows);
        if self.table.separator == b';' {
            file.separator = b';';
        }
        if self.table.was_plain { file.plain() } else { file.for_excel() }
    }

    fn cells_to_import(&self, row: usize) -> Vec<String> {
        let columns = self.contents.import_columns.iter();
        columns.map(|&column| self.table.cell(row, column).to_owned()).collect()
    }

    fn marked_row(&self, student: &Student, mark: f64) -> Vec<String> {
        let mut cells = self.cells_to_import(student.row);
        for (cell, column) in cells.iter_mut().zip(&self.contents.import_columns) {
            if *column == self.contents.mark_column {
                let point = if self.contents.has_decimal_comma { "," } else { "." };
                *cell = self.points_for(mark).to_string().replace('.', point);
            } else if self.contents.name_columns.contains(column) {
                // Students may choose their own names.
                *cell = as_text(cell);
            }
        }
        cells
    }
}

fn find_header(rows: &[Vec<String>]) -> Option<usize> {
    if let Some(header) = rows.iter().position(|row| is_moodles_other_export(row)) {
        return Some(header);
    }
    SERVICES.iter().find_map(|service| (service.find_header)(rows))
}

fn service_of(table: &Table) -> Option<&'static Service> {
    if is_moodles_other_export(&table.rows[table.header]) {
        return None;
    }
    SERVICES.into_iter().find(|service| (service.find_header)(&table.rows).is_some())
}

/// The one from Grades > Export, which has no participants' numbers.
fn is_moodles_other_export(row: &[String]) -> bool {
    let has_its_columns = has_heading(row, "ID number") && has_heading(row, "Email address");
    has_heading(row, "Last downloaded from this course")
        || has_its_columns && !has_heading(row, "Identifier")
}
