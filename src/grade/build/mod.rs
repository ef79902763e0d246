//! From a student's files to WebAssembly. It calls rustc itself, so nothing of the student's
//! Cargo set-up is run, and no earlier result can be taken for this one.
//!
//! `compile` is the way in. Each submission is compiled three ways:
//!
//! 1. `status` asks whether the library compiles as it was handed in.
//! 2. `steps` builds it with the checks. What does not compile is left out (`blame`), and the
//!    reference solution stands in for it (`splice`, `stand_ins`).
//! 3. `game` builds it with `main.rs`, for the teacher to play.
//!
//! What the whole class shares is compiled once and cached: see `toolchain` and `harness`.

mod blame;
mod checked_crate;
mod compilation;
mod diagnostics;
pub mod game;
pub mod harness;
mod hooks;
mod libraries;
pub mod limits;
pub mod project;
mod splice;
mod stand_ins;
pub mod status;
mod steps;
pub mod student_items;
pub mod temporary;
pub mod toolchain;
pub mod uses;
mod window;

use std::collections::BTreeMap;

use anyhow::Result;

use self::game::Game;
use self::harness::Harness;
use self::project::Project;
use self::status::CompileStatus;
pub use self::steps::Wasm;
use self::student_items::{State, StudentItem};
use super::not_judged::NotJudgedReason;
use super::source::reference::LIBRARY;
use super::work::{Remark, Work};

pub struct Build<'a> {
    /// The files of the student's library.
    pub project: Project<'a>,
    pub status: CompileStatus,
    /// Its functions and other items, each with what became of it.
    pub items: Vec<StudentItem>,
    /// The library with the checks. A game of the student's own has none.
    pub wasm: Option<Wasm>,
    /// Nothing had to be repaired or left out.
    pub is_as_handed_in: bool,
    /// Why the game does not start, though the library compiles.
    pub main_errors: Vec<Remark>,
    /// If it was asked for.
    pub game: Option<Game>,
}

/// An error is the machine's fault, and never the student's.
pub fn compile<'a>(harness: &Harness, work: &'a Work, has_play: bool) -> Result<Build<'a>> {
    let (project, status) = status::check(harness, work)?;
    let mut build = Build {
        project,
        status,
        items: Vec::new(),
        wasm: None,
        is_as_handed_in: true,
        main_errors: Vec::new(),
        game: None,
    };
    if harness.has_checks() {
        let steps = steps::compile(harness, &build.project, &build.status)?;
        build.items = steps.items;
        build.wasm = Some(steps.wasm);
        build.is_as_handed_in = steps.is_as_handed_in;
    }

    let library_compiles = matches!(build.status, CompileStatus::Compiles(_));
    if let Some(trouble) = build.compiler_trouble() {
        // The game would only meet it again.
        let remarks = vec![Remark::general(trouble.to_string())];
        build.game = if has_play { Some(Game::Unplayable { remarks }) } else { None };
    } else if has_play {
        let built = game::build(harness, work, &build.items)?;
        build.game = Some(built.game);
        if library_compiles {
            build.main_errors = built.main_errors;
        }
    } else if library_compiles {
        build.main_errors = game::check_main(harness, work)?;
    }
    Ok(build)
}

/// The reference solution with the checks, built as a student's would be.
pub fn compile_reference(harness: &Harness) -> Result<Wasm> {
    let solution = harness.solution;
    let files = solution.files.iter().map(|file| Some(file.text.clone())).collect();
    let work = Work { solution, files, extras: BTreeMap::new() };
    let project = Project::of(&work, LIBRARY, |_| true);
    Ok(steps::compile(harness, &project, &CompileStatus::Compiles(None))?.wasm)
}

impl Build<'_> {
    /// Why the compiler failed on some of it, where no line was to blame.
    fn compiler_trouble(&self) -> Option<&NotJudgedReason> {
        for own in &self.items {
            if let State::InDoubt(reason) = &own.state {
                return Some(reason);
            }
        }
        self.wasm.as_ref()?.as_ref().err()
    }
}
