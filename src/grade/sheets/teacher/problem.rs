//! What can be wrong with a row of the teacher's sheet, and the words for it.

use std::fmt::{self, Display, Formatter};

use super::entry::BadCell;

#[derive(Clone, PartialEq)]
pub enum RowProblem {
    BadCell(BadCell),
    Repeated {
        other_row: usize,
        /// What both rows are for, such as "submission".
        subject: &'static str,
    },
    /// A row of answers.csv holds typing, and may be meant for any group.
    NoGroup,
    Question(String),
}

#[derive(Clone, PartialEq)]
pub struct Change {
    pub heading: &'static str,
    pub was: String,
    pub now: String,
}

/// A reason to ask whether the row is as the teacher means it.
pub enum UnclearCell {
    WorkChanged,
    Undone(Change),
    Moved(Change),
    Rescaled { heading: &'static str, was: f64, now: f64 },
    TotalTypedOver { typed: String, own: String },
}

impl UnclearCell {
    pub fn change(&self) -> Option<&Change> {
        match self {
            Self::Undone(change) | Self::Moved(change) => Some(change),
            _ => None,
        }
    }
}

impl Display for UnclearCell {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::WorkChanged => write!(out, "the work has changed since you judged it."),
            Self::Undone(change) => {
                write!(out, "{change}, so an older copy of the sheet may have been saved over it.")
            }
            Self::Moved(change) => write!(out, "{change}, which came from another row."),
            Self::Rescaled { heading, was, now } => {
                write!(out, "`{heading}` was typed out of {was}, and would now be out of {now}.")
            }
            Self::TotalTypedOver { typed, own } => write!(
                out,
                "`marker_total` was {typed}, and the marker's is \"{own}\": \
                 a total of your own goes under `settle`."
            ),
        }
    }
}

impl Display for Change {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "`{}` was {} and is now {}", self.heading, quoted(&self.was), quoted(&self.now))
    }
}

fn quoted(text: &str) -> String {
    if text.is_empty() { "empty".into() } else { format!("\"{text}\"") }
}

impl Display for RowProblem {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::BadCell(cell) => write!(out, "{cell}"),
            Self::Repeated { other_row, subject } => {
                write!(out, "row {other_row} is for the same {subject}. Keep one.")
            }
            Self::NoGroup => write!(
                out,
                "it names no group, and may be meant for any mark. Copy `group` from \
                 answers.html, or begin it with # if the row is a note of your own."
            ),
            Self::Question(text) => write!(
                out,
                "{text} Open the sheet again and mend the row, or if it is right as it stands, \
                 empty its `version`."
            ),
        }
    }
}
