//! Finds Rust's tools, and builds macroquad and rand for the sandbox. Both are kept for next time.

use std::collections::BTreeSet;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

use anyhow::{Context, Result, bail};
use cargo_metadata::Artifact;
use etcetera::{BaseStrategy, choose_base_strategy};

use super::temporary;
use crate::grade::source::reference::REFERENCES;
use crate::kit::folder::write_files;

const WASM: &str = "wasm32-unknown-unknown";
/// Cargo's target folder, in the cache.
const LIBRARIES: &str = "libraries";
/// What the tools cannot start without. They get no other part of the teacher's environment.
const NEEDED_VARIABLES: [&str; 6] =
    ["PATH", "LD_LIBRARY_PATH", "DYLD_FALLBACK_LIBRARY_PATH", "SystemRoot", "TEMP", "TMP"];

pub struct Toolchain {
    pub cache: PathBuf,
    pub version: String,
    /// Each library's files: its code, and its metadata if that is apart.
    pub macroquad: Vec<PathBuf>,
    pub rand: Vec<PathBuf>,
    /// miniquad's script, which starts a program on a page.
    pub loader: PathBuf,
    /// Where the crates that those two need are.
    dependency_folders: BTreeSet<PathBuf>,
    sysroot: PathBuf,
}

impl Toolchain {
    pub fn prepare() -> Result<Self> {
        let cache = cache_folder()?;
        fs::create_dir_all(&cache)?;
        // The current folder may be a student's, with a Rust toolchain of its own choosing.
        let empty = tempfile::tempdir_in(&cache)?;
        let sysroot = PathBuf::from(output_in(empty.path(), "rustc", &["--print", "sysroot"])?);
        let turn = wait_for_turn(&cache)?;
        install_missing_parts(&sysroot, empty.path())?;
        let libraries = usable_libraries(&cache)?;
        drop(turn);

        let mut dependency_folders = BTreeSet::new();
        for file in libraries.iter().flat_map(files_of) {
            dependency_folders.insert(file.with_file_name(""));
        }
        Ok(Self {
            version: output_in(empty.path(), "rustc", &["--version"])?,
            macroquad: files_of(named(&libraries, "macroquad")?),
            rand: files_of(named(&libraries, "rand")?),
            loader: named(&libraries, "miniquad")?.manifest_path.with_file_name("js/gl.js").into(),
            dependency_folders,
            cache,
            sysroot,
        })
    }

    pub fn has_lost_a_file(&self) -> bool {
        !self.macroquad.iter().chain(&self.rand).all(|file| file.exists())
    }

    pub fn has(&self, tool: &str) -> bool {
        tool_in(&self.sysroot, tool).exists()
    }

    pub fn tool(&self, tool: &str, folder: &Path) -> Command {
        let mut command = Command::new(tool_in(&self.sysroot, tool));
        command.current_dir(folder).stdin(Stdio::null()).env_clear();
        for name in NEEDED_VARIABLES {
            if let Some(value) = env::var_os(name) {
                command.env(name, value);
            }
        }
        command
    }

    /// rustc or clippy-driver, with the same run-time checks as `cargo test`.
    pub fn compiler(&self, tool: &str, folder: &Path) -> Command {
        let mut command = self.tool(tool, folder);
        command.args(["--edition=2024", "--target", WASM, "-Cdebug-assertions=on"]);
        command.args(["-Ccodegen-units=1", "-Cembed-bitcode=no", "--sysroot"]).arg(&self.sysroot);
        for folder in &self.dependency_folders {
            command.arg(format!("-Ldependency={}", folder.display()));
        }
        command
    }

    /// rustc, for a crate of a game that is played on a page. Nothing is optimised, which halves
    /// the time and makes the game a fifth larger.
    pub fn game_compiler(&self, folder: &Path) -> Command {
        let mut rustc = self.compiler("rustc", folder);
        rustc.args(["-Cdebug-assertions=off", "-Coverflow-checks=on", "--cap-lints=allow"]);
        rustc.args(without_private_folders());
        rustc
    }
}

/// Lets the code that `compiler` compiles use a library under the name `name`.
pub fn add_crate(compiler: &mut Command, name: &str, files: &[impl AsRef<Path>]) {
    for file in files {
        compiler.arg(format!("--extern={name}={}", file.as_ref().display()));
    }
}

fn cache_folder() -> Result<PathBuf> {
    match env::var_os("PAIRS_AND_PEGS_CACHE") {
        Some(path) if !path.is_empty() => Ok(std::path::absolute(path)?),
        _ => Ok(choose_base_strategy()?.cache_dir().join("pairs-and-pegs")),
    }
}

fn tool_in(sysroot: &Path, tool: &str) -> PathBuf {
    sysroot.join("bin").join(format!("{tool}{EXE_SUFFIX}"))
}

/// Other runs wait until the file is dropped. Two rustups at once undo each other's work, and so
/// do two runs that each delete the libraries which the other is building.
fn wait_for_turn(cache: &Path) -> Result<fs::File> {
    let file = fs::File::create(cache.join("rustup.lock"))?;
    // A file system with no locks is no reason to stop.
    let _ = file.lock();
    Ok(file)
}

fn install_missing_parts(sysroot: &Path, folder: &Path) -> Result<()> {
    if !sysroot.join("lib/rustlib").join(WASM).exists() {
        output_in(folder, "rustup", &["target", "add", WASM])?;
    }
    if !tool_in(sysroot, "rustfmt").exists() || !tool_in(sysroot, "clippy-driver").exists() {
        // Without them there are still marks, and the report says that they were not run.
        let _ = output_in(folder, "rustup", &["component", "add", "rustfmt", "clippy"]);
    }
    Ok(())
}

/// If what the cache holds cannot be built upon, this starts again from nothing.
fn usable_libraries(cache: &Path) -> Result<Vec<Artifact>> {
    let was_cached = cache.join(LIBRARIES).exists();
    match build_libraries(cache).map_err(temporary::explain) {
        Err(error) if was_cached && !is_out_of_room(&error) => build_libraries_afresh(cache),
        result => result,
    }
}

fn is_out_of_room(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::StorageFull)
}

/// Cargo notices a file that is missing, but not one that is spoilt.
pub fn rebuild_libraries(cache: &Path) -> Result<()> {
    let _turn = wait_for_turn(cache)?;
    build_libraries_afresh(cache)?;
    Ok(())
}

fn build_libraries_afresh(cache: &Path) -> Result<Vec<Artifact>> {
    let _ = fs::remove_dir_all(cache.join(LIBRARIES));
    build_libraries(cache)
}

/// Cargo does nothing if they are built already.
fn build_libraries(cache: &Path) -> Result<Vec<Artifact>> {
    let target = cache.join(LIBRARIES);
    if !target.exists() {
        eprintln!("Setting up in \"{}\". This is done once.", cache.display());
    }
    let project = tempfile::tempdir_in(cache)?;
    write_files(project.path(), REFERENCES[0].project())?;
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--quiet", "--locked", "--release", "-pmacroquad", "-prand"]);
    cargo.args(["--message-format=json-render-diagnostics", "--target", WASM, "--target-dir"]);
    cargo.arg(&target).current_dir(&project).env("CARGO_BUILD_BUILD_DIR", &target);
    cargo.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "1");
    cargo.env("CARGO_ENCODED_RUSTFLAGS", without_private_folders().join("\x1f"));
    Ok(output(&mut cargo)?.lines().flat_map(serde_json::from_str).collect())
}

fn named<'a>(libraries: &'a [Artifact], name: &str) -> Result<&'a Artifact> {
    let found = libraries.iter().find(|library| library.target.name == name);
    found.with_context(|| format!("cargo did not build {name}"))
}

fn files_of(library: &Artifact) -> Vec<PathBuf> {
    library.filenames.iter().map(PathBuf::from).collect()
}

/// Arguments for rustc. A game's crash messages name source files, and its page goes to the student.
fn without_private_folders() -> Vec<String> {
    let mut arguments = Vec::new();
    let home = env::home_dir().unwrap_or_default();
    // rustup sets this for `cargo grade`. An installed program must give the same arguments,
    // or each would build the cache again after the other.
    let cargo_home = env::var_os("CARGO_HOME").map_or(home.join(".cargo"), PathBuf::from);
    for folder in [home, cargo_home] {
        if folder.parent().is_some() {
            arguments.push(format!("--remap-path-prefix={}=.", folder.display()));
        }
    }
    arguments
}

fn output_in(folder: &Path, program: &str, arguments: &[&str]) -> Result<String> {
    output(Command::new(program).args(arguments).current_dir(folder))
}

/// Only for our own code, since it sets no limits, and the teacher sees the errors.
pub fn output(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    match command.stderr(Stdio::inherit()).output() {
        Ok(run) if run.status.success() => Ok(String::from_utf8_lossy(&run.stdout).trim().into()),
        Ok(_) => bail!("{name} failed, as it says above"),
        Err(error) => {
            bail!("{name} could not start ({error}). Marking needs Rust, from https://rustup.rs")
        }
    }
}
