//! A run writes into a draft inside the marks folder, which takes effect only when it is whole.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;
use walkdir::WalkDir;

use crate::kit::folder::write_file;

const PREFIX: &str = ".marking-draft-";

pub struct Draft<'a> {
    pub out: &'a Path,
    folder: TempDir,
}

/// A run that was killed leaves its draft.
pub fn remove_old_drafts(out: &Path) -> io::Result<()> {
    let Ok(entries) = fs::read_dir(out) else { return Ok(()) };
    for entry in entries.flatten() {
        if entry.file_name().to_string_lossy().starts_with(PREFIX) {
            fs::remove_dir_all(entry.path())?;
        }
    }
    Ok(())
}

impl<'a> Draft<'a> {
    pub fn new(out: &'a Path) -> io::Result<Self> {
        fs::create_dir_all(out)?;
        Ok(Self { out, folder: TempDir::with_prefix_in(PREFIX, out)? })
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.folder.path().join(path)
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) -> io::Result<()> {
        write_file(&self.path(path), contents)
    }

    /// This run's file, or else the last run's.
    pub fn read(&self, path: &str) -> io::Result<String> {
        let own = self.path(path);
        fs::read_to_string(if own.exists() { own } else { self.out.join(path) })
    }

    /// Moves each file into place. Whatever is `outdated` goes, unless there is a new one.
    pub fn finish(self, outdated: &[String]) -> io::Result<()> {
        for path in outdated {
            let old = self.out.join(path);
            if old.is_dir() {
                fs::remove_dir_all(old)?;
            } else if old.exists() && !self.path(path).exists() {
                fs::remove_file(old)?;
            }
        }
        for entry in WalkDir::new(&self.folder).sort_by_file_name() {
            let entry = entry?;
            if entry.file_type().is_file() {
                self.put_in_place(entry.path().strip_prefix(&self.folder).unwrap_or(entry.path()))?;
            }
        }
        Ok(())
    }

    pub fn put_in_place(&self, path: &Path) -> io::Result<()> {
        let place = self.out.join(path);
        fs::create_dir_all(place.with_file_name(""))?;
        fs::rename(self.folder.path().join(path), place).map_err(|error| {
            let path = path.display();
            io::Error::other(format!("{path} cannot be replaced ({error}): close it, and update"))
        })
    }
}
