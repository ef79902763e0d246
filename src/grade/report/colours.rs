//! Rust, divided into what a listing colours. report.css has the colours.

use rustc_lexer::TokenKind;

use crate::grade::source::tokens::{self, Token};

const KEYWORDS: &str = "as async await break const continue else enum false fn for if impl in let \
                        loop match mod mut pub return self static struct super true type use while";

pub struct Span<'a> {
    /// Empty for plain text.
    pub class: &'static str,
    pub text: &'a str,
}

/// One for each of `source.lines()`, without its line end.
pub fn coloured_lines(source: &str) -> Vec<Vec<Span<'_>>> {
    let (mut lines, mut line) = (Vec::new(), Vec::new());
    for token in tokens::all(source) {
        let class = class(&token);
        for part in token.text.split_inclusive('\n') {
            line.push(Span { class, text: part.trim_end_matches(['\r', '\n']) });
            if part.ends_with('\n') {
                lines.push(std::mem::take(&mut line));
            }
        }
    }
    if !line.is_empty() {
        lines.push(line);
    }
    lines
}

fn class(token: &Token) -> &'static str {
    if token.is_comment() {
        "comment"
    } else if matches!(token.kind, TokenKind::Literal { .. }) {
        "literal"
    } else if KEYWORDS.split(' ').any(|keyword| keyword == token.text) {
        "keyword"
    } else {
        ""
    }
}
