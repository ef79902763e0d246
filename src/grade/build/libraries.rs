//! Compiles the crates of a kit that are the same for every student.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::toolchain::{Toolchain, add_crate, output};
use super::{hooks, window};
use crate::grade::source::reference::{LIBRARY, Reference};
use crate::grade::source::refusal::RESERVED;
use crate::kit::folder::write_files;

/// The checks. They also stand in for macroquad, and record what is drawn.
pub const CHECKS: &str = "checks";
/// The solved library, with hooks, for the checks.
pub const REFERENCE: &str = RESERVED;
pub const WINDOW: &str = "window";
/// A game knows these two as `macroquad` and `std`. They make the mouse and clocks work on a page.
const FITTED_MACROQUAD: &str = "fitted_macroquad";
const PAGE_STD: &str = "page_std";
/// The solved library again, from which a game takes only the files that came with the kit.
pub const GIVEN: &str = "__kit_given";

pub fn names(reference: &Reference) -> Vec<&'static str> {
    let mut names = vec![WINDOW, FITTED_MACROQUAD, PAGE_STD, GIVEN];
    if !reference.kit.steps.is_empty() {
        names.extend([CHECKS, REFERENCE]);
    }
    names
}

pub fn file(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("lib{name}.rlib"))
}

/// The solved kit, as the libraries are compiled from it.
pub fn sources(reference: &Reference) -> Vec<(&'static str, String)> {
    let mut sources = Vec::new();
    for (path, text) in reference.project() {
        let text = match reference.files.iter().find(|file| file.path == *path) {
            Some(file) => hooks::reference_file(reference, file),
            // What it keeps to its crate must be open to the student's.
            None if path.starts_with("src/") => text.replace("pub(crate) ", "pub "),
            None if *path == window::TABLE => window::LINKED_TABLE.into(),
            None => text.clone(),
        };
        sources.push((*path, text));
    }
    sources
}

pub fn compile(toolchain: &Toolchain, reference: &Reference, folder: &Path) -> Result<()> {
    write_files(folder, &sources(reference))?;
    compile_for_games(toolchain, folder)?;
    if !reference.kit.steps.is_empty() {
        compile_for_checks(toolchain, folder)?;
    }
    Ok(())
}

fn compile_for_games(toolchain: &Toolchain, folder: &Path) -> Result<()> {
    compile_one(support_compiler(toolchain, folder), WINDOW, window::ROOT)?;
    compile_one(support_compiler(toolchain, folder), PAGE_STD, "support/page_std/lib.rs")?;

    let mut rustc = support_compiler(toolchain, folder);
    add_crate(&mut rustc, WINDOW, &[file(folder, WINDOW)]);
    compile_one(rustc, FITTED_MACROQUAD, "support/macroquad/lib.rs")?;

    // Unoptimised, like a game, which can then use its copies of generic functions too.
    compile_one(game_compiler(toolchain, folder, folder), GIVEN, LIBRARY)
}

/// What it compiles is in every page, and so is made small.
fn support_compiler(toolchain: &Toolchain, folder: &Path) -> Command {
    let mut rustc = toolchain.game_compiler(folder);
    add_crate(&mut rustc, "macroquad", &toolchain.macroquad);
    rustc.arg("-Copt-level=s");
    rustc
}

/// rustc, for a crate of a game in `folder`, with the crates that a kit's Cargo.toml gives it.
pub fn game_compiler(toolchain: &Toolchain, libraries: &Path, folder: &Path) -> Command {
    let mut rustc = toolchain.game_compiler(folder);
    add_crate(&mut rustc, "macroquad", &[file(libraries, FITTED_MACROQUAD)]);
    add_crate(&mut rustc, "std", &[file(libraries, PAGE_STD)]);
    add_crate(&mut rustc, "rand", &toolchain.rand);
    add_crate(&mut rustc, WINDOW, &[file(libraries, WINDOW)]);
    rustc.arg(format!("-Ldependency={}", libraries.display()));
    rustc
}

fn compile_for_checks(toolchain: &Toolchain, folder: &Path) -> Result<()> {
    let mut rustc = optimising_compiler(toolchain, folder);
    add_crate(&mut rustc, "macroquad", &toolchain.macroquad);
    compile_one(rustc, CHECKS, "support/checks/lib.rs")?;

    let mut rustc = optimising_compiler(toolchain, folder);
    add_crate(&mut rustc, "macroquad", &[file(folder, CHECKS)]);
    add_crate(&mut rustc, "rand", &toolchain.rand);
    compile_one(rustc, REFERENCE, LIBRARY)
}

/// Most of the time that marking takes goes into running this code.
fn optimising_compiler(toolchain: &Toolchain, folder: &Path) -> Command {
    let mut rustc = toolchain.compiler("rustc", folder);
    rustc.args(["-Copt-level=2", "-Cdebug-assertions=off", "-Coverflow-checks=on"]);
    rustc.arg("--cap-lints=allow");
    // So that a crash in these files is not placed in the student's, of the same names.
    rustc.arg("--remap-path-prefix==kit");
    rustc
}

fn compile_one(mut rustc: Command, name: &str, root: &str) -> Result<()> {
    output(rustc.args([root, "--crate-type=rlib", "--crate-name", name]))?;
    Ok(())
}
