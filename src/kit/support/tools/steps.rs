//! `cargo steps`: checks again at each save, and shows the first step that fails.

use std::env;
use std::io::{self, IsTerminal, stdout};
use std::process::{Command, Output};

use tools::compiler::{self, Problem};
use tools::watcher::Watcher;

fn main() -> io::Result<()> {
    // Cargo names this program's own folder, which is inside the project's.
    env::set_current_dir(env::var_os("CARGO_MANIFEST_DIR").unwrap_or("support/tools".into()))?;
    env::set_current_dir("../..")?;
    let mut watcher = Watcher::default();
    loop {
        watcher.wait_for_save();
        check()?;
    }
}

fn check() -> io::Result<()> {
    let understands_codes = !cfg!(windows)
        || env::var_os("WT_SESSION").is_some()
        || env::var_os("TERM_PROGRAM").is_some();
    if stdout().is_terminal() && understands_codes {
        print!("\x1b[H\x1b[2J\x1b[3J");
    }
    println!("Checking...");
    marking::freshness::force_rebuild();
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["test", "--quiet", "--message-format=json", "--test", "steps", "--", "--first"]);
    println!("{}", verdict(&cargo.output()?).trim_end());
    println!("\nSave a file to check again. Ctrl+C stops.");
    Ok(())
}

/// The compiler's errors, or else what the checks said and the warnings that bear on it.
fn verdict(ran: &Output) -> String {
    let stdout = String::from_utf8_lossy(&ran.stdout);
    let problems = compiler::problems(&stdout);
    let errors: Vec<&Problem> = problems.iter().filter(|it| it.is_error).collect();
    if !errors.is_empty() {
        return format!("\nYour code does not compile.\n\n{}", compiler::first_in_full(&errors));
    }
    let lines: Vec<&str> = stdout.lines().skip_while(|it| it.starts_with("{\"reason\":")).collect();
    if lines.is_empty() {
        // A build script has refused the code, or cargo itself has failed.
        return String::from_utf8_lossy(&ran.stderr).into();
    }
    let mut text = lines.join("\n").trim_end().to_owned();
    let Some(step) = lines.iter().find_map(|line| explained_step(line)) else { return text };
    let warnings = compiler::warnings_on(&problems, step);
    if !warnings.is_empty() {
        text += &format!("\n\nThe compiler has a warning that may explain step {step}.\n\n");
        text += &compiler::first_in_full(&warnings);
    }
    text
}

/// Reads `---- step_3_a_move_turns_one_card_up ----`.
fn explained_step(line: &str) -> Option<usize> {
    line.strip_prefix("---- step_")?.split_once('_')?.0.parse().ok()
}
