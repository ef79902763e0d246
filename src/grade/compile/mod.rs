//! From a student's files to WebAssembly. It calls rustc itself, so nothing of the student's
//! Cargo set-up is run, and no earlier result can be taken for this one.

pub mod diagnostics;
pub mod harness;
pub mod limits;
pub mod pieces;
pub mod project;
mod splice;
pub mod steps;
pub mod toolchain;
pub mod whole;
