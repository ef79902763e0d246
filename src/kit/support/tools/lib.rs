//! What the commands share. You need not read this folder.

pub mod compiler;
pub mod imports;
pub mod project;
pub mod watcher;
