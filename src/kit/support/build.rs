//! Cargo runs this before it compiles the game. It stops at a function whose first line has changed.

mod first_line;

use std::fs::{read_to_string, write};
use std::path::Path;

const FIRST_LINES: &str = "support/first_lines.txt";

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
    declare_private_modules();
}

/// The tests mount lib.rs as a module, where `crate::name` cannot reach a private `mod name;`.
fn declare_private_modules() {
    println!("cargo::rerun-if-changed=src/lib.rs");
    let library = read_to_string("src/lib.rs").unwrap_or_default();
    let names = library.lines().filter_map(|line| line.strip_prefix("mod ")?.split_once(';'));
    let modules: String = names.map(|(name, _)| format!("pub mod {name};")).collect();
    let code = format!(
        "macro_rules! private_modules {{ () => {{
            #[allow(warnings)] #[path = \"../src\"] mod declared_again {{ use super::*; {modules} }}
            #[allow(warnings)] use declared_again::*;
        }} }}"
    );
    let folder = std::env::var_os("OUT_DIR").expect("Cargo sets it");
    write(Path::new(&folder).join("private_modules.rs"), code).expect("target/ can be written");
}
