//! Lists every file of one submission, through any archives, and reads those that may be Rust.

use std::collections::BTreeSet;
use std::io;

use super::archive;
use super::entry::{Content, Entry};
use super::limits::{Limits, MOST_NESTING};
use super::obstacle::{Obstacle, ReadError};
use crate::grade::intake::encoding::decode;
use crate::kit::support::marking::limits::{MOST_BYTES_IN_ALL, MOST_BYTES_OF_TEXT};
use crate::kit::support::marking::receipt::RECEIPT;

/// Each path runs from the top of the submission.
#[derive(Default)]
pub struct Gathered {
    pub texts: Vec<TextFile>,
    pub others: Vec<Entry>,
    /// What may have held work.
    pub unread: Vec<UnreadFile>,
    limits: Limits,
    bytes_of_texts: u64,
}

/// A file that may be Rust.
pub struct TextFile {
    pub entry: Entry,
    pub text: String,
}

pub struct UnreadFile {
    pub entry: Entry,
    pub why: Obstacle,
}

/// An error is the machine's fault.
pub fn gather(entries: &[Entry]) -> io::Result<Gathered> {
    let mut gathered = Gathered::default();
    gathered.add_all(entries, &[], 0)?;
    Ok(gathered)
}

impl Gathered {
    /// `within` is the path of the archive that they are in, and `depth` counts such archives.
    fn add_all(&mut self, entries: &[Entry], within: &[String], depth: usize) -> io::Result<()> {
        let support = support_folders(entries);
        for entry in entries {
            if !entry.is_file() || is_in_any(entry, &support) {
                continue;
            }
            let entry = Entry { path: [within, &entry.path].concat(), ..entry.clone() };
            if let Err(error) = self.add(&entry, depth) {
                self.unread.push(UnreadFile { entry, why: error.obstacle()? });
            }
        }
        Ok(())
    }

    fn add(&mut self, entry: &Entry, depth: usize) -> Result<(), ReadError> {
        if entry.is_archive() {
            return self.add_archive(entry, depth);
        }
        if entry.has_ending(&[".rs", ".txt"]) && !is_kits_check(entry) && entry.name() != RECEIPT {
            return self.add_text(entry);
        }
        // A large file that is not code is worth a word only if the project turns out to need it.
        if let Content::Unread(why) = &entry.content
            && !matches!(why, Obstacle::OverBytes(_))
        {
            return Err(ReadError::Work(why.clone()));
        }
        self.others.push(entry.clone());
        Ok(())
    }

    fn add_archive(&mut self, entry: &Entry, depth: usize) -> Result<(), ReadError> {
        if depth == MOST_NESTING {
            return Err(ReadError::Work(Obstacle::Nested(MOST_NESTING)));
        }
        let inside = archive::list(entry, &mut self.limits)?;
        self.add_all(&inside, &entry.path, depth + 1).map_err(ReadError::Machine)
    }

    fn add_text(&mut self, entry: &Entry) -> Result<(), ReadError> {
        if self.bytes_of_texts > MOST_BYTES_IN_ALL {
            return Err(ReadError::Work(Obstacle::AfterBytes(MOST_BYTES_IN_ALL)));
        }
        let bytes = match entry.read(MOST_BYTES_OF_TEXT) {
            Ok(bytes) => bytes,
            Err(error) => {
                // It may have been read up to the limit.
                self.bytes_of_texts += MOST_BYTES_OF_TEXT;
                return Err(error);
            }
        };
        self.bytes_of_texts += bytes.len() as u64;
        self.texts.push(TextFile { entry: entry.clone(), text: decode(&bytes) });
        Ok(())
    }
}

/// The paths of kits' `support/` folders, which are never the student's work. They are known by
/// the crates in them, since a student may give a folder that name too.
fn support_folders(entries: &[Entry]) -> BTreeSet<&[String]> {
    let mut folders = BTreeSet::new();
    for entry in entries {
        if let [.., support, part, manifest] = &entry.path[..]
            && support == "support"
            && ["window", "checks", "tools"].contains(&part.as_str())
            && manifest == "Cargo.toml"
        {
            folders.insert(&entry.path[..entry.path.len() - 2]);
        }
    }
    folders
}

fn is_in_any(entry: &Entry, folders: &BTreeSet<&[String]>) -> bool {
    (1..entry.path.len()).any(|depth| folders.contains(&entry.path[..depth]))
}

/// Kits with no `support/` have their checks in `tests/`.
fn is_kits_check(entry: &Entry) -> bool {
    let checks = ["checks", "steps.rs", "first_lines.txt"];
    entry.path.windows(2).any(|pair| pair[0] == "tests" && checks.contains(&pair[1].as_str()))
}
