//! Runs a student's own `#[test]`s. Cargo would stop at one that fails, and never come to the steps.

use std::process::Command;
use std::{env, io};

use super::arguments::Request;
use crate::marking::sources::{self, LIBRARY, MAIN};
use crate::marking::tokens::tokens;

/// Each part of the project, and how Cargo is asked for its tests.
const PARTS: [(&str, &str); 2] = [(LIBRARY, "--test=own_tests"), (MAIN, "--bins")];

/// Whether they pass, if there are any to run.
pub fn run(request: &Request) -> io::Result<Option<bool>> {
    let has_test = |text: &str| tokens(text).windows(3).any(|row| row == ["#", "[", "test"]);
    let mut verdict = None;
    for (root, part) in PARTS.into_iter().filter(|_| request.may_want_own_tests()) {
        if !sources::under(root).iter().any(|(_, text)| has_test(text)) {
            continue;
        }
        println!("Running your own tests...");
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        // build.rs declares a private module a second time, and its tests with it.
        cargo.args(["test", part, "--", "--skip", "declared_again::"]).args(env::args_os().skip(1));
        let ran = cargo.output()?;
        let (said, passed) = (String::from_utf8_lossy(&ran.stdout), ran.status.success());
        if !said.contains("\nrunning 0 tests") {
            print!("{said}");
            verdict = Some(passed && verdict != Some(false));
        }
        if request.shows_printing || !said.contains("\ntest result: ") {
            eprint!("{}", String::from_utf8_lossy(&ran.stderr));
        }
    }
    Ok(verdict)
}
