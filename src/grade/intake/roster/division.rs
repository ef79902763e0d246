//! A download, divided among its students.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use super::by_hand;
use super::left_out::{LeftOut, Reason};
use crate::grade::intake::files::entry::Content;
use crate::grade::intake::files::top_level::TopLevelEntry;
use crate::grade::intake::finding::UnclearOwner;
use crate::grade::intake::layout::Layout;
use crate::grade::intake::services::{self, Label, Labelled};
use crate::grade::intake::submission::Submission;

#[derive(Default)]
pub struct Roster {
    pub submissions: Vec<Submission>,
    pub left_out: Vec<LeftOut>,
}

impl Roster {
    /// Which layout it was, and how many students there are.
    pub fn headline(&self) -> String {
        let layouts: Vec<String> = self.layouts().iter().map(Layout::to_string).collect();
        let count = self.submissions.len();
        let students = if count == 1 { "student" } else { "students" };
        format!("Read as {}: {count} {students}.", layouts.join(", and "))
    }

    pub(super) fn layouts(&self) -> BTreeSet<Layout> {
        self.submissions.iter().map(|one| one.layout).collect()
    }

    pub(super) fn has_loose_project(&self) -> bool {
        self.submissions.iter().any(|one| one.unclear_owner == Some(UnclearOwner::Loose))
    }

    /// Gives each of `tops` to a student, or leaves it out. They lie in `folder`.
    pub(super) fn add(
        &mut self,
        layout: Layout,
        tops: &[TopLevelEntry],
        folder: &[String],
    ) -> io::Result<()> {
        let service = services::of(layout);
        let labels = match service {
            Some(service) => (service.labels)(tops)?,
            None => by_hand::labels(tops),
        };
        let mut labelled = Vec::new();
        let mut added_by_hand = Vec::new();
        for (&top, label) in tops.iter().zip(labels) {
            let is_services_own = service.is_some_and(|it| it.own_files.contains(&top.name));
            if let Some(label) = label {
                if label.is_receipt {
                    self.left_out.push(LeftOut::new(folder, top.name, Reason::ServicesOwn));
                }
                labelled.push(Labelled { top, label });
            } else if is_services_own {
                self.left_out.push(LeftOut::new(folder, top.name, Reason::ServicesOwn));
            } else if service.is_some() && top.may_be_work() {
                added_by_hand.push(top);
            } else {
                self.left_out.push(LeftOut::new(folder, top.name, Reason::Nobodys));
            }
        }
        self.submissions.extend(by_student(layout, &labelled));
        if !added_by_hand.is_empty() {
            self.add(Layout::ByHand, &added_by_hand, folder)?;
        }
        Ok(())
    }

    /// One student may be there twice, or two may have been given one name.
    pub(super) fn doubt_repeats(&mut self) {
        let keys = repeated(self.submissions.iter().map(|one| &one.key));
        for one in &mut self.submissions {
            if keys.contains(&one.key) {
                one.key += &format!(":{}", one.name);
                one.unclear_owner = Some(UnclearOwner::Twice);
            }
        }
    }
}

/// In the order of their names.
fn by_student(layout: Layout, labelled: &[Labelled]) -> Vec<Submission> {
    let mut students = BTreeMap::new();
    for Labelled { top, label } in labelled {
        let student = students.entry((&label.name, &label.who));
        add_files(student.or_insert_with(|| empty_submission(layout, label)), top, label);
    }
    let namesakes = repeated(students.keys().map(|(name, _)| *name));
    let mut submissions = Vec::new();
    for ((name, who), mut submission) in students {
        if namesakes.contains(name) {
            submission.name = format!("{name} ({who})");
        }
        submissions.push(submission);
    }
    submissions
}

fn empty_submission(layout: Layout, label: &Label) -> Submission {
    let known_by = if layout.is_service() { &label.who } else { &label.name };
    let key = format!("{}:{known_by}", layout.name());
    Submission { name: label.name.clone(), key, layout, ..Submission::default() }
}

fn add_files(submission: &mut Submission, top: &TopLevelEntry, label: &Label) {
    submission.id = label.id.clone();
    submission.unclear_owner = submission.unclear_owner.or(label.unclear_owner);
    submission.is_late |= label.is_late;
    for mut entry in top.entries.iter().cloned() {
        entry.path[0] = label.file_name.clone();
        entry.path.retain(|part| !part.is_empty());
        entry.sent = label.sent;
        // A receipt is not read, but still shows that there was an attempt.
        if label.is_receipt {
            entry.content = Content::Litter;
        }
        submission.entries.push(entry);
    }
}

fn repeated<'a>(all: impl Iterator<Item = &'a String>) -> BTreeSet<String> {
    let mut seen = BTreeSet::new();
    all.filter(|one| !seen.insert(*one)).cloned().collect()
}
