//! Why a file was not read.

use std::fmt::{self, Display, Formatter};
use std::io::{self, ErrorKind};

use serde::{Deserialize, Serialize};
use zip::result::ZipError;

/// The machine's fault stops the run. The file's own fault only makes its owner's mark wait.
pub enum ReadError {
    Machine(io::Error),
    Work(Obstacle),
}

/// What is wrong with a file. A number is the limit that it met.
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

impl ReadError {
    /// The machine's fault is the error, so that `?` passes it on.
    pub fn obstacle(self) -> io::Result<Obstacle> {
        match self {
            Self::Machine(error) => Err(error),
            Self::Work(obstacle) => Ok(obstacle),
        }
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        // A damaged archive can ask for a place before its own start, which the system refuses too.
        if error.raw_os_error().is_some() && error.kind() != ErrorKind::InvalidInput {
            return Self::Machine(error);
        }
        Self::Work(Obstacle::Damaged(error.to_string()))
    }
}

impl From<ZipError> for ReadError {
    fn from(error: ZipError) -> Self {
        match error {
            ZipError::Io(error) => error.into(),
            other => Self::Work(Obstacle::Damaged(other.to_string())),
        }
    }
}

impl From<sevenz_rust2::Error> for ReadError {
    fn from(error: sevenz_rust2::Error) -> Self {
        match error {
            sevenz_rust2::Error::Io(error, _) => error.into(),
            other => Self::Work(Obstacle::Damaged(other.to_string())),
        }
    }
}

/// It ends a sentence that begins with the file. `{:#}` adds details, which may hold a path.
impl Display for Obstacle {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Link => write!(out, "is a link or a device, and those are not followed"),
            Self::Damaged(why) if out.alternate() => write!(out, "cannot be read ({why})"),
            Self::Damaged(_) => write!(out, "cannot be read: it is damaged, or locked"),
            Self::OtherArchive => {
                write!(out, "cannot be read: only zips, .tar.gz, .tar and .7z are")
            }
            Self::Nested(most) => write!(out, "was not opened: it is inside {most} other zips"),
            Self::OverBytes(most) => write!(out, "was not read: it is over {}", size(*most)),
            Self::AfterBytes(most) => {
                write!(out, "was not read: it follows {} of others", size(*most))
            }
            Self::OverFiles(most) => write!(out, "was not read: it holds over {most} files"),
            Self::OverArchives(most) => write!(out, "was not opened: it follows {most} archives"),
            Self::OverMemory(most) => write!(
                out,
                "was not opened: it asks for over {} of memory. Pack it again as a zip",
                size(*most)
            ),
            Self::RepeatedName(name) if out.alternate() => write!(
                out,
                "was not read: it holds \"{name}\" twice. Unpack it, and keep both under \
                 different names"
            ),
            Self::RepeatedName(_) => write!(out, "was not read: it holds two files of one name"),
        }
    }
}

fn size(bytes: u64) -> String {
    match bytes >> 30 {
        0 => format!("{} MB", bytes >> 20),
        gigabytes => format!("{gigabytes} GB"),
    }
}
