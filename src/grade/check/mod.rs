//! From a `Build` to `Marks`: runs the checks in a sandbox, and gathers evidence of style.

mod compile_failures;
mod fuel;
mod guest;
mod observe;
pub mod proof;
mod run;
pub mod sandbox;
mod style;
mod unwritten;
mod verdict;
mod width;

use anyhow::Result;

use self::sandbox::Check;
use super::build::Build;
use super::build::status::CompileStatus;
use super::build::toolchain::Toolchain;
use super::marks::{Marks, Style};
use crate::kit::support::marking::receipt::Receipt;

/// `checks` are those that the solution passed. The `receipt` is the student's for this very work.
pub fn run(
    build: &Build,
    checks: &[Check],
    receipt: Option<&Receipt>,
    toolchain: &Toolchain,
) -> Result<Marks> {
    let work = build.project.work;
    let checked = run::run_checks(build, checks, receipt);
    let (errors, clippy) = match &build.status {
        CompileStatus::Compiles(clippy) => (Vec::new(), clippy.clone()),
        CompileStatus::Fails(errors) | CompileStatus::Refused(errors) => (errors.clone(), None),
        CompileStatus::Unknown { .. } => (Vec::new(), None),
    };
    let rustfmt = style::rustfmt(toolchain, work)?;
    Ok(Marks {
        work: Some(work.clone()),
        notes: observe::notes(build, &checked.steps, receipt),
        errors,
        steps: checked.steps,
        pictures: checked.pictures,
        style: Style { rustfmt, clippy, short_names: style::short_names(work) },
    })
}
