//! What the marker has to know of a course system's gradebook.

use std::fmt::{self, Display, Formatter};

use super::column::{NoColumn, WantedColumn};
use super::student::Student;
use crate::grade::intake::Layout;
use crate::grade::sheets::table::{Table, TableError};

pub struct Service {
    pub name: &'static str,
    /// That of its downloads.
    pub layout: Layout,
    /// Whether its import takes a mark above the points possible.
    pub takes_over_full_marks: bool,
    /// The row of headings, if the export is this service's.
    pub find_header: fn(&[Vec<String>]) -> Option<usize>,
    pub read: fn(&Table, &WantedColumn) -> Result<Contents, ExportError>,
}

pub struct Contents {
    pub students: Vec<Student>,
    pub mark_column: usize,
    pub points_possible: f64,
    pub has_decimal_comma: bool,
    pub has_groups: bool,
    /// Those that the import needs and the names, in the order that it wants.
    pub import_columns: Vec<usize>,
    pub name_columns: Vec<usize>,
    /// A row that the import needs above the students.
    pub settings_row: Option<usize>,
}

/// `Display` ends a sentence that begins with the file's name.
pub enum ExportError {
    Table(TableError),
    MoodlesOtherExport,
    /// With what it lacks.
    Lacks(&'static str),
    Column(NoColumn),
    NoStudents,
    NoPoints {
        heading: String,
    },
    ListedTwice {
        id: String,
    },
}

impl From<NoColumn> for ExportError {
    fn from(error: NoColumn) -> Self {
        Self::Column(error)
    }
}

impl Display for ExportError {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Table(error) => write!(out, "{error}"),
            Self::MoodlesOtherExport => write!(
                out,
                "is Moodle's export of the whole course. Use the assignment's grading worksheet: \
                 tick \"Offline grading worksheet\" under Feedback types in its settings, and then \
                 choose \"Download grading worksheet\" among the actions above its submissions"
            ),
            Self::Lacks(what) => write!(out, "has no {what}"),
            Self::Column(error) => write!(out, "{error}"),
            Self::NoStudents => write!(out, "lists no students"),
            Self::NoPoints { heading } => {
                write!(out, "gives \"{heading}\" no points to scale the marks to")
            }
            Self::ListedTwice { id } => write!(out, "has two rows for the ID {id}: keep one"),
        }
    }
}
