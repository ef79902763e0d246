//! The functions that the handout asks for, as `build.rs` found them.

use super::function::Function;

pub static FUNCTIONS: &[Function] = include!(concat!(env!("OUT_DIR"), "/functions.rs"));
