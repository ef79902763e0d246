//! The files that are handed in.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use walkdir::{DirEntry, WalkDir};

const HANDED_IN: [&str; 3] = ["Cargo.toml", "src", "assets"];
/// What editors, file managers and git leave beside a file, in lower case.
const LITTER_STARTS: [&str; 3] = [".", "#", "~$"];
const LITTER_ENDS: [&str; 10] = [
    "~",
    ".bak",
    ".orig",
    ".swp",
    ".crswap",
    ".tmp",
    "___",
    ":zone.identifier",
    "thumbs.db",
    "desktop.ini",
];

#[derive(PartialEq)]
pub struct File {
    /// From the project's folder, with `/` between its parts.
    pub path: String,
    pub bytes: Vec<u8>,
}

pub fn read() -> io::Result<Vec<File>> {
    let mut files = Vec::new();
    for top in HANDED_IN {
        let walk = WalkDir::new(top).follow_links(true).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(|entry| !is_litter(entry.path())) {
            match entry {
                Ok(entry) if entry.file_type().is_file() => files.extend(read_one(&entry)?),
                Err(error) if is_fault(&error) => return Err(error.into()),
                _ => {}
            }
        }
    }
    Ok(files)
}

fn read_one(entry: &DirEntry) -> io::Result<Option<File>> {
    let path = entry.path().to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    match fs::read(entry.path()) {
        Ok(bytes) => Ok(Some(File { path, bytes })),
        // An editor's temporary file has gone again.
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(io::Error::other(format!("{path} cannot be read ({error})"))),
    }
}

/// A link that leads nowhere or in a circle is none. Emacs leaves one beside each open file.
fn is_fault(error: &walkdir::Error) -> bool {
    let is_unreadable = error.io_error().is_some_and(|error| error.kind() != ErrorKind::NotFound);
    is_unreadable && !error.path().is_some_and(is_litter)
}

fn is_litter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    LITTER_STARTS.iter().any(|start| name.starts_with(start))
        || LITTER_ENDS.iter().any(|end| name.ends_with(end))
}
