//! Why a submission lost points, short enough for its row of the table.

use crate::grade::report::words::listed;
use crate::grade::step_summary::{Ending, StepSummary};
use crate::grade::summary::Summary;

/// More functions than these are only counted.
const MOST_NAMED: usize = 3;

/// The endings that lose points. What was not judged has lost none.
const LOSSES: [(Ending, &str); 5] = [
    (Ending::WrongAnswer, "Wrong answer"),
    (Ending::Crashed, "Crashed"),
    (Ending::Stopped, "Stopped"),
    (Ending::NotCompiled, "Not compiled"),
    (Ending::Unwritten, "Not written"),
];

/// Such as "Wrong answer: `shuffle`. Not written: `compare` and `turn_back`."
pub fn in_few_words(summary: &Summary) -> Option<String> {
    let (mut counted_steps, mut mended) = (Vec::new(), Vec::new());
    for (index, (step, score)) in summary.details.iter().zip(&summary.steps).enumerate() {
        if score.points + score.waiting < score.most {
            counted_steps.push(step);
            if step.has_slip {
                mended.push(format!("step {}", index + 1));
            }
        }
    }
    let mut sentences = Vec::new();
    for (ending, words) in LOSSES {
        let functions = functions_with(ending, &counted_steps);
        if functions.len() > MOST_NAMED {
            sentences.push(format!("{words}: {} functions.", functions.len()));
        } else if !functions.is_empty() {
            sentences.push(format!("{words}: {}.", listed(&functions)));
        }
    }
    if !mended.is_empty() {
        sentences.push(format!("A slip was mended: {}.", listed(&mended)));
    }
    if sentences.is_empty() { None } else { Some(sentences.join(" ")) }
}

fn functions_with(ending: Ending, steps: &[&StepSummary]) -> Vec<String> {
    let mut functions = Vec::new();
    for step in steps {
        let checks: Vec<_> = step.checks.iter().filter(|check| check.ending == ending).collect();
        // A given function is at fault only if none of the student's is.
        let has_own = checks.iter().any(|check| !check.is_of_given_function);
        for check in checks {
            let name = format!("`{}`", check.function);
            if !(has_own && check.is_of_given_function || functions.contains(&name)) {
                functions.push(name);
            }
        }
    }
    functions
}
