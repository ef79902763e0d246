//! The files of Rust that the game is compiled from.

use std::fs::read_to_string;

use super::rules;
use super::tokens::tokens;

pub const LIBRARY: &str = "src/lib.rs";
pub const MAIN: &str = "src/main.rs";

/// The path and text of `root` and of its modules.
pub fn under(root: &str) -> Vec<(String, String)> {
    let (mut files, mut wanted) = (Vec::new(), vec![root.to_owned()]);
    while let Some(path) = wanted.pop() {
        if let Ok(text) = read_to_string(&path) {
            wanted.extend(rules::modules(&path, &tokens(&text)).concat());
            files.push((path, text));
        }
    }
    files
}

pub fn all() -> Vec<(String, String)> {
    [under(LIBRARY), under(MAIN)].concat()
}
