//! Compiles a student's own program into the page that their `cargo web` makes.

mod crates;
mod lesson;
mod page;
mod program;
mod repairs;

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};

use self::crates::Goal;
use self::program::Program;
use super::compilation::Compilation;
use super::harness::Harness;
use super::student_items::StudentItem;
use crate::grade::work::{Remark, Work};

/// A student's own program, for the teacher to play.
#[derive(Serialize, Deserialize)]
pub enum Game {
    /// `page` is a whole HTML page. The remarks say how it differs from what was handed in, and
    /// what will not work on a page.
    Playable { page: String, remarks: Vec<Remark> },
    /// The remarks say why.
    Unplayable { remarks: Vec<Remark> },
}

pub struct BuiltGame {
    pub game: Game,
    /// What `check_main` would find.
    pub main_errors: Vec<Remark>,
}

/// `items` are the library's, with what was repaired in them.
pub fn build(harness: &Harness, work: &Work, items: &[StudentItem]) -> Result<BuiltGame> {
    let program = Program::of(work);
    let obstacles = program.obstacles();
    if !obstacles.is_empty() {
        let game = unplayable(obstacles, &program);
        return Ok(BuiltGame { game, main_errors: program.project.not_rust() });
    }
    // If a version that we have changed does not compile, the errors shown are of their own.
    let repaired = repairs::apply(&program, items);
    let watched = lesson::add_watcher(repaired.as_ref().unwrap_or(&program));
    for changed in [watched, repaired].into_iter().flatten() {
        let compilation = crates::compile(harness, &changed.project, Goal::Build)?;
        if compilation.has_succeeded() {
            let game = game(harness, &changed, compilation)?;
            return Ok(BuiltGame { game, main_errors: Vec::new() });
        }
    }
    let compilation = compile(harness, &program, Goal::Build)?;
    let main_errors = if program.has_own_main() { compilation.errors() } else { Vec::new() };
    Ok(BuiltGame { game: game(harness, &program, compilation)?, main_errors })
}

/// The errors that keep the student's `main.rs` from compiling, found without building the game.
/// There are none if it did not come, or if the marker cannot try it.
pub fn check_main(harness: &Harness, work: &Work) -> Result<Vec<Remark>> {
    let program = Program::of(work);
    if !program.obstacles().is_empty() {
        return Ok(program.project.not_rust());
    }
    if !program.has_own_main() {
        return Ok(Vec::new());
    }
    Ok(compile(harness, &program, Goal::Check)?.errors())
}

fn compile(harness: &Harness, program: &Program, goal: Goal) -> Result<Compilation> {
    let work = program.project.work;
    let mut compilation = crates::compile(harness, &program.project, goal)?;
    if matches!(compilation, Compilation::Unexplained) {
        ensure_kits_game_compiles(harness)?;
        compilation = crates::compile(harness, &program.project, goal)?;
    }
    // They may have added to an older kit's window.
    if !compilation.errors().is_empty()
        && let Some(older) = Program::with_own_window(work)
    {
        let second = crates::compile(harness, &older.project, goal)?;
        if second.has_succeeded() {
            return Ok(second);
        }
    }
    Ok(compilation)
}

/// Tells a broken machine from a program that breaks the compiler.
fn ensure_kits_game_compiles(harness: &Harness) -> Result<()> {
    let starter = Work { solution: harness.solution, files: Vec::new(), extras: BTreeMap::new() };
    if !crates::compile(harness, &Program::of(&starter).project, Goal::Build)?.has_succeeded() {
        bail!("the kit's own game does not compile here, and deleting the cache may help");
    }
    Ok(())
}

fn game(harness: &Harness, program: &Program, compilation: Compilation) -> Result<Game> {
    let reasons = match compilation {
        Compilation::Wasm(wasm) => {
            let page = page::html(harness.toolchain, program.project.work, &wasm)?;
            let remarks = [program.remarks.clone(), program.unworkable_ideas()].concat();
            return Ok(Game::Playable { page, remarks });
        }
        Compilation::Diagnostics(_) => compilation.errors(),
        Compilation::Stopped(limit) => vec![Remark::general(format!("Compiling {limit}."))],
        Compilation::Unexplained => {
            vec![Remark::general("The compiler failed, and named no line.")]
        }
    };
    Ok(unplayable(reasons, program))
}

fn unplayable(mut remarks: Vec<Remark>, program: &Program) -> Game {
    let needs_a_crate = remarks.iter().any(|reason| reason.text.contains("unlinked crate"));
    remarks.extend(program.remarks.iter().cloned());
    if needs_a_crate {
        remarks.push(Remark::general("No crates but macroquad and rand can be used here."));
    }
    Game::Unplayable { remarks }
}
