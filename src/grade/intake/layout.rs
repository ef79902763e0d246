//! The kinds of download.

use std::fmt::{self, Display, Formatter};

use serde::{Deserialize, Serialize};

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
    pub const NAMES: [&str; Self::ALL.len()] =
        ["canvas", "moodle", "blackboard", "brightspace", "by-hand", "one"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// Whether a course system named the files.
    pub fn is_service(self) -> bool {
        !matches!(self, Self::ByHand | Self::One)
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
