//! Compiles a game's two crates, as Cargo would: the library, and then `main.rs`.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::grade::build::compilation::Compilation;
use crate::grade::build::harness::{Harness, WINDOW};
use crate::grade::build::project::{File, Project};
use crate::grade::build::toolchain::add_crate;
use crate::grade::build::{limits, window};
use crate::grade::source::reference::{LIBRARY, MAIN};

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
    project.write(folder, |file| text_to_compile(project, file))?;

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

fn text_to_compile(project: &Project, file: &File) -> String {
    if file.path == MAIN {
        return format!("{}\n{}", file.text, window::table_of(project));
    }
    file.text.clone()
}

fn compiler(harness: &Harness, folder: &Path, goal: Goal) -> Command {
    let mut rustc = harness.toolchain.game_compiler(folder);
    harness.add_library(&mut rustc, WINDOW);
    rustc.arg(format!("-Ldependency={}", harness.folder.display()));
    rustc.arg("--error-format=json");
    if matches!(goal, Goal::Check) {
        rustc.arg("--emit=metadata");
    }
    rustc
}
