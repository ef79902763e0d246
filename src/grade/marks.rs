//! What happened to one submission in each check, and why. Every sheet and page is a view of this.

use super::note::Note;
use super::outcome::{Failure, Stop};
use super::source::names::names;
use super::work::{Remark, Work};

#[derive(Default)]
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

pub struct StepMark {
    pub checks: Vec<CheckMark>,
}

pub struct CheckMark {
    pub verdict: Verdict,
    pub printed: String,
}

pub enum Verdict {
    Right,
    /// The checks cannot see this way of drawing. It earns the points.
    Unseen(String),
    Wrong(Fault),
}

pub enum Fault {
    Answer(Failure),
    /// It crashed, or met one of the sandbox's limits.
    Stopped(Stop, Failure),
    NotCompiled(Vec<Remark>),
}

/// Evidence for the teacher's own mark. `None` is a tool that could not give any.
#[derive(Default)]
pub struct Style {
    pub rustfmt: Option<Vec<Remark>>,
    pub clippy: Option<Vec<Remark>>,
    pub short_names: Vec<Remark>,
}

impl Marks {
    pub fn names(&self) -> String {
        names(self.work.iter().flat_map(Work::texts))
    }

    pub fn points(&self) -> Vec<u32> {
        let steps = self.work.iter().flat_map(|work| &work.solution.kit.steps).zip(&self.steps);
        steps.map(|(step, mark)| if mark.earns() { step.points } else { 0 }).collect()
    }
}

impl StepMark {
    pub fn not_compiled(why: Vec<Remark>) -> Self {
        let verdict = Verdict::Wrong(Fault::NotCompiled(why));
        Self { checks: vec![CheckMark { verdict, printed: String::new() }] }
    }

    /// The first check that went wrong, and how.
    pub fn fault(&self) -> Option<(&Fault, &CheckMark)> {
        self.checks.iter().find_map(|check| match &check.verdict {
            Verdict::Wrong(fault) => Some((fault, check)),
            _ => None,
        })
    }

    pub fn earns(&self) -> bool {
        self.fault().is_none()
    }

    /// Why the picture of a step that earns its points was not seen.
    pub fn unseen(&self) -> Option<&str> {
        self.checks.iter().filter(|_| self.earns()).find_map(|check| match &check.verdict {
            Verdict::Unseen(why) => Some(why.as_str()),
            _ => None,
        })
    }
}
