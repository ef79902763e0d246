//! Marks a class: submissions -> sandbox -> marks -> report.

pub mod class;
mod compile;
pub mod gradescope;
mod intake;
mod marker;
mod marks;
mod report;
mod row;
mod sandbox;
mod source;
mod style;
mod width;

// The student's own checks word these, so both say the same.
#[allow(dead_code)]
#[path = "../../assets/kit/tests/checks/outcome.rs"]
mod outcome;
