//! Lists and reads what is in a folder or an archive. It knows no student and no game.

pub mod archive; // lists a zip, a tar or a 7z
pub mod download; // lists what the teacher gave
pub mod entry; // one file or folder
pub mod gather; // one submission's files, through its archives
pub mod limits;
pub mod obstacle; // why a file was not read
mod seven_z_memory;
mod spool; // tar and 7z
pub mod top_level; // a listing, grouped by the names at its top
mod zip_directory;
