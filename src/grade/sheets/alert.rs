//! What the teacher is told of their sheet and their class, where no mark has to wait for it.

use std::fmt::{self, Display, Formatter};

use super::teacher::form::ANSWERS;
use super::teacher::problem::{Change, RowProblem};
use super::teacher::sheet::FILE_NAME;

#[derive(Clone)]
pub enum Alert {
    /// Nobody gets the mark by this name on the Names line.
    UnclearName {
        name: String,
        perhaps: String,
    },
    PartnersNeedGradebook,
    OverFullMarks(f64),
    /// Moodle says that the work is late, or only a draft.
    Status {
        student: String,
        status: String,
    },
    TypedOver {
        row: usize,
        change: Change,
    },
    /// Its members have no one final mark, or the download gives no number for it.
    NoFeedbackForGroup,
    RowOfOneWhoLeft {
        row: usize,
        name: String,
    },
    StrayRow {
        row: usize,
        name: String,
    },
    /// It is told once, though it holds back every member's mark.
    GroupRow {
        row: usize,
        problem: RowProblem,
    },
    GroupTypedOver {
        row: usize,
        change: Change,
    },
    RowOfEmptyGroup(usize),
}

impl Alert {
    /// Whether it goes on the list of what is left to do.
    pub fn is_task(&self) -> bool {
        matches!(
            self,
            Self::UnclearName { .. }
                | Self::PartnersNeedGradebook
                | Self::StrayRow { .. }
                | Self::GroupRow { .. }
        )
    }

    pub fn needs_look(&self) -> bool {
        self.is_task() || matches!(self, Self::OverFullMarks(_) | Self::Status { .. })
    }
}

impl Display for Alert {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let answers = ANSWERS.file_name;
        match self {
            Self::UnclearName { name, perhaps } => write!(
                out,
                "The name \"{name}\" is not the whole name or ID of one student, so that \
                 partner's mark waits.{perhaps} Type who shares this mark under `partners`, \
                 or \"nobody\"."
            ),
            Self::PartnersNeedGradebook => {
                write!(out, "`partners` get their mark only from a class list: add --gradebook.")
            }
            Self::OverFullMarks(mark) => write!(out, "The final mark, {mark}, is above 100."),
            Self::Status { student, status } => {
                write!(out, "Moodle's status for {student} is \"{status}\".")
            }
            Self::TypedOver { row, change } => write!(out, "{FILE_NAME}, row {row}: {change}."),
            Self::NoFeedbackForGroup => write!(
                out,
                "Its page is not in feedback.zip. Moodle gives a group one page, under a number \
                 from its download, so all of the group must have this mark and comment."
            ),
            Self::RowOfOneWhoLeft { row, name } => write!(
                out,
                "{FILE_NAME}, row {row}: \"{name}\" fits no submission in this download, \
                 and is kept."
            ),
            Self::StrayRow { row, name } => write!(
                out,
                "{FILE_NAME}, row {row}: \"{name}\" fits no submission, and is not the ID of one \
                 student. Correct it, or begin it with # if the row is a note of your own."
            ),
            Self::GroupRow { row, problem } => write!(out, "{answers}, row {row}: {problem}"),
            Self::GroupTypedOver { row, change } => write!(out, "{answers}, row {row}: {change}."),
            Self::RowOfEmptyGroup(row) => write!(
                out,
                "{answers}, row {row}: nobody has this answer now, so the row reaches nobody, \
                 and is kept."
            ),
        }
    }
}
