//! Compiles a game's two crates, as Cargo would: the library, and then `main.rs`.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::grade::build::compilation::Compilation;
use crate::grade::build::harness::Harness;
use crate::grade::build::hooks::module_path;
use crate::grade::build::libraries::{self, GIVEN};
use crate::grade::build::project::{File, Project};
use crate::grade::build::toolchain::add_crate;
use crate::grade::build::{limits, window};
use crate::grade::source::reference::{LIBRARY, MAIN, Reference};
use crate::grade::source::tokens::texts;

const LIBRARY_NAME: &str = "pairs_and_pegs";

#[derive(Clone, Copy)]
pub enum Goal {
    Build,
    /// Only look for errors, which is quicker.
    Check,
}

pub fn compile(harness: &Harness, project: &Project, goal: Goal) -> Result<Compilation> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    let uses_given = given_files_are_untouched(project);
    project.write(folder, |file| text_to_compile(project, file, uses_given))?;

    let mut rustc = compiler(harness, folder, goal);
    rustc.args([LIBRARY, "--crate-type=rlib", "--crate-name", LIBRARY_NAME]);
    let mut run = limits::run(&mut rustc)?;
    if run.succeeded {
        let library = match goal {
            Goal::Build => format!("lib{LIBRARY_NAME}.rlib"),
            Goal::Check => format!("lib{LIBRARY_NAME}.rmeta"),
        };
        let mut rustc = compiler(harness, folder, goal);
        add_crate(&mut rustc, LIBRARY_NAME, &[folder.join(library)]);
        rustc.args([MAIN, "-Cstrip=symbols", "-Clink-arg=--compress-relocations"]);
        run = limits::run(&mut rustc)?;
    }
    if !run.succeeded {
        harness.ensure_nothing_is_lost()?;
    }
    Compilation::read(&run, &folder.join("main.wasm"), project)
}

/// They use each other, so the compiled ones will do only if none was changed.
fn given_files_are_untouched(project: &Project) -> bool {
    let reference = project.work.solution;
    let mut given = project.files.iter().filter(|file| is_given_module(reference, file));
    given.all(|file| texts(&file.text) == texts(reference.text_of(&file.path)))
}

/// Such as shapes.rs.
fn is_given_module(reference: &Reference, file: &File) -> bool {
    let path = file.path.as_str();
    let is_assigned = reference.files.iter().any(|assigned| assigned.path == path);
    reference.has_file(path) && !is_assigned && path != LIBRARY && path != MAIN
}

fn text_to_compile(project: &Project, file: &File, uses_given: bool) -> String {
    if file.path == MAIN {
        return format!("{}\n{}", file.text, window::table_of(project));
    }
    if uses_given && is_given_module(project.work.solution, file) {
        return format!("pub use ::{GIVEN}::{}::*;", module_path(&file.path));
    }
    file.text.clone()
}

fn compiler(harness: &Harness, folder: &Path, goal: Goal) -> Command {
    let mut rustc = libraries::game_compiler(harness.toolchain, &harness.folder, folder);
    harness.add_library(&mut rustc, GIVEN);
    rustc.arg("--error-format=json");
    if matches!(goal, Goal::Check) {
        rustc.arg("--emit=metadata");
    }
    rustc
}
