//! Who gets each submission's mark. It is told by an ID or a whole name, and never guessed.

pub mod class_list;
mod moodle;
mod names_line;
pub mod same_team;
pub mod shares;
