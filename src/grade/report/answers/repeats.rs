//! One function's groups often differ in a line or two. This tells which lines need reading.

use std::collections::BTreeSet;

use crate::grade::source::tokens;

/// The lines that a function's groups have shown so far, with the chosen names set aside.
#[derive(Default)]
pub struct LinesShown(BTreeSet<String>);

impl LinesShown {
    /// For each line of `code`, whether it is new. `names` have spaces between them.
    pub fn add(&mut self, code: &str, names: &str) -> Vec<bool> {
        let lines: Vec<String> = code.lines().map(|line| without_names(line, names)).collect();
        let is_new = |line: &String| line.contains(char::is_alphanumeric) && !self.0.contains(line);
        let new_lines = lines.iter().map(is_new).collect();
        self.0.extend(lines);
        new_lines
    }
}

/// The names are numbered, so that `board[a][b] = board[b][a]` is not `board[a][b] = board[c][d]`.
fn without_names(line: &str, names: &str) -> String {
    let (mut words, mut seen) = (Vec::new(), Vec::new());
    let mut before = ["", ""];
    for token in tokens::code(line) {
        let is_field = before[1] == "." && before[0] != ".";
        before = [before[1], token.text];
        if is_field || !names.split(' ').any(|name| name == token.text) {
            words.push(token.text.to_owned());
            continue;
        }
        let number = seen.iter().position(|name| *name == token.text).unwrap_or(seen.len());
        seen.push(token.text);
        words.push(format!("${number}"));
    }
    words.join(" ")
}
