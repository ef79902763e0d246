//! Runs the checks on compiled work.

mod compile_failures;
pub mod observe;
pub mod run;
pub mod sandbox;
pub mod style;
mod width;
