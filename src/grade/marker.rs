//! Marks one submission.

use std::io;
use std::sync::OnceLock;

use super::compile::harness::Harness;
use super::compile::pieces::{Piece, pieces};
use super::compile::steps::{self, Steps};
use super::compile::toolchain::Toolchain;
use super::compile::whole::{self, Whole};
use super::intake::roster::Submission;
use super::intake::{Finding, work};
use super::marks::{Marks, Note, Remark, StepMark, Style, Verdict, Work, some_of};
use super::sandbox::Sandbox;
use super::source::solution::{SOLUTIONS, Solution};
use super::{style, width};
use crate::kit::assignment::Kit;

/// How the standard library says that it lacks what the student's computer has.
const NOT_IN_THE_SANDBOX: [&str; 3] = ["on this platform", "can't sleep", "failed to spawn thread"];

pub struct Marker<'a> {
    toolchain: &'a Toolchain,
    game: Option<&'static Kit>,
    /// One for each kit, made when it is first needed.
    harnesses: Vec<OnceLock<io::Result<Harness<'a>>>>,
}

impl<'a> Marker<'a> {
    pub fn new(toolchain: &'a Toolchain, game: Option<&'static Kit>) -> Self {
        Self { toolchain, game, harnesses: SOLUTIONS.iter().map(|_| OnceLock::new()).collect() }
    }

    /// An error is the machine's fault, and never the student's.
    pub fn mark(&self, submission: &Submission) -> io::Result<Marks> {
        let (work, findings) = work::find(submission, self.game);
        let note = |one: &Finding| Note { text: one.to_string(), needs_look: one.needs_look() };
        let mut notes: Vec<Note> = findings.iter().map(note).collect();
        let Some(work) = work else { return Ok(Marks { notes, ..Marks::default() }) };
        let harness = self.harness(work.solution)?;
        let whole = whole::check(harness, &work)?;
        let compiled = steps::compile(harness, &work, &whole)?;
        let (mut steps, mut pictures) = run_alone(work.solution, &compiled);
        if matches!(whole, Whole::Compiles(_)) && work.files.iter().all(Option::is_some) {
            run_whole(harness, &work, &mut steps, &mut pictures)?;
            if steps.iter().any(was_not_run) {
                notes.push(Note::look("It has no errors, yet some of it could not be built."));
            }
        }
        notes.extend(whole_note(&work, &whole));
        notes.extend(steps.iter().zip(1..).filter_map(|(mark, step)| step_note(mark, step)));
        notes.extend(width::notes(&work, &steps));
        notes.extend(written_elsewhere(&work, &steps));
        let (errors, clippy) = match whole {
            Whole::Compiles(clippy) => (Vec::new(), clippy),
            Whole::Fails(errors) | Whole::Refused(errors) => (errors, None),
        };
        let rustfmt = style::rustfmt(self.toolchain, &work)?;
        let style = Style { rustfmt, clippy, short_names: style::short_names(&work) };
        Ok(Marks { work: Some(work), notes, errors, steps, pictures, style })
    }

    pub fn harness(&self, solution: &'static Solution) -> io::Result<&Harness<'a>> {
        let index = SOLUTIONS.iter().position(|own| own.kit.name == solution.kit.name).unwrap_or(0);
        let made = self.harnesses[index].get_or_init(|| Harness::prepare(self.toolchain, solution));
        made.as_ref().map_err(|error| io::Error::other(error.to_string()))
    }
}

/// Each step, with the solution standing in for the others, and then the pictures.
fn run_alone(solution: &Solution, compiled: &Steps) -> (Vec<StepMark>, Vec<String>) {
    let sandbox = compiled.wasm.as_deref().and_then(|wasm| Sandbox::new(wasm).ok());
    let not_run = |why| StepMark { verdict: Verdict::NotCompiled(why), printed: String::new() };
    let of_step = |step| solution.functions_of(|own| own == step);
    let mark = |(faults, step): (&Vec<Remark>, usize)| match &sandbox {
        _ if !faults.is_empty() => not_run(faults.clone()),
        Some(sandbox) => sandbox.mark(step, of_step(step)),
        None => not_run(vec![Remark::general("The program is too large for the sandbox.")]),
    };
    let mut steps: Vec<StepMark> = compiled.faults.iter().zip(1..).map(mark).collect();
    let Some(sandbox) = sandbox else { return (steps, Vec::new()) };

    // A step may be right only beside the student's other right ones: their colours on their board.
    let right = solution.functions_of(|step| steps[step - 1].verdict.earns());
    for (mark, step) in steps.iter_mut().zip(1..).filter(|_| right != 0) {
        if matches!(mark.verdict, Verdict::Failed(_)) {
            let again = sandbox.mark(step, right | of_step(step));
            if again.verdict.earns() {
                *mark = again;
            }
        }
    }

    // The solution's drawing must never be shown as the student's.
    let draws = solution.functions.iter().position(|function| function.name == "draw_board");
    let drawing = draws.map_or(0, |index| compiled.functions & 1 << index);
    let mut pictures = if drawing == 0 { Vec::new() } else { sandbox.pictures(compiled.functions) };
    if drawing != 0 && pictures.is_empty() && right | drawing != compiled.functions {
        pictures = sandbox.pictures(right | drawing);
    }
    (steps, pictures)
}

/// Work that compiles whole but not in pieces, such as a method added to `Turn`, is run whole.
fn run_whole(
    harness: &Harness,
    work: &Work,
    steps: &mut [StepMark],
    pictures: &mut Vec<String>,
) -> io::Result<()> {
    if steps.iter().any(was_not_run)
        && let Some(Ok(sandbox)) = whole::build(harness, work)?.map(|wasm| Sandbox::new(&wasm))
    {
        for (mark, step) in steps.iter_mut().zip(1..).filter(|(mark, _)| was_not_run(mark)) {
            *mark = sandbox.mark(step, 0);
        }
        *pictures = sandbox.pictures(0);
    }
    Ok(())
}

fn was_not_run(mark: &StepMark) -> bool {
    matches!(mark.verdict, Verdict::NotCompiled(_))
}

/// Steps that failed in their own file, and whose functions are also in another.
fn written_elsewhere(work: &Work, steps: &[StepMark]) -> Option<Note> {
    let pieces = pieces(work, &[]);
    let copies = work.solution.functions.iter().filter_map(|function| {
        let is_copy = |piece: &&Piece| {
            piece.function.is_none()
                && piece.item.keyword == "fn"
                && piece.item.name == function.name
        };
        let copy = pieces.iter().find(is_copy)?;
        let file = work.solution.files[copy.file].name;
        (!steps[function.step - 1].verdict.earns())
            .then(|| format!("`{}` in {file}", function.name))
    });
    let copies: Vec<String> = copies.collect();
    let copies = (!copies.is_empty()).then(|| some_of(&copies, ", "))?;
    Some(Note::look(format!("Written in two files, and these were not marked: {copies}.")))
}

fn whole_note(work: &Work, whole: &Whole) -> Option<Note> {
    Some(Note::look(match whole {
        Whole::Compiles(_) => return None,
        Whole::Fails(errors) => {
            let first = work.placed(errors.first()?);
            format!("The whole program did not compile: {}.", first.trim_end_matches('.'))
        }
        Whole::Refused(refusals) => {
            let refusals: Vec<String> = refusals.iter().map(|one| work.placed(one)).collect();
            format!("Some code was not compiled: {}.", some_of(&refusals, "; "))
        }
    }))
}

fn step_note(mark: &StepMark, step: usize) -> Option<Note> {
    match &mark.verdict {
        Verdict::Unseen(why) => {
            Some(Note::look(format!("Step {step} was given its points. {why}")))
        }
        Verdict::Stopped(failure) => {
            let got = failure.got.lines().next().unwrap_or_default().trim_end_matches('.');
            let got: String = got.chars().take(160).collect();
            let text = format!("Step {step} was stopped: {got}.");
            Some(match NOT_IN_THE_SANDBOX.iter().any(|lack| got.contains(lack)) {
                true => {
                    Note::look(text + " Try it by hand: there is no clock, file or thread here.")
                }
                false => Note::plain(text),
            })
        }
        _ => None,
    }
}
