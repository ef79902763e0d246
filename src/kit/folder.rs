//! Writes into folders.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

pub fn is_new_or_empty(folder: &Path) -> io::Result<bool> {
    match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(true),
        entries => Ok(entries?.next().is_none()),
    }
}

/// Makes the folders above it too.
pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    fs::create_dir_all(path.with_file_name(""))?;
    fs::write(path, contents)
}

pub fn write_files(
    folder: &Path,
    files: &[(impl AsRef<Path>, impl AsRef<[u8]>)],
) -> io::Result<()> {
    files.iter().try_for_each(|(path, contents)| write_file(&folder.join(path), contents))
}
