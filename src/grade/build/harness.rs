//! One kit's checks and solution, compiled once for a whole class.
//!
//! Each of the solution's step functions has a hook. While the hook is empty the solution stands
//! in, and once a student's function is put there, every call goes to that.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::process::Command;
use std::{fs, io};

use tempfile::TempDir;

use super::diagnostics::{Diagnostic, read};
use super::limits;
use super::project::{self, LIBRARY, Project};
use super::toolchain::{Toolchain, output};
use crate::grade::source::items::{Item, head};
use crate::grade::source::reference::{File, Function, Reference};
use crate::grade::source::screen::RESERVED;
use crate::grade::source::tokens::words;
use crate::kit::folder::{write_file, write_files};

const GUEST: &str = include_str!("../../../assets/grade/guest.rs");
const PRINTING: &str = include_str!("../../../assets/grade/printing.rs");
const CLOCK: &str = include_str!("../../../assets/grade/clock.rs");
const CHECKED_ROOT: &str = "support/steps.rs";

pub struct Harness<'a> {
    pub toolchain: &'a Toolchain,
    pub solution: &'static Reference,
    pub folder: PathBuf,
}

pub enum Built {
    Wasm(Vec<u8>),
    /// Its errors, or if it was only asked to check, its warnings too.
    Diagnostics(Vec<Diagnostic>),
    /// With the limit that it met.
    Stopped(String),
    /// It failed, and named no line.
    Silent,
}

impl<'a> Harness<'a> {
    pub fn of(toolchain: &'a Toolchain, solution: &'static Reference) -> Self {
        let mut hasher = DefaultHasher::new();
        let libraries = (&toolchain.version, &toolchain.macroquad);
        (&solution.project, hooked_files(solution), libraries).hash(&mut hasher);
        let name = format!("{}-{:016x}", solution.kit.name, hasher.finish());
        Self { toolchain, solution, folder: toolchain.cache.join(name) }
    }

    /// A game of the student's own has none.
    pub fn has_checks(&self) -> bool {
        !self.solution.kit.steps.is_empty()
    }

    pub fn prepare(&self) -> io::Result<()> {
        if self.folder.exists() || !self.has_checks() {
            return Ok(());
        }
        let draft = tempfile::tempdir_in(&self.toolchain.cache)?;
        write_files(draft.path(), &self.solution.project)?;
        write_files(draft.path(), &hooked_files(self.solution))?;
        let build = |name: &str, root: &str, crates: &[(&str, &[PathBuf])]| {
            let mut rustc = self.toolchain.compiler("rustc", draft.path(), crates);
            rustc.args(["--crate-type=rlib", "-Copt-level=2", "--cap-lints=allow"]);
            // So that a crash in these files is not placed in the student's, of the same names.
            output(rustc.args(["--remap-path-prefix==kit", "--crate-name", name, root]))
        };
        build("checks", "support/checks/lib.rs", &[("macroquad", &self.toolchain.macroquad)])?;
        let checks = [draft.path().join("libchecks.rlib")];
        build(RESERVED, LIBRARY, &[("macroquad", &checks), ("rand", &self.toolchain.rand)])?;
        // Another run may have got there first.
        fs::rename(&draft, &self.folder)
            .or_else(|why| self.folder.exists().then_some(()).ok_or(why))
    }

    /// `tool` is rustc or clippy-driver.
    pub fn check(&self, tool: &str, project: &Project) -> io::Result<Built> {
        let (folder, mut command) = self.compiler(tool, project, "")?;
        command.args(["--crate-type=lib", "--emit=metadata"]);
        // The kit allows some of clippy's lints, for the loops that its handout suggests.
        let manifest = self.solution.text_of("Cargo.toml").lines();
        let allowed = manifest.filter_map(|line| Some(line.split_once(" = \"allow\"")?.0));
        command.args(allowed.map(|lint| format!("-Aclippy::{lint}")));
        self.run(folder, command, project)
    }

    /// `install` is the body of the function that puts the student's functions into the hooks.
    pub fn build(&self, project: &Project, install: &str) -> io::Result<Built> {
        let (folder, mut command) = self.compiler("rustc", project, install)?;
        command.args(["--crate-type=cdylib", "-Copt-level=1", "-Cstrip=symbols", "-Awarnings"]);
        command.arg("-Clink-arg=-zstack-size=2097152");
        self.run(folder, command, project)
    }

    /// In a student's crate, `macroquad` is the checks' recording stand-in.
    fn compiler(
        &self,
        tool: &str,
        project: &Project,
        install: &str,
    ) -> io::Result<(TempDir, Command)> {
        let folder = tempfile::tempdir()?;
        let [checks, kit] = self.libraries().map(|library| [library]);
        let (root, crates) = if self.has_checks() {
            project.write(folder.path(), |file| self.as_checked(file))?;
            write_file(&folder.path().join(CHECKED_ROOT), self.checked_root(install))?;
            (CHECKED_ROOT, vec![("checks", &checks[..]), ("macroquad", &checks), (RESERVED, &kit)])
        } else {
            project.write(folder.path(), |file| file.text.clone())?;
            (LIBRARY, vec![("macroquad", &self.toolchain.macroquad[..])])
        };
        let crates = [&crates[..], &[("rand", &self.toolchain.rand)]].concat();
        let mut command = self.toolchain.compiler(tool, folder.path(), &crates);
        command.arg(format!("-Ldependency={}", self.folder.display()));
        command.args(["--crate-name=student", "--error-format=json", root]);
        // A number that fits the student's `usize` may not fit the sandbox's.
        command.args(["-Aoverflowing_literals", "-Aarithmetic_overflow"]);
        Ok((folder, command))
    }

    fn libraries(&self) -> [PathBuf; 2] {
        ["checks", RESERVED].map(|name| self.folder.join(format!("lib{name}.rlib")))
    }

    fn as_checked(&self, file: &project::File) -> String {
        let is_handed_in = self.solution.files.iter().any(|own| own.path == file.path);
        if file.path == LIBRARY {
            // It is not the root here, so what it keeps to its crate must be opened.
            file.text.replace("\nmod ", "\npub mod ")
        } else if file.source.is_none() && !is_handed_in {
            format!("pub use ::{RESERVED}::{}::*;", module_path(&file.path))
        } else if words(&file.text).contains("Instant") {
            format!("{}\nuse crate::{RESERVED}_guest::std;", file.text)
        } else {
            file.text.clone()
        }
    }

    /// The kit's own checks, with the doors through which the sandbox runs them.
    fn checked_root(&self, install: &str) -> String {
        // What must come first in a file no longer does, and the warnings are wanted here.
        let is_kept = |line: &&str| {
            !["//!", "#![", "#[allow(warnings)]"].iter().any(|start| line.starts_with(start))
        };
        let steps: Vec<&str> =
            self.solution.text_of(CHECKED_ROOT).lines().filter(is_kept).collect();
        format!(
            "{PRINTING}\n{}\npub use game::*;\npub mod {RESERVED}_guest {{\n{GUEST}{CLOCK}}}
            fn {RESERVED}_install(_chosen: u64) {{ {install} }}",
            steps.join("\n")
        )
    }

    fn run(&self, folder: TempDir, mut command: Command, project: &Project) -> io::Result<Built> {
        let ran = limits::run(&mut command)?;
        let wasm = folder.path().join("student.wasm");
        if let Some(limit) = ran.stopped {
            return Ok(Built::Stopped(limit));
        } else if ran.succeeded && wasm.exists() {
            return fs::read(wasm).map(Built::Wasm);
        } else if self.toolchain.has_lost_a_file()
            || self.has_checks() && !self.libraries().iter().all(|it| it.exists())
        {
            return Err(io::Error::other("a library has gone from the cache"));
        }
        let said = read(&ran, project)?;
        let is_explained = ran.succeeded || said.iter().any(|one| one.is_error);
        Ok(if is_explained { Built::Diagnostics(said) } else { Built::Silent })
    }
}

/// Such as `memory::board`.
pub fn module_path(path: &str) -> String {
    path.trim_start_matches("src/")
        .trim_end_matches(".rs")
        .trim_end_matches("/mod")
        .replace('/', "::")
}

/// The solution's sources. What they keep to their crate must be open to the student's.
fn hooked_files(solution: &Reference) -> Vec<(&'static str, String)> {
    let sources = solution.project.iter().filter(|(path, _)| path.starts_with("src/"));
    let opened = sources.map(|(path, text)| (*path, text.replace("pub(crate) ", "pub ")));
    opened
        .chain(solution.files.iter().map(|file| (file.path, with_hooks(solution, file))))
        .collect()
}

fn with_hooks(solution: &Reference, file: &File) -> String {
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
