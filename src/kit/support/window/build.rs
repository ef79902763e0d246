//! Cargo runs this before it compiles the window. It writes the facts that `table.rs` includes.

#[allow(dead_code)] // Only `{:?}` reads the fields here.
mod function;
#[allow(dead_code)]
mod habits;

use std::path::Path;
use std::{env, fs};

use marking::sources;
use marking::tokens::tokens;

use function::Function;
use habits::Habits;

/// The name, step and file of each function that the handout asks for.
#[rustfmt::skip]
const WANTED: &[(&str, usize, &str)] = &[/* {{functions}} */];

fn main() {
    println!("cargo::rerun-if-changed=../first_lines.txt");
    println!("cargo::rerun-if-changed=../../src");
    env::set_current_dir("../..").expect("this package is inside the project");
    write("functions.rs", &format!("&{:?}", functions()));
    write("habits.rs", &format!("{:?}", habits()));
}

fn functions() -> Vec<Function> {
    let mut functions = Vec::new();
    for &(name, step, file) in WANTED {
        let source = fs::read_to_string(file).unwrap_or_default();
        functions.push(Function::find(name, step, file, &source));
    }
    functions
}

fn habits() -> Habits {
    let files = sources::all();
    let all: Vec<&str> = files.iter().flat_map(|(_, text)| tokens(text)).collect();
    let main = fs::read_to_string(sources::MAIN).unwrap_or_default();
    Habits::of(&all, &tokens(&main), &tokens(include_str!("given_main.txt")))
}

fn write(name: &str, code: &str) {
    let folder = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(Path::new(&folder).join(name), code).expect("target/ can be written");
}
