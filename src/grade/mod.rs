//! Marks a class: submissions -> sandbox -> marks -> report.

mod build;
mod cache;
mod check;
pub mod class;
mod compare;
mod folder;
pub mod gradescope;
pub mod intake;
mod marker;
mod marks;
mod not_judged;
mod note;
pub mod options;
mod page_name;
mod report;
mod scheme;
mod sheets;
pub mod single;
mod source;
mod summary;
mod teacher_files;
mod work;

// The student's own checks word these, so both say the same.
#[path = "../../assets/kit/tests/checks/outcome.rs"]
mod outcome;
#[path = "../../assets/kit/tests/checks/rules.rs"]
mod rules;
