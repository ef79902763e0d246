//! What reading a submission finds out. None of it names another student.

use std::fmt::{self, Display, Formatter};

use serde::{Deserialize, Serialize};

use crate::grade::work::some_of;

/// Games are given by their titles, and files as they are shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    Late,
    NoWork,
    WrongGame { found: String, wanted: String },
    SeveralGames { marked: String, other: String },
    Missing { file: String },
    Copies { file: String, marked: String, others: Vec<String>, why: Option<Preference> },
    OwnModules(Vec<String>),
    Unread(Vec<String>),
}

/// Why one copy of a file is the one that was meant.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Preference {
    SentLast,
    InProject,
}

impl Finding {
    pub fn needs_look(&self) -> bool {
        !matches!(self, Self::Late | Self::Copies { why: Some(_), .. })
    }
}

impl Display for Finding {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Late => write!(f, "Handed in late."),
            Self::NoWork => write!(f, "None of the assignment's files was found."),
            Self::WrongGame { found, wanted } => {
                write!(f, "Not marked: this is {found}, not {wanted}.")
            }
            Self::SeveralGames { marked, other } => {
                write!(f, "It also holds {other}. Only {marked} was marked.")
            }
            Self::Missing { file } => write!(f, "{file} is missing."),
            Self::Copies { file, marked, others, why } => {
                let (doubt, why) = match why {
                    None => (", and nothing says which is meant", ""),
                    Some(Preference::SentLast) => ("", ", which was sent last"),
                    Some(Preference::InProject) => ("", ", which is the project's own"),
                };
                let others = some_of(others, ", ");
                write!(f, "Copies of {file} differ{doubt}. Marked {marked}{why}, not {others}.")
            }
            Self::OwnModules(files) => write!(
                f,
                "It calls on {}, and only the assignment's own files are compiled. Try it by hand.",
                some_of(files, ", ")
            ),
            Self::Unread(sentences) => write!(f, "{}", some_of(sentences, " ")),
        }
    }
}
