//! Finds what the teacher's marker would not compile, so that `cargo test` says so first.

use std::fs::read_to_string;

use crate::rules;

/// The window and the lesson came with the kit, and the marker has its own.
const GIVEN: &str = "src/window.rs";

/// The path and text of `root` and its modules. Cargo runs the checks in the project's folder.
pub fn sources(root: &str) -> Vec<(String, String)> {
    let (mut files, mut wanted) = (Vec::new(), vec![root.to_owned()]);
    while let Some(path) = wanted.pop() {
        if let Some(text) = read_to_string(&path).ok().filter(|_| path != GIVEN) {
            wanted.extend(rules::modules(&path, &tokens(&text)).concat());
            files.push((path, text));
        }
    }
    files
}

/// A sentence for each file that breaks a rule.
pub fn refusals() -> Vec<String> {
    let files = ["src/lib.rs", "src/main.rs"].map(sources).concat();
    let can_assemble = files.iter().any(|(_, text)| rules::can_assemble(&tokens(text)));
    let refusal = |(path, text): &(String, String)| {
        let tokens = tokens(text);
        let (index, why) = rules::refusal(path, &tokens, can_assemble)?;
        let before = &text[..tokens[index].as_ptr().addr() - text.as_ptr().addr()];
        Some(format!("{path}, line {}: {why}", before.matches('\n').count() + 1))
    };
    let added = rules::added_crate(&read_to_string("Cargo.toml").unwrap_or_default());
    files.iter().filter_map(refusal).chain(added.map(|why| format!("Cargo.toml: {why}"))).collect()
}

/// The names, signs and literals of code that compiles.
pub fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while !text.is_empty() {
        let (token, rest) = text.split_at(length(text).unwrap_or(text.len()));
        if !token.starts_with("//") && !token.starts_with("/*") && !token.trim().is_empty() {
            tokens.push(token);
        }
        text = rest;
    }
    tokens
}

/// That of the first token, comment or space.
fn length(text: &str) -> Option<usize> {
    let name_end = |from: usize| {
        let is_end = |letter: char| !letter.is_alphanumeric() && letter != '_';
        text[from..].find(is_end).map_or(text.len(), |end| from + end)
    };
    let (name, rest) = text.split_at(name_end(0));
    let hashes = rest.len() - rest.trim_start_matches('#').len();
    let is_raw = matches!(name, "r" | "br" | "cr") && rest[hashes..].starts_with('"');
    let is_letter =
        rest.starts_with("'\\") || rest.starts_with('\'') && rest.chars().nth(2) == Some('\'');
    if text.starts_with("//") {
        text.find('\n')
    } else if text.starts_with("/*") {
        let mut end = 2;
        while !text[end..].starts_with("*/") {
            let inner = &text[end..];
            end += if inner.starts_with("/*") {
                length(inner)?
            } else {
                inner.chars().next()?.len_utf8()
            };
        }
        Some(end + 2)
    } else if is_raw {
        let start = name.len() + hashes + 1;
        Some(start + text[start..].find(&format!("\"{}", &rest[..hashes]))? + 1 + hashes)
    } else if matches!(name, "" | "b" | "c") && (rest.starts_with('"') || is_letter) {
        let mut is_escaped = false;
        let is_end = |letter: char| {
            let is_end = !is_escaped && rest.starts_with(letter);
            is_escaped = !is_escaped && letter == '\\';
            is_end
        };
        Some(name.len() + rest[1..].find(is_end)? + 2)
    } else if text.starts_with("r#") || text.starts_with('\'') {
        Some(name_end(name.len() + 1))
    } else {
        Some(name.len().max(text.chars().next()?.len_utf8()))
    }
}
