//! Finds where an item ends: by its brackets if they pair up, and else by the look of the lines.
//!
//! In each function, `text` runs from the start of the item to the end of the file, and `indent`
//! is how far in the item's first line stands.

use super::tokens::{Token, code};

pub const KEYWORDS: [&str; 12] = [
    "fn",
    "use",
    "const",
    "static",
    "type",
    "struct",
    "enum",
    "impl",
    "trait",
    "mod",
    "macro_rules",
    "extern",
];

/// `None` unless its brackets and quotes pair up, and it ends before the next item begins.
pub fn well_formed_length(text: &str, keyword: &str, indent: usize) -> Option<usize> {
    let mut open = Vec::new();
    // Attributes and `pub` may have lines of their own, above the keyword.
    let mut is_past_keyword = keyword.is_empty();
    for token in code(text) {
        if token.is_stray() || token.text.contains("\npub fn ") {
            return None;
        }
        if is_past_keyword
            && token.at > 0
            && let Some(own_indent) = indent_before(text, token.at)
        {
            let line = &text[token.at..];
            let is_next_item = if open.is_empty() {
                starts_item(line)
            } else {
                own_indent <= indent && line.starts_with("pub fn ") && !holds_functions(keyword)
            };
            if is_next_item {
                return None;
            }
        }
        is_past_keyword |= token.text == keyword;

        if token.opens() {
            open.push(token.text);
        } else if token.closes() && !is_pair(open.pop()?, token.text) {
            return None;
        }
        if open.is_empty() && can_end(keyword, &token) {
            if keyword == "fn" && is_closed_early(text, token.end(), indent) {
                return None;
            }
            return Some(token.end());
        }
    }
    None
}

fn holds_functions(keyword: &str) -> bool {
    matches!(keyword, "impl" | "mod" | "trait" | "macro_rules")
}

fn is_pair(opener: &str, closer: &str) -> bool {
    matches!((opener, closer), ("(", ")") | ("[", "]") | ("{", "}"))
}

fn can_end(keyword: &str, token: &Token) -> bool {
    match token.text {
        ";" => true,
        "}" => !matches!(keyword, "use" | "const" | "static" | "type"),
        "]" => keyword == "#!",
        _ => false,
    }
}

/// Whether a closing brace too many has left the rest of a function after `end`.
fn is_closed_early(text: &str, end: usize, indent: usize) -> bool {
    let Some(next) = code(&text[end..]).next() else { return false };
    if starts_item(&text[end + next.at..]) {
        return false;
    }
    let mut depth = 0;
    for token in code(&text[end..next_item_line(text, end, indent)]) {
        depth += token.depth_change();
        if depth < 0 {
            return true;
        }
    }
    false
}

/// The start of the first line past `after` that looks like an item, or else the end of the text.
pub fn next_item_line(text: &str, after: usize, indent: usize) -> usize {
    for (line_break, _) in text[after..].match_indices('\n') {
        let start = after + line_break + 1;
        let line = text[start..].trim_start_matches([' ', '\t']);
        let own_indent = text[start..].len() - line.len();
        if line.starts_with("pub fn ") || starts_item(line) && own_indent <= indent {
            return start;
        }
    }
    text.len()
}

fn starts_item(line: &str) -> bool {
    for word in KEYWORDS.into_iter().chain(["pub"]) {
        if line.strip_prefix(word).is_some_and(|rest| rest.starts_with(' ')) {
            return true;
        }
    }
    ["#[", "#![", "pub(", "macro_rules!"].iter().any(|start| line.starts_with(start))
}

/// How far in a byte stands, if it is the first thing on its line.
pub fn indent_before(text: &str, at: usize) -> Option<usize> {
    let before = text[..at].trim_end_matches([' ', '\t']);
    if before.is_empty() || before.ends_with('\n') { Some(at - before.len()) } else { None }
}
