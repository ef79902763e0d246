//! The student's library as it was handed in, compiled as their own `cargo test` compiles it.

use std::io;

use super::diagnostics::Diagnostic;
use super::harness::{Built, Harness};
use super::project::{LIBRARY, Project};
use crate::grade::work::{Remark, Work};

pub enum CompileStatus {
    /// With what clippy says, if it is installed.
    Compiles(Option<Vec<Remark>>),
    Fails(Vec<Remark>),
    Refused(Vec<Remark>),
    /// The compiler did not say.
    Unknown {
        was_stopped: bool,
    },
}

/// A file that came with the kit, such as shapes.rs, is used as they changed it if that compiles.
pub fn check<'a>(harness: &Harness, work: &'a Work) -> io::Result<(Project<'a>, CompileStatus)> {
    let given: Vec<Option<bool>> = (work.sources().enumerate())
        .map(|(source, (path, text))| {
            let kits = work.solution.text_of(path);
            (source >= work.files.len() && !kits.is_empty()).then(|| text != Some(kits))
        })
        .collect();
    let theirs = Project::of(work, LIBRARY, |source| given[source] != Some(false));
    let kits = || {
        let project = Project::of(work, LIBRARY, |source| given[source].is_none());
        Project { missing: [&project.missing[..], &theirs.missing].concat(), ..project }
    };
    let is_reached = |path| theirs.files.iter().any(|file| file.path == path);
    if !work.solution.files.iter().all(|file| is_reached(file.path)) {
        return Ok((kits(), compile(harness, &kits())?));
    }
    let whole = compile(harness, &theirs)?;
    let is_in_given = |fault: &Remark| fault.place.is_some_and(|(file, _)| given[file].is_some());
    Ok(match &whole {
        CompileStatus::Fails(faults) | CompileStatus::Refused(faults)
            if faults.iter().any(is_in_given) =>
        {
            (kits(), whole)
        }
        _ => (theirs, whole),
    })
}

fn compile(harness: &Harness, project: &Project) -> io::Result<CompileStatus> {
    let (refusals, strays) = (project.refusals(), project.strays());
    if !refusals.is_empty() {
        return Ok(CompileStatus::Refused(refusals));
    } else if !strays.is_empty() {
        return Ok(CompileStatus::Fails(strays));
    }
    let has_clippy = harness.toolchain.has("clippy-driver");
    let said = match harness.check(if has_clippy { "clippy-driver" } else { "rustc" }, project)? {
        Built::Diagnostics(said) => said,
        other => {
            return Ok(CompileStatus::Unknown { was_stopped: matches!(other, Built::Stopped(_)) });
        }
    };
    let (errors, lints): (Vec<Diagnostic>, Vec<_>) =
        said.into_iter().partition(|one| one.is_error && !one.code.starts_with("clippy::"));
    if !errors.is_empty() {
        return Ok(CompileStatus::Fails(errors.into_iter().map(|error| error.remark).collect()));
    }
    let lints = lints.into_iter().map(|lint| lint.remark).filter(|lint| lint.place.is_some());
    Ok(CompileStatus::Compiles(has_clippy.then(|| lints.collect())))
}
