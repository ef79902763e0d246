//! One submission's marks as Gradescope's results.json.

use serde_json::{Value, json};

use crate::grade::marks::{Fault, Marks, StepMark};
use crate::grade::work::Work;

pub fn results(marks: &Marks) -> Value {
    let (mut output, mut tests) = (Vec::new(), Vec::new());
    let points = marks.points();
    if let Some(work) = &marks.work {
        output.push(format!("Marked as {}, one step at a time.", work.solution.kit.title));
        for (index, (step, mark)) in work.solution.kit.steps.iter().zip(&marks.steps).enumerate() {
            tests.push(json!({
                "name": format!("Step {}: {}", index + 1, step.title),
                "number": (index + 1).to_string(),
                "score": points[index],
                "max_score": step.points,
                "status": if mark.is_right() { "passed" } else { "failed" },
                "output": explained(work, mark),
                "output_format": "text",
                "visibility": "visible",
            }));
        }
    }
    output.extend(marks.notes.iter().map(ToString::to_string));
    let score: u32 = points.iter().sum();
    json!({ "score": score, "output": output.join("\n"), "output_format": "text", "tests": tests })
}

fn explained(work: &Work, mark: &StepMark) -> String {
    let Some((fault, check)) = mark.fault() else {
        return mark.doubt().map(ToString::to_string).unwrap_or_default();
    };
    let mut text = match fault {
        Fault::Answer(failure) | Fault::Stopped(failure, _) => format!(
            "Tried:    {}\nGot:      {}\nExpected: {}\nHint:     {}",
            failure.tried, failure.got, failure.expected, failure.hint
        ),
        Fault::Unwritten => "Not written yet.".into(),
        Fault::NotCompiled(faults) => {
            let faults = faults.iter().take(10).map(|fault| format!("\n{}", work.placed(fault)));
            format!("This step could not be run.{}", faults.collect::<String>())
        }
    };
    if !check.printed.is_empty() {
        text += &format!("\nPrinted:\n{}", check.printed);
    }
    text
}
