//! Marks one student's work: builds it, and runs the checks on what was built.

use std::sync::OnceLock;
use std::{fs, io};

use anyhow::{Result, anyhow};

use super::build::game::{Game, Games};
use super::build::harness::Harness;
use super::build::project::{LIBRARY, Project};
use super::build::status::{self, CompileStatus};
use super::build::steps::compile;
use super::build::temporary;
use super::build::toolchain::{Toolchain, rebuild_libraries};
use super::check::run::Trial;
use super::check::sandbox::{Check, Sandbox};
use super::check::{observe, style};
use super::intake::Finding;
use super::marks::{Marks, Style};
use super::note::Note;
use super::source::reference::{REFERENCES, Reference};
use super::work::Work;

/// It is looked for when it is first needed. An update with no new work needs none.
static TOOLCHAIN: OnceLock<Result<Toolchain>> = OnceLock::new();

pub struct Marker {
    /// One for each kit, made when it is first needed.
    proved: Vec<OnceLock<Result<Proved>>>,
}

/// A harness that has given the solution full marks.
pub struct Proved {
    harness: Harness<'static>,
    games: Games<'static>,
    checks: Vec<Check>,
}

impl Marker {
    pub fn new() -> Self {
        Self { proved: REFERENCES.iter().map(|_| OnceLock::new()).collect() }
    }

    /// An error is the machine's fault, and never the student's.
    pub fn mark(
        &self,
        work: Option<Work>,
        findings: Vec<Finding>,
        has_play: bool,
    ) -> Result<(Marks, Option<Game>)> {
        let notes: Vec<Note> = findings.into_iter().map(Note::Intake).collect();
        let Some(work) = work else { return Ok((Marks { notes, ..Marks::default() }, None)) };
        let proved = self.proved(work.solution)?;
        let marks = compile_and_check(proved, work, notes).map_err(temporary::explain)?;
        let mut game = None;
        if let Some(work) = marks.work.as_ref().filter(|_| has_play) {
            game = Some(proved.games.of(work, &marks).map_err(temporary::explain)?);
        }
        Ok((marks, game))
    }

    pub fn proved(&self, reference: &'static Reference) -> Result<&Proved> {
        let index = REFERENCES.iter().position(|own| own.kit.name == reference.kit.name);
        once(&self.proved[index.unwrap_or(0)], || prove_or_repair(reference))
    }
}

/// The first thread to come makes it, and every thread gets the same value or error.
fn once<T>(cell: &OnceLock<Result<T>>, make: impl FnOnce() -> Result<T>) -> Result<&T> {
    cell.get_or_init(make).as_ref().map_err(|error| anyhow!("{error:#}"))
}

fn compile_and_check(proved: &Proved, work: Work, mut notes: Vec<Note>) -> io::Result<Marks> {
    let Proved { harness, checks, .. } = proved;
    let (project, whole) = status::check(harness, &work)?;
    let (mut steps, mut pictures, mut pieces) = (Vec::new(), Vec::new(), Vec::new());
    if harness.has_checks() {
        let compiled = compile(harness, &project, &whole)?;
        let trial = Trial::new(&project, &compiled);
        steps = trial.steps(checks);
        pictures = trial.pictures(&steps);
        pieces = compiled.pieces;
    }
    notes.extend(observe::notes(&work, &whole, &pieces, &steps));
    // If the solution fails now too, it is the machine that has changed.
    if notes.iter().any(Note::may_be_the_machines_fault) {
        prove(harness)?;
    }
    let (errors, clippy) = match whole {
        CompileStatus::Compiles(clippy) => (Vec::new(), clippy),
        CompileStatus::Fails(errors) | CompileStatus::Refused(errors) => (errors, None),
        CompileStatus::Unknown { .. } => (Vec::new(), None),
    };
    let rustfmt = style::rustfmt(harness.toolchain, &work)?;
    let style = Style { rustfmt, clippy, short_names: style::short_names(&work) };
    Ok(Marks { work: Some(work), notes, errors, steps, pictures, style })
}

/// What the cache holds may be damaged: the harness, or else the libraries below it.
fn prove_or_repair(reference: &'static Reference) -> Result<Proved> {
    let toolchain = once(&TOOLCHAIN, || Ok(Toolchain::prepare()?))?;
    let harness = Harness::of(toolchain, reference);
    let mut checks = prepare_and_prove(&harness);
    if may_be_damaged(&checks) {
        discard(&harness);
        checks = prepare_and_prove(&harness);
    }
    if may_be_damaged(&checks) {
        discard(&harness);
        rebuild_libraries(&toolchain.cache)?;
        checks = prepare_and_prove(&harness);
    }
    Ok(Proved { checks: checks?, harness, games: Games::new(toolchain) })
}

fn prepare_and_prove(harness: &Harness) -> io::Result<Vec<Check>> {
    harness.prepare().and_then(|()| prove(harness)).map_err(temporary::explain)
}

/// A full temporary folder is an error of another kind, so the cache is then left alone.
fn may_be_damaged(checks: &io::Result<Vec<Check>>) -> bool {
    checks.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::Other)
}

fn discard(harness: &Harness) {
    eprintln!("The cache may be damaged, so some of it is built again.");
    let _ = fs::remove_dir_all(&harness.folder);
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
