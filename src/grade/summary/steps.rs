//! How each check ended, without the evidence, for the class's table and checks.csv.

use std::sync::Arc;

use crate::grade::marks::{CheckMark, Fault, Marks, Verdict};
use crate::grade::source::reference::Reference;

pub struct StepSummary {
    pub checks: Vec<CheckSummary>,
    /// An error was mended, at a cost.
    pub has_slip: bool,
}

pub struct CheckSummary {
    pub name: String,
    pub function: String,
    /// It comes with the kit, and only leads to the student's functions.
    pub is_of_given_function: bool,
    /// Before the teacher's weights.
    pub points: u32,
    pub ending: Ending,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Right,
    NotJudged,
    WrongAnswer,
    Crashed,
    /// It ran away, or crashed at no line of the student's.
    Stopped,
    NotCompiled,
    Unwritten,
}

/// Every copy of a summary shares them.
pub fn of(marks: &Marks) -> Arc<[StepSummary]> {
    let Some(work) = &marks.work else { return Arc::default() };
    let mut steps = Vec::new();
    for step in &marks.steps {
        let checks = step.checks.iter().map(|check| of_check(check, work.solution)).collect();
        steps.push(StepSummary { checks, has_slip: !step.slips.is_empty() });
    }
    steps.into()
}

fn of_check(check: &CheckMark, solution: &Reference) -> CheckSummary {
    let function = solution.functions.iter().find(|function| function.name == check.function);
    CheckSummary {
        name: check.name.clone(),
        function: check.function.clone(),
        is_of_given_function: function.is_some_and(|function| function.is_given),
        points: check.points,
        ending: match check.verdict {
            Verdict::Right => Ending::Right,
            Verdict::NotJudged(_) => Ending::NotJudged,
            Verdict::Wrong(Fault::Answer(_)) => Ending::WrongAnswer,
            Verdict::Wrong(Fault::Stopped(_, Some(_))) => Ending::Crashed,
            Verdict::Wrong(Fault::Stopped(_, None)) => Ending::Stopped,
            Verdict::Wrong(Fault::NotCompiled(_)) => Ending::NotCompiled,
            Verdict::Wrong(Fault::Unwritten) => Ending::Unwritten,
        },
    }
}
