//! `--json`: the results as one line of data, for `cargo hand-in` and `cargo live`.
//! A crate for JSON would slow the first `cargo test`.

use super::report::shortened;
use super::score::{CheckScore, Score, StepScore};
use crate::marking::receipt::Verdict;
use crate::outcome::Outcome;

const NULL: &str = "null";

pub fn checked(score: &Score, notes: &[String]) -> String {
    object(&[
        ("points", score.points(Verdict::Passed).to_string()),
        ("most", score.most().to_string()),
        ("waiting", score.points(Verdict::Unseen).to_string()),
        ("summary", text(&score.summary())),
        ("is_stale", false.to_string()),
        ("steps", list(score.steps.iter().map(step))),
        ("failure", score.next_failure().map_or(NULL.into(), failure)),
        ("notes", list(notes.iter().map(|note| text(note)))),
    ])
}

/// No check ran. `is_stale` says that another run will build the code as it is now.
pub fn unchecked(why: &str, notes: &[String], is_stale: bool) -> String {
    object(&[
        ("points", "0".into()),
        ("most", "0".into()),
        ("waiting", "0".into()),
        ("summary", text(why)),
        ("is_stale", is_stale.to_string()),
        ("steps", "[]".into()),
        ("failure", NULL.into()),
        ("notes", list(notes.iter().map(|note| text(note)))),
    ])
}

fn step(step: &StepScore) -> String {
    let verdict = match (step.first_failure(), step.unseen()) {
        (Some(_), _) => "failed",
        (None, Some(_)) => "waiting",
        (None, None) => "ok",
    };
    object(&[
        ("number", step.number.to_string()),
        ("title", text(step.title())),
        ("points", step.worth().to_string()),
        ("earned", step.points(Verdict::Passed).to_string()),
        ("verdict", text(verdict)),
        ("reason", text_or_null(step.unseen())),
        ("remark", text_or_null(step.remark().as_deref())),
        ("checks", list(step.checks.iter().map(|one| check(step, one)))),
    ])
}

fn check(step: &StepScore, one: &CheckScore) -> String {
    object(&[
        ("name", text(one.check.name)),
        ("points", step.worth_of(one).to_string()),
        ("verdict", text(one.verdict().word())),
        ("waits_for", one.waits_for_step().map_or(NULL.into(), |step| step.to_string())),
    ])
}

fn failure(CheckScore { check, ending, .. }: &CheckScore) -> String {
    let Outcome::Failed(failure) = &ending.outcome else { return NULL.into() };
    object(&[
        ("step", check.step.to_string()),
        ("check", text(check.name)),
        ("function", text(check.function)),
        ("tried", text(&failure.tried)),
        ("got", text(&shortened(&failure.got))),
        ("expected", text(&failure.expected)),
        ("hint", text(&failure.hint)),
        ("printed", text(&ending.printed)),
        ("picture", text_or_null(failure.picture.as_deref())),
    ])
}

fn object(fields: &[(&str, String)]) -> String {
    let fields: Vec<String> =
        fields.iter().map(|(name, value)| format!("\"{name}\":{value}")).collect();
    format!("{{{}}}", fields.join(","))
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}

fn text_or_null(words: Option<&str>) -> String {
    words.map_or(NULL.into(), text)
}

fn text(words: &str) -> String {
    let mut quoted = String::from('"');
    for letter in words.chars() {
        match letter {
            '"' | '\\' => quoted.extend(['\\', letter]),
            '\0'..' ' => quoted += &format!("\\u{:04x}", u32::from(letter)),
            _ => quoted.push(letter),
        }
    }
    quoted + "\""
}
