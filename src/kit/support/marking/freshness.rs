//! Cargo goes by dates, so it misses an older file that was copied back over a newer one.

use std::fs::File;
use std::time::SystemTime;

use super::{receipt, sources};

/// The file and first line of each function to write. Both build scripts watch its date.
pub const FIRST_LINES: &str = "support/first_lines.txt";

/// Of the game's code as it is now. The build script notes it, and the checks compare.
pub fn checksum() -> String {
    let mut code = String::new();
    for (path, text) in sources::all() {
        code += &path;
        code += &text;
    }
    format!("{:08x}", receipt::checksum(code.as_bytes()))
}

/// Makes the next build compile the game again, whatever the dates of its files.
pub fn force_rebuild() {
    // If this fails, the checks still notice an old build.
    if let Ok(file) = File::options().write(true).open(FIRST_LINES) {
        let _ = file.set_modified(SystemTime::now());
    }
}
