//! Marks one submission.

use std::sync::OnceLock;
use std::{fs, io};

use super::build::harness::Harness;
use super::build::project::{LIBRARY, Project};
use super::build::status::{self, CompileStatus};
use super::build::steps::compile;
use super::build::temporary;
use super::build::toolchain::{Toolchain, rebuild_libraries};
use super::check::run::Trial;
use super::check::sandbox::{Check, Sandbox};
use super::check::{observe, style};
use super::intake::Submission;
use super::intake::work;
use super::marks::{Marks, StepMark, Style};
use super::not_judged::NotJudgedReason;
use super::note::Note;
use super::source::reference::{REFERENCES, Reference};
use super::work::Work;
use crate::kit::assignment::Kit;

pub struct Marker<'a> {
    toolchain: &'a Toolchain,
    game: Option<&'static Kit>,
    /// One for each kit, made when it is first needed.
    proved: Vec<OnceLock<io::Result<Proved<'a>>>>,
}

/// A harness that has given the solution full marks.
pub struct Proved<'a> {
    harness: Harness<'a>,
    checks: Vec<Check>,
}

impl<'a> Marker<'a> {
    pub fn new(toolchain: &'a Toolchain, game: Option<&'static Kit>) -> Self {
        Self { toolchain, game, proved: REFERENCES.iter().map(|_| OnceLock::new()).collect() }
    }

    /// An error is the machine's fault, and never the student's.
    pub fn mark(&self, submission: &Submission) -> io::Result<Marks> {
        let (work, findings) = work::find(submission, self.game).map_err(temporary::explain)?;
        let notes: Vec<Note> = findings.into_iter().map(Note::Intake).collect();
        match work {
            Some(work) => self.mark_work(work, notes),
            None => Ok(Marks { notes, ..Marks::default() }),
        }
    }

    pub fn mark_work(&self, work: Work, notes: Vec<Note>) -> io::Result<Marks> {
        self.compile_and_check(work, notes).map_err(temporary::explain)
    }

    fn compile_and_check(&self, work: Work, mut notes: Vec<Note>) -> io::Result<Marks> {
        let Proved { harness, checks } = self.harness(work.solution)?;
        let (project, whole) = status::check(harness, &work)?;
        let (mut steps, mut pictures, mut pieces) = (Vec::new(), Vec::new(), Vec::new());
        if harness.has_checks() {
            let compiled = compile(harness, &project, &whole)?;
            let trial = Trial::new(&project, &compiled);
            steps = trial.steps(checks);
            pictures = trial.pictures(&steps);
            pieces = compiled.pieces;
        }
        // If the solution fails now too, it is the machine that has changed.
        let is_odd = |step: &StepMark| {
            matches!(step.doubt(), Some(NotJudgedReason::Compiler(_) | NotJudgedReason::Marker(_)))
        };
        if steps.iter().any(is_odd) {
            prove(harness)?;
        }
        notes.extend(observe::notes(&work, &whole, &pieces, &steps));
        let (errors, clippy) = match whole {
            CompileStatus::Compiles(clippy) => (Vec::new(), clippy),
            CompileStatus::Fails(errors) | CompileStatus::Refused(errors) => (errors, None),
            CompileStatus::Unknown { .. } => (Vec::new(), None),
        };
        let rustfmt = style::rustfmt(self.toolchain, &work)?;
        let style = Style { rustfmt, clippy, short_names: style::short_names(&work) };
        Ok(Marks { work: Some(work), notes, errors, steps, pictures, style })
    }

    pub fn harness(&self, solution: &'static Reference) -> io::Result<&Proved<'a>> {
        let index =
            REFERENCES.iter().position(|own| own.kit.name == solution.kit.name).unwrap_or(0);
        let made = self.proved[index].get_or_init(|| self.prove_or_mend(solution));
        made.as_ref().map_err(|error| io::Error::new(error.kind(), error.to_string()))
    }

    /// What the cache holds may be damaged: the harness, or else the libraries below it.
    fn prove_or_mend(&self, solution: &'static Reference) -> io::Result<Proved<'a>> {
        let harness = Harness::of(self.toolchain, solution);
        // A full temporary folder is an error of another kind, so the cache is then left alone.
        let attempt =
            || harness.prepare().and_then(|()| prove(&harness)).map_err(temporary::explain);
        let mut checks = attempt();
        for is_last in [false, true] {
            if checks.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::Other) {
                eprintln!("The cache may be damaged, so some of it is built again.");
                let _ = fs::remove_dir_all(&harness.folder);
                if is_last {
                    rebuild_libraries(&self.toolchain.cache)?;
                }
                checks = attempt();
            }
        }
        Ok(Proved { checks: checks?, harness })
    }
}

/// Marks the solution, and returns the checks if it passes them all.
fn prove(harness: &Harness) -> io::Result<Vec<Check>> {
    let solution = harness.solution;
    if !harness.has_checks() {
        return Ok(Vec::new());
    }
    let failed = |why: String| {
        io::Error::other(format!(
            "the solution did not get full marks, so no mark can be trusted ({why})"
        ))
    };
    let files = solution.files.iter().map(|file| Some(file.text.clone())).collect();
    let work = Work { solution, files, extras: Default::default() };
    let project = Project::of(&work, LIBRARY, |_| true);
    let compiled = compile(harness, &project, &CompileStatus::Compiles(None))?;
    let wasm = compiled.wasm.as_ref().map_err(|doubt| failed(doubt.to_string()))?;
    let checks = Sandbox::new(wasm).map_err(|error| failed(error.to_string()))?.checks();
    let earned = |step| checks.iter().filter(|it| it.step == step).map(|it| it.points).sum::<u32>();
    match solution.kit.steps.iter().zip(1..).find(|&(own, step)| earned(step) != own.points) {
        Some((_, step)) => Err(failed(format!("it lost step {step}"))),
        None => Ok(checks),
    }
}
