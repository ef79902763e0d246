//! How much of a student's project the marker reads. `cargo hand-in` warns of the rest.

/// Of one file of Rust or plain text.
pub const MOST_BYTES_OF_TEXT: u64 = 1 << 20;
/// Of any other file, such as a picture.
pub const MOST_BYTES_OF_A_FILE: u64 = 4 << 20;
/// Of all the text together, and of all the project together.
pub const MOST_BYTES_IN_ALL: u64 = 16 << 20;

/// It will be written to a disk, so no part may name a drive or be too long for one.
pub fn is_plain(path: &str) -> bool {
    let is_odd = |letter: char| letter.is_control() || r#"\:*?"<>|"#.contains(letter);
    path.len() < 200 && !path.contains(is_odd)
}
