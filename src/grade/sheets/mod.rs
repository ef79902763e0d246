//! The teacher's own files: their sheet, and their gradebook's export.

pub mod gradebook;
pub mod partners;
pub mod table;
pub mod teacher;
