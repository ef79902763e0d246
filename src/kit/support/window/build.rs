//! Cargo runs this before it compiles the window. It writes the table that `table.rs` includes.

#[allow(dead_code)] // Only `{:?}` reads the fields here.
mod function;

use std::path::Path;
use std::{env, fs};

use function::Function;

/// The name, step and file of each function that the handout asks for.
#[rustfmt::skip]
const WANTED: &[(&str, usize, &str)] = &[/* {{functions}} */];

fn main() {
    println!("cargo::rerun-if-changed=../first_lines.txt");
    let mut functions = Vec::new();
    for &(name, step, file) in WANTED {
        let path = format!("../../{file}");
        println!("cargo::rerun-if-changed={path}");
        let source = fs::read_to_string(path).unwrap_or_default();
        functions.push(Function::find(name, step, file, &source));
    }
    let folder = env::var_os("OUT_DIR").expect("Cargo sets it");
    let table = format!("&{functions:?}");
    fs::write(Path::new(&folder).join("functions.rs"), table).expect("target/ can be written");
}
