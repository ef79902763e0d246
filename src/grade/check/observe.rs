//! Finds what is worth a note in marked work.

use crate::grade::build::Build;
use crate::grade::build::status::CompileStatus;
use crate::grade::marks::{Fault, StepMark, Verdict};
use crate::grade::note::Note;
use crate::grade::work::Work;
use crate::kit::support::marking::receipt::{self, Receipt};
use crate::kit::support::marking::rules;

pub fn notes(build: &Build, steps: &[StepMark], receipt: Option<&Receipt>) -> Vec<Note> {
    let mut notes = on_compiling(build);
    for (mark, step) in steps.iter().zip(1..) {
        if let Some(reason) = mark.not_judged() {
            notes.push(Note::NotJudged { step, reason: reason.clone() });
        }
        if let Some((Fault::Stopped(failure, _), _)) = mark.fault() {
            notes.push(Note::Stopped { step, got: failure.got.clone() });
        }
        notes.extend(receipt.and_then(|receipt| passed_only_there(step, mark, receipt)));
    }
    notes.extend(written_twice(build, steps));
    notes
}

fn passed_only_there(step: usize, mark: &StepMark, receipt: &Receipt) -> Option<Note> {
    let mut checks = Vec::new();
    for check in &mark.checks {
        let has_passed_there = receipt.verdict(step, &check.name) == Some(receipt::Verdict::Passed);
        let is_lost_here = matches!(check.verdict, Verdict::Wrong(_)) || !mark.slips.is_empty();
        if has_passed_there && is_lost_here {
            checks.push(check.name.clone());
        }
    }
    if checks.is_empty() {
        return None;
    }
    Some(Note::KitPassed { step, checks })
}

fn on_compiling(build: &Build) -> Vec<Note> {
    let work = build.project.work;
    let mut notes = Vec::new();
    match &build.status {
        CompileStatus::Compiles(_) | CompileStatus::Unknown { .. } => {}
        CompileStatus::Fails(errors) => {
            notes.extend(errors.first().map(|first| Note::NotCompiled(work.placed(first))));
            notes.extend(added_crate(work));
        }
        CompileStatus::Refused(refusals) => {
            notes.push(Note::Refused(refusals.iter().map(|one| work.placed(one)).collect()));
        }
    }
    notes.extend(build.main_errors.first().map(|first| Note::DoesNotStart(work.placed(first))));
    notes
}

fn added_crate(work: &Work) -> Option<Note> {
    let manifest = String::from_utf8_lossy(work.extras.get("Cargo.toml")?);
    let why = rules::added_crate(&manifest)?;
    Some(Note::Refused(vec![format!("Cargo.toml: {why}")]))
}

/// Steps that failed in their own file, and whose functions are also in another.
fn written_twice(build: &Build, steps: &[StepMark]) -> Option<Note> {
    let work = build.project.work;
    let mut copies = Vec::new();
    for function in &work.solution.functions {
        if steps.get(function.step - 1).is_none_or(StepMark::is_right) {
            continue;
        }
        let mut helpers = build.items.iter().filter(|own| own.function.is_none());
        let copy = helpers.find(|own| own.item.keyword == "fn" && own.item.name == function.name);
        if let Some(copy) = copy {
            copies.push((function.name.clone(), work.file_name(copy.file).to_owned()));
        }
    }
    if copies.is_empty() {
        return None;
    }
    Some(Note::WrittenTwice(copies))
}
