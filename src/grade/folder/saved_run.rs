//! What one run leaves in the marks folder for the next.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::SystemTime;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::draft::Draft;
use crate::grade::options::Options;
use crate::grade::page_name::PageName;
use crate::grade::scheme::Scheme;
use crate::grade::sheets::teacher::history::History;

pub const SAVED_RUN: &str = "kept/class.json";

#[derive(Default, Serialize, Deserialize)]
pub struct SavedRun {
    pub options: Options,
    /// Everyone who was ever in the download, so that no page's name passes to another.
    #[serde(rename = "seats")]
    pub pages: Vec<PageName>,
    // Version 2 of the marks folder's format has none of the rest.
    #[serde(default)]
    pub history: History,
    /// Of the sheets of marks, as they were written.
    #[serde(default)]
    pub checksums: BTreeMap<String, u32>,
    /// Of the ones before, which are still there if they could not be replaced.
    #[serde(default)]
    pub checksums_before: BTreeMap<String, u32>,
    /// The date of the teacher.csv that was read.
    #[serde(default)]
    pub sheet_saved_at: Option<SystemTime>,
    /// Likewise of answers.csv.
    #[serde(default)]
    pub answers_saved_at: Option<SystemTime>,
    /// Those of partners with a mark of their own.
    #[serde(default)]
    pub further_pages: Vec<String>,
}

impl SavedRun {
    pub fn read(out: &Path) -> Option<Self> {
        serde_json::from_slice(&fs::read(out.join(SAVED_RUN)).ok()?).ok()
    }

    /// It takes its place before the rest of the draft, so that no page is there without its name.
    pub fn save(&self, draft: &Draft) -> io::Result<()> {
        draft.write(SAVED_RUN, serde_json::to_vec(self)?)?;
        draft.put_in_place(SAVED_RUN.as_ref())
    }

    pub fn has_written(&self, name: &str, checksum: u32) -> bool {
        [self.checksums.get(name), self.checksums_before.get(name)].contains(&Some(&checksum))
    }

    /// `None` in a new folder.
    pub fn scheme(&self) -> Option<Scheme> {
        if self.pages.is_empty() {
            return None;
        }
        Some(self.options.scheme())
    }
}
