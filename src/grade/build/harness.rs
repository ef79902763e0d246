//! What every submission for one kit is compiled against: the checks, the reference solution and
//! the window. They are compiled once, and kept in the cache.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail};

use super::compilation::Compilation;
use super::libraries::{self, CHECKS, REFERENCE, WINDOW};
use super::project::Project;
use super::toolchain::{Toolchain, add_crate};
use super::{checked_crate, limits};
use crate::grade::source::reference::{LIBRARY, Reference};

pub struct Harness<'a> {
    pub toolchain: &'a Toolchain,
    pub solution: &'static Reference,
    /// In the cache. Its name changes with all that goes into it.
    pub folder: PathBuf,
}

impl<'a> Harness<'a> {
    pub fn of(toolchain: &'a Toolchain, solution: &'static Reference) -> Self {
        let mut hasher = DefaultHasher::new();
        (libraries::sources(solution), &toolchain.version, &toolchain.macroquad).hash(&mut hasher);
        // It holds the compiler's arguments.
        include_str!("libraries.rs").hash(&mut hasher);
        let name = format!("{}-{:016x}", solution.kit.name, hasher.finish());
        Self { toolchain, solution, folder: toolchain.cache.join(name) }
    }

    /// A game of the student's own has none.
    pub fn has_checks(&self) -> bool {
        !self.solution.kit.steps.is_empty()
    }

    /// Compiles the libraries, unless the cache has them.
    pub fn prepare(&self) -> Result<()> {
        if self.folder.exists() {
            return self.ensure_nothing_is_lost();
        }
        let draft = tempfile::tempdir_in(&self.toolchain.cache)?;
        libraries::compile(self.toolchain, self.solution, draft.path())?;
        match fs::rename(&draft, &self.folder) {
            // Another run may have got there first.
            Err(error) if !self.folder.exists() => Err(error.into()),
            _ => Ok(()),
        }
    }

    /// Lets the code that `compiler` compiles use one of the libraries.
    pub fn add_library(&self, compiler: &mut Command, name: &str) {
        add_crate(compiler, name, &[libraries::file(&self.folder, name)]);
    }

    /// The compiler would blame the student's line that names the library.
    pub fn ensure_nothing_is_lost(&self) -> Result<()> {
        let names = libraries::names(self.solution);
        let has_all = names.iter().all(|name| libraries::file(&self.folder, name).exists());
        if !has_all || self.toolchain.has_lost_a_file() {
            bail!("a library has gone from the cache");
        }
        Ok(())
    }

    /// Asks for the errors and warnings of a student's library. `tool` is rustc or clippy-driver.
    pub fn check(&self, tool: &str, project: &Project) -> Result<Compilation> {
        let folder = tempfile::tempdir()?;
        let mut compiler = self.write_crate(tool, folder.path(), project, "")?;
        compiler.args(["--crate-type=lib", "--emit=metadata"]);
        // The kit allows some of clippy's lints, for the loops that its handout suggests.
        for line in self.solution.text_of("Cargo.toml").lines() {
            if let Some((lint, _)) = line.split_once(" = \"allow\"") {
                compiler.arg(format!("-Aclippy::{lint}"));
            }
        }
        self.run(&mut compiler, folder.path(), project)
    }

    /// Builds a student's library with the checks. `install` fills the hooks.
    pub fn build(&self, project: &Project, install: &str) -> Result<Compilation> {
        let folder = tempfile::tempdir()?;
        let mut rustc = self.write_crate("rustc", folder.path(), project, install)?;
        rustc.args(["--crate-type=cdylib", "-Copt-level=1", "-Cstrip=symbols", "-Awarnings"]);
        rustc.arg("-Clink-arg=-zstack-size=2097152");
        self.run(&mut rustc, folder.path(), project)
    }

    /// Writes the student's crate into `folder`, and returns the command that compiles it.
    fn write_crate(
        &self,
        tool: &str,
        folder: &Path,
        project: &Project,
        install: &str,
    ) -> Result<Command> {
        let mut compiler = self.toolchain.compiler(tool, folder);
        if self.has_checks() {
            checked_crate::write(folder, project, install)?;
            compiler.arg(checked_crate::ROOT);
            self.add_library(&mut compiler, CHECKS);
            self.add_library(&mut compiler, REFERENCE);
            add_crate(&mut compiler, "macroquad", &[libraries::file(&self.folder, CHECKS)]);
        } else {
            project.write(folder, |file| file.text.clone())?;
            compiler.arg(LIBRARY);
            self.add_library(&mut compiler, WINDOW);
            add_crate(&mut compiler, "macroquad", &self.toolchain.macroquad);
        }
        add_crate(&mut compiler, "rand", &self.toolchain.rand);
        compiler.arg(format!("-Ldependency={}", self.folder.display()));
        compiler.args(["--crate-name=student", "--error-format=json"]);
        // A number that fits the student's `usize` may not fit the sandbox's.
        compiler.args(["-Aoverflowing_literals", "-Aarithmetic_overflow"]);
        Ok(compiler)
    }

    fn run(&self, compiler: &mut Command, folder: &Path, project: &Project) -> Result<Compilation> {
        let run = limits::run(compiler)?;
        if !run.succeeded {
            self.ensure_nothing_is_lost()?;
        }
        Compilation::read(&run, &folder.join("student.wasm"), project)
    }
}
