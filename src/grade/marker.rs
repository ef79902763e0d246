//! Marks one student's work: builds it, and runs the checks on what was built.

use std::sync::OnceLock;
use std::{fs, io};

use anyhow::{Result, anyhow};

use super::build::game::Game;
use super::build::harness::Harness;
use super::build::status::CompileStatus;
use super::build::toolchain::{Toolchain, rebuild_libraries};
use super::build::{self, temporary};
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
        compile_and_check(proved, work, notes, has_play).map_err(temporary::explain)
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

fn compile_and_check(
    proved: &Proved,
    work: Work,
    mut notes: Vec<Note>,
    has_play: bool,
) -> Result<(Marks, Option<Game>)> {
    let Proved { harness, checks } = proved;
    let build = build::compile(harness, &work, has_play)?;
    let (mut steps, mut pictures) = (Vec::new(), Vec::new());
    if let Some(wasm) = &build.wasm {
        let trial = Trial::new(&build, wasm);
        steps = trial.steps(checks);
        pictures = trial.pictures(&steps);
    }
    notes.extend(observe::notes(&work, &build.status, &build.items, &steps));
    // If the solution fails now too, it is the machine that has changed.
    if notes.iter().any(Note::may_be_the_machines_fault) {
        prove(harness)?;
    }
    let (errors, clippy) = match build.status {
        CompileStatus::Compiles(clippy) => (Vec::new(), clippy),
        CompileStatus::Fails(errors) | CompileStatus::Refused(errors) => (errors, None),
        CompileStatus::Unknown { .. } => (Vec::new(), None),
    };
    let rustfmt = style::rustfmt(harness.toolchain, &work)?;
    let style = Style { rustfmt, clippy, short_names: style::short_names(&work) };
    let game = build.game;
    Ok((Marks { work: Some(work), notes, errors, steps, pictures, style }, game))
}

/// What the cache holds may be damaged: the harness, or else the libraries below it.
fn prove_or_repair(reference: &'static Reference) -> Result<Proved> {
    let toolchain = once(&TOOLCHAIN, Toolchain::prepare)?;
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
    Ok(Proved { checks: checks?, harness })
}

fn prepare_and_prove(harness: &Harness) -> Result<Vec<Check>> {
    harness.prepare().and_then(|()| prove(harness)).map_err(temporary::explain)
}

/// A full temporary folder is an error of another kind, so the cache is then left alone.
fn may_be_damaged(checks: &Result<Vec<Check>>) -> bool {
    checks.as_ref().is_err_and(|error| !error.is::<io::Error>())
}

fn discard(harness: &Harness) {
    eprintln!("The cache may be damaged, so some of it is built again.");
    let _ = fs::remove_dir_all(&harness.folder);
}

/// Marks the solution, and returns the checks if it passes them all.
fn prove(harness: &Harness) -> Result<Vec<Check>> {
    let solution = harness.solution;
    if !harness.has_checks() {
        return Ok(Vec::new());
    }
    let failed = |why: String| {
        anyhow!("the solution did not get full marks, so no mark can be trusted ({why})")
    };
    let wasm = build::compile_reference(harness)?.map_err(|doubt| failed(doubt.to_string()))?;
    let checks = Sandbox::new(&wasm).map_err(|error| failed(error.to_string()))?.checks();
    let earned = |step| checks.iter().filter(|it| it.step == step).map(|it| it.points).sum::<u32>();
    match solution.kit.steps.iter().zip(1..).find(|&(own, step)| earned(step) != own.points) {
        Some((_, step)) => Err(failed(format!("it lost step {step}"))),
        None => Ok(checks),
    }
}
