//! Cuts Rust into tokens. The marker has the compiler's own lexer, which a kit cannot afford to build.

/// The names, signs and literals. A quote or comment that never ends takes all the rest.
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

/// Where one of the tokens of `text` starts in it, in bytes.
pub fn start(text: &str, token: &str) -> usize {
    token.as_ptr().addr() - text.as_ptr().addr()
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
