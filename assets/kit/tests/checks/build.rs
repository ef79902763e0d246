//! Cargo runs this before it compiles the game. It stops at a function whose first line has changed.

mod first_line;

use std::fs::read_to_string;

const FIRST_LINES: &str = "tests/first_lines.txt";

fn main() {
    println!("cargo::rerun-if-changed={FIRST_LINES}");
    let first_lines = read_to_string(FIRST_LINES).unwrap_or_default();
    for (file, right) in first_lines.lines().filter_map(|line| line.split_once(": ")) {
        println!("cargo::rerun-if-changed={file}");
        let source = read_to_string(file).ok();
        if let Some(sentence) = source.and_then(|source| first_line::changed(&source, right)) {
            println!("cargo::error={file}: {sentence}");
        }
    }
}
