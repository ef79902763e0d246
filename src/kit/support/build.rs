//! Cargo runs this before it compiles the game.

use std::fs::{read_to_string, write};
use std::path::Path;

use marking::first_line;
use marking::freshness::{self, FIRST_LINES};
use marking::tokens::{start, tokens};
use marking::{sources, unworkable};

fn main() {
    println!("cargo::rerun-if-changed=src");
    println!("cargo::rerun-if-changed={FIRST_LINES}");
    println!("cargo::rustc-env=CHECKSUM_OF_SOURCES={}", freshness::checksum());
    stop_at_changed_first_lines();
    stop_at_unworkable_ideas();
    declare_private_modules();
}

fn stop_at_unworkable_ideas() {
    let files = sources::all();
    let all: Vec<&str> = files.iter().flat_map(|(_, text)| tokens(text)).collect();
    for (path, text) in &files {
        let tokens = tokens(text);
        if let Some((index, why)) = unworkable::first(&tokens, &all) {
            let line = text[..start(text, tokens[index])].matches('\n').count() + 1;
            println!("cargo::error={path}, line {line}: {why}.");
        }
    }
}

fn stop_at_changed_first_lines() {
    let first_lines = read_to_string(FIRST_LINES).unwrap_or_default();
    for (file, right) in first_lines.lines().filter_map(|line| line.split_once(": ")) {
        let Ok(source) = read_to_string(file) else { continue };
        if let Some(sentence) = first_line::changed(&source, right) {
            println!("cargo::error={file}: {sentence}");
        }
    }
}

/// The tests mount lib.rs as a module, where `crate::name` cannot reach a private `mod name;`.
fn declare_private_modules() {
    let library = read_to_string("src/lib.rs").unwrap_or_default();
    let mut modules = String::new();
    for (name, _) in library.lines().filter_map(|line| line.strip_prefix("mod ")?.split_once(';')) {
        modules += &format!("pub mod {name};");
    }
    let code = format!(
        "macro_rules! private_modules {{ () => {{
            #[allow(warnings)] #[path = \"../src\"] mod declared_again {{ use super::*; {modules} }}
            #[allow(warnings)] use declared_again::*;
        }} }}"
    );
    let folder = std::env::var_os("OUT_DIR").expect("Cargo sets it");
    write(Path::new(&folder).join("private_modules.rs"), code).expect("target/ can be written");
}
