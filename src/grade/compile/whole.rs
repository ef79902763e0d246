//! The student's program as it was handed in, compiled as their own `cargo test` compiles it.

use std::io;

use super::diagnostics::{Diagnostic, read};
use super::harness::{Built, CHECKED_ROOT, Harness, checked_root, given_files};
use super::limits;
use crate::grade::source::screen::{can_assemble, refusal};
use crate::grade::source::tokens::{Token, code, line_at};
use crate::grade::work::{Remark, Work};
use crate::kit::folder::write_files;

pub enum Whole {
    /// With what clippy says, if it is installed.
    Compiles(Option<Vec<Remark>>),
    Fails(Vec<Remark>),
    Refused(Vec<Remark>),
}

pub fn check(harness: &Harness, work: &Work) -> io::Result<Whole> {
    let refused = refusals(work.texts());
    if !refused.is_empty() {
        return Ok(Whole::Refused(refused));
    }
    let strays = strays(work.texts());
    if !strays.is_empty() {
        return Ok(Whole::Fails(strays));
    }
    let folder = tempfile::tempdir()?;
    write_files(folder.path(), &project(work))?;
    let has_clippy = harness.toolchain.has("clippy-driver");
    let tool = if has_clippy { "clippy-driver" } else { "rustc" };
    let mut command = harness.compiler(tool, folder.path(), CHECKED_ROOT);
    command.args(["--crate-type=lib", "--emit=metadata"]);
    // The kit allows some of clippy's lints, for the loops that its handout suggests.
    let manifest = work.solution.text_of("Cargo.toml").lines();
    let allowed = manifest.filter_map(|line| Some(line.split_once(" = \"allow\"")?.0));
    command.args(allowed.map(|lint| format!("-Aclippy::{lint}")));

    let said = read(&limits::run(&mut command)?, work.solution)?;
    let (errors, lints): (Vec<Diagnostic>, Vec<_>) =
        said.into_iter().partition(|one| one.is_error && !one.code.starts_with("clippy::"));
    if !errors.is_empty() {
        return Ok(Whole::Fails(errors.into_iter().map(|error| error.remark).collect()));
    }
    let lints = lints.into_iter().map(|lint| lint.remark).filter(|lint| lint.place.is_some());
    Ok(Whole::Compiles(has_clippy.then(|| lints.collect())))
}

/// Only for work that `check` has found to compile.
pub fn build(harness: &Harness, work: &Work) -> io::Result<Option<Vec<u8>>> {
    Ok(match harness.build(&project(work), CHECKED_ROOT)? {
        Built::Wasm(wasm) => Some(wasm),
        Built::Errors(_) => None,
    })
}

/// The first thing in each file that must not be compiled.
pub fn refusals<'a>(files: impl Iterator<Item = &'a str>) -> Vec<Remark> {
    let files: Vec<&str> = files.collect();
    let can_assemble = files.iter().any(|text| can_assemble(text));
    let refused = files.iter().enumerate().filter_map(|(file, text)| {
        let refusal = refusal(text, can_assemble)?;
        Some(Remark::at(file, line_at(text, refusal.at), refusal.why))
    });
    refused.collect()
}

/// The first thing in each file that is not Rust, such as a curly quote from a word processor.
pub fn strays<'a>(files: impl Iterator<Item = &'a str>) -> Vec<Remark> {
    let strays = files.enumerate().filter_map(|(file, text)| {
        let stray = code(text).find(Token::is_stray)?;
        // After a missing quote, code is read as text and text as code.
        let mut before = code(text).take_while(|token| token.at <= stray.at);
        let runs_on = |token: &Token| token.text.starts_with('"') && token.text.contains("\n}");
        if let Some(quote) = before.find(runs_on) {
            return Some(Remark::at(file, line_at(text, quote.at), "a quote is not closed"));
        }
        let shown: String = stray.text.chars().take(20).collect();
        Some(Remark::at(file, line_at(text, stray.at), format!("{shown:?} has no meaning in Rust")))
    });
    strays.collect()
}

fn project(work: &Work) -> Vec<(&'static str, String)> {
    let mut files = given_files(work.solution);
    for (file, text) in work.solution.files.iter().zip(&work.files) {
        // rustc skips a first line such as `#!/*`, and would then read what we took for a comment.
        files.push((file.path, format!("/**/{}", text.as_ref().unwrap_or(&file.text))));
    }
    files.push((CHECKED_ROOT, checked_root(work.solution)));
    files
}
