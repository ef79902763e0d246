//! Groups a listing by the names at its top, since those say whose each file is.

use super::entry::Entry;

/// A name at the top of a download, and all that is under it.
#[derive(Clone, Copy)]
pub struct TopLevelEntry<'a> {
    pub name: &'a str,
    pub entries: &'a [Entry],
}

impl<'a> TopLevelEntry<'a> {
    /// `entries` are in the order of their paths.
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
        self.entries.iter().any(Entry::may_be_work)
    }

    /// Whether it is a folder or archive with what may be work inside.
    pub fn may_hold_work(&self) -> bool {
        self.may_be_work() && !self.is_code()
    }
}
