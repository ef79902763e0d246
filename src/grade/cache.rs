//! Keeps each submission's marks and game, so that an update compiles only what has changed.

use std::io::{self, Write};
use std::sync::LazyLock;

use flate2::CrcWriter;

use super::folder::Draft;
use super::gradescope::source_files;
use super::intake::{Submission, work};
use super::marks::Marks;
use super::options::Options;
use super::source::reference::Reference;

/// Another release may give other marks.
static MARKER: LazyLock<u32> =
    LazyLock::new(|| checksum(source_files().iter().map(|(_, bytes)| *bytes)));

pub struct CacheEntry {
    pub slug: String,
    pub solution: Option<&'static Reference>,
    /// Of the work alone. It begins with a letter, so that a spreadsheet leaves it as it is.
    pub version: String,
    /// Of all that the marks and the game depend on.
    key: String,
}

impl CacheEntry {
    pub fn of(submission: &Submission, slug: &str, options: &Options) -> io::Result<Self> {
        let (work, findings) = work::find(submission, options.kit())?;
        let mut sum = CrcWriter::new(io::sink());
        if let Some(work) = &work {
            serde_json::to_writer(&mut sum, &work.files)?;
            for (path, bytes) in &work.extras {
                sum.write_all(path.as_bytes())?;
                sum.write_all(bytes)?;
            }
        } else {
            submission.sample(&mut sum);
        }
        let version = format!("v{:08x}", sum.crc().sum());
        let solution = work.map(|work| work.solution);
        let rest = (findings, solution.map(|one| one.kit.name), options.has_play(), *MARKER);
        let key = format!("{version}-{:08x}", checksum([&serde_json::to_vec(&rest)?[..]]));
        Ok(Self { slug: slug.into(), solution, version, key })
    }

    /// The game waits where the page will be, which is the only place that it is kept.
    pub fn keep(&self, draft: &Draft, marks: &Marks, game: &str) -> io::Result<()> {
        let json = serde_json::to_vec(&(&self.key, marks, !game.is_empty()))?;
        draft.write(&marks_path(&self.slug), json)?;
        draft.write(&page_path(&self.slug), [&self.fence(), game, &self.fence()].concat())
    }

    /// The marks and the game, unless they are lost or were of other work.
    pub fn kept(&self, draft: &Draft) -> Option<(Marks, String)> {
        let json = draft.read(&marks_path(&self.slug)).ok()?;
        let (key, marks, has_game): (String, Marks, bool) = serde_json::from_str(&json).ok()?;
        let game = || {
            let (page, fence) = (draft.read(&page_path(&self.slug)).ok()?, self.fence());
            let (game, _) = page.split_once(&fence)?.1.rsplit_once(&fence)?;
            Some([&fence, game, &fence].concat())
        };
        (key == self.key).then_some((marks, if has_game { game()? } else { String::new() }))
    }

    fn fence(&self) -> String {
        format!("<!--{}-->", self.key)
    }
}

pub fn marks_path(slug: &str) -> String {
    format!("kept/{slug}.json")
}

pub fn page_path(slug: &str) -> String {
    format!("students/{slug}.html")
}

fn checksum<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> u32 {
    let mut sum = flate2::Crc::new();
    parts.into_iter().for_each(|part| sum.update(part));
    sum.sum()
}
