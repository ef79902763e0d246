//! Tells which game a submission is, and which of its files are the ones to mark.

pub mod candidate; // what a file of code is
pub mod copies; // which of several is meant
mod extras; // the rest of the student's project
mod game; // which game it is
pub mod project; // where each file belongs in that project
mod selection; // the files that count

use std::collections::BTreeSet;
use std::io;

use candidate::Candidate;
use game::Game;
use selection::Selection;

use super::encoding::decode;
use super::files::entry::Entry;
use super::files::gather::{Gathered, UnreadFile, gather};
use super::finding::{Finding, shown};
use super::submission::Submission;
use crate::grade::work::Work;
use crate::kit::assignment::Kit;

const MOST_UNREAD_NAMED: usize = 5;

/// What is in a submission.
#[derive(Default)]
pub struct Found {
    /// If there is none, a finding says why.
    pub work: Option<Work>,
    pub findings: Vec<Finding>,
    /// The project's `hand-in.txt`. It may be older than the files.
    pub receipt: Option<Vec<u8>>,
    pub readme: Option<String>,
}

pub fn find(submission: &Submission, wanted: Option<&Kit>) -> io::Result<Found> {
    let gathered = gather(&submission.entries)?;
    let candidates: Vec<Candidate> = gathered.texts.iter().map(Candidate::of).collect();
    let mut findings = Vec::new();
    if submission.is_late {
        findings.push(Finding::Late);
    }
    findings.extend(submission.unclear_owner.map(Finding::UnclearOwner));

    let selection = match game::choose(&candidates, wanted) {
        Game::InKitsFiles { reference, doubt } => {
            findings.extend(doubt);
            Selection::of_kits_files(reference, &candidates, submission)
        }
        Game::InMain(reference) => Selection::of_main(reference, &candidates, submission),
        Game::NotWanted(why) => return Ok(without_work(findings, why, &gathered)),
        Game::Absent => {
            let why = Finding::NoWork(kinds_of_document(&gathered));
            return Ok(without_work(findings, why, &gathered));
        }
    };
    with_work(findings, &selection, &gathered)
}

fn without_work(mut findings: Vec<Finding>, why: Finding, gathered: &Gathered) -> Found {
    findings.push(why);
    findings.extend(unread_findings(gathered.unread.iter().collect(), |_| true));
    Found { findings, ..Found::default() }
}

fn with_work(
    mut findings: Vec<Finding>,
    selection: &Selection,
    gathered: &Gathered,
) -> io::Result<Found> {
    let projects = selection.projects(gathered);
    let extras = extras::read(selection, &projects, gathered)?;
    let unread = gathered.unread.iter().chain(&extras.unread).collect();
    findings.extend(selection.findings.iter().cloned());
    findings.extend(unread_findings(unread, |entry| selection.may_depend_on(entry)));

    let files = selection.files.iter().map(|file| file.map(|one| one.text.to_owned())).collect();
    let work = Work { solution: selection.reference, files, extras: extras.files };

    let mut found = Found { work: Some(work), findings, ..Found::default() };
    if let Some(project) = projects.first() {
        if let Some(receipt) = project.receipt(gathered) {
            found.receipt = receipt.read_if_sound()?;
        }
        if let Some(readme) = project.readme(gathered) {
            found.readme = readme.read_if_sound()?.map(|bytes| decode(&bytes));
        }
    }
    Ok(found)
}

/// Such as `PDF`, if nothing that may be code came with them.
fn kinds_of_document(gathered: &Gathered) -> Vec<String> {
    if !gathered.unread.is_empty() || !gathered.texts.is_empty() {
        return Vec::new();
    }
    let mut kinds = BTreeSet::new();
    for entry in gathered.others.iter().filter(|entry| entry.is_document()) {
        if let Some((_, ending)) = entry.name().rsplit_once('.') {
            kinds.insert(ending.to_uppercase());
        }
    }
    kinds.into_iter().collect()
}

/// Those that matter come first, so that the count of the rest never hides that the mark waits.
fn unread_findings(mut unread: Vec<&UnreadFile>, matters: impl Fn(&Entry) -> bool) -> Vec<Finding> {
    unread.sort_by_cached_key(|file| !matters(&file.entry));
    let mut findings = Vec::new();
    for UnreadFile { entry, why } in unread.iter().take(MOST_UNREAD_NAMED) {
        let path = shown(&entry.path);
        findings.push(Finding::Unread { path, why: why.clone(), matters: matters(entry) });
    }
    if unread.len() > MOST_UNREAD_NAMED {
        findings.push(Finding::MoreUnread(unread.len() - MOST_UNREAD_NAMED));
    }
    findings
}
