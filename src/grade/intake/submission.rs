//! What a download is divided into.

use std::fmt::{self, Display, Formatter};
use std::io::Write;

use serde::{Deserialize, Serialize};

use super::entry::{Entry, MOST_FILE_BYTES};
use super::finding::{UnclearOwner, shown};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Layout {
    Canvas,
    Moodle,
    Blackboard,
    Brightspace,
    ByHand,
    #[default]
    One,
}

impl Layout {
    pub const ALL: [Self; 6] =
        [Self::Canvas, Self::Moodle, Self::Blackboard, Self::Brightspace, Self::ByHand, Self::One];
    /// The values of `--layout`, in the same order.
    pub const NAMES: [&str; 6] =
        ["canvas", "moodle", "blackboard", "brightspace", "by-hand", "one"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn is_service(self) -> bool {
        self < Self::ByHand
    }
}

impl Display for Layout {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::ByHand => write!(out, "a folder or archive for each student, named by hand"),
            Self::One => write!(out, "one submission"),
            service => write!(out, "a {service:?} download"),
        }
    }
}

#[derive(Default)]
pub struct Submission {
    /// As the download has it.
    pub name: String,
    /// No other submission has it, and a later download gives the same.
    pub key: String,
    pub layout: Layout,
    /// What the service's gradebook knows the student or group by.
    pub id: Option<String>,
    pub(super) doubt: Option<UnclearOwner>,
    pub(super) is_late: bool,
    /// Without the part of each path that names the student.
    pub(super) entries: Vec<Entry>,
}

impl Submission {
    /// Enough of what can be read to tell one PDF or broken zip from the next.
    pub fn sample(&self, to: &mut impl Write) {
        self.entries.iter().for_each(|entry| drop(entry.copy(MOST_FILE_BYTES, to)));
    }
}

/// What a name at the top of a download says.
#[derive(Clone, Default)]
pub struct Label {
    pub name: String,
    /// Tells apart two students of one name.
    pub who: String,
    pub id: Option<String>,
    /// The name that the student gave the file. A folder has none.
    pub own: String,
    pub sent: u64,
    pub is_late: bool,
    pub is_receipt: bool,
    pub doubt: Option<UnclearOwner>,
}

/// An entry of the download that is in no submission. It is for the teacher alone.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LeftOut {
    pub path: Vec<String>,
    pub why: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    Litter,
    ServicesOwn,
    Nobodys,
}

impl LeftOut {
    pub fn needs_look(&self) -> bool {
        self.why == Reason::Nobodys
    }
}

impl Display for LeftOut {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let why = match self.why {
            Reason::Litter => "was passed over: a system or a build left it",
            Reason::ServicesOwn => "was passed over: it is the service's receipt or index",
            Reason::Nobodys => "belongs to nobody, and was not marked",
        };
        write!(out, "{} {why}.", shown(&self.path))
    }
}
