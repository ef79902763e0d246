//! One submission's marks as Gradescope's results.json.

use serde_json::{Value, json};

use crate::grade::marks::{CheckMark, Fault, Marks, StepMark, Verdict};
use crate::grade::sheets::grade::Grade;
use crate::grade::work::Work;

const MOST_ERRORS: usize = 10;

/// The format cannot say "not judged": tests without a score would be added up. So a mark that
/// is not final has neither, which Gradescope cannot take for a mark.
pub fn results(grade: &Grade, marks: &Marks) -> Value {
    let (mut output, mut tests) = (grade.waiting_for_student(), Vec::new());
    output.extend(marks.work.iter().map(|work| format!("Marked as {}.", work.solution.kit.title)));
    output.extend(grade.summary.notes.iter().map(ToString::to_string));
    for (index, score) in
        grade.summary.steps.iter().enumerate().skip(grade.summary.scheme.steps_done)
    {
        let (Some(work), number) = (&marks.work, index + 1) else { break };
        let name = format!("Step {number}: {}", work.solution.kit.steps[index].title);
        let explained = explained(work, &marks.steps[index]);
        if grade.final_mark().is_none() && !explained.is_empty() {
            output.push(format!("\n{name}\n{explained}"));
        }
        tests.push(json!({
            "name": name,
            "number": number.to_string(),
            "score": score.points,
            "max_score": score.most,
            "status": if score.points == score.most { "passed" } else { "failed" },
            "output": explained,
            "output_format": "text",
            "visibility": "visible",
        }));
    }
    let mut results = json!({ "output": output.join("\n"), "output_format": "text" });
    if let Some(mark) = grade.final_mark() {
        (results["score"], results["tests"]) = (mark.into(), tests.into());
    }
    results
}

/// Every check that lost points, and how the first of them went wrong.
fn explained(work: &Work, step: &StepMark) -> String {
    let mended = step.slips.iter().map(|slip| format!("Mended: {}", work.placed(slip)));
    let lost = step.checks.iter().filter_map(|check| match &check.verdict {
        Verdict::Right => None,
        Verdict::Wrong(_) => Some(format!("0 of {}: {}", check.points, check.name)),
        Verdict::NotJudged(_) => Some(format!("Not judged: {}", check.name)),
    });
    let how = step.fault().map(|(fault, check)| how(work, fault, check));
    mended.chain(lost).chain(how).collect::<Vec<_>>().join("\n")
}

fn how(work: &Work, fault: &Fault, check: &CheckMark) -> String {
    let place = if let Fault::Stopped(_, Some(crash)) = fault { Some(*crash) } else { check.place };
    let place = place.map(|(file, line)| format!(" ({}, line {line})", work.file_name(file)));
    let how = match fault {
        Fault::Answer(failure) | Fault::Stopped(failure, _) => format!(
            "went wrong.\nTried:    {}\nGot:      {}\nExpected: {}\nHint:     {}",
            failure.tried, failure.got, failure.expected, failure.hint
        ),
        Fault::NotCompiled(errors) => {
            let errors = errors.iter().take(MOST_ERRORS).map(|it| format!("\n{}", work.placed(it)));
            format!("could not be run.{}", errors.collect::<String>())
        }
        Fault::Unwritten => "is not written yet.".into(),
    };
    let printed = if check.printed.is_empty() { "" } else { "\nPrinted:\n" };
    format!("\n{}{} {how}{printed}{}", check.function, place.unwrap_or_default(), check.printed)
}
