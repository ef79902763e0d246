//! One student's or group's part of a download.

use std::collections::BTreeMap;
use std::io::Write;

use super::files::entry::Entry;
use super::finding::UnclearOwner;
use super::layout::Layout;
use crate::kit::support::marking::limits::MOST_BYTES_OF_A_FILE;

#[derive(Default)]
pub struct Submission {
    /// As the download has it.
    pub name: String,
    /// No other submission has it, and a later download gives the same.
    pub key: String,
    pub layout: Layout,
    /// What the service's gradebook knows the student or group by.
    pub id: Option<String>,
    pub(super) unclear_owner: Option<UnclearOwner>,
    pub(super) is_late: bool,
    /// Without the part of each path that names the student.
    pub(super) entries: Vec<Entry>,
}

impl Submission {
    /// The student's own name for each upload, by the number that the service gave it.
    pub fn uploads(&self) -> BTreeMap<u64, &str> {
        let numbered = self.entries.iter().filter(|entry| entry.sent > 0);
        numbered.filter_map(|entry| Some((entry.sent, entry.path.first()?.as_str()))).collect()
    }

    /// Enough of what can be read to tell one PDF or broken zip from the next.
    pub fn sample(&self, to: &mut impl Write) {
        for entry in &self.entries {
            // What cannot be read is reported as a finding.
            let _ = entry.copy(MOST_BYTES_OF_A_FILE, to);
        }
    }
}
