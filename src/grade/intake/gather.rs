//! Lists every file of one submission, through any archives, and reads those that may be Rust.

use std::io;

use super::archive::{MOST_NESTING, Opener};
use super::encoding::decode;
use super::entry::{Content, Entry, ReadError};
use super::finding::Obstacle;

const MOST_BYTES_OF_A_FILE: u64 = 1 << 20;
const MOST_BYTES: u64 = 16 << 20;

/// Each path runs from the top of the submission.
#[derive(Default)]
pub struct Gathered {
    pub code: Vec<(Entry, String)>,
    pub others: Vec<Entry>,
    /// What may have held work.
    pub unread: Vec<(Entry, Obstacle)>,
    opener: Opener,
    bytes: u64,
}

/// An error is the machine's fault.
pub fn gather(entries: &[Entry]) -> io::Result<Gathered> {
    let mut gathered = Gathered::default();
    gathered.read_all(entries, &[], 0)?;
    Ok(gathered)
}

impl Gathered {
    fn read_all(&mut self, entries: &[Entry], within: &[String], depth: usize) -> io::Result<()> {
        for entry in entries.iter().filter(|entry| entry.is_file()) {
            let entry = Entry { path: [within, &entry.path].concat(), ..entry.clone() };
            if let Err(fault) = self.read(&entry, depth) {
                self.unread.push((entry, fault.obstacle()?));
            }
        }
        Ok(())
    }

    fn read(&mut self, entry: &Entry, depth: usize) -> Result<(), ReadError> {
        if entry.is_archive() {
            if depth == MOST_NESTING {
                return Err(ReadError::Work(Obstacle::Nested(MOST_NESTING)));
            }
            let entries = self.opener.list(entry)?;
            self.read_all(&entries, &entry.path, depth + 1).map_err(ReadError::Machine)?;
        } else if entry.has_ending(&[".rs", ".txt"]) && !is_check(entry) {
            if self.bytes > MOST_BYTES {
                return Err(ReadError::Work(Obstacle::AfterBytes(MOST_BYTES)));
            }
            let bytes = entry.read(MOST_BYTES_OF_A_FILE);
            self.bytes += bytes.as_ref().map_or(MOST_BYTES_OF_A_FILE, |bytes| bytes.len() as u64);
            self.code.push((entry.clone(), decode(&bytes?)));
        } else {
            match &entry.content {
                Content::Unread(why) if !matches!(why, Obstacle::OverBytes(_)) => {
                    return Err(ReadError::Work(why.clone()));
                }
                _ => self.others.push(entry.clone()),
            }
        }
        Ok(())
    }
}

/// The kit's checks are not the student's work, whatever they are called.
fn is_check(entry: &Entry) -> bool {
    entry.path.windows(2).any(|pair| {
        // Released kits have them in `tests/`.
        ["support", "tests"].contains(&pair[0].as_str())
            && ["checks", "steps.rs", "first_lines.txt"].contains(&pair[1].as_str())
    })
}
