//! Holds the `#[test]` functions that you write in `src/`. `cargo test` runs them after the steps.
//! You need not change this file.

// Your files are compiled again here, with a macroquad that needs no window.
extern crate checks as macroquad;
extern crate checks as window;

#[allow(warnings)]
#[path = "../src/lib.rs"]
mod game;
include!(concat!(env!("OUT_DIR"), "/private_modules.rs"));
private_modules!();

#[allow(unused_imports)]
use game::*;
