//! Why a submission lost points, short enough for its row of the table.

use crate::grade::report::words::listed;
use crate::grade::summary::Summary;
use crate::grade::summary::steps::{Ending, StepSummary};

/// For more functions than these, their steps are named.
const MOST_NAMED: usize = 2;

/// The endings that lose points. What was not judged has lost none.
const LOSSES: [(Ending, &str); 5] = [
    (Ending::WrongAnswer, "Wrong answer"),
    (Ending::Crashed, "Crashed"),
    (Ending::Stopped, "Stopped"),
    (Ending::NotCompiled, "Not compiled"),
    (Ending::Unwritten, "Not written"),
];

/// Such as "Wrong answer: `shuffle`. Not written: steps 6 and 7."
pub fn in_few_words(summary: &Summary) -> Option<String> {
    let mut steps = Vec::new();
    for (index, (step, score)) in summary.details.iter().zip(&summary.steps).enumerate() {
        if score.points < score.most {
            steps.push((index + 1, step));
        }
    }
    let mut sentences = Vec::new();
    for (ending, words) in LOSSES {
        if let Some(culprits) = culprits(ending, &steps) {
            sentences.push(format!("{words}: {culprits}."));
        }
    }
    let mended = steps.iter().filter(|(_, step)| step.has_slip);
    let mended: Vec<usize> = mended.map(|&(number, _)| number).collect();
    if !mended.is_empty() {
        sentences.push(format!("A slip was mended: {}.", named_steps(&mended)));
    }
    if sentences.is_empty() { None } else { Some(sentences.join(" ")) }
}

/// The functions or steps whose checks ended so. Each of `steps` has its number.
fn culprits(ending: Ending, steps: &[(usize, &StepSummary)]) -> Option<String> {
    let (mut functions, mut numbers) = (Vec::new(), Vec::new());
    let mut are_functions_known = true;
    for &(number, step) in steps {
        for check in step.checks.iter().filter(|check| check.ending == ending) {
            let name = format!("`{}`", check.function);
            if !functions.contains(&name) {
                functions.push(name);
            }
            numbers.push(number);
            // A given function only leads to the one that is at fault.
            are_functions_known &= !check.is_of_given_function;
        }
    }
    numbers.dedup();
    match functions.len() {
        0 => None,
        1..=MOST_NAMED if are_functions_known => Some(listed(&functions)),
        _ => Some(named_steps(&numbers)),
    }
}

fn named_steps(numbers: &[usize]) -> String {
    let noun = if numbers.len() == 1 { "step" } else { "steps" };
    let numbers: Vec<String> = numbers.iter().map(ToString::to_string).collect();
    format!("{noun} {}", listed(&numbers))
}
