//! How much one submission's archives may hold. A kit with its `target/` is far below each limit.

use super::obstacle::{Obstacle, ReadError};

const MOST_BYTES: u64 = 4 << 30;
const MOST_ENTRIES: usize = 100_000;
const MOST_ARCHIVES: usize = 100;
/// How many archives may be inside each other.
pub const MOST_NESTING: usize = 4;

/// What has been opened so far.
#[derive(Default)]
pub struct Limits {
    is_unlimited: bool,
    bytes: u64,
    entries: usize,
    archives: usize,
}

impl Limits {
    /// For the teacher's own download.
    pub fn unlimited() -> Self {
        Self { is_unlimited: true, ..Self::default() }
    }

    pub fn bytes_left(&self) -> u64 {
        MOST_BYTES.saturating_sub(self.bytes)
    }

    pub fn count_archive(&mut self) -> Result<(), ReadError> {
        self.archives += 1;
        self.check()
    }

    pub fn count_entries(&mut self, entries: usize, bytes: u64) -> Result<(), ReadError> {
        self.entries += entries;
        self.bytes = self.bytes.saturating_add(bytes);
        self.check()
    }

    fn check(&self) -> Result<(), ReadError> {
        if self.is_unlimited {
            Ok(())
        } else if self.bytes > MOST_BYTES {
            Err(ReadError::Work(Obstacle::OverBytes(MOST_BYTES)))
        } else if self.entries > MOST_ENTRIES {
            Err(ReadError::Work(Obstacle::OverFiles(MOST_ENTRIES)))
        } else if self.archives > MOST_ARCHIVES {
            Err(ReadError::Work(Obstacle::OverArchives(MOST_ARCHIVES)))
        } else {
            Ok(())
        }
    }
}
