//! Mends one semicolon or closing brace, so that the code around it can be judged.

use super::items::split;
use super::tokens::code;

pub struct Mended {
    pub text: String,
    /// Where the mark was put, in bytes.
    pub at: usize,
    pub why: &'static str,
}

/// `None` unless one mark makes the item whole.
pub fn mend(item: &str) -> Option<Mended> {
    let end = code(item).last()?.end();
    let with = |at: usize, mark: &str, end: usize, why| {
        let text = [&item[..at], mark, &item[at..end]].concat();
        matches!(&split(&text)[..], [only] if only.is_whole).then_some(Mended { text, at, why })
    };
    let last = item[..end].strip_suffix('}').map(str::len);
    with(block_left_open(item).unwrap_or(end), "}", end, "a closing brace is missing")
        .or_else(|| with(end, ";", end, "a semicolon is missing"))
        .or_else(|| {
            with(last?, "", last?, "there is a closing brace too many").filter(is_last_spare)
        })
}

/// Only where the last brace follows another at the margin is it surely the one to go.
fn is_last_spare(mended: &Mended) -> bool {
    mended.text.trim_end().ends_with("\n}")
}

/// The end of the first block that the indentation ends, and no brace does.
fn block_left_open(item: &str) -> Option<usize> {
    let (mut open, mut indent, mut end) = (Vec::new(), 0, 0);
    for token in code(item) {
        if let Some((_, margin)) = item[end..token.at].rsplit_once('\n') {
            indent = margin.len();
            let is_outside = |&own: &usize| indent < own || indent == own && token.text != "}";
            if open.last().is_some_and(is_outside) {
                return Some(end);
            }
        }
        match token.text {
            "{" => open.push(indent),
            "}" => drop(open.pop()),
            _ => {}
        }
        end = token.end();
    }
    None
}
