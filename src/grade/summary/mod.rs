//! The little that is kept of each submission for the class's table, so that memory stays flat.

pub mod class_game;
pub mod compare;
pub mod own_code;
pub mod steps;
pub mod their_kit;

use std::fmt::{self, Display, Formatter};
use std::sync::Arc;

use self::own_code::OwnCode;
use self::steps::StepSummary;
use super::given::{beyond, own_sources};
use super::intake::{Found, Layout, Submission};
use super::marks::Marks;
use super::note::Note;
use super::scheme::{Scheme, Score, share, sum};
use super::source::fingerprint::fingerprint;
use super::source::reference::{REFERENCES, Reference};
use super::work::Work;
use crate::kit::assignment::Kit;

#[derive(Clone, Default)]
pub struct Summary {
    pub name: String,
    pub layout: Layout,
    /// Its owner's number or user name, as the download has it.
    pub id: Option<String>,
    /// What its files in the report are called.
    pub page: String,
    /// Changes when the work does.
    pub version: String,
    pub names: String,
    pub solution: Option<&'static Reference>,
    pub scheme: Scheme,
    pub steps: Vec<Score>,
    /// One for each of `steps`.
    pub details: Arc<[StepSummary]>,
    pub notes: Vec<Note>,
    pub has_picture: bool,
    /// How much rustfmt and clippy have to say, and how many one-letter names there are.
    pub style: [Option<usize>; 3],
    /// What they wrote or added beyond the assignment.
    pub beyond: Vec<String>,
    pub fingerprint: Option<u64>,
    pub code: Arc<OwnCode>,
}

/// Why the marker's total cannot stand by itself.
#[derive(Clone, Copy, PartialEq)]
pub enum Unjudged {
    NotMarked,
    NoChecks,
    Points(f64),
    UnclearTotal,
}

impl Summary {
    pub fn new(submission: &Submission, found: &Found, marks: &Marks, scheme: Scheme) -> Self {
        let style = &marks.style;
        let short_names = marks.work.as_ref().and(Some(&style.short_names));
        let style = [style.rustfmt.as_ref(), style.clippy.as_ref(), short_names];
        let steps = match &marks.work {
            Some(work) => scheme.scores(work.solution.kit, &marks.steps),
            None => Vec::new(),
        };
        let mut notes = marks.notes.clone();
        notes.retain(|note| match note {
            Note::NotJudged { step, .. } => steps[step - 1].waiting > 0.0,
            Note::KitPassed { step, .. } => steps[step - 1].most > 0.0,
            _ => true,
        });
        notes.extend(their_kit::difference(found, &scheme));
        Self {
            name: submission.name.replace(char::is_control, " "),
            layout: submission.layout,
            id: submission.id.clone(),
            names: marks.names(),
            solution: marks.work.as_ref().map(|work| work.solution),
            notes,
            details: steps::of(marks),
            has_picture: !marks.pictures.is_empty(),
            style: style.map(|remarks| remarks.map(Vec::len)),
            beyond: marks.work.as_ref().map(beyond).unwrap_or_default(),
            fingerprint: marks.work.as_ref().map(all_that_counts),
            code: Arc::new(OwnCode::of(marks, scheme.steps_done)),
            scheme,
            steps,
            ..Self::default()
        }
    }

    /// For a student who handed in nothing, and whom the teacher gives a mark all the same.
    pub fn of_nothing(scheme: Scheme) -> Self {
        let (name, page, version) = ("Nothing handed in".into(), "000".into(), "none".into());
        Self { name, page, version, scheme, ..Self::default() }
    }

    /// The name without its section, or the ID that tells it from a namesake's.
    pub fn owners_name(&self) -> &str {
        let name = self.name.rsplit('/').next().unwrap_or_default();
        match (name.rsplit_once(" ("), &self.id) {
            (Some((start, rest)), Some(id)) if rest.split(['-', ')']).next() == Some(id) => start,
            _ => name,
        }
    }

    pub fn total(&self) -> f64 {
        sum(self.steps.iter().map(|step| step.points))
    }

    /// What a check's or a slip's `points` come to in the step at this index.
    pub fn points_of(&self, step: usize, points: u32) -> f64 {
        let Some(reference) = self.solution else { return 0.0 };
        share(points, reference.kit.steps[step].points, self.steps[step].most)
    }

    /// `None` unless every point was judged.
    pub fn judged_total(&self) -> Option<f64> {
        match self.unjudged() {
            None | Some(Unjudged::UnclearTotal) => Some(self.total()),
            Some(_) => None,
        }
    }

    pub fn out_of(&self) -> f64 {
        self.out_of_with(&self.scheme)
    }

    pub fn out_of_with(&self, scheme: &Scheme) -> f64 {
        let points = self.solution.map_or(0.0, |own| sum(scheme.points_of_steps(own.kit)));
        if points == 0.0 { 100.0 } else { points }
    }

    pub fn unjudged(&self) -> Option<Unjudged> {
        if self.solution.is_none() {
            return Some(Unjudged::NotMarked);
        }
        if self.steps.iter().all(|step| step.most == 0.0) {
            return Some(Unjudged::NoChecks);
        }
        let points = sum(self.steps.iter().map(|step| step.waiting));
        if points > 0.0 {
            return Some(Unjudged::Points(points));
        }
        if self.notes.iter().any(Note::withholds) {
            return Some(Unjudged::UnclearTotal);
        }
        None
    }

    pub fn is_low(&self) -> bool {
        self.unjudged().is_none() && 2.0 * self.total() < self.out_of()
    }

    pub fn is_of(&self, kit: &Kit) -> bool {
        self.solution.is_some_and(|own| own.kit.name == kit.name)
    }
}

impl Display for Unjudged {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::NotMarked => write!(out, "It could not be marked"),
            Self::NoChecks => write!(out, "This game has no checks"),
            Self::Points(points) => write!(out, "{points} of the points could not be judged"),
            Self::UnclearTotal => write!(out, "The total is in doubt"),
        }
    }
}

/// A game of their own may lie in any of its files.
fn all_that_counts(work: &Work) -> u64 {
    if work.solution.kit.steps.is_empty() {
        return fingerprint(own_sources(work).map(|(_, _, text)| text));
    }
    work.fingerprint()
}

/// The number of step columns in a table of these submissions.
pub fn most_steps<'a>(summaries: impl Iterator<Item = &'a Summary>) -> usize {
    let most = summaries.filter_map(|summary| Some(summary.solution?.kit.steps.len())).max();
    most.unwrap_or(REFERENCES[0].kit.steps.len())
}
