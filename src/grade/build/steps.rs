//! Compiles the student's steps with the checks: as they were handed in if that can be done, and
//! else as many of their items as will compile.

use anyhow::Result;

use super::blame::blame;
use super::compilation::Compilation;
use super::harness::Harness;
use super::limits::Limit;
use super::project::Project;
use super::splice::{self, Spliced};
use super::status::CompileStatus;
use super::student_items::{self, State, StudentItem};
use crate::grade::not_judged::NotJudgedReason;

const MOST_ROUNDS: usize = 40;
/// How often the compiler may meet a limit, before the rest of the work is given up.
const MOST_STOPS: usize = 2;

pub type Wasm = Result<Vec<u8>, NotJudgedReason>;

pub struct CompiledSteps {
    pub wasm: Wasm,
    pub items: Vec<StudentItem>,
    pub is_as_handed_in: bool,
}

pub fn compile(
    harness: &Harness,
    project: &Project,
    status: &CompileStatus,
) -> Result<CompiledSteps> {
    let errors = if let CompileStatus::Fails(errors) = status { &errors[..] } else { &[] };
    let mut items = student_items::read(project, errors);
    let has_every_file = project.work.files.iter().all(Option::is_some);
    if matches!(status, CompileStatus::Compiles(_))
        && has_every_file
        && let Some(wasm) = build_as_handed_in(harness, project, &items)?
    {
        // The compiler has taken them all, whatever our own reading made of them.
        for own in &mut items {
            own.state = State::Kept;
            own.faults.clear();
        }
        return Ok(CompiledSteps { wasm, items, is_as_handed_in: true });
    }
    let was_stopped = matches!(status, CompileStatus::Unknown { was_stopped: true });
    let mut partial = PartialBuild { harness, project, items, stops: usize::from(was_stopped) };
    let wasm = partial.build()?;
    Ok(CompiledSteps { wasm, items: partial.items, is_as_handed_in: false })
}

/// With hooks, which let a check swap in the solution's functions (see `hooks.rs`). They do not fit
/// a `const fn`, and such work is compiled just as it is.
/// `None` if neither can be built.
fn build_as_handed_in(
    harness: &Harness,
    project: &Project,
    items: &[StudentItem],
) -> Result<Option<Wasm>> {
    let mut with_hooks = None;
    if items.iter().all(|own| own.faults.is_empty()) {
        let spliced = splice::with_hooks(project, items);
        with_hooks = Some(harness.build(&spliced.project, &spliced.install)?);
    }
    let compilation = match with_hooks {
        None | Some(Compilation::Diagnostics(_)) => harness.build(project, "")?,
        Some(compilation) => compilation,
    };
    Ok(match compilation {
        Compilation::Wasm(wasm) => Some(Ok(wasm)),
        // It has been checked already, so checking each step would not find the cause.
        Compilation::Stopped(limit) => Some(Err(stopped(limit))),
        Compilation::Diagnostics(_) | Compilation::Unexplained => None,
    })
}

/// A build from which more and more items are left out.
struct PartialBuild<'a> {
    harness: &'a Harness<'a>,
    project: &'a Project<'a>,
    items: Vec<StudentItem>,
    /// How often the compiler has met a limit.
    stops: usize,
}

#[derive(Clone, Copy)]
enum Goal {
    BuildAll,
    /// This writes no WebAssembly.
    CheckStep(usize),
}

impl PartialBuild<'_> {
    fn build(&mut self) -> Result<Wasm> {
        let mut wasm = Err(unexplained());
        if self.stops == 0 {
            wasm = self.compile_until_no_errors(Goal::BuildAll)?;
        }
        if wasm.is_ok() {
            return Ok(wasm);
        }
        // No line is to blame, as when the compiler runs out of time. Try each step alone.
        let mut has_found_cause = false;
        for step in 1..=self.harness.solution.kit.steps.len() {
            if self.stops < MOST_STOPS
                && let Err(reason) = self.compile_until_no_errors(Goal::CheckStep(step))?
            {
                has_found_cause |= self.put_in_doubt(step, &reason);
            }
        }
        // With the cause left out, one more try is worth it, however many stops there were.
        if has_found_cause || self.stops < MOST_STOPS {
            wasm = self.compile_until_no_errors(Goal::BuildAll)?;
        }
        Ok(wasm)
    }

    /// Each round repairs or leaves out what the compiler blames.
    fn compile_until_no_errors(&mut self, goal: Goal) -> Result<Wasm> {
        let reference = self.harness.solution;
        let functions = match goal {
            Goal::BuildAll => u64::MAX,
            Goal::CheckStep(step) => reference.functions_of(|own| own == step),
        };
        for _ in 0..MOST_ROUNDS {
            let kept = splice::kept_items(self.project, &self.items, functions);
            // Each item was read alone, but side by side they could spell something forbidden.
            let alone = splice::without_our_lines(self.project, &self.items, &kept);
            if let Some(refusal) = alone.forbidden().pop().or(alone.not_rust().pop()) {
                let why = format!("It was not compiled: {}.", refusal.text);
                return Ok(Err(NotJudgedReason::Compiler(why)));
            }
            let Spliced { project, origins, install } =
                splice::with_stand_ins(self.project, &self.items, &kept);
            let compilation = match goal {
                Goal::BuildAll => self.harness.build(&project, &install)?,
                Goal::CheckStep(_) => self.harness.check("rustc", &project)?,
            };
            let mut errors = match compilation {
                Compilation::Wasm(wasm) => return Ok(Ok(wasm)),
                Compilation::Diagnostics(diagnostics) => diagnostics,
                Compilation::Unexplained => return Ok(Err(unexplained())),
                Compilation::Stopped(limit) => {
                    self.stops += 1;
                    return Ok(Err(stopped(limit)));
                }
            };
            errors.retain(|error| error.is_error);
            if errors.is_empty() {
                return Ok(Ok(Vec::new()));
            }
            if !blame(reference, &mut self.items, &errors, &origins) {
                return Ok(Err(unexplained()));
            }
        }
        let why = "There are too many errors to tell which steps they spoil.";
        Ok(Err(NotJudgedReason::Compiler(why.into())))
    }

    /// Leaves out the functions of a step, and returns whether it had any.
    fn put_in_doubt(&mut self, step: usize, reason: &NotJudgedReason) -> bool {
        let functions = &self.harness.solution.functions;
        let mut had_any = false;
        for own in &mut self.items {
            if own.is_kept() && own.function.is_some_and(|index| functions[index].step == step) {
                own.state = State::InDoubt(reason.clone());
                had_any = true;
            }
        }
        had_any
    }
}

fn stopped(limit: Limit) -> NotJudgedReason {
    NotJudgedReason::Compiler(format!("Compiling {limit}, and was stopped."))
}

fn unexplained() -> NotJudgedReason {
    NotJudgedReason::Compiler("The compiler failed, and named no line of the student's.".into())
}
