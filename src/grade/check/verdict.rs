//! From the way that a check ended to its verdict: right, wrong or not judged.

use super::compile_failures::{CannotRun, CompileFailures};
use super::guest::Ending;
use super::unwritten::rests_on_unwritten;
use super::width;
use crate::grade::build::Build;
use crate::grade::build::student_items::StudentItem;
use crate::grade::marks::{Fault, Verdict};
use crate::grade::not_judged::NotJudgedReason;
use crate::grade::work::Place;
use crate::kit::support::checks::outcome::{Failure, Outcome, Stop};

/// How the standard library says that it lacks what the student's computer has.
const NOT_IN_THE_SANDBOX: [&str; 3] = ["on this platform", "can't sleep", "failed to spawn thread"];

/// The function that a check is about, in the work around it.
pub struct Checked<'a> {
    pub build: &'a Build<'a>,
    pub failures: &'a CompileFailures,
    /// `None` if it is missing.
    pub function: Option<&'a StudentItem>,
    /// The student's own kit has given its verdict, on their own computer.
    pub was_judged_there: bool,
}

pub fn of_ending(ending: Ending, checked: &Checked) -> Verdict {
    match ending {
        Ending::Ended(Outcome::Passed) => Verdict::Right,
        Ending::Ended(Outcome::Unseen(why)) => Verdict::NotJudged(NotJudgedReason::Unseen(why)),
        Ending::Ended(Outcome::Failed(failure)) => of_fault(Fault::Answer(failure), checked),
        Ending::Stopped(Stop::Slow, _) => Verdict::NotJudged(NotJudgedReason::Slow),
        Ending::Stopped(Stop::Crash(message, at), last) => of_crash(message, at, last, checked),
        Ending::Stopped(stop, last) => of_fault(Fault::Stopped(stop.explain(last), None), checked),
        Ending::LeftOut(function) => match checked.failures.functions.get(function) {
            Some(Some(failure)) => of_compile_failure(failure, checked),
            _ => Verdict::NotJudged(NotJudgedReason::Marker("a function was left out".into())),
        },
        Ending::Broken(error) => Verdict::NotJudged(NotJudgedReason::Marker(error)),
    }
}

pub fn of_compile_failure(failure: &CannotRun, checked: &Checked) -> Verdict {
    match (failure, checked.build.project.missing.first()) {
        (CannotRun::NotJudged(reason), _) => Verdict::NotJudged(reason.clone()),
        (_, Some(file)) => Verdict::NotJudged(NotJudgedReason::FileMissing(file.clone())),
        (CannotRun::Errors(errors), None) => of_fault(Fault::NotCompiled(errors.clone()), checked),
    }
}

fn of_crash(
    message: String,
    at: Option<(String, usize)>,
    last_attempt: Failure,
    checked: &Checked,
) -> Verdict {
    if NOT_IN_THE_SANDBOX.iter().any(|lack| message.contains(lack)) {
        return Verdict::NotJudged(NotJudgedReason::NeedsSystem(message));
    }
    let place = at.and_then(|(path, line)| students_line(checked.build, &path, line));
    let work = checked.build.project.work;
    let named = place.map(|(file, line)| (work.file_name(file).into(), line));
    of_fault(Fault::Stopped(Stop::Crash(message, named).explain(last_attempt), place), checked)
}

fn students_line(build: &Build, path: &str, line: usize) -> Option<Place> {
    let (source, file) = build.project.own().find(|(_, file)| file.path == path)?;
    // What the marker supplied stands below the student's last line.
    if line > file.text.lines().count() {
        return None;
    }
    Some((source, line))
}

/// A fault may have a cause that the check cannot know.
fn of_fault(fault: Fault, checked: &Checked) -> Verdict {
    let Some(function) = checked.function else { return Verdict::Wrong(fault) };
    if rests_on_unwritten(function, checked.build) {
        return Verdict::Wrong(Fault::Unwritten);
    }
    if !checked.was_judged_there && width::may_explain(&fault, function, &checked.build.items) {
        return Verdict::NotJudged(NotJudgedReason::Needs64Bits);
    }
    Verdict::Wrong(fault)
}
