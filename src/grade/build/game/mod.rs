//! Compiles a student's own program into the page that their `cargo web` makes.

mod program;
mod window;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use crate::grade::build::diagnostics;
use crate::grade::build::harness::Built;
use crate::grade::build::limits::{self, Ran};
use crate::grade::build::project::{LIBRARY, Project};
use crate::grade::build::toolchain::{Toolchain, without_private_folders};
use crate::grade::marks::{Marks, StepMark};
use crate::grade::not_judged::NotJudgedReason;
use crate::grade::work::{Remark, Work};
use crate::kit::support::tools::page::Page;
use program::{MAIN, obstacles, program};

const BROKEN: &str = "the kit's own game does not compile here, and deleting the cache may help";

/// A student's own program, for the teacher to play.
#[derive(Serialize, Deserialize)]
pub enum Game {
    /// `page` is a whole HTML page. The remarks say how it differs from what was handed in.
    Playable { page: String, remarks: Vec<Remark> },
    /// The remarks say why.
    Unplayable { remarks: Vec<Remark> },
}

pub struct Games<'a> {
    toolchain: &'a Toolchain,
    /// Where the window's library is, once it has been needed.
    window: OnceLock<io::Result<TempDir>>,
}

impl<'a> Games<'a> {
    pub fn new(toolchain: &'a Toolchain) -> Self {
        Self { toolchain, window: OnceLock::new() }
    }

    /// An error is the machine's fault.
    pub fn of(&self, work: &Work, marks: &Marks) -> io::Result<Game> {
        if let Some(why @ NotJudgedReason::Compiler(_)) =
            marks.steps.iter().find_map(StepMark::doubt)
        {
            return Ok(Game::Unplayable { remarks: vec![Remark::general(why.to_string())] });
        }
        let (program, mut said) = program(work);
        let mut faults = obstacles(&program);
        if faults.is_empty() {
            faults = match self.compile_or_prove(&program)? {
                Built::Wasm(wasm) => {
                    let page = page(self.toolchain, work, &wasm)?;
                    let remarks = said.into_iter().map(Remark::general).collect();
                    return Ok(Game::Playable { page, remarks });
                }
                Built::Diagnostics(errors) => {
                    errors.into_iter().map(|error| error.remark).collect()
                }
                Built::Stopped(limit) => vec![Remark::general(format!("Compiling {limit}."))],
                Built::Silent => vec![Remark::general("The compiler failed, and named no line.")],
            };
        }
        if faults.iter().any(|fault| fault.text.contains("unlinked crate")) {
            said.push("No crates but macroquad and rand can be used here.".into());
        }
        faults.extend(said.into_iter().map(Remark::general));
        Ok(Game::Unplayable { remarks: faults })
    }

    /// A compiler that fails in silence is tried on the kit's own program, and then once more.
    fn compile_or_prove(&self, theirs: &Project) -> io::Result<Built> {
        let built = self.compile(theirs)?;
        if !matches!(built, Built::Silent) {
            return Ok(built);
        }
        let kit =
            Work { solution: theirs.work.solution, files: vec![], extras: Default::default() };
        match self.compile(&program(&kit).0)? {
            Built::Wasm(_) => self.compile(theirs),
            _ => Err(io::Error::other(BROKEN)),
        }
    }

    fn compile(&self, program: &Project) -> io::Result<Built> {
        let folder = tempfile::tempdir()?;
        program.write(folder.path(), |file| window::with_table(program, file))?;
        let mut crates = vec![("window", [self.window()?])];
        let library = [LIBRARY, "--crate-type=rlib", "--crate-name=pairs_and_pegs"];
        let mut ran = self.rustc(folder.path(), &crates, &library)?;
        if ran.succeeded {
            crates.push(("pairs_and_pegs", [folder.path().join("libpairs_and_pegs.rlib")]));
            let main = [MAIN, "-Cstrip=symbols", "-Clink-arg=--compress-relocations"];
            ran = self.rustc(folder.path(), &crates, &main)?;
        }
        let mut errors = diagnostics::read(&ran, program)?;
        errors.retain(|said| said.is_error);
        Ok(match (ran.stopped, fs::read(folder.path().join("main.wasm"))) {
            (Some(limit), _) => Built::Stopped(limit),
            (_, Ok(wasm)) if ran.succeeded => Built::Wasm(wasm),
            _ if errors.is_empty() || self.toolchain.has_lost_a_file() => Built::Silent,
            _ => Built::Diagnostics(errors),
        })
    }

    fn window(&self) -> io::Result<PathBuf> {
        let built = self.window.get_or_init(|| {
            let folder = tempfile::tempdir()?;
            window::write_library(folder.path())?;
            let arguments = [window::ROOT, "--crate-type=rlib", "--crate-name=window"];
            let ran = self.rustc(folder.path(), &[], &arguments)?;
            ran.succeeded.then_some(folder).ok_or(io::Error::other(BROKEN))
        });
        let folder = built.as_ref().map_err(|why| io::Error::new(why.kind(), why.to_string()))?;
        Ok(folder.path().join("libwindow.rlib"))
    }

    /// Nothing is optimised, which halves the time and makes the game a fifth larger.
    fn rustc(
        &self,
        folder: &Path,
        own: &[(&str, [PathBuf; 1])],
        words: &[&str],
    ) -> io::Result<Ran> {
        let Toolchain { macroquad, rand, .. } = self.toolchain;
        let mut crates = vec![("macroquad", &macroquad[..]), ("rand", rand)];
        crates.extend(own.iter().map(|(name, files)| (*name, &files[..])));
        let mut rustc = self.toolchain.compiler("rustc", folder, &crates);
        rustc.args(["-Cdebug-assertions=off", "-Coverflow-checks=on", "--cap-lints=allow"]);
        limits::run(rustc.arg("--error-format=json").args(without_private_folders()).args(words))
    }
}

fn page(toolchain: &Toolchain, work: &Work, wasm: &[u8]) -> io::Result<String> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
    gzip.write_all(wasm)?;
    let assets = work.extras.iter().filter(|(path, _)| path.starts_with("assets/"));
    let page = Page {
        title: work.solution.kit.title,
        loader: &fs::read_to_string(&toolchain.loader)?,
        gzipped_wasm: &gzip.finish()?,
        assets: &Vec::from_iter(assets.map(|(path, bytes)| (path.clone(), bytes.clone()))),
    };
    Ok(page.html(|name| work.solution.text_of(&format!("support/tools/{name}")).into()))
}
