//! Finds what the teacher's marker would not compile or run, so that the kit says so first.

use std::fs::read_to_string;

use super::tokens::{start, tokens};
use super::{rules, sources};

/// A sentence, with no full stop, for each file that breaks a rule.
pub fn refusals() -> Vec<String> {
    let files = sources::all();
    let can_assemble = files.iter().any(|(_, text)| rules::can_assemble(&tokens(text)));
    let mut refusals = Vec::new();
    for (path, text) in &files {
        let tokens = tokens(text);
        if let Some((index, why)) = rules::refusal(path, &tokens, can_assemble) {
            let before = &text[..start(text, tokens[index])];
            refusals.push(format!("{path}, line {}: {why}", before.matches('\n').count() + 1));
        }
    }
    if let Some(why) = rules::added_crate(&read_to_string("Cargo.toml").unwrap_or_default()) {
        refusals.push(format!("Cargo.toml: {why}"));
    }
    refusals
}

/// The marker compiles these, but has no date, files or threads to run the checks with.
pub fn warning(library: &[(String, String)]) -> Option<String> {
    for (path, text) in library {
        for row in tokens(text).windows(3) {
            if let [name @ ("SystemTime" | "fs" | "File" | "thread"), ":", ":"] = row {
                return Some(format!(
                    "{path} uses `{name}`, which the marker does not have, so a check that comes \
                     to it will wait for your teacher. `get_time()` and `include_bytes!` work everywhere."
                ));
            }
        }
    }
    None
}
