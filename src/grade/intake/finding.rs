//! What reading a submission finds out.

use std::fmt::{self, Display, Formatter};

use serde::{Deserialize, Serialize};

use super::files::obstacle::Obstacle;
use crate::grade::work::some_of;

/// Games are given by their titles. A path may hold another student's name, so `Display` gives none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    Late,
    UnclearOwner(UnclearOwner),
    /// With the kinds of file that came in its place, such as `PDF`.
    NoWork(Vec<String>),
    WrongGame {
        found: String,
        wanted: String,
    },
    /// It was marked as the game that is wanted, but its code is more like another's.
    MayBeOtherGame {
        found: String,
        wanted: String,
    },
    /// A whole program in `main.rs` came in place of the wanted game's files.
    WholeInMain {
        wanted: String,
    },
    SeveralGames {
        marked: String,
        other: String,
    },
    UnclearGame {
        marked: String,
    },
    Missing {
        file: String,
    },
    /// The `others` differ from the copy that was marked. With no `why`, nothing chose that one.
    Copies {
        file: String,
        marked: String,
        others: Vec<String>,
        why: Option<Preference>,
    },
    UnclearAttempt,
    /// It `matters` if the mark might have been another, had it been read.
    Unread {
        path: String,
        why: Obstacle,
        matters: bool,
    },
    MoreUnread(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum UnclearOwner {
    Loose,
    NoGroup,
    GroupOrStudent,
    Twice,
    OtherNames,
    StudentOrCopy,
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

    /// There is no final mark until the teacher has settled it.
    pub fn withholds(&self) -> bool {
        match self {
            Self::Late | Self::Missing { .. } | Self::MoreUnread(_) => false,
            Self::Copies { why, .. } => why.is_none(),
            Self::Unread { matters, .. } => *matters,
            _ => true,
        }
    }

    /// The sentence with its paths.
    pub fn for_teacher(&self) -> String {
        match self {
            Self::Copies { file, marked, others, why: Some(why) } => {
                let others = some_of(others, ", ");
                format!("Copies of {file} differ. Marked {marked}, which {why}, not {others}.")
            }
            Self::Copies { marked, others, why: None, .. } => {
                format!("{self} Marked {marked}, not {}.", some_of(others, ", "))
            }
            Self::Unread { path, why, .. } => format!("{path} {why:#}."),
            _ => self.to_string(),
        }
    }
}

impl Display for Finding {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Late => write!(out, "Handed in late."),
            Self::UnclearOwner(why) => write!(out, "It is not clear whose work this is: {why}."),
            Self::NoWork(kinds) if kinds.is_empty() => {
                write!(out, "None of the assignment's files was found.")
            }
            Self::NoWork(kinds) => {
                let kinds = kinds.join(" and a ");
                write!(out, "None of the assignment's files was found: only a {kinds} came.")
            }
            Self::WrongGame { found, wanted } => {
                write!(out, "Not marked: this is {found}, not {wanted}.")
            }
            Self::MayBeOtherGame { found, wanted } => {
                write!(out, "This looks like {found}. It was tried as {wanted}.")
            }
            Self::WholeInMain { wanted } => write!(
                out,
                "Not marked: this is a game of their own in main.rs, with no file of {wanted}."
            ),
            Self::SeveralGames { marked, other } => {
                write!(out, "It also holds {other}. Only {marked} was marked.")
            }
            Self::UnclearGame { marked } => {
                write!(out, "It is not clear which game this is. It was tried as {marked}.")
            }
            Self::Missing { file } => write!(out, "{file} is missing."),
            Self::Copies { file, why: None, .. } => {
                write!(out, "Copies of {file} differ, and nothing says which is meant.")
            }
            Self::Copies { file, why: Some(why), .. } => {
                write!(out, "Copies of {file} differ. Marked the one that {why}.")
            }
            Self::UnclearAttempt => write!(
                out,
                "It is not clear which attempt is meant: the last lacks some of the files, which \
                 were taken from an earlier one."
            ),
            Self::Unread { why, .. } => write!(out, "A file {why}."),
            Self::MoreUnread(count) => write!(out, "Other files were not read: {count} more."),
        }
    }
}

impl Display for UnclearOwner {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Loose => "it lay loose in the download, under nobody's name",
            Self::NoGroup => "Moodle gives it to those who are in no group",
            Self::GroupOrStudent => "the file's name holds two numbers that may be the Canvas ID",
            Self::Twice => "the download has this name or ID twice",
            Self::OtherNames => "copies of a file have different people on their Names lines",
            Self::StudentOrCopy => {
                "its folder may be a student's in a section, or one of a student's own copies"
            }
        })
    }
}

impl Display for Preference {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::SentLast => "was sent last",
            Self::InProject => "is the project's own",
        })
    }
}

/// A path in a submission, as the subject of a sentence.
pub fn shown(path: &[String]) -> String {
    if path.is_empty() { "The submission".into() } else { format!("\"{}\"", path.join("/")) }
}
