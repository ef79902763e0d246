//! What marking finds out about one submission.

use super::outcome::Failure;
use super::source::fingerprint::fingerprint;
use super::source::names::names;
use super::source::solution::Solution;

/// A student's files, in the order of `solution.files`.
pub struct Work {
    pub solution: &'static Solution,
    pub files: Vec<Option<String>>,
}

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
    pub verdict: Verdict,
    pub printed: String,
}

pub enum Verdict {
    Passed,
    /// The checks cannot see this way of drawing. It earns the points.
    Unseen(String),
    Failed(Failure),
    /// It crashed, or met one of the sandbox's limits.
    Stopped(Failure),
    NotCompiled(Vec<Remark>),
}

#[derive(Clone)]
pub struct Note {
    pub text: String,
    pub needs_look: bool,
}

/// Something said about the code, by the compiler or by us.
#[derive(Clone, PartialEq)]
pub struct Remark {
    /// The file, and the line counted from 1.
    pub place: Option<(usize, usize)>,
    pub text: String,
}

/// Evidence for the teacher's own mark. `None` is a tool that could not give any.
#[derive(Default)]
pub struct Style {
    pub rustfmt: Option<Vec<Remark>>,
    pub clippy: Option<Vec<Remark>>,
    pub short_names: Vec<Remark>,
}

impl Work {
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(|file| file.as_deref().unwrap_or_default())
    }

    pub fn fingerprint(&self) -> u64 {
        fingerprint(self.texts())
    }

    /// Such as `board.rs, line 12: expected an expression`.
    pub fn placed(&self, remark: &Remark) -> String {
        let place = |(file, line): (usize, usize)| {
            format!("{}, line {line}: ", self.solution.files[file].name)
        };
        remark.place.map(place).unwrap_or_default() + &remark.text
    }
}

impl Marks {
    pub fn names(&self) -> String {
        names(self.work.iter().flat_map(Work::texts))
    }

    pub fn points(&self) -> Vec<u32> {
        let steps = self.work.iter().flat_map(|work| &work.solution.kit.steps).zip(&self.steps);
        steps.map(|(step, mark)| if mark.verdict.earns() { step.points } else { 0 }).collect()
    }
}

impl Verdict {
    pub fn earns(&self) -> bool {
        matches!(self, Self::Passed | Self::Unseen(_))
    }
}

impl Note {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), needs_look: false }
    }

    pub fn look(text: impl Into<String>) -> Self {
        Self { text: text.into(), needs_look: true }
    }
}

impl Remark {
    pub fn at(file: usize, line: usize, text: impl Into<String>) -> Self {
        Self { place: Some((file, line)), text: text.into() }
    }

    pub fn general(text: impl Into<String>) -> Self {
        Self { place: None, text: text.into() }
    }
}

/// The first few of a list, and how many more there are.
pub fn some_of(list: &[impl AsRef<str>], between: &str) -> String {
    const MOST: usize = 5;
    let first: Vec<&str> = list.iter().take(MOST).map(AsRef::as_ref).collect();
    match list.len().saturating_sub(MOST) {
        0 => first.join(between),
        more => format!("{} (and {more} more)", first.join(between)),
    }
}
