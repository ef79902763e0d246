//! What reading a submission finds out.

use std::fmt::{self, Display, Formatter};

use serde::{Deserialize, Serialize};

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
}

/// Why one copy of a file is the one that was meant.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Preference {
    SentLast,
    InProject,
}

/// Why a file was not read, where the fault is the file's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Obstacle {
    Link,
    Damaged(String),
    OtherArchive,
    Nested(usize),
    OverBytes(u64),
    AfterBytes(u64),
    OverFiles(usize),
    OverArchives(usize),
    OverMemory(u64),
    /// An archive has two files of this name.
    RepeatedName(String),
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
            Self::Copies { file, marked, others, why } => {
                let (doubt, why) = match why {
                    None => (", and nothing says which is meant", String::new()),
                    Some(why) => ("", format!(", which {why}")),
                };
                let others = some_of(others, ", ");
                format!("Copies of {file} differ{doubt}. Marked {marked}{why}, not {others}.")
            }
            Self::Unread { path, why, .. } => format!("{path} {why:#}."),
            _ => self.to_string(),
        }
    }
}

impl Display for Finding {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(&match self {
            Self::Late => "Handed in late.".into(),
            Self::UnclearOwner(doubt) => format!("It is not clear whose work this is: {doubt}."),
            Self::NoWork(kinds) => {
                let came = format!(": only a {} came", kinds.join(" and a "));
                let came = if kinds.is_empty() { "" } else { &came };
                format!("None of the assignment's files was found{came}.")
            }
            Self::WrongGame { found, wanted } => {
                format!("Not marked: this is {found}, not {wanted}.")
            }
            Self::SeveralGames { marked, other } => {
                format!("It also holds {other}. Only {marked} was marked.")
            }
            Self::UnclearGame { marked } => {
                format!("It is not clear which game this is. It was tried as {marked}.")
            }
            Self::Missing { file } => format!("{file} is missing."),
            Self::Copies { file, why: None, .. } => {
                format!("Copies of {file} differ, and nothing says which is meant.")
            }
            Self::Copies { file, why: Some(why), .. } => {
                format!("Copies of {file} differ. Marked the one that {why}.")
            }
            Self::UnclearAttempt => "It is not clear which attempt is meant: the last lacks \
                                     some of the files, which were taken from an earlier one."
                .into(),
            Self::Unread { why, .. } => format!("A file {why}."),
            Self::MoreUnread(count) => format!("Other files were not read: {count} more."),
        })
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

/// It ends a sentence that begins with the file. `{:#}` adds a library's words, which may hold a path.
impl Display for Obstacle {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let size = |bytes: &u64| match bytes >> 30 {
            0 => format!("{} MB", bytes >> 20),
            giga => format!("{giga} GB"),
        };
        out.write_str(&match self {
            Self::Link => "is a link or a device, and those are not followed".into(),
            Self::Damaged(why) if out.alternate() => format!("cannot be read ({why})"),
            Self::Damaged(_) => "cannot be read: it is damaged, or locked".into(),
            Self::OtherArchive => "cannot be read: only zips, .tar.gz, .tar and .7z are".into(),
            Self::Nested(most) => format!("was not opened: it is inside {most} other zips"),
            Self::OverBytes(most) => format!("was not read: it is over {}", size(most)),
            Self::AfterBytes(most) => format!("was not read: it follows {} of others", size(most)),
            Self::OverFiles(most) => format!("was not read: it holds over {most} files"),
            Self::OverArchives(most) => format!("was not opened: it follows {most} archives"),
            Self::OverMemory(most) => format!(
                "was not opened: it asks for over {} of memory. Pack it again as a zip",
                size(most)
            ),
            Self::RepeatedName(name) if out.alternate() => format!(
                "was not read: it holds \"{name}\" twice. Unpack it, and keep both under \
                 different names"
            ),
            Self::RepeatedName(_) => "was not read: it holds two files of one name".into(),
        })
    }
}

pub fn shown(path: &[String]) -> String {
    if path.is_empty() { "The submission".into() } else { format!("\"{}\"", path.join("/")) }
}
