//! Finds what the compiler must not see: what the kit's own rules forbid, and what is not Rust.

use super::tokens::{Token, code, line_at, texts};
use crate::kit::support::marking::rules;
pub use crate::kit::support::marking::rules::RESERVED;

pub struct Refusal {
    pub line: usize,
    pub why: String,
}

/// Whether a macro in any of the files could put a forbidden call together from its parts.
pub fn can_assemble<'a>(mut files: impl Iterator<Item = &'a str>) -> bool {
    files.any(|text| rules::can_assemble(&texts(text)))
}

/// The first thing in `text` that the rules forbid, such as `unsafe`.
pub fn forbidden(path: &str, text: &str, can_assemble: bool) -> Option<Refusal> {
    let (index, why) = rules::refusal(path, &texts(text), can_assemble)?;
    let token = code(text).nth(index)?;
    Some(Refusal { line: line_at(text, token.at), why })
}

/// The first thing that is not Rust, such as a curly quote from a word processor.
pub fn not_rust(text: &str) -> Option<Refusal> {
    let stray = code(text).find(Token::is_stray)?;
    // After a missing quote, code is read as text and text as code.
    for token in code(text).take_while(|token| token.at <= stray.at) {
        if token.text.starts_with('"') && token.text.contains("\n}") {
            let why = "a quote is not closed".into();
            return Some(Refusal { line: line_at(text, token.at), why });
        }
    }
    let shown: String = stray.text.chars().take(20).collect();
    let why = format!("{shown:?} has no meaning in Rust");
    Some(Refusal { line: line_at(text, stray.at), why })
}
