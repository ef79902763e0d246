//! The files of a submission that count, and what is to be said about that choice.

use super::candidate::{Candidate, module_of};
use super::copies::Copies;
use super::project::Project;
use crate::grade::intake::files::entry::Entry;
use crate::grade::intake::files::gather::Gathered;
use crate::grade::intake::finding::Finding;
use crate::grade::intake::layout::Layout;
use crate::grade::intake::services;
use crate::grade::intake::submission::Submission;
use crate::grade::source::reference::Reference;

pub struct Selection<'a> {
    pub reference: &'static Reference,
    /// In the order of `reference.files`.
    pub files: Vec<Option<&'a Candidate<'a>>>,
    /// Only for a game that lies wholly in it. Any other `main.rs` is one of the extras.
    pub main: Option<&'a Candidate<'a>>,
    /// The copies that were not chosen.
    spares: Vec<&'a Candidate<'a>>,
    pub findings: Vec<Finding>,
}

impl<'a> Selection<'a> {
    pub fn of_kits_files(
        reference: &'static Reference,
        candidates: &'a [Candidate],
        submission: &Submission,
    ) -> Self {
        let mut selection = Self::empty(reference);
        for file in 0..reference.files.len() {
            let copies = Copies::of_kits_file(reference, file, candidates);
            selection.files[file] = selection.choose(&copies, submission.layout);
        }
        if selection.is_attempt_unclear(submission) {
            selection.findings.push(Finding::UnclearAttempt);
        }
        selection
    }

    pub fn of_main(
        reference: &'static Reference,
        candidates: &'a [Candidate],
        submission: &Submission,
    ) -> Self {
        let mut selection = Self::empty(reference);
        selection.main = selection.choose(&Copies::of_whole_program(candidates), submission.layout);
        if selection.is_attempt_unclear(submission) {
            selection.findings.push(Finding::UnclearAttempt);
        }
        selection
    }

    fn empty(reference: &'static Reference) -> Self {
        let files = vec![None; reference.files.len()];
        Self { reference, files, main: None, spares: Vec::new(), findings: Vec::new() }
    }

    fn choose(&mut self, copies: &Copies<'a>, layout: Layout) -> Option<&'a Candidate<'a>> {
        self.spares.extend(copies.others());
        for finding in copies.findings(layout) {
            if !self.findings.contains(&finding) {
                self.findings.push(finding);
            }
        }
        copies.chosen()
    }

    fn chosen(&self) -> impl Iterator<Item = &'a Candidate<'a>> {
        self.files.iter().flatten().copied().chain(self.main)
    }

    /// Files that were sent one at a time, and each only once, leave no doubt.
    fn is_attempt_unclear(&self, submission: &Submission) -> bool {
        if services::of(submission.layout).is_some_and(|service| service.numbers_each_file) {
            return false;
        }
        let last = submission.entries.iter().map(|entry| entry.sent).max();
        let from_last = self.chosen().filter(|one| Some(one.entry.sent) == last).count();
        let has_copies = self.findings.iter().any(|it| matches!(it, Finding::Copies { .. }));
        from_last == 0 || (from_last < self.chosen().count() && has_copies)
    }

    /// The project around each chosen file. It is nearly always the same one.
    pub fn projects(&self, gathered: &Gathered) -> Vec<Project<'a>> {
        if let Some(main) = self.main {
            return vec![Project::around_main(self.reference, main.entry)];
        }
        self.chosen().map(|one| Project::around(self.reference, one.entry, gathered)).collect()
    }

    /// Whether it is a chosen file, or a spare copy, which may be another student's.
    pub fn is_chosen_or_spare(&self, entry: &Entry) -> bool {
        if self.chosen().any(|one| one.entry.path == entry.path) {
            return true;
        }
        self.spares.iter().any(|spare| spare.entry.path == entry.path && !self.declares(spare))
    }

    /// What the work declares as a module is no spare, however like a kit's file it is.
    fn declares(&self, spare: &Candidate) -> bool {
        let declaration = format!("mod {};", module_of(&spare.name));
        self.chosen().any(|one| one.text.contains(&declaration))
    }

    /// Whether the mark might have been another, had this file been read.
    pub fn may_depend_on(&self, unread: &Entry) -> bool {
        let lacks_a_file = self.main.is_none() && self.files.iter().any(Option::is_none);
        let may_be_newer = self.chosen().any(|one| one.entry.sent <= unread.sent);
        let end_of_its_path = format!("{}\"", unread.name());
        let is_named_in_code = self.chosen().any(|one| one.text.contains(&end_of_its_path));
        lacks_a_file || (unread.may_be_work() && may_be_newer) || is_named_in_code
    }
}
