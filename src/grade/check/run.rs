//! Runs the checks on compiled work, and gives each its verdict.

use crate::grade::build::project::Project;
use crate::grade::build::student_items::StudentItem;
use crate::grade::build::{Build, Wasm};
use crate::grade::check::compile_failures::{CompileFailures, charges};
use crate::grade::check::sandbox::{Check, Ending, Sandbox};
use crate::grade::check::width;
use crate::grade::marks::{CheckMark, Fault, StepMark, Verdict};
use crate::grade::not_judged::NotJudgedReason;
use crate::grade::source::items::split;
use crate::grade::source::reference::Reference;
use crate::grade::source::tokens::texts;
use crate::grade::work::Place;
use crate::kit::support::checks::outcome::{Failure, Outcome, Stop};

/// How the standard library says that it lacks what the student's computer has.
const NOT_IN_THE_SANDBOX: [&str; 3] = ["on this platform", "can't sleep", "failed to spawn thread"];

pub struct Trial<'a> {
    solution: &'a Reference,
    project: &'a Project<'a>,
    pieces: &'a [StudentItem],
    charges: CompileFailures,
    sandbox: Result<Sandbox, NotJudgedReason>,
    /// One bit for each of the solution's functions that the student's can replace.
    runnable: u64,
}

impl<'a> Trial<'a> {
    pub fn new(compiled: &'a Build, wasm: &Wasm) -> Self {
        let project = &compiled.project;
        let solution = project.work.solution;
        let charges = charges(solution, compiled);
        let runnable = charges.functions.iter().enumerate().filter(|(_, it)| it.is_none());
        let runnable = runnable.map(|(index, _)| 1 << index).sum();
        let start = |wasm: &Vec<u8>| {
            Sandbox::new(wasm).map_err(|it| NotJudgedReason::Marker(it.to_string()))
        };
        let sandbox = wasm.as_ref().map_err(NotJudgedReason::clone).and_then(start);
        Self { solution, project, pieces: &compiled.items, charges, sandbox, runnable }
    }

    pub fn steps(&self, checks: &[Check]) -> Vec<StepMark> {
        let of_step = |(slips, step): (&Vec<_>, usize)| {
            let own = checks.iter().filter(|check| check.step == step);
            let checks = own.map(|check| self.mark(check)).collect();
            let mut mark = StepMark { checks, slips: slips.clone() };
            // A fault that no check came upon still keeps the program from compiling.
            let lacks = self.solution.functions.iter().zip(&self.charges.functions);
            for (_, lack) in lacks.filter(|(function, _)| function.step == step) {
                if let (true, Some(Verdict::Wrong(Fault::NotCompiled(why)))) =
                    (mark.is_right(), lack)
                {
                    mark.slips.extend(why.last().cloned());
                }
            }
            mark
        };
        self.charges.slips.iter().zip(1..).map(of_step).collect()
    }

    /// The solution's drawing must never be shown as the student's.
    pub fn pictures(&self, steps: &[StepMark]) -> Vec<String> {
        let drawing = self.function("draw_board").map_or(0, |index| self.runnable & 1 << index);
        let (Ok(sandbox), 1..) = (&self.sandbox, drawing) else { return Vec::new() };
        let pictures = sandbox.pictures(self.runnable);
        let right = self.solution.functions_of(|step| steps[step - 1].is_right()) | drawing;
        if pictures.is_empty() && right != self.runnable {
            sandbox.pictures(right)
        } else {
            pictures
        }
    }

    fn function(&self, name: &str) -> Option<usize> {
        self.solution.functions.iter().position(|function| function.name == name)
    }

    fn mark(&self, check: &Check) -> CheckMark {
        let function = self.function(&check.function);
        let piece = self.pieces.iter().find(|it| function.is_some() && it.function == function);
        let lack = function.and_then(|function| self.charges.functions[function].clone());
        let (verdict, printed) = match (lack, &self.sandbox) {
            (Some(verdict), _) => (verdict, String::new()),
            (_, Err(doubt)) => (Verdict::NotJudged(doubt.clone()), String::new()),
            (_, Ok(sandbox)) => self.run(sandbox, check),
        };
        CheckMark {
            name: check.name.clone(),
            points: check.points,
            function: check.function.clone(),
            place: piece.map(|piece| (piece.file, piece.item.line)),
            verdict: self.reconsidered(verdict, piece),
            printed,
        }
    }

    /// First with the solution standing in for the other steps, and then as their own `cargo test`
    /// runs it. A step may be right only beside their other ones: their colours on their board.
    fn run(&self, sandbox: &Sandbox, check: &Check) -> (Verdict, String) {
        let alone = self.solution.functions_of(|own| own == check.step);
        let (ending, printed) = sandbox.check(check, alone);
        let may_pass = matches!(
            ending,
            Ending::Ended(Outcome::Failed(_)) | Ending::Stopped(Stop::Crash(..), _)
        );
        let again = may_pass.then(|| sandbox.check(check, alone | self.runnable).0);
        match again.filter(|it| matches!(it, Ending::Ended(Outcome::Passed))).unwrap_or(ending) {
            Ending::Ended(Outcome::Passed) => (Verdict::Right, String::new()),
            ending => (self.verdict(ending), printed),
        }
    }

    fn verdict(&self, ending: Ending) -> Verdict {
        match ending {
            Ending::Ended(Outcome::Passed) => Verdict::Right,
            Ending::Ended(Outcome::Unseen(why)) => Verdict::NotJudged(NotJudgedReason::Unseen(why)),
            Ending::Ended(Outcome::Failed(failure)) => Verdict::Wrong(Fault::Answer(failure)),
            Ending::Stopped(Stop::Slow, _) => Verdict::NotJudged(NotJudgedReason::Slow),
            Ending::Stopped(Stop::Crash(message, place), last) => self.crash(message, place, last),
            Ending::Stopped(stop, last) => Verdict::Wrong(Fault::Stopped(stop.explain(last), None)),
            Ending::Lacked(function) => (self.charges.functions.get(function).cloned().flatten())
                .unwrap_or(Verdict::NotJudged(NotJudgedReason::Marker(
                    "a function was left out".into(),
                ))),
            Ending::Broken(error) => Verdict::NotJudged(NotJudgedReason::Marker(error)),
        }
    }

    fn crash(&self, message: String, at: Option<(String, usize)>, last: Failure) -> Verdict {
        if NOT_IN_THE_SANDBOX.iter().any(|lack| message.contains(lack)) {
            return Verdict::NotJudged(NotJudgedReason::NeedsSystem(message));
        }
        let place: Option<Place> = at.and_then(|(path, line)| {
            let (source, file) = self.project.own().find(|(_, file)| file.path == path)?;
            // What was supplied stands below the student's last line.
            (line <= file.text.lines().count()).then_some((source, line))
        });
        let named = place.map(|(file, line)| (self.project.work.file_name(file).into(), line));
        Verdict::Wrong(Fault::Stopped(Stop::Crash(message, named).explain(last), place))
    }

    /// A wrong verdict may have a cause that the check cannot know.
    fn reconsidered(&self, verdict: Verdict, piece: Option<&StudentItem>) -> Verdict {
        let Verdict::Wrong(fault) = &verdict else { return verdict };
        match (fault, self.project.missing.first(), piece) {
            (Fault::NotCompiled(_), Some(file), _) => {
                Verdict::NotJudged(NotJudgedReason::FileMissing(file.clone()))
            }
            (_, _, Some(piece)) if self.rests_on_unwritten(piece) => {
                Verdict::Wrong(Fault::Unwritten)
            }
            (_, _, Some(piece)) if width::may_explain(fault, piece, self.pieces) => {
                Verdict::NotJudged(NotJudgedReason::Needs64Bits)
            }
            _ => verdict,
        }
    }

    /// A given function, such as Memory's `play_click`, only leads to the others of its step.
    fn rests_on_unwritten(&self, piece: &StudentItem) -> bool {
        let function = |piece: &StudentItem| Some(&self.solution.functions[piece.function?]);
        let step = function(piece).filter(|own| own.is_given).map(|own| own.step);
        let is_led_to =
            |other: &&StudentItem| step.is_some() && function(other).map(|it| it.step) == step;
        self.pieces.iter().filter(is_led_to).chain([piece]).any(|piece| self.is_unwritten(piece))
    }

    /// A `TODO` that was left above real code does not count.
    fn is_unwritten(&self, piece: &StudentItem) -> bool {
        let own = texts(&piece.item.text);
        let mut starters = self.solution.files.iter().flat_map(|file| split(&file.starter));
        own.ends_with(&["{", "todo", "!", "(", ")", "}"])
            || piece.item.text.contains("TODO") && starters.any(|item| texts(&item.text) == own)
    }
}
