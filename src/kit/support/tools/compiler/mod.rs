//! Reads what the compiler says, and puts a beginner's words in front where there are some.
#![allow(dead_code)] // Not every command uses all of it.

pub mod advice;
pub mod warnings;

use std::{fmt, fs};

use serde_json::Value;

use advice::Advice;

/// The checks compile the student's files a second time, under this longer path.
const BY_WAY_OF_SUPPORT: [&str; 2] = ["support/../", "support\\../"];
const MOST_LISTED: usize = 3;

/// One error or warning.
#[derive(Clone, Debug)]
pub struct Problem {
    pub is_error: bool,
    /// Such as `src/memory/draw.rs`. It is empty if the compiler names no place.
    pub file: String,
    pub line: usize,
    pub advice: Option<&'static Advice>,
    /// The compiler's own words, with the lines that it quotes.
    pub rustc: String,
}

/// Each error, and then each warning on the student's own files.
/// `cargo_json` is what cargo prints with `--message-format=json`.
pub fn problems(cargo_json: &str) -> Vec<Problem> {
    let mut found: Vec<Problem> = Vec::new();
    for line in cargo_json.lines() {
        let Ok(said) = serde_json::from_str::<Value>(line) else { continue };
        let Some(problem) = Problem::read(&said["message"]) else { continue };
        if !found.iter().any(|earlier| earlier.repeats(&problem)) {
            found.push(problem);
        }
    }
    found.sort_by_key(|problem| !problem.is_error);
    found
}

/// The warnings that may explain why a step fails. Call it from the project's folder.
pub fn warnings_on(problems: &[Problem], step: usize) -> Vec<&Problem> {
    let mut found = Vec::new();
    // No check runs main.rs.
    for warning in problems.iter().filter(|it| !it.is_error && it.file != "src/main.rs") {
        let source = fs::read_to_string(&warning.file).unwrap_or_default();
        if warnings::bears_on_step(&source, warning.line, step) {
            found.push(warning);
        }
    }
    found.sort_by_key(|warning| warning.advice.is_none());
    found
}

/// The first problem in full, and a line or two for each of the next.
pub fn first_in_full(problems: &[&Problem]) -> String {
    let Some((first, others)) = problems.split_first() else { return String::new() };
    let mut text = first.to_string();
    if !others.is_empty() {
        text += "\n\nMend that first, and then look at these:";
    }
    for other in others.iter().take(MOST_LISTED) {
        let place = match other.file.as_str() {
            "" => String::new(),
            file => format!("{file}, line {}: ", other.line),
        };
        text += &format!("\n- {}", wrapped(&(place + other.summary())).replace('\n', "\n  "));
    }
    if others.len() > MOST_LISTED {
        text += &format!("\n- and {} more", others.len() - MOST_LISTED);
    }
    text
}

impl Problem {
    fn read(message: &Value) -> Option<Self> {
        let is_error = message["level"] == "error";
        let (file, line) = place(message).unwrap_or_default();
        let is_own_warning = message["level"] == "warning" && file.starts_with("src/");
        let is_count = text(&message["message"]).starts_with("aborting due to");
        if is_count || !(is_error || is_own_warning) {
            return None;
        }
        let advice = advice::find(text(&message["code"]["code"]), &all_words(message));
        let rustc = with_short_paths(text(&message["rendered"]).trim_end());
        Some(Self { is_error, file, line, advice, rustc })
    }

    fn repeats(&self, other: &Self) -> bool {
        (&self.file, self.line) == (&other.file, other.line) && self.summary() == other.summary()
    }

    /// The beginner's words, or else the compiler's first line.
    pub fn summary(&self) -> &str {
        match self.advice {
            Some(advice) => advice.words,
            None => self.rustc.lines().next().unwrap_or_default(),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some(advice) = self.advice {
            writeln!(out, "{}, line {}:\n{}\n", self.file, self.line, wrapped(advice.words))?;
            if !advice.mended.is_empty() {
                writeln!(out, "For example:\n    {}\n", advice.mended.replace('\n', "\n    "))?;
            }
            writeln!(out, "In the compiler's own words:")?;
        }
        write!(out, "{}", self.rustc)
    }
}

/// Breaks a paragraph between words, to fit a terminal of 80 columns.
fn wrapped(paragraph: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in paragraph.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < 77 => *line += &format!(" {word}"),
            _ => lines.push(word.into()),
        }
    }
    lines.join("\n")
}

fn place(message: &Value) -> Option<(String, usize)> {
    let primary = list(&message["spans"]).iter().find(|span| span["is_primary"] == true)?;
    let mut span = stray_semicolon(message).unwrap_or(primary);
    // A mistake inside a macro such as `println!` belongs to the line that calls it.
    while span["expansion"].is_object() {
        span = &span["expansion"]["span"];
    }
    let file = with_short_paths(text(&span["file_name"])).replace('\\', "/");
    Some((file, span["line_start"].as_u64()? as usize))
}

/// rustc places this mistake at the function's first line, and only its note at the semicolon.
fn stray_semicolon(message: &Value) -> Option<&Value> {
    let mut notes = list(&message["children"]).iter();
    let note = notes.find(|note| text(&note["message"]).contains("remove this semicolon"))?;
    list(&note["spans"]).first()
}

/// A message's heading, labels and notes, but none of the student's code.
fn all_words(message: &Value) -> String {
    let mut words = vec![text(&message["message"])];
    words.extend(list(&message["spans"]).iter().map(|span| text(&span["label"])));
    words.extend(list(&message["children"]).iter().map(|note| text(&note["message"])));
    words.join("\n")
}

fn with_short_paths(text: &str) -> String {
    let [unix, windows] = BY_WAY_OF_SUPPORT;
    text.replace(unix, "").replace(windows, "")
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
