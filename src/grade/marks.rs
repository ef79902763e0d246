//! What happened to one submission in each check, and why. Every sheet and page is a view of this.

use serde::{Deserialize, Serialize};

use super::not_judged::NotJudgedReason;
use super::note::Note;
use super::source::names::names;
use super::work::{Place, Remark, Work};
use crate::kit::support::checks::outcome::Failure;

/// What one mended semicolon or brace costs.
pub const POINTS_FOR_A_SLIP: u32 = 2;

#[derive(Default, Serialize, Deserialize)]
pub struct Marks {
    pub work: Option<Work>,
    /// These name no other student.
    pub notes: Vec<Note>,
    /// Why the whole program does not compile.
    pub errors: Vec<Remark>,
    pub steps: Vec<StepMark>,
    /// SVG of the board at the start, after a turn and at the end, as far as they could be drawn.
    pub pictures: Vec<String>,
    pub style: Style,
}

#[derive(Serialize, Deserialize)]
pub struct StepMark {
    pub checks: Vec<CheckMark>,
    /// Errors that were mended, so that the code could be judged.
    pub slips: Vec<Remark>,
}

#[derive(Serialize, Deserialize)]
pub struct CheckMark {
    /// A sentence.
    pub name: String,
    pub points: u32,
    /// The student's function that it is about, and where that stands.
    pub function: String,
    pub place: Option<Place>,
    pub verdict: Verdict,
    pub printed: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Verdict {
    Right,
    Wrong(Fault),
    NotJudged(NotJudgedReason),
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Fault {
    Answer(#[serde(with = "KeptFailure")] Failure),
    /// It ran away, or it crashed, and then perhaps at a line of the student's.
    Stopped(#[serde(with = "KeptFailure")] Failure, Option<Place>),
    NotCompiled(Vec<Remark>),
    /// The function is as the kit handed it out.
    Unwritten,
}

/// The checks' own type, which knows nothing of serde.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Failure")]
struct KeptFailure {
    tried: String,
    got: String,
    expected: String,
    hint: String,
    picture: Option<String>,
}

/// Evidence for the teacher's own mark. `None` is a tool that could not give any.
#[derive(Default, Serialize, Deserialize)]
pub struct Style {
    pub rustfmt: Option<Vec<Remark>>,
    pub clippy: Option<Vec<Remark>>,
    pub short_names: Vec<Remark>,
}

impl Marks {
    pub fn names(&self) -> String {
        names(self.work.iter().flat_map(Work::texts))
    }
}

impl StepMark {
    pub fn points(&self) -> u32 {
        let earned = self.points_if(|verdict| matches!(verdict, Verdict::Right));
        earned.saturating_sub(POINTS_FOR_A_SLIP * self.slips.len() as u32)
    }

    /// The points that were not judged.
    pub fn waiting(&self) -> u32 {
        self.points_if(|verdict| matches!(verdict, Verdict::NotJudged(_)))
    }

    pub fn is_right(&self) -> bool {
        self.points() == self.most()
    }

    /// The sum of its checks' points, before any teacher has given the step another weight.
    pub fn most(&self) -> u32 {
        self.points_if(|_| true)
    }

    fn points_if(&self, is_wanted: fn(&Verdict) -> bool) -> u32 {
        self.checks.iter().filter(|check| is_wanted(&check.verdict)).map(|check| check.points).sum()
    }

    /// The first check that went wrong, and how.
    pub fn fault(&self) -> Option<(&Fault, &CheckMark)> {
        self.checks.iter().find_map(|check| match &check.verdict {
            Verdict::Wrong(fault) => Some((fault, check)),
            _ => None,
        })
    }

    /// Why the first check that was not judged was not.
    pub fn not_judged(&self) -> Option<&NotJudgedReason> {
        self.checks.iter().find_map(|check| match &check.verdict {
            Verdict::NotJudged(reason) => Some(reason),
            _ => None,
        })
    }
}
