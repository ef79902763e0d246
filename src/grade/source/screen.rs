//! Holds a file to the rules that the kit's `cargo test` holds it to.

use super::tokens::{Token, code, line_at};
use crate::kit::support::marking::rules;
pub use crate::kit::support::marking::rules::RESERVED;

pub fn texts(text: &str) -> Vec<&str> {
    code(text).map(|token| token.text).collect()
}

pub fn can_assemble<'a>(mut files: impl Iterator<Item = &'a str>) -> bool {
    files.any(|text| rules::can_assemble(&texts(text)))
}

/// The first thing in `text` that must not be compiled: its line, and why.
pub fn refusal(path: &str, text: &str, can_assemble: bool) -> Option<(usize, String)> {
    let (index, why) = rules::refusal(path, &texts(text), can_assemble)?;
    Some((line_at(text, code(text).nth(index)?.at), why))
}

/// The first thing that is not Rust, such as a curly quote from a word processor.
pub fn stray(text: &str) -> Option<(usize, String)> {
    let stray = code(text).find(Token::is_stray)?;
    // After a missing quote, code is read as text and text as code.
    let mut before = code(text).take_while(|token| token.at <= stray.at);
    let runs_on = |token: &Token| token.text.starts_with('"') && token.text.contains("\n}");
    if let Some(quote) = before.find(runs_on) {
        return Some((line_at(text, quote.at), "a quote is not closed".into()));
    }
    let shown: String = stray.text.chars().take(20).collect();
    Some((line_at(text, stray.at), format!("{shown:?} has no meaning in Rust")))
}
