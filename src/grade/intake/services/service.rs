//! What there is to know about a course system.

use std::io;

use crate::grade::intake::files::top_level::TopLevelEntry;
use crate::grade::intake::finding::UnclearOwner;
use crate::grade::intake::layout::Layout;

/// One for each name at the top of a download, or `None` where it does not fit the pattern.
pub type Labels = Vec<Option<Label>>;

pub struct Service {
    pub layout: Layout,
    /// It gets all the names at once, since one may show how to read another.
    pub labels: fn(&[TopLevelEntry]) -> io::Result<Labels>,
    /// Asked when the teacher named no layout, since a name made by hand may fit the pattern too.
    pub fit: fn(&[Labelled]) -> Fit,
    /// What it adds to every download.
    pub own_files: &'static [&'static str],
    /// It gives only the last attempt, so `Label::sent` orders files and not attempts.
    pub numbers_each_file: bool,
}

impl Service {
    /// For a service whose names nobody would make by hand.
    pub const fn new(layout: Layout, labels: fn(&[TopLevelEntry]) -> io::Result<Labels>) -> Self {
        Self { layout, labels, fit: |_| Fit::Yes, own_files: &[], numbers_each_file: false }
    }
}

/// Whether the service wrote the names that fit its pattern.
pub enum Fit {
    Yes,
    No,
    /// The service and a teacher both could have.
    Unclear,
}

/// What a name at the top of a download says.
#[derive(Clone, Default)]
pub struct Label {
    /// The student's or group's.
    pub name: String,
    /// Tells apart two students of one name.
    pub who: String,
    /// What the gradebook knows them by.
    pub id: Option<String>,
    /// The name that the student gave the file. A folder has none.
    pub file_name: String,
    /// A later upload or attempt has a higher number.
    pub sent: u64,
    pub is_late: bool,
    /// The file is the service's own record of an attempt.
    pub is_receipt: bool,
    pub unclear_owner: Option<UnclearOwner>,
}

pub struct Labelled<'a> {
    pub top: TopLevelEntry<'a>,
    pub label: Label,
}
