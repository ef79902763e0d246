//! From a student's files to WebAssembly. It calls rustc itself, so nothing of the student's
//! Cargo set-up is run, and no earlier result can be taken for this one.

pub mod diagnostics;
pub mod game;
pub mod harness;
pub mod limits;
pub mod project;
mod splice;
pub mod status;
pub mod steps;
pub mod student_items;
pub mod temporary;
pub mod toolchain;
