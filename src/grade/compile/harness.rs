//! One kit's checks and solution, compiled once for a whole class.
//!
//! Each of the solution's step functions has a hook. While the hook is empty the solution stands
//! in, and once a student's function is put there, every call goes to that.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use super::diagnostics::{Diagnostic, read};
use super::limits;
use super::toolchain::{Toolchain, output};
use crate::grade::source::items::{Item, head};
use crate::grade::source::screen::RESERVED;
use crate::grade::source::solution::{File, Function, Solution};
use crate::kit::folder::write_files;

const GUEST: &str = include_str!("../../../assets/grade/guest.rs");
pub const PRINTING: &str = include_str!("../../../assets/grade/printing.rs");
/// Where `checked_root` must be written, as it finds the game from there.
pub const CHECKED_ROOT: &str = "tests/steps.rs";

pub struct Harness<'a> {
    pub toolchain: &'a Toolchain,
    pub solution: &'static Solution,
    folder: PathBuf,
}

pub enum Built {
    Wasm(Vec<u8>),
    Errors(Vec<Diagnostic>),
}

impl<'a> Harness<'a> {
    pub fn prepare(toolchain: &'a Toolchain, solution: &'static Solution) -> io::Result<Self> {
        let mut files = given_files(solution);
        files.extend(solution.files.iter().map(|file| (file.path, with_hooks(solution, file))));
        files.push((CHECKED_ROOT, checked_root(solution)));
        let mut hasher = DefaultHasher::new();
        (&files, &solution.project, &toolchain.version, &toolchain.macroquad).hash(&mut hasher);
        let folder =
            toolchain.cache.join(format!("{}-{:016x}", solution.kit.name, hasher.finish()));
        if !folder.exists() {
            let draft = tempfile::tempdir_in(&toolchain.cache)?;
            write_files(draft.path(), &solution.project)?;
            write_files(draft.path(), &files)?;
            build_libraries(toolchain, draft.path())?;
            // Another run may have got there first.
            fs::rename(&draft, &folder)
                .or_else(|error| folder.exists().then_some(()).ok_or(error))?;
        }
        Ok(Self { toolchain, solution, folder })
    }

    /// For a student's crate, in which `macroquad` is the checks' recording stand-in.
    pub fn compiler(&self, tool: &str, folder: &Path, root: &str) -> Command {
        let checks = self.folder.join("libchecks.rlib");
        let kit = self.folder.join(format!("lib{RESERVED}.rlib"));
        let crates: [(&str, &Path); 4] = [
            ("checks", &checks),
            ("macroquad", &checks),
            ("rand", &self.toolchain.rand),
            (RESERVED, &kit),
        ];
        let mut command = self.toolchain.compiler(tool, folder, &crates);
        command.arg(format!("-Ldependency={}", self.folder.display()));
        // A number that fits the student's `usize` may not fit the sandbox's.
        command.args([
            "--crate-name=student",
            "--error-format=json",
            "-Aoverflowing_literals",
            "-Aarithmetic_overflow",
            root,
        ]);
        command
    }

    pub fn build(&self, files: &[(&str, String)], root: &str) -> io::Result<Built> {
        let folder = tempfile::tempdir()?;
        write_files(folder.path(), files)?;
        let mut rustc = self.compiler("rustc", folder.path(), root);
        rustc.args(["--crate-type=cdylib", "-Copt-level=1", "-Cstrip=symbols", "-Awarnings"]);
        let ran = limits::run(rustc.arg("-Clink-arg=-zstack-size=2097152"))?;
        if ran.succeeded {
            return fs::read(folder.path().join("student.wasm")).map(Built::Wasm);
        }
        Ok(Built::Errors(read(&ran, self.solution)?))
    }
}

/// The kit's own checks, with the doors through which the sandbox runs them.
pub fn checked_root(solution: &Solution) -> String {
    // What must come first in a file no longer does, and the warnings are wanted here.
    let is_kept = |line: &&str| {
        !["//!", "#![", "#[allow(warnings)]"].iter().any(|start| line.starts_with(start))
    };
    let steps: Vec<&str> = solution.text_of(CHECKED_ROOT).lines().filter(is_kept).collect();
    let steps = steps.join("\n");
    format!("{PRINTING}\n{steps}\npub use game::*;\npub mod {RESERVED}_guest {{\n{GUEST}}}\n")
}

/// The files beside the student's. What they keep to their crate must be open to the student's.
pub fn given_files(solution: &Solution) -> Vec<(&'static str, String)> {
    let is_given = |path: &str| solution.files.iter().all(|file| file.path != path);
    let given =
        solution.project.iter().filter(|(path, _)| path.starts_with("src/") && is_given(path));
    given.map(|(path, text)| (*path, text.replace("pub(crate) ", "pub "))).collect()
}

fn build_libraries(toolchain: &Toolchain, folder: &Path) -> io::Result<()> {
    let build = |name: &str, root: &str, crates: &[(&str, &Path)]| {
        let mut rustc = toolchain.compiler("rustc", folder, crates);
        rustc.args([
            "--crate-type=rlib",
            "-Copt-level=2",
            "--cap-lints=allow",
            "--crate-name",
            name,
        ]);
        // So that a crash in these files is not placed in the student's, which have the same names.
        output(rustc.args(["--remap-path-prefix==kit", root]))
    };
    build("checks", "tests/checks/lib.rs", &[("macroquad", &toolchain.macroquad)])?;
    let checks = folder.join("libchecks.rlib");
    build(RESERVED, CHECKED_ROOT, &[("checks", &checks), ("rand", &toolchain.rand)]).map(drop)
}

fn with_hooks(solution: &Solution, file: &File) -> String {
    let hooked = |item: &Item| {
        let is_it = |function: &&Function| item.keyword == "fn" && function.name == item.name;
        match solution.functions.iter().find(is_it) {
            Some(function) => format!("{}\n{}\n", renamed(&item.text), hook(function)),
            None if item.text.starts_with(item.keyword) && item.keyword != "impl" => {
                format!("pub {}\n", item.text)
            }
            None => format!("{}\n", item.text),
        }
    };
    file.items.iter().map(hooked).collect()
}

/// A function under another name, which leaves its own name to the hook.
pub fn renamed(function: &str) -> String {
    let at = head(function).1.map_or(0, |name| name.end() - name.word().len());
    format!("{}{RESERVED}_{}", &function[..at], &function[at..])
}

/// A name for each parameter, with commas between.
pub fn arguments(function: &Function) -> String {
    (0..function.parameters.len()).map(|index| format!("{RESERVED}_{index}, ")).collect()
}

fn hook(function: &Function) -> String {
    let Function { name, parameters, returns, .. } = function;
    let typed = |(index, kind)| format!("{RESERVED}_{index}: {kind}, ");
    let parameters: String = parameters.iter().enumerate().map(typed).collect();
    let arguments = arguments(function);
    format!(
        "pub static {RESERVED}_hook_{name}: std::sync::OnceLock<fn({parameters}) {returns}> =
            std::sync::OnceLock::new();
        pub fn {name}({parameters}) {returns} {{
            match {RESERVED}_hook_{name}.get() {{
                Some(students) => students({arguments}),
                None => {RESERVED}_{name}({arguments}),
            }}
        }}"
    )
}
