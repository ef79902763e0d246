//! Lists what the teacher gave: a folder, an archive or one file of code.

use std::ffi::OsStr;
use std::io;
use std::path::Path;

use walkdir::WalkDir;

use super::archive;
use super::entry::{Content, Entry};
use super::limits::Limits;
use super::obstacle::{Obstacle, ReadError};
use crate::grade::intake::encoding::utf8_or_latin1;

const MOST_FOLDERS_DEEP: usize = 100;

/// In the order of their paths.
pub fn list(path: &Path) -> Result<Vec<Entry>, ReadError> {
    if path.is_dir() {
        return walk(path).map_err(ReadError::Machine);
    }
    let name = name_of(path.file_name().unwrap_or_default());
    let file = Entry { path: vec![name], content: Content::OnDisk(path.into()), sent: 0 };
    if file.is_code() && path.exists() {
        return Ok(vec![file]);
    }
    archive::list(&file, &mut Limits::unlimited())
}

fn name_of(name: &OsStr) -> String {
    utf8_or_latin1(name.as_encoded_bytes())
}

fn walk(folder: &Path) -> io::Result<Vec<Entry>> {
    let mut entries = Vec::new();
    let mut walker = WalkDir::new(folder).min_depth(1).max_depth(MOST_FOLDERS_DEEP).into_iter();
    while let Some(found) = walker.next() {
        let found = found?;
        let is_folder = found.file_type().is_dir();
        let content = if is_folder {
            Content::Folder
        } else if found.file_type().is_file() {
            Content::OnDisk(found.path().into())
        } else {
            Content::Unread(Obstacle::Link)
        };
        let path = found.path().strip_prefix(folder).unwrap_or(found.path());
        let entry = Entry::new(path.iter().map(name_of).collect(), content);
        if is_folder && entry.is_litter() {
            walker.skip_current_dir();
        }
        entries.push(entry);
    }
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(entries)
}
