//! Finds Rust's tools, and builds macroquad and rand for the sandbox. Both are kept for next time.

use std::collections::BTreeSet;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

use cargo_metadata::Artifact;
use etcetera::{BaseStrategy, choose_base_strategy};

use crate::grade::build::temporary;
use crate::grade::source::reference::REFERENCES;
use crate::kit::folder::write_files;

pub const WASM: &str = "wasm32-unknown-unknown";
const LIBRARIES: &str = "libraries";
/// What the tools cannot start without. They get no other part of the teacher's environment.
const NEEDED: [&str; 6] =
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
    searched: BTreeSet<PathBuf>,
    sysroot: PathBuf,
}

impl Toolchain {
    pub fn prepare() -> io::Result<Self> {
        let cache = cache_folder()?;
        fs::create_dir_all(&cache)?;
        // Not in the current folder, which may be a student's, with its own Cargo configuration.
        let project = tempfile::tempdir_in(&cache)?;
        let ask = |program: &str, arguments: &[&str]| {
            output(Command::new(program).args(arguments).current_dir(&project))
        };
        let sysroot = PathBuf::from(ask("rustc", &["--print", "sysroot"])?);
        // Two rustups at once undo each other's work.
        let turn = fs::File::create(cache.join("rustup.lock"))?;
        // A file system with no locks is no reason to stop.
        let _ = turn.lock();
        if !sysroot.join("lib/rustlib").join(WASM).exists() {
            ask("rustup", &["target", "add", WASM])?;
        }
        if !["rustfmt", "clippy-driver"].iter().all(|tool| tool_in(&sysroot, tool).exists()) {
            // Without them there are still marks, and the report says what is lacking.
            let _ = ask("rustup", &["component", "add", "rustfmt", "clippy"]);
        }
        drop(turn);
        let was_built = cache.join(LIBRARIES).exists();
        let built = match build_libraries(&cache).map_err(temporary::explain) {
            // Building again does not help where there is no room.
            Err(error) if was_built && error.kind() != io::ErrorKind::StorageFull => {
                rebuild_libraries(&cache)?
            }
            built => built?,
        };
        let named = |name: &str| {
            let found = built.iter().find(|one| one.target.name == name);
            found.ok_or(io::Error::other(format!("cargo did not build {name}")))
        };
        let files = |one: &Artifact| Vec::from_iter(one.filenames.iter().map(PathBuf::from));
        Ok(Self {
            version: ask("rustc", &["--version"])?,
            macroquad: files(named("macroquad")?),
            rand: files(named("rand")?),
            loader: named("miniquad")?.manifest_path.with_file_name("js/gl.js").into(),
            searched: built.iter().flat_map(files).map(|file| file.with_file_name("")).collect(),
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
        let needed = NEEDED.into_iter().filter_map(|name| Some((name, env::var_os(name)?)));
        command.env_clear().envs(needed).current_dir(folder).stdin(Stdio::null());
        command
    }

    /// rustc or clippy-driver, with the same run-time checks as `cargo test`.
    pub fn compiler(&self, tool: &str, folder: &Path, crates: &[(&str, &[PathBuf])]) -> Command {
        let mut command = self.tool(tool, folder);
        command.args(["--edition=2024", "--target", WASM, "-Cdebug-assertions=on"]);
        command.args(["-Ccodegen-units=1", "-Cembed-bitcode=no", "--sysroot"]).arg(&self.sysroot);
        for folder in &self.searched {
            command.arg(format!("-Ldependency={}", folder.display()));
        }
        for (name, files) in crates {
            command.args(files.iter().map(|file| format!("--extern={name}={}", file.display())));
        }
        command
    }
}

fn cache_folder() -> io::Result<PathBuf> {
    match env::var_os("PAIRS_AND_PEGS_CACHE").filter(|path| !path.is_empty()) {
        Some(path) => std::path::absolute(path),
        None => {
            Ok(choose_base_strategy().map_err(io::Error::other)?.cache_dir().join("pairs-and-pegs"))
        }
    }
}

fn tool_in(sysroot: &Path, tool: &str) -> PathBuf {
    sysroot.join("bin").join(format!("{tool}{EXE_SUFFIX}"))
}

/// Cargo notices a file that is missing, but not one that is spoilt.
pub fn rebuild_libraries(cache: &Path) -> io::Result<Vec<Artifact>> {
    let _ = fs::remove_dir_all(cache.join(LIBRARIES));
    build_libraries(cache)
}

/// Cargo does nothing if they are built already, and makes two runs take turns.
fn build_libraries(cache: &Path) -> io::Result<Vec<Artifact>> {
    let (project, target) = (tempfile::tempdir_in(cache)?, cache.join(LIBRARIES));
    if !target.exists() {
        eprintln!("Setting up in \"{}\". This is done once.", cache.display());
    }
    write_files(project.path(), &REFERENCES[0].project)?;
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--quiet", "--locked", "--release", "-pmacroquad", "-prand"]);
    cargo.args(["--message-format=json-render-diagnostics", "--target", WASM, "--target-dir"]);
    cargo.arg(&target).current_dir(&project).env("CARGO_BUILD_BUILD_DIR", &target);
    cargo.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "1");
    cargo.env("CARGO_ENCODED_RUSTFLAGS", without_private_folders().join("\x1f"));
    Ok(output(&mut cargo)?.lines().flat_map(serde_json::from_str).collect())
}

/// A game's crash messages name source files, and its page goes to the student.
pub fn without_private_folders() -> Vec<String> {
    let private = [env::home_dir(), env::var_os("CARGO_HOME").map(PathBuf::from)];
    let private = private.into_iter().flatten().filter(|folder| folder.parent().is_some());
    private.map(|folder| format!("--remap-path-prefix={}=.", folder.display())).collect()
}

pub fn output(command: &mut Command) -> io::Result<String> {
    let name = command.get_program().display().to_string();
    match command.stderr(Stdio::inherit()).output() {
        Ok(ran) if ran.status.success() => Ok(String::from_utf8_lossy(&ran.stdout).trim().into()),
        Ok(_) => Err(io::Error::other(format!("{name} failed, as it says above"))),
        Err(error) => Err(io::Error::other(format!(
            "{name} could not start ({error}). Marking needs Rust, from https://rustup.rs"
        ))),
    }
}
