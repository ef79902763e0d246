//! The sheets where the teacher types. The marker changes only its own cells, and adds rows.

pub mod comments;
pub mod entry;
pub mod form;
pub mod history;
pub mod placing;
pub mod problem;
pub mod review;
pub mod reviews;
pub mod rewrite;
pub mod sheet;
