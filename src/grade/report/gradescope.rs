//! One submission's marks as Gradescope's results.json.

use serde_json::{Value, json};

use super::words::number;
use crate::grade::marks::{CheckMark, Fault, Marks, StepMark, Verdict};
use crate::grade::scheme::Score;
use crate::grade::sheets::grade::Grade;
use crate::grade::summary::Summary;
use crate::grade::work::Work;

const MOST_ERRORS: usize = 10;

/// A step that counts.
struct Test {
    number: usize,
    name: String,
    score: Score,
    /// Empty if it lost nothing.
    explanation: String,
}

/// The format cannot say "not judged": tests without a score would be added up. So a mark that
/// is not final has neither, which Gradescope cannot take for a mark.
pub fn results(grade: &Grade, marks: &Marks) -> Value {
    let (mut output, mut tests) = (grade.waiting_for_student(), Vec::new());
    if let Some(work) = &marks.work {
        output.push(format!("Marked as {}.", work.solution.kit.title));
        tests = tests_of(work, &marks.steps, &grade.summary);
    }
    output.extend(grade.summary.notes.iter().map(ToString::to_string));
    if let Some(mark) = grade.final_mark() {
        return json!({
            "score": mark,
            "tests": Value::from_iter(tests.iter().map(as_json)),
            "output": output.join("\n"),
            "output_format": "text",
        });
    }
    for test in tests.iter().filter(|test| !test.explanation.is_empty()) {
        output.push(format!("\n{}\n{}", test.name, test.explanation));
    }
    json!({ "output": output.join("\n"), "output_format": "text" })
}

fn tests_of(work: &Work, steps: &[StepMark], summary: &Summary) -> Vec<Test> {
    let mut tests = Vec::new();
    for (index, &score) in summary.steps.iter().enumerate() {
        if score.most > 0.0 {
            tests.push(Test {
                number: index + 1,
                name: format!("Step {}: {}", index + 1, work.solution.kit.steps[index].title),
                score,
                explanation: explanation(work, &steps[index], summary, index),
            });
        }
    }
    tests
}

fn as_json(test: &Test) -> Value {
    json!({
        "name": test.name,
        "number": test.number.to_string(),
        "score": points(test.score.points),
        "max_score": points(test.score.most),
        "status": if test.score.points == test.score.most { "passed" } else { "failed" },
        "output": test.explanation,
        "output_format": "text",
        "visibility": "visible",
    })
}

/// Every check that lost points, and how the first of them went wrong.
fn explanation(work: &Work, step: &StepMark, summary: &Summary, index: usize) -> String {
    let mut lines = Vec::new();
    for slip in &step.slips {
        lines.push(format!("Mended: {}", work.placed(slip)));
    }
    for check in &step.checks {
        let most = number(summary.points_of(index, check.points));
        match check.verdict {
            Verdict::Right => {}
            Verdict::Wrong(_) => lines.push(format!("0 of {most}: {}", check.name)),
            Verdict::NotJudged(_) => lines.push(format!("Not judged: {}", check.name)),
        }
    }
    if let Some((fault, check)) = step.fault() {
        lines.push(format!("\n{} {}", culprit(work, fault, check), what_happened(work, fault)));
        if !check.printed.is_empty() {
            lines.push(format!("Printed:\n{}", check.printed));
        }
    }
    lines.join("\n")
}

/// Such as `shuffle (board.rs, line 12)`.
fn culprit(work: &Work, fault: &Fault, check: &CheckMark) -> String {
    let place = if let Fault::Stopped(_, Some(crash)) = fault { Some(*crash) } else { check.place };
    match place {
        Some((file, line)) => format!("{} ({}, line {line})", check.function, work.file_name(file)),
        None => check.function.clone(),
    }
}

/// It ends a sentence that begins with the function.
fn what_happened(work: &Work, fault: &Fault) -> String {
    match fault {
        Fault::Answer(failure) | Fault::Stopped(failure, _) => format!(
            "went wrong.\nTried:    {}\nGot:      {}\nExpected: {}\nHint:     {}",
            failure.tried, failure.got, failure.expected, failure.hint
        ),
        Fault::NotCompiled(errors) => {
            let mut lines = vec!["could not be run.".to_owned()];
            lines.extend(errors.iter().take(MOST_ERRORS).map(|error| work.placed(error)));
            lines.join("\n")
        }
        Fault::Unwritten => "is not written yet.".into(),
    }
}

/// A whole number is written with no decimal point.
fn points(points: f64) -> Value {
    if points.fract() == 0.0 { json!(points as u64) } else { json!(points) }
}
