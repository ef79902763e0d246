//! `cargo steps`: checks again at each save, and shows the first step that fails.

use std::io::{self, IsTerminal, stdout};
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, SystemTime};
use std::{env, thread};

use walkdir::WalkDir;

fn main() -> io::Result<()> {
    // Cargo names this program's own folder, which is inside the project's.
    env::set_current_dir(env::var_os("CARGO_MANIFEST_DIR").unwrap_or("support/tools".into()))?;
    env::set_current_dir("../..")?;
    let mut checked = Vec::new();
    loop {
        // Asking works everywhere. News of a change does not cross from Windows into WSL.
        let now = saves();
        thread::sleep(Duration::from_millis(200));
        // An editor may be half way through saving.
        if now != checked && now == saves() {
            check()?;
            checked = now;
        }
    }
}

fn saves() -> Vec<(PathBuf, u64, SystemTime)> {
    let walk = |top| WalkDir::new(top).follow_links(true).sort_by_file_name();
    let entries = ["src", "assets", "Cargo.toml"].into_iter().flat_map(walk).flatten();
    let saves = entries.filter_map(|entry| {
        let facts = entry.metadata().ok()?;
        // An editor keeps hidden files beside those that are open.
        let counts =
            facts.is_file() && !entry.file_name().to_string_lossy().starts_with(['.', '#']);
        counts.then_some((entry.into_path(), facts.len(), facts.modified().ok()?))
    });
    saves.collect()
}

fn check() -> io::Result<()> {
    let understands_codes = !cfg!(windows)
        || env::var_os("WT_SESSION").is_some()
        || env::var_os("TERM_PROGRAM").is_some();
    if stdout().is_terminal() && understands_codes {
        print!("\x1b[H\x1b[2J\x1b[3J");
    }
    println!("Checking...");
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    let ran = cargo.args(["test", "--quiet", "--test", "steps", "--", "--first"]).output()?;
    // The checks say nothing if the code did not compile.
    let said = if ran.stdout.is_empty() { ran.stderr } else { ran.stdout };
    println!("{}", String::from_utf8_lossy(&said).trim_end());
    println!("\nSave a file to check again. Ctrl+C stops.");
    Ok(())
}
