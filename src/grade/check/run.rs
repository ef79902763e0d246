//! Runs each check on a student's work.

use super::compile_failures::{CannotRun, CompileFailures};
use super::fuel::{Budget, Limits};
use super::guest::Ending;
use super::sandbox::{Check, Run, Sandbox};
use super::verdict::{self, Checked};
use crate::grade::build::{Build, Wasm};
use crate::grade::marks::{CheckMark, StepMark, Verdict};
use crate::grade::not_judged::NotJudgedReason;
use crate::grade::source::reference::Reference;
use crate::grade::work::Remark;
use crate::kit::support::checks::outcome::{Outcome, Stop};
use crate::kit::support::marking::receipt::{self, Receipt};

#[derive(Default)]
pub struct Results {
    pub steps: Vec<StepMark>,
    pub pictures: Vec<String>,
}

/// What every check of one submission needs.
struct Subject<'a> {
    build: &'a Build<'a>,
    reference: &'a Reference,
    failures: CompileFailures,
    sandbox: Result<Sandbox, NotJudgedReason>,
    receipt: Option<&'a Receipt>,
}

pub fn run_checks(build: &Build, checks: &[Check], receipt: Option<&Receipt>) -> Results {
    let Some(wasm) = &build.wasm else { return Results::default() };
    let subject = Subject {
        build,
        reference: build.project.work.solution,
        failures: CompileFailures::of(build),
        sandbox: start_sandbox(wasm),
        receipt,
    };
    let mut budget = Budget::new();
    let mut steps = Vec::new();
    for step in 1..=subject.reference.kit.steps.len() {
        let mut marks = Vec::new();
        for check in checks.iter().filter(|check| check.step == step) {
            marks.push(mark_check(&subject, check, &mut budget));
        }
        let mut mark = StepMark { checks: marks, slips: subject.failures.slips[step - 1].clone() };
        if mark.is_right() {
            mark.slips.extend(error_that_no_check_met(&subject, step));
        }
        steps.push(mark);
    }
    Results { pictures: pictures(&subject, &steps), steps }
}

fn start_sandbox(wasm: &Wasm) -> Result<Sandbox, NotJudgedReason> {
    let wasm = wasm.as_ref().map_err(NotJudgedReason::clone)?;
    Sandbox::new(wasm).map_err(|error| NotJudgedReason::Marker(error.to_string()))
}

fn function_named(reference: &Reference, name: &str) -> Option<usize> {
    reference.functions.iter().position(|function| function.name == name)
}

fn mark_check(subject: &Subject, check: &Check, budget: &mut Budget) -> CheckMark {
    let Subject { build, failures, .. } = subject;
    let index = function_named(subject.reference, &check.function);
    let function = build.items.iter().find(|own| index.is_some() && own.function == index);
    let there = subject.receipt.and_then(|receipt| receipt.verdict(check.step, &check.name));
    let was_judged_there =
        matches!(there, Some(receipt::Verdict::Passed | receipt::Verdict::Failed));
    let checked = Checked { build, failures, function, was_judged_there };

    let compile_failure = index.and_then(|index| failures.functions[index].as_ref());
    let mut printed = String::new();
    let verdict = match (compile_failure, &subject.sandbox) {
        (Some(failure), _) => verdict::of_compile_failure(failure, &checked),
        (None, Err(reason)) => Verdict::NotJudged(reason.clone()),
        (None, Ok(sandbox)) => {
            let run = run_check(subject, sandbox, check, budget);
            if !run.has_passed() {
                printed = run.printed;
            }
            verdict::of_ending(run.ending, &checked)
        }
    };
    CheckMark {
        name: check.name.clone(),
        points: check.points,
        function: check.function.clone(),
        place: function.map(|own| (own.file, own.item.line)),
        verdict,
        printed,
    }
}

/// First with the solution standing in for the other steps, and then as their own `cargo test`
/// runs it. A step may be right only beside their other ones: their colours on their board.
fn run_check(subject: &Subject, sandbox: &Sandbox, check: &Check, budget: &mut Budget) -> Run {
    let own_step = subject.reference.functions_of(|step| step == check.step);
    let alone = sandbox.run(check, own_step, budget.limits(check.step, check.allowance));
    budget.spend(alone.fuel_spent, check.allowance);
    if alone.has_run_away {
        budget.note_runaway(check.step);
    }
    let may_pass_among_theirs = matches!(
        alone.ending,
        Ending::Ended(Outcome::Failed(_)) | Ending::Stopped(Stop::Crash(..), _)
    );
    if !may_pass_among_theirs {
        return alone;
    }
    // This is not paid from the budget, since it may be another step that runs away.
    let fuel = check.allowance + 2 * alone.fuel_spent;
    let limits = Limits { for_a_call: fuel, for_all: fuel };
    let among_theirs = sandbox.run(check, own_step | subject.failures.runnable(), limits);
    if among_theirs.has_passed() { among_theirs } else { alone }
}

/// Such an error still keeps their program from compiling, so it costs as much as a slip.
fn error_that_no_check_met(subject: &Subject, step: usize) -> Option<Remark> {
    for (function, failure) in subject.reference.functions.iter().zip(&subject.failures.functions) {
        if function.step == step
            && let Some(CannotRun::Errors(errors)) = failure
            && let Some(last) = errors.last()
        {
            return Some(last.clone());
        }
    }
    None
}

fn pictures(subject: &Subject, steps: &[StepMark]) -> Vec<String> {
    let runnable = subject.failures.runnable();
    let drawing = function_named(subject.reference, "draw_board").map_or(0, |index| 1 << index);
    let Ok(sandbox) = &subject.sandbox else { return Vec::new() };
    // The solution's drawing must never be shown as the student's.
    if runnable & drawing == 0 {
        return Vec::new();
    }
    let pictures = sandbox.pictures(runnable);
    let right = subject.reference.functions_of(|step| steps[step - 1].is_right()) | drawing;
    if pictures.is_empty() && right != runnable {
        return sandbox.pictures(right);
    }
    pictures
}
