//! From a download to each student's files. Nothing is unpacked under a name that an archive chose.

mod archive; // zip, tar and 7z
mod by_hand; // a folder or archive for each student
mod candidate; // what a file of code is
mod copies; // which of several is meant
mod division; // each entry to its student
mod download; // the list of what the teacher gave
pub mod encoding;
mod entry;
mod extras; // the rest of a student's project
mod finding;
mod gather; // one submission's files, through its archives
mod layout; // which layout a download has
pub mod roster; // whose each entry is
mod sections; // classes inside the download
mod services; // the names that they give to files
mod seven_z_memory; // what a 7z may ask for
mod spelling; // whether a text was read in the right encoding
mod submission;
pub mod work; // which game, and which files
mod zip_directory; // names that a zip lists twice

pub use finding::Finding;
pub use submission::{Layout, Submission};
