//! Why a download is not marked.

use std::fmt::{self, Display, Formatter};
use std::io;

use crate::grade::intake::files::obstacle::{Obstacle, ReadError};
use crate::grade::intake::layout::Layout;
use crate::grade::work::some_of;

/// `Display` ends a sentence that begins with the download's name.
pub enum LayoutError {
    Machine(io::Error),
    Unread(Obstacle),
    Empty,
    NotAsTold(Layout),
    /// A service's files from so many students, and other work beside them.
    Mixed {
        service: Layout,
        students: usize,
        others: Vec<String>,
    },
    ServiceOrByHand(Layout),
    /// The file of which there are several.
    SeveralLoose(&'static str),
}

impl From<io::Error> for LayoutError {
    fn from(error: io::Error) -> Self {
        Self::Machine(error)
    }
}

impl From<ReadError> for LayoutError {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Machine(error) => Self::Machine(error),
            ReadError::Work(obstacle) => Self::Unread(obstacle),
        }
    }
}

impl Display for LayoutError {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Machine(error) => write!(out, "cannot be read: {error}"),
            Self::Unread(obstacle) => write!(out, "{obstacle:#}"),
            Self::Empty => write!(out, "holds no submissions"),
            Self::NotAsTold(told) => write!(out, "is not {told}: no name in it fits that layout"),
            Self::Mixed { service, others, .. } => write!(
                out,
                "fits no layout as a whole. It would be {service}, but for {}. With --layout {} \
                 each other folder or archive has a row of its own, and with --layout by-hand all do",
                some_of(others, ", "),
                service.name()
            ),
            Self::ServiceOrByHand(service) => write!(
                out,
                "fits two layouts. Add --layout {} if one student sent work more than once, \
                 or --layout by-hand if each archive is another student's",
                service.name()
            ),
            Self::SeveralLoose(file) => write!(
                out,
                "fits no layout, since several loose files are {file}. Put each student's files \
                 in a folder of their own, or add --layout one if they are all one student's"
            ),
        }
    }
}
