//! From a download to each student's files. Nothing is unpacked under a name that a zip chose.

pub mod download;
mod encoding;
mod finding;
mod gather;
mod label;
pub mod roster;
pub mod work;

pub use finding::Finding;
