//! Tells which game a submission is, and which of its files are the ones to mark.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::io;

use super::candidate::{Candidate, module_of};
use super::copies::Copies;
use super::entry::Entry;
use super::extras::extras;
use super::finding::{Finding, Obstacle, shown};
use super::gather::{Gathered, gather};
use super::submission::{Layout, Submission};
use crate::grade::source::reference::{File, REFERENCES, Reference};
use crate::grade::work::Work;
use crate::kit::assignment::Kit;

/// Two games' `board.rs` can differ by a single word, so a lead this small says nothing.
const NEAR_TIE: isize = 3;
const MOST_UNREAD_NAMED: usize = 5;

/// With a `game`, work on any other is not marked. An error is the machine's fault.
pub fn find(
    submission: &Submission,
    game: Option<&Kit>,
) -> io::Result<(Option<Work>, Vec<Finding>)> {
    let gathered = gather(&submission.entries)?;
    let candidates: Vec<Candidate> = gathered.code.iter().map(Candidate::of).collect();
    let mut findings = Vec::from_iter(submission.is_late.then_some(Finding::Late));
    findings.extend(submission.doubt.map(Finding::UnclearOwner));
    let mut unread = gathered.unread.clone();
    let Some(solution) = choose_game(&candidates, game, &gathered, &mut findings) else {
        findings.extend(unread_findings(unread, |_| true));
        return Ok((None, findings));
    };
    let copies = copies_of(solution, &candidates);
    for finding in copies.iter().flat_map(|copies| copies.findings(submission.layout)) {
        if !findings.contains(&finding) {
            findings.push(finding);
        }
    }
    let chosen: Vec<&Candidate> = copies.iter().filter_map(Copies::chosen).collect();
    if is_attempt_unclear(submission, &chosen, &findings) {
        findings.push(Finding::UnclearAttempt);
    }
    // A spare copy may be another student's. One that the work calls on is a module of its own.
    let is_called = |copy: &&Candidate| {
        chosen.iter().any(|one| one.text.contains(&format!("mod {};", module_of(&copy.name))))
    };
    let spares = copies.iter().flat_map(Copies::others).filter(|copy| !is_called(copy));
    let spares: Vec<&Entry> = spares.map(|copy| copy.entry).collect();
    let extras = extras(solution, &chosen, &spares, &gathered, &mut unread)?;
    let matters = |entry: &Entry| {
        let may_replace = chosen.iter().any(|one| one.entry.sent <= entry.sent);
        chosen.len() < copies.len()
            || (entry.is_archive() || entry.is_code()) && may_replace
            || chosen.iter().any(|one| one.text.contains(&format!("{}\"", entry.name())))
    };
    findings.extend(unread_findings(unread, matters));
    let files = copies.iter().map(|copies| copies.chosen().map(|one| one.text.into())).collect();
    Ok((Some(Work { solution, files, extras }), findings))
}

fn copies_of<'a>(solution: &'a Reference, candidates: &'a [Candidate]) -> Vec<Copies<'a>> {
    (0..solution.files.len()).map(|file| Copies::of(solution, file, candidates)).collect()
}

/// How many of the words that a kit hands out are in the files, less how many are not.
fn likeness(solution: &Reference, candidates: &[Candidate]) -> Option<isize> {
    let copies = copies_of(solution, candidates);
    let best_of = |(index, file): (usize, &File)| {
        // Several files may have been pasted into one.
        let chosen = copies
            .iter()
            .filter_map(Copies::chosen)
            .filter(|copy| copy.role(solution) == Some(index) || copy.holds(solution, index).1);
        let held = chosen.map(|copy| copy.words.intersection(&file.starter_words).count()).max()?;
        Some(2 * held as isize - file.starter_words.len() as isize)
    };
    solution.files.iter().enumerate().filter_map(best_of).reduce(|sum, more| sum + more)
}

fn choose_game(
    candidates: &[Candidate],
    wanted: Option<&Kit>,
    gathered: &Gathered,
    findings: &mut Vec<Finding>,
) -> Option<&'static Reference> {
    let scored = REFERENCES.iter().filter_map(|one| Some((likeness(one, candidates)?, one)));
    let mut scored: Vec<(isize, &Reference)> = scored.collect();
    scored.sort_by_key(|(likeness, _)| Reverse(*likeness));
    let Some(&(most, best)) = scored.first() else {
        findings.push(Finding::NoWork(documents(gathered)));
        return None;
    };
    let has_project = |solution: &Reference| {
        let mut projects = candidates.iter().filter_map(Candidate::project);
        projects.any(|(own, _)| own.kit.name == solution.kit.name)
    };
    // Files that are like no kit may be any game, and a game of one's own may be like any kit.
    let is_own_wanted = wanted.is_some_and(|kit| kit.steps.is_empty());
    let may_be = |(likeness, one): &(isize, &Reference)| {
        most - likeness <= NEAR_TIE || most <= 0 || has_project(one) || is_own_wanted
    };
    let mut games = scored.iter().filter(|one| may_be(one)).map(|(_, solution)| *solution);
    let marked = best.kit.title.to_owned();
    if let Some(wanted) = wanted {
        let found = games.find(|solution| solution.kit.name == wanted.name);
        if found.is_none() {
            findings.push(Finding::WrongGame { found: marked, wanted: wanted.title.into() });
        }
        return found;
    }
    findings.extend(games.nth(1).map(|other| match has_project(other) {
        true => Finding::SeveralGames { marked, other: other.kit.title.into() },
        false => Finding::UnclearGame { marked },
    }));
    Some(best)
}

/// Their kinds, such as `PDF`.
fn documents(gathered: &Gathered) -> Vec<String> {
    let documents = gathered.others.iter().filter(|entry| entry.is_document());
    let kinds = documents.filter_map(|entry| Some(entry.name().rsplit_once('.')?.1.to_uppercase()));
    let is_all = gathered.unread.is_empty() && gathered.code.is_empty();
    BTreeSet::from_iter(kinds.filter(|_| is_all)).into_iter().collect()
}

/// Files that were sent one at a time, and each only once, leave no doubt.
fn is_attempt_unclear(
    submission: &Submission,
    chosen: &[&Candidate],
    findings: &[Finding],
) -> bool {
    let last = submission.entries.iter().map(|entry| entry.sent).max();
    let in_last = chosen.iter().filter(|one| Some(one.entry.sent) == last).count();
    let has_copies = findings.iter().any(|finding| matches!(finding, Finding::Copies { .. }));
    // Canvas gives only the last attempt.
    submission.layout != Layout::Canvas && (in_last == 0 || in_last < chosen.len() && has_copies)
}

fn unread_findings(
    mut unread: Vec<(Entry, Obstacle)>,
    matters: impl Fn(&Entry) -> bool,
) -> Vec<Finding> {
    unread.sort_by_cached_key(|(entry, _)| !matters(entry));
    let more = unread.len().saturating_sub(MOST_UNREAD_NAMED);
    let named = unread.into_iter().take(MOST_UNREAD_NAMED).map(|(entry, why)| Finding::Unread {
        path: shown(&entry.path),
        why,
        matters: matters(&entry),
    });
    named.chain((more > 0).then_some(Finding::MoreUnread(more))).collect()
}
