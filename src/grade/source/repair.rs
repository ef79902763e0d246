//! Repairs an item that does not end properly, for want of one semicolon or closing brace.
//! A semicolon inside a function is repaired later, on rustc's advice: see `build/blame.rs`.

use super::items::split;
use super::tokens::code;

pub struct Repair {
    /// The item, repaired.
    pub text: String,
    /// Where it was changed, in bytes.
    pub at: usize,
    pub why: &'static str,
}

/// `None` unless one such change makes the item well formed.
pub fn repair(item: &str) -> Option<Repair> {
    let code_end = code(item).last()?.end();
    let item = &item[..code_end];
    let mut attempts = vec![add_brace(item), add_semicolon(item)];
    attempts.extend(remove_last_brace(item));
    attempts.into_iter().find(|attempt| is_one_well_formed_item(&attempt.text))
}

fn is_one_well_formed_item(text: &str) -> bool {
    matches!(&split(text)[..], [only] if only.is_well_formed)
}

fn add_brace(item: &str) -> Repair {
    let at = end_of_open_block(item).unwrap_or(item.len());
    let text = [&item[..at], "}", &item[at..]].concat();
    Repair { text, at, why: "a closing brace is missing" }
}

fn add_semicolon(item: &str) -> Repair {
    Repair { text: format!("{item};"), at: item.len(), why: "a semicolon is missing" }
}

fn remove_last_brace(item: &str) -> Option<Repair> {
    let rest = item.strip_suffix('}')?;
    // Only where it follows another brace at the margin is it surely the one to go.
    if !rest.trim_end().ends_with("\n}") {
        return None;
    }
    Some(Repair { text: rest.into(), at: rest.len(), why: "there is a closing brace too many" })
}

/// The end of the first block that the indentation ends, and no brace does.
fn end_of_open_block(item: &str) -> Option<usize> {
    // For each open block, how far in the line of its brace stands.
    let mut open_indents = Vec::new();
    let mut indent = 0;
    let mut previous_end = 0;
    for token in code(item) {
        if let Some((_, margin)) = item[previous_end..token.at].rsplit_once('\n') {
            indent = margin.len();
            if let Some(&block) = open_indents.last()
                && (indent < block || indent == block && token.text != "}")
            {
                return Some(previous_end);
            }
        }
        if token.text == "{" {
            open_indents.push(indent);
        } else if token.text == "}" {
            open_indents.pop();
        }
        previous_end = token.end();
    }
    None
}
