//! The marks folder. A run writes a draft inside it, which takes effect only when it is whole.

use std::path::{Path, PathBuf};
use std::{fs, io, path};

use serde::{Deserialize, Serialize};
use tempfile::TempDir;
use walkdir::WalkDir;

use super::intake::Submission;
use super::options::Options;
use crate::kit::folder::{is_new_or_empty, write_file};

const MEMORY: &str = "kept/class.json";
const DRAFT: &str = ".marking-draft-";

/// What one run leaves for the next.
#[derive(Default, Serialize, Deserialize)]
pub struct Memory {
    pub options: Options,
    /// Everyone who was ever in the download, so that no page's name passes to another.
    pub seats: Vec<Seat>,
}

#[derive(Serialize, Deserialize)]
pub struct Seat {
    key: String,
    /// A row's name can change later, when a namesake hands in.
    pub first_name: String,
    pub slug: String,
}

impl Memory {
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
        let kept = fs::read(out.join(MEMORY)).ok();
        match (kept.and_then(|json| serde_json::from_slice(&json).ok()), is_update) {
            (Some(memory), true) => Ok(memory),
            (Some(_), false) => Err(format!(
                "\"{name}\" is not empty: add --update to bring its marks up to date, \
                 or name a new or empty folder."
            )),
            (None, true) if out.join("marks.csv").exists() => Err(format!(
                "\"{name}\" is from an earlier release, or has lost its {MEMORY}, so it cannot be \
                 updated and was left as it is: mark into a new folder, copy your own marks into \
                 its teacher.csv, and update that one."
            )),
            (None, _) => Err(format!(
                "\"{name}\" is not empty, and may hold your own marks: name a new or empty folder."
            )),
        }
    }

    /// What a submission's files are called. The number keeps two apart on any file system.
    pub fn slug(&mut self, Submission { key, name, .. }: &Submission) -> String {
        if let Some(seat) = self.seats.iter().find(|seat| seat.key == *key) {
            return seat.slug.clone();
        }
        let words = name.split(|letter: char| !letter.is_alphanumeric());
        let words = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
        let slug = format!("{:03}-{words:.40}", self.seats.len() + 1);
        self.seats.push(Seat { key: key.into(), first_name: name.into(), slug: slug.clone() });
        slug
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
    pub fn finish(self, memory: &Memory, outdated: &[String]) -> io::Result<()> {
        self.write(MEMORY, serde_json::to_vec(memory)?)?;
        self.put_in_place(MEMORY.as_ref())?;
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
