//! Builds the project afresh, and runs its checks.

use std::path::Path;
use std::process::{Command, Output};
use std::{env, io};

use marking::freshness;
use marking::receipt::{Check, Verdict};
use serde_json::Value;

pub struct Trial {
    /// Whether the whole program compiles.
    pub starts: bool,
    /// What `support/checks/runner/json.rs` wrote. It is null if the checks did not start.
    results: Value,
}

pub fn has_steps() -> bool {
    Path::new("support/steps.rs").exists()
}

impl Trial {
    pub fn run() -> io::Result<Self> {
        freshness::force_rebuild();
        let starts = cargo(&["build", "--quiet"])?.status.success();
        let mut results = Value::Null;
        if starts && has_steps() {
            let ran = cargo(&["test", "--quiet", "--test", "steps", "--", "--json"])?;
            results = serde_json::from_slice(&ran.stdout).unwrap_or_default();
        }
        Ok(Self { starts, results })
    }

    /// Whether the checks were built from other code than the project holds now.
    pub fn is_stale(&self) -> bool {
        self.results["is_stale"] == true
    }

    pub fn promised(&self) -> f64 {
        self.results["points"].as_f64().unwrap_or(0.0)
    }

    /// The total in a sentence, if any check ran.
    pub fn summary(&self) -> Option<&str> {
        self.results["summary"].as_str().filter(|_| !self.steps().is_empty())
    }

    /// What the checks have to add, in sentences, if any ran.
    pub fn notes(&self) -> Vec<String> {
        let notes = items(&self.results["notes"]).iter().filter(|_| self.summary().is_some());
        notes.map(|note| text(note).to_owned()).collect()
    }

    pub fn checks(&self) -> Vec<Check> {
        let mut checks = Vec::new();
        for (step, results) in (1..).zip(self.steps()) {
            for check in items(&results["checks"]) {
                let verdict = Verdict::from_word(text(&check["verdict"]));
                let name = text(&check["name"]).to_owned();
                checks.extend(verdict.map(|verdict| Check { step, verdict, name }));
            }
        }
        checks
    }

    /// A line for each step that is counted, and has not earned all of its points.
    pub fn missing(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for step in self.steps().iter().filter(|step| step["earned"] != step["points"]) {
            let (number, title) = (&step["number"], text(&step["title"]));
            let line = format!("Step {number}, {title}: {} of {}", step["earned"], step["points"]);
            lines.push(match step["remark"].as_str() {
                Some(remark) => format!("{line} ({remark})"),
                None if step["verdict"] == "waiting" => {
                    format!("{line} (your teacher judges the rest)")
                }
                None => line,
            });
        }
        lines
    }

    fn steps(&self) -> &[Value] {
        items(&self.results["steps"])
    }
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn cargo(words: &[&str]) -> io::Result<Output> {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into())).args(words).output()
}
