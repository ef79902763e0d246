//! The student's library as it was handed in, compiled as their own `cargo test` compiles it.

use anyhow::Result;

use super::compilation::Compilation;
use super::harness::Harness;
use super::project::Project;
use crate::grade::source::reference::LIBRARY;
use crate::grade::work::{Remark, Work};

pub enum CompileStatus {
    /// With what clippy says, if it is installed.
    Compiles(Option<Vec<Remark>>),
    Fails(Vec<Remark>),
    /// It breaks the kit's rules, so the compiler never saw it.
    Refused(Vec<Remark>),
    /// The compiler did not say.
    Unknown {
        was_stopped: bool,
    },
}

impl CompileStatus {
    /// Why it does not compile, as far as that is known.
    pub fn errors(&self) -> &[Remark] {
        match self {
            Self::Fails(errors) | Self::Refused(errors) => errors,
            Self::Compiles(_) | Self::Unknown { .. } => &[],
        }
    }
}

/// Also returns the project that the steps are to be built from. A file that came with the kit,
/// such as shapes.rs, is in it as the student changed it, unless that is what fails.
pub fn check<'a>(harness: &Harness, work: &'a Work) -> Result<(Project<'a>, CompileStatus)> {
    let theirs = Project::of(work, LIBRARY, |source| !is_as_given(work, source));
    if harness.has_checks() && !work.solution.files.iter().all(|file| theirs.has(file.path)) {
        // Their lib.rs leaves out a file of the assignment.
        let project = with_given_files_restored(&theirs);
        let status = status_of(harness, &project)?;
        return Ok((project, status));
    }
    let status = status_of(harness, &theirs)?;
    let mut places = status.errors().iter().filter_map(|error| error.place);
    if places.any(|(source, _)| given_text(work, source).is_some()) {
        return Ok((with_given_files_restored(&theirs), status));
    }
    Ok((theirs, status))
}

/// The kit's text of a source that the student was not asked to write.
fn given_text(work: &Work, source: usize) -> Option<&'static str> {
    let (path, _) = work.sources().nth(source)?;
    if source < work.files.len() || !work.solution.has_file(path) {
        return None;
    }
    Some(work.solution.text_of(path))
}

fn is_as_given(work: &Work, source: usize) -> bool {
    let Some(given) = given_text(work, source) else { return false };
    work.sources().nth(source).is_some_and(|(_, text)| text == Some(given))
}

fn with_given_files_restored<'a>(theirs: &Project<'a>) -> Project<'a> {
    let work = theirs.work;
    let mut project = Project::of(work, LIBRARY, |source| given_text(work, source).is_none());
    project.missing.extend(theirs.missing.iter().cloned());
    project
}

fn status_of(harness: &Harness, project: &Project) -> Result<CompileStatus> {
    let forbidden = project.forbidden();
    if !forbidden.is_empty() {
        return Ok(CompileStatus::Refused(forbidden));
    }
    let not_rust = project.not_rust();
    if !not_rust.is_empty() {
        return Ok(CompileStatus::Fails(not_rust));
    }

    let has_clippy = harness.toolchain.has("clippy-driver");
    let tool = if has_clippy { "clippy-driver" } else { "rustc" };
    let diagnostics = match harness.check(tool, project)? {
        Compilation::Diagnostics(diagnostics) => diagnostics,
        Compilation::Stopped(_) => return Ok(CompileStatus::Unknown { was_stopped: true }),
        _ => return Ok(CompileStatus::Unknown { was_stopped: false }),
    };
    let mut errors = Vec::new();
    let mut lints = Vec::new();
    for diagnostic in diagnostics {
        if diagnostic.is_error && !diagnostic.code.starts_with("clippy::") {
            errors.push(diagnostic.remark);
        } else if diagnostic.remark.place.is_some() {
            lints.push(diagnostic.remark);
        }
    }
    if !errors.is_empty() {
        return Ok(CompileStatus::Fails(errors));
    }
    Ok(CompileStatus::Compiles(if has_clippy { Some(lints) } else { None }))
}
