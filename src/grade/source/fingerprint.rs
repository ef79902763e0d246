//! A number that two copies of the same work share.

use std::hash::{DefaultHasher, Hash, Hasher};

use rustc_lexer::TokenKind;

use super::names::names_in;
use super::tokens::all;

/// Sets aside layout, the names line, and doc comments, which come with the kit.
pub fn fingerprint<'a>(files: impl Iterator<Item = &'a str>) -> u64 {
    let mut hasher = DefaultHasher::new();
    for file in files {
        code_and_comments(file).hash(&mut hasher);
    }
    hasher.finish()
}

/// Each token of the code, and each word of the student's comments.
fn code_and_comments(file: &str) -> Vec<&str> {
    let mut kept = Vec::new();
    for token in all(file) {
        // rustfmt adds a comma to a list that it spreads over several lines.
        if token.closes() && kept.last() == Some(&",") {
            kept.pop();
        }
        match token.kind {
            TokenKind::Whitespace | TokenKind::LineComment { doc_style: Some(_) } => {}
            _ if !token.is_comment() => kept.push(token.text),
            _ if names_in(token.text).is_some() => {}
            _ => kept.extend(token.text.trim_start_matches('/').split_whitespace()),
        }
    }
    kept
}
