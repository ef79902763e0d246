//! Finds what the teacher's marker would not compile, so that `cargo test` says so first.

use std::fs::read_to_string;

use super::tokens::tokens;
use crate::rules;

/// The path and text of `root` and its modules. Cargo runs the checks in the project's folder.
pub fn sources(root: &str) -> Vec<(String, String)> {
    let (mut files, mut wanted) = (Vec::new(), vec![root.to_owned()]);
    while let Some(path) = wanted.pop() {
        if let Ok(text) = read_to_string(&path) {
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

/// The marker compiles these, but has no date, files or threads to run them with.
pub fn warning() -> Option<String> {
    sources("src/lib.rs").iter().find_map(|(path, text)| {
        let tokens = tokens(text);
        let is_lacking = |row: &&[&str]| matches!(row, ["SystemTime" | "fs" | "File" | "thread", ":", ":"]);
        let name = tokens.windows(3).find(is_lacking)?[0];
        Some(format!(
            "{path} uses `{name}`, which neither your page nor the marker has, so a check that \
             comes to it will wait for your teacher. `get_time()` and `include_bytes!` work everywhere."
        ))
    })
}
