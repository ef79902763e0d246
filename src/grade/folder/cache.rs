//! Keeps each submission's marks and game, so that an update compiles only what has changed.

use std::io::{self, Write};
use std::sync::LazyLock;

use anyhow::{Context, Result};
use flate2::{Crc, CrcWriter};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::draft::Draft;
use crate::grade::build::game::Game;
use crate::grade::intake::{Found, Submission};
use crate::grade::marks::Marks;
use crate::grade::own_source;
use crate::grade::work::Work;

/// Another release may give other marks.
static THIS_RELEASE: LazyLock<u32> = LazyLock::new(checksum_of_this_release);

#[derive(Serialize, Deserialize)]
pub struct CacheEntry {
    /// A checksum of all that the marks and the game depend on.
    pub key: String,
    pub marks: Marks,
    pub game: Option<Game>,
}

/// An entry without its game, which is nearly all of its size.
#[derive(Deserialize)]
struct WithoutGame {
    marks: Marks,
}

/// Where the entry of the submission with this page is, in the marks folder.
pub fn path(page: &str) -> String {
    format!("kept/{page}.json")
}

pub fn store(draft: &Draft, page: &str, entry: &CacheEntry) -> Result<()> {
    Ok(draft.write(&path(page), serde_json::to_vec(entry)?)?)
}

pub fn load(draft: &Draft, page: &str) -> Result<CacheEntry> {
    read(draft, page)
}

pub fn load_marks(draft: &Draft, page: &str) -> Result<Marks> {
    Ok(read::<WithoutGame>(draft, page)?.marks)
}

fn read<T: DeserializeOwned>(draft: &Draft, page: &str) -> Result<T> {
    const CHANGED: &str = "something else changed the folder meanwhile";
    let json = draft.read(&path(page)).context(CHANGED)?;
    serde_json::from_str(&json).context(CHANGED)
}

/// A checksum of the work alone. teacher.csv holds it, so it must be the same in every release.
/// It begins with a letter, so that a spreadsheet leaves it as it is.
pub fn version(submission: &Submission, work: Option<&Work>) -> Result<String> {
    let mut sum = CrcWriter::new(io::sink());
    match work {
        Some(work) if work.files.iter().any(Option::is_some) => {
            serde_json::to_writer(&mut sum, &work.files)?;
            for (path, bytes) in &work.extras {
                sum.write_all(path.as_bytes())?;
                sum.write_all(bytes)?;
            }
        }
        _ => submission.sample(&mut sum),
    }
    Ok(format!("v{:08x}", sum.crc().sum()))
}

pub fn key(version: &str, found: &Found, has_play: bool) -> Result<String> {
    let Found { work, findings, receipt, .. } = found;
    let mut sum = CrcWriter::new(io::sink());
    serde_json::to_writer(&mut sum, &(work, findings, receipt, has_play, *THIS_RELEASE))?;
    Ok(format!("{version}-{:08x}", sum.crc().sum()))
}

fn checksum_of_this_release() -> u32 {
    let mut sum = Crc::new();
    for (_, bytes) in own_source::files() {
        sum.update(bytes);
    }
    sum.sum()
}
