//! The marks folder. A run writes a draft inside it, which takes effect only when it is whole.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io, path};

use serde::{Deserialize, Serialize};
use tempfile::TempDir;
use walkdir::WalkDir;

use super::options::Options;
use super::page_name::PageName;
use super::sheets::teacher::history::History;
use crate::kit::folder::{is_new_or_empty, write_file};

const SAVED_RUN: &str = "kept/class.json";
const DRAFT: &str = ".marking-draft-";

/// What one run leaves for the next.
#[derive(Default, Serialize, Deserialize)]
pub struct SavedRun {
    pub options: Options,
    /// Everyone who was ever in the download, so that no page's name passes to another.
    #[serde(rename = "seats")]
    pub pages: Vec<PageName>,
    // A folder of version 2 has none of the rest.
    #[serde(default)]
    pub history: History,
    /// Of the sheets of marks, as they were written.
    #[serde(default)]
    pub checksums: BTreeMap<String, u32>,
    /// The date of the teacher.csv that was read.
    #[serde(default)]
    pub sheet_saved_at: Option<SystemTime>,
    /// Those of partners with a mark of their own.
    #[serde(default)]
    pub further_pages: Vec<String>,
}

impl SavedRun {
    /// The error is a sentence.
    pub fn read(input: &Path, out: &Path, is_update: bool) -> Result<Self, String> {
        let name = out.display();
        let whole = path::absolute(out).unwrap_or_default();
        let nearest: Option<PathBuf> = whole.ancestors().find_map(|path| path.canonicalize().ok());
        if nearest.zip(input.canonicalize().ok()).is_some_and(|(out, all)| out.starts_with(all)) {
            return Err(format!(
                "\"{name}\" is among the submissions, which are never changed: name another --out."
            ));
        }
        let cannot = |error| format!("The marks cannot be written to \"{name}\": {error}.");
        remove_drafts(out).map_err(cannot)?;
        if is_new_or_empty(out).map_err(cannot)? {
            return Ok(Self::default());
        }
        let kept = fs::read(out.join(SAVED_RUN)).ok();
        match (kept.and_then(|json| serde_json::from_slice(&json).ok()), is_update) {
            (Some(run), true) => Ok(run),
            (Some(_), false) => Err(format!(
                "\"{name}\" is not empty: add --update to bring its marks up to date, \
                 or name a new or empty folder."
            )),
            (None, true) if out.join("marks.csv").exists() => Err(format!(
                "\"{name}\" is from an earlier release, or has lost its {SAVED_RUN}, so it cannot be \
                 updated and was left as it is: mark into a new folder, copy your own marks into \
                 its teacher.csv, and update that one."
            )),
            (None, _) => Err(format!(
                "\"{name}\" is not empty, and may hold your own marks: name a new or empty folder."
            )),
        }
    }
}

/// A run that was killed leaves its draft.
fn remove_drafts(out: &Path) -> io::Result<()> {
    let entries = fs::read_dir(out).into_iter().flatten().flatten();
    let mut drafts = entries.filter(|one| one.file_name().to_string_lossy().starts_with(DRAFT));
    drafts.try_for_each(|draft| fs::remove_dir_all(draft.path()))
}

pub struct Draft<'a> {
    pub out: &'a Path,
    folder: TempDir,
}

impl<'a> Draft<'a> {
    pub fn new(out: &'a Path) -> io::Result<Self> {
        fs::create_dir_all(out)?;
        Ok(Self { out, folder: TempDir::with_prefix_in(DRAFT, out)? })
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
    pub fn finish(self, run: &SavedRun, outdated: &[String]) -> io::Result<()> {
        self.write(SAVED_RUN, serde_json::to_vec(run)?)?;
        self.put_in_place(SAVED_RUN.as_ref())?;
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

    fn put_in_place(&self, path: &Path) -> io::Result<()> {
        let place = self.out.join(path);
        fs::create_dir_all(place.with_file_name(""))?;
        fs::rename(self.folder.path().join(path), place).map_err(|error| {
            let path = path.display();
            io::Error::other(format!("{path} cannot be replaced ({error}): close it, and update"))
        })
    }
}
