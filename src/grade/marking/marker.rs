//! Marks one student's work: builds it, and runs the checks on what was built.

use std::sync::OnceLock;
use std::{fs, io};

use anyhow::{Result, anyhow};

use crate::grade::build::game::Game;
use crate::grade::build::harness::Harness;
use crate::grade::build::toolchain::{Toolchain, rebuild_libraries};
use crate::grade::build::{self, temporary};
use crate::grade::check;
use crate::grade::check::proof::prove;
use crate::grade::check::sandbox::Check;
use crate::grade::intake::Found;
use crate::grade::marks::Marks;
use crate::grade::note::Note;
use crate::grade::source::reference::{REFERENCES, Reference};
use crate::grade::summary::their_kit;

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
    pub fn mark(&self, found: &Found, has_play: bool) -> Result<(Marks, Option<Game>)> {
        let mut notes: Vec<Note> = found.findings.iter().cloned().map(Note::Intake).collect();
        let Some(work) = &found.work else {
            return Ok((Marks { notes, ..Marks::default() }, None));
        };
        let Proved { harness, checks } = self.proved(work.solution)?;
        let receipt = their_kit::receipt_of_this_work(found);

        let build = build::compile(harness, work, has_play).map_err(temporary::explain)?;
        let marks = check::run(&build, checks, receipt.as_ref(), harness.toolchain)
            .map_err(temporary::explain)?;

        // If the solution fails now too, it is the machine that has changed.
        if marks.notes.iter().any(Note::may_be_the_machines_fault) {
            prove(harness).map_err(temporary::explain)?;
        }
        notes.extend(marks.notes);
        Ok((Marks { notes, ..marks }, build.game))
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
