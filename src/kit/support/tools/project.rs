//! What the commands share: the project's folder, its assets, and Rust's tools.
#![allow(dead_code)] // Not every command uses all of it.

use std::env;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use walkdir::{DirEntry, WalkDir};

pub type Outcome<T> = Result<T, Box<dyn Error>>;

pub const WASM: &str = "wasm32-unknown-unknown";

/// The folder of the project that the command was typed in.
pub fn root() -> Outcome<PathBuf> {
    let locate = ["locate-project", "--workspace", "--message-format", "plain"];
    let mut path = PathBuf::from(output(cargo().args(locate))?);
    path.pop();
    Ok(path)
}

/// The path from `root` of each file in `assets/`, but for hidden ones.
pub fn assets(root: &Path) -> Outcome<Vec<String>> {
    let mut paths = Vec::new();
    if !root.join("assets").exists() {
        return Ok(paths);
    }
    let walk = WalkDir::new(root.join("assets")).follow_links(true).sort_by_file_name();
    for entry in walk.into_iter().filter_entry(is_shown) {
        let path = entry?.into_path();
        if path.is_file() {
            paths.push(path.strip_prefix(root)?.to_string_lossy().replace('\\', "/"));
        }
    }
    Ok(paths)
}

fn is_shown(entry: &DirEntry) -> bool {
    !entry.file_name().to_string_lossy().starts_with('.')
}

/// Fetches Rust's standard library for `target`, if it is not there yet.
pub fn install(target: &str) -> Outcome<()> {
    if Path::new(&output(rustc().args(["--print", "target-libdir", "--target", target]))?).exists()
    {
        return Ok(());
    }
    output(Command::new("rustup").args(["target", "add", target])).map_err(|why| {
        format!(
            "Rust's library for {target} is missing, and {why}.\n\
             Install Rust from https://rustup.rs, or add that library from where your Rust came.\n\
             For a page, the package is libstd-rust-dev-wasm32 (with lld) on Debian and Ubuntu,\n\
             rust-std-static-{WASM} on Fedora, rust-wasm on Arch,\n\
             and rust-std-{WASM} on conda-forge"
        )
    })?;
    Ok(())
}

pub fn cargo() -> Command {
    tool("CARGO", "cargo")
}

pub fn rustc() -> Command {
    tool("RUSTC", "rustc")
}

/// The program that the environment names, or else the usual one.
fn tool(variable: &str, usual: &str) -> Command {
    Command::new(env::var_os(variable).unwrap_or(usual.into()))
}

/// What it printed, if it succeeded. Its complaints go to the terminal.
pub fn output(command: &mut Command) -> Outcome<String> {
    let name = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let name = name.to_string_lossy().into_owned();
    let result = command.stderr(Stdio::inherit()).output();
    let result = result.map_err(|error| format!("{name} could not start ({error})"))?;
    if !result.status.success() {
        return Err(format!("{name} failed").into());
    }
    Ok(String::from_utf8(result.stdout)?.trim().to_owned())
}
