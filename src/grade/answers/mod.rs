//! Lays the class's answers side by side. Nothing here reads or writes a file.

pub mod groups;
pub mod mistakes;
pub mod pairs;
