//! Runs the steps' checks beside the builds, so that the game never waits for them.

use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use crate::state::{SharedState, problems_to_json};
use crate::{compiler, project};

/// On a small computer, the checks would slow the page down while it starts the new game.
const HEAD_START: Duration = Duration::from_millis(500);

/// Checks each save that is sent, unless a newer one has come.
pub fn start(state: Arc<SharedState>) -> Sender<u64> {
    let (sender, saves) = mpsc::channel();
    thread::spawn(move || {
        for save in saves {
            thread::sleep(HEAD_START);
            if save != state.read().save {
                continue;
            }
            let mut report = report();
            let step = report["failure"]["step"].as_u64();
            let problems = state.read().problems.clone();
            let warnings = step.map(|step| compiler::warnings_on(&problems, step as usize));
            report["warnings"] = problems_to_json(warnings.unwrap_or_default());
            if save == state.read().save {
                state.change(|state| state.checks = Some((save, report)));
            }
        }
    });
    sender
}

/// What the checks say with `--json`, or else why they said nothing.
fn report() -> Value {
    let ran =
        project::cargo().args(["test", "--quiet", "--test", "steps", "--", "--json"]).output();
    let ran = match ran {
        Ok(ran) => ran,
        Err(error) => return json!({ "trouble": format!("cargo could not start: {error}") }),
    };
    let [said, errors] = [&ran.stdout, &ran.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    let report = said.lines().flat_map(serde_json::from_str).find(Value::is_object);
    report.unwrap_or_else(|| json!({ "trouble": format!("{said}{errors}").trim() }))
}
