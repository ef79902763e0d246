//! One function's groups often differ in a line or two. This finds those lines.

use crate::grade::source::tokens;

/// A group's listing, line by line, with the chosen names set aside.
pub struct Lines(Vec<String>);

impl Lines {
    /// `names` have spaces between them.
    pub fn of(code: &str, names: &str) -> Self {
        Self(code.lines().map(|line| without_names(line, names)).collect())
    }

    /// For each line, whether `other` lacks it. A line of brackets alone never counts.
    pub fn missing_from(&self, other: &Self) -> Vec<bool> {
        let mut unmatched: Vec<&String> = other.0.iter().collect();
        let mut missing = Vec::new();
        for line in &self.0 {
            let twin = unmatched.iter().position(|other| *other == line);
            if let Some(index) = twin {
                unmatched.swap_remove(index);
            }
            missing.push(twin.is_none() && line.contains(char::is_alphanumeric));
        }
        missing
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
