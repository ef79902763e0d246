//! Lists what the teacher gave, and divides it by the names at its top.

use std::ffi::OsStr;
use std::io;
use std::path::Path;

use walkdir::WalkDir;

use super::archive::Opener;
use super::encoding::utf8_or_latin1;
use super::entry::{Content, Entry, ReadError};
use super::finding::Obstacle;

const MOST_FOLDERS_DEEP: usize = 100;

/// A name at the top of a download, and all that is under it.
#[derive(Clone, Copy)]
pub struct TopLevelEntry<'a> {
    pub name: &'a str,
    pub entries: &'a [Entry],
}

impl<'a> TopLevelEntry<'a> {
    pub fn all(entries: &'a [Entry]) -> Vec<Self> {
        let groups = entries.chunk_by(|a, b| a.path[0] == b.path[0]);
        groups.map(|entries| Self { name: &entries[0].path[0], entries }).collect()
    }

    /// `None` if it is a folder.
    pub fn file(&self) -> Option<&'a Entry> {
        self.entries.last().filter(|entry| entry.path.len() == 1 && entry.is_file())
    }

    pub fn is_code(&self) -> bool {
        self.file().is_some_and(Entry::is_code)
    }

    pub fn may_be_work(&self) -> bool {
        self.entries.iter().any(|entry| entry.is_code() || entry.is_archive())
    }

    /// A folder or archive that may hold work.
    pub fn is_holder(&self) -> bool {
        self.may_be_work() && !self.is_code()
    }
}

/// In the order of their paths.
pub fn list(path: &Path) -> Result<Vec<Entry>, ReadError> {
    if path.is_dir() {
        return walk(path).map_err(ReadError::Machine);
    }
    let name = name_of(path.file_name().unwrap_or_default());
    let file = Entry { path: vec![name], content: Content::OnDisk(path.into()), sent: 0 };
    if file.is_code() && path.exists() { Ok(vec![file]) } else { Opener::unlimited().list(&file) }
}

fn name_of(name: &OsStr) -> String {
    utf8_or_latin1(name.as_encoded_bytes())
}

fn walk(folder: &Path) -> io::Result<Vec<Entry>> {
    let mut entries = Vec::new();
    let mut all = WalkDir::new(folder).min_depth(1).max_depth(MOST_FOLDERS_DEEP).into_iter();
    while let Some(found) = all.next().transpose()? {
        let content = match found.file_type() {
            kind if kind.is_dir() => Content::Folder,
            kind if kind.is_file() => Content::OnDisk(found.path().into()),
            _ => Content::Unread(Obstacle::Link),
        };
        let path = found.path().strip_prefix(folder).unwrap_or(found.path());
        let entry = Entry::new(path.iter().map(name_of).collect(), content);
        if matches!(entry.content, Content::Litter) && found.file_type().is_dir() {
            all.skip_current_dir();
        }
        entries.push(entry);
    }
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(entries)
}
