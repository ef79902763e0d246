//! Runs the checks on compiled work.

use std::io;

use super::compile::harness::Harness;
use super::compile::steps::Steps;
use super::compile::whole;
use super::marks::{Fault, StepMark};
use super::sandbox::Sandbox;
use super::source::solution::Solution;
use super::work::{Remark, Work};

/// Each step, with the solution standing in for the others, and then the pictures.
pub fn alone(solution: &Solution, compiled: &Steps) -> (Vec<StepMark>, Vec<String>) {
    let sandbox = compiled.wasm.as_deref().and_then(|wasm| Sandbox::new(wasm).ok());
    let not_run = StepMark::not_compiled;
    let of_step = |step| solution.functions_of(|own| own == step);
    let mark = |(faults, step): (&Vec<Remark>, usize)| match &sandbox {
        _ if !faults.is_empty() => not_run(faults.clone()),
        Some(sandbox) => sandbox.mark(step, of_step(step)),
        None => not_run(vec![Remark::general("The program is too large for the sandbox.")]),
    };
    let mut steps: Vec<StepMark> = compiled.faults.iter().zip(1..).map(mark).collect();
    let Some(sandbox) = sandbox else { return (steps, Vec::new()) };

    // A step may be right only beside the student's other right ones: their colours on their board.
    let right = solution.functions_of(|step| steps[step - 1].earns());
    for (mark, step) in steps.iter_mut().zip(1..).filter(|_| right != 0) {
        if matches!(mark.fault(), Some((Fault::Answer(_), _))) {
            let again = sandbox.mark(step, right | of_step(step));
            if again.earns() {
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
pub fn whole(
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

pub fn was_not_run(mark: &StepMark) -> bool {
    matches!(mark.fault(), Some((Fault::NotCompiled(_), _)))
}
