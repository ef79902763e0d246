//! Marks a class: submissions -> sandbox -> marks -> report.

mod charge;
pub mod class;
mod compare;
mod compile;
mod doubt;
mod folder;
mod given;
pub mod gradescope;
pub mod intake;
mod marker;
mod marks;
mod note;
mod observe;
pub mod options;
mod page_name;
mod play;
mod record;
mod report;
mod sandbox;
mod scheme;
mod sheets;
pub mod single;
mod source;
mod style;
mod summary;
mod teacher_files;
mod temporary;
mod trial;
mod width;
mod work;

// The student's own checks word these, so both say the same.
#[path = "../../assets/kit/tests/checks/outcome.rs"]
mod outcome;
#[path = "../../assets/kit/tests/checks/rules.rs"]
mod rules;
