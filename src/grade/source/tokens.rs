//! Rust's tokens, from the compiler's own lexer. It reads any text, however broken.

use std::collections::BTreeSet;

use rustc_lexer::{FrontmatterAllowed, TokenKind, tokenize};

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    /// Where it starts, in bytes.
    pub at: usize,
}

impl<'a> Token<'a> {
    pub fn end(&self) -> usize {
        self.at + self.text.len()
    }

    /// The name or keyword that it spells, or nothing. `r#env` is `env`.
    pub fn word(&self) -> &'a str {
        match self.kind {
            TokenKind::Ident | TokenKind::RawIdent => self.text.trim_start_matches("r#"),
            _ => "",
        }
    }

    pub fn is_comment(&self) -> bool {
        matches!(self.kind, TokenKind::LineComment { .. } | TokenKind::BlockComment { .. })
    }

    /// Not Rust. The compiler guesses at what such a token means, so we must not let it see one.
    pub fn is_stray(&self) -> bool {
        use TokenKind::*;
        matches!(
            self.kind,
            Unknown | InvalidIdent | UnknownPrefix | UnknownPrefixLifetime | GuardedStrPrefix
        )
    }

    pub fn opens(&self) -> bool {
        matches!(self.text, "(" | "[" | "{")
    }

    pub fn closes(&self) -> bool {
        matches!(self.text, ")" | "]" | "}")
    }

    /// What it adds to the number of open brackets: 1, -1 or 0.
    pub fn depth_change(&self) -> i32 {
        i32::from(self.opens()) - i32::from(self.closes())
    }
}

/// Every token, with spaces and comments.
pub fn all(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut end = 0;
    tokenize(text, FrontmatterAllowed::No).map(move |token| {
        let at = end;
        end += token.len as usize;
        Token { kind: token.kind, text: &text[at..end], at }
    })
}

/// Without spaces and comments. A comment that never ends is a mistake, and so it stays.
pub fn code(text: &str) -> impl Iterator<Item = Token<'_>> {
    all(text).filter(|token| match token.kind {
        TokenKind::BlockComment { terminated, .. } => !terminated,
        _ => token.kind != TokenKind::Whitespace && !token.is_comment(),
    })
}

/// The text of each token of the code.
pub fn texts(text: &str) -> Vec<&str> {
    code(text).map(|token| token.text).collect()
}

/// Every name in the code. Those in quotes count, since `"{SIZE}"` uses `SIZE`.
pub fn words(text: &str) -> BTreeSet<String> {
    let mut words = BTreeSet::new();
    for token in code(text) {
        if matches!(token.kind, TokenKind::Literal { .. }) {
            words.extend(token.text.split(is_between_words));
        } else {
            words.insert(token.word());
        }
    }
    words.remove("");
    words.into_iter().map(str::to_owned).collect()
}

fn is_between_words(letter: char) -> bool {
    !letter.is_alphanumeric() && letter != '_'
}

/// The line of a byte, counted from 1.
pub fn line_at(text: &str, at: usize) -> usize {
    line_breaks(&text[..at]) + 1
}

pub fn line_breaks(text: &str) -> usize {
    text.matches('\n').count()
}

/// Cuts a list at the commas that are outside every bracket, `<` and `>` among them.
pub fn split_at_commas<'a, 'b>(list: &'a [Token<'b>]) -> Vec<&'a [Token<'b>]> {
    let mut parts = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    for (index, token) in list.iter().enumerate() {
        let ends_an_arrow = index > 0 && list[index - 1].text == "-";
        depth += match token.text {
            "<" => 1,
            ">" if !ends_an_arrow => -1,
            _ => token.depth_change(),
        };
        if depth == 0 && token.text == "," {
            parts.push(&list[start..index]);
            start = index + 1;
        }
    }
    parts.push(&list[start..]);
    parts.retain(|part| !part.is_empty());
    parts
}

/// What stands between the first `opener` and its partner, and what follows them.
pub fn group<'a, 'b>(tokens: &'a [Token<'b>], opener: &str) -> (&'a [Token<'b>], &'a [Token<'b>]) {
    let start = tokens.iter().position(|token| token.text == opener).unwrap_or(tokens.len());
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate().skip(start) {
        depth += token.depth_change();
        if depth == 0 {
            return (&tokens[start + 1..index], &tokens[index + 1..]);
        }
    }
    (&[], &[])
}
