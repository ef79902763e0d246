//! Why a mark is not final.

use std::fmt::{self, Display, Formatter};

use super::teacher::form::ANSWERS;
use super::teacher::problem::RowProblem;
use super::teacher::sheet::FILE_NAME;
use crate::grade::summary::Unjudged;

const TYPE_PARTNERS: &str = "Type the IDs of those who share this mark under `partners`";

/// `Display` is for the teacher, and may name other students.
#[derive(Clone, PartialEq)]
pub enum Waiting {
    NotJudged(Unjudged),
    NoStyle,
    Row {
        number: usize,
        problem: RowProblem,
    },
    /// The row of answers.csv for a group that the work is in.
    GroupRow {
        number: usize,
        problem: RowProblem,
    },
    /// `style` and the groups' points come to this.
    TooMuchStyle {
        sum: f64,
        most: u32,
    },
    /// Some row fits nobody, so it may have been meant for this mark.
    StrayRow,
    UnclearPartner {
        typed: String,
        perhaps: String,
    },
    /// With the other copies of the work.
    PartnersDiffer(String),
    Disputed {
        student: String,
        submissions: String,
    },
    NotOnClassList,
    Excused {
        student: String,
        cell: String,
    },
    TeachersOwnMark {
        student: String,
        cell: String,
        points: f64,
    },
    Locked {
        student: String,
    },
    OverFullMarks {
        mark: f64,
        service: &'static str,
    },
}

impl Waiting {
    /// It names nobody.
    pub fn for_student(&self) -> String {
        match self {
            Self::NotJudged(_) | Self::NoStyle => self.to_string(),
            Self::Excused { .. } | Self::TeachersOwnMark { .. } | Self::Locked { .. } => {
                "Your mark is the one in the course's gradebook.".into()
            }
            _ => "The teacher has to look at it again.".into(),
        }
    }

    /// Whether it is something unusual for the teacher to deal with.
    pub fn needs_look(&self) -> bool {
        !matches!(self, Self::NoStyle | Self::Excused { .. })
    }
}

impl Display for Waiting {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::NotJudged(why) => write!(out, "{why}, so the mark waits for the teacher."),
            Self::NoStyle => write!(out, "The mark for style is not given yet."),
            Self::Row { number, problem } => write!(out, "{FILE_NAME}, row {number}: {problem}"),
            Self::GroupRow { number, problem } => {
                write!(out, "{}, row {number}: {problem}", ANSWERS.file_name)
            }
            Self::TooMuchStyle { sum, most } => write!(
                out,
                "`style` and the points in {} come to {sum}, of {most}. \
                 Points that are taken off need a minus sign.",
                ANSWERS.file_name
            ),
            Self::StrayRow => {
                write!(out, "A row of {FILE_NAME} fits nobody, and may be meant for this mark.")
            }
            Self::UnclearPartner { typed, perhaps } => write!(
                out,
                "`partners` has \"{typed}\", which is not the whole name or ID of one student.\
                 {perhaps} {TYPE_PARTNERS}."
            ),
            Self::PartnersDiffer(others) => write!(
                out,
                "The same work came as {others}, and has another `style` or `settle` there. \
                 Make them agree. A row with one student's ID can give them their own."
            ),
            Self::Disputed { student, submissions } => write!(
                out,
                "{student} is in different submissions ({submissions}), \
                 and gets no mark until you type their ID under `partners` in one."
            ),
            Self::NotOnClassList => {
                write!(out, "It fits nobody in the gradebook. {TYPE_PARTNERS}, or \"nobody\".")
            }
            Self::Excused { student, cell } => {
                write!(out, "{student} has {cell} in the gradebook, and keeps it.")
            }
            Self::TeachersOwnMark { student, cell, points } => write!(
                out,
                "{student} has {cell} in the gradebook, which the marker did not give, and keeps \
                 it. To have it replaced by {points}, empty that cell in your export. \
                 To have it on their page, make the two agree with `adjust`."
            ),
            Self::Locked { student } => write!(
                out,
                "{student}'s grade is locked or overridden in Moodle, which would skip the row. \
                 Free it there, and download the worksheet again."
            ),
            Self::OverFullMarks { mark, service } => write!(
                out,
                "The mark would be {mark}, and {service} takes none above 100. Lower `adjust`."
            ),
        }
    }
}
