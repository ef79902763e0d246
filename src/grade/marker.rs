//! Marks one submission.

use std::io;
use std::sync::OnceLock;

use super::compile::harness::Harness;
use super::compile::steps;
use super::compile::toolchain::Toolchain;
use super::compile::whole::{self, Whole};
use super::intake::roster::Submission;
use super::intake::work;
use super::marks::{Marks, Style};
use super::note::Note;
use super::source::solution::{SOLUTIONS, Solution};
use super::{observe, style, trial};
use crate::kit::assignment::Kit;

pub struct Marker<'a> {
    toolchain: &'a Toolchain,
    game: Option<&'static Kit>,
    /// One for each kit, made when it is first needed.
    harnesses: Vec<OnceLock<io::Result<Harness<'a>>>>,
}

impl<'a> Marker<'a> {
    pub fn new(toolchain: &'a Toolchain, game: Option<&'static Kit>) -> Self {
        Self { toolchain, game, harnesses: SOLUTIONS.iter().map(|_| OnceLock::new()).collect() }
    }

    /// An error is the machine's fault, and never the student's.
    pub fn mark(&self, submission: &Submission) -> io::Result<Marks> {
        let (work, findings) = work::find(submission, self.game);
        let mut notes: Vec<Note> = findings.into_iter().map(Note::Intake).collect();
        let Some(work) = work else { return Ok(Marks { notes, ..Marks::default() }) };
        let harness = self.harness(work.solution)?;
        let whole = whole::check(harness, &work)?;
        let compiled = steps::compile(harness, &work, &whole)?;
        let (mut steps, mut pictures) = trial::alone(work.solution, &compiled);
        if matches!(whole, Whole::Compiles(_)) && work.files.iter().all(Option::is_some) {
            trial::whole(harness, &work, &mut steps, &mut pictures)?;
            if steps.iter().any(trial::was_not_run) {
                notes.push(Note::NotBuilt);
            }
        }
        notes.extend(observe::notes(&work, &whole, &steps));
        let (errors, clippy) = match whole {
            Whole::Compiles(clippy) => (Vec::new(), clippy),
            Whole::Fails(errors) | Whole::Refused(errors) => (errors, None),
        };
        let rustfmt = style::rustfmt(self.toolchain, &work)?;
        let style = Style { rustfmt, clippy, short_names: style::short_names(&work) };
        Ok(Marks { work: Some(work), notes, errors, steps, pictures, style })
    }

    pub fn harness(&self, solution: &'static Solution) -> io::Result<&Harness<'a>> {
        let index = SOLUTIONS.iter().position(|own| own.kit.name == solution.kit.name).unwrap_or(0);
        let made = self.harnesses[index].get_or_init(|| Harness::prepare(self.toolchain, solution));
        made.as_ref().map_err(|error| io::Error::other(error.to_string()))
    }
}
