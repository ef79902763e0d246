//! Chooses among the copies of a file, and says whether that was a guess.

use std::cmp::Reverse;

use super::by_hand::{PROJECT, names_nobody};
use super::candidate::Candidate;
use super::finding::{Finding, Preference, UnclearOwner, shown};
use super::submission::Layout;
use crate::grade::source::names::names;
use crate::grade::source::reference::Reference;

/// The copies of one of a kit's files, with the likeliest first.
pub struct Copies<'a> {
    solution: &'a Reference,
    file: usize,
    all: Vec<&'a Candidate<'a>>,
}

impl<'a> Copies<'a> {
    pub fn of(solution: &'a Reference, file: usize, candidates: &'a [Candidate]) -> Self {
        let mut all: Vec<_> =
            candidates.iter().filter(|one| one.role(solution) == Some(file)).collect();
        let name = solution.files[file].name;
        all.sort_by_key(|copy| {
            let is_used = copy.name == name && copy.project().is_some();
            let evidence = (copy.entry.sent, is_used, copy.holds(solution, file).1);
            let depth = copy.entry.path.len();
            (
                Reverse(evidence),
                if is_used { depth } else { 0 },
                unwritten(copy),
                copy.name != name,
                depth,
            )
        });
        Self { solution, file, all }
    }

    pub fn chosen(&self) -> Option<&'a Candidate<'a>> {
        self.all.first().copied()
    }

    pub fn others(&self) -> impl Iterator<Item = &'a Candidate<'a>> {
        self.all.iter().skip(1).copied()
    }

    pub fn findings(&self, layout: Layout) -> Vec<Finding> {
        let file = self.solution.files[self.file].name.to_owned();
        let Some(chosen) = self.chosen() else { return vec![Finding::Missing { file }] };
        let rivals =
            || self.all.iter().filter(|copy| copy.text.trim_end() != chosen.text.trim_end());
        let reasons: Vec<_> =
            rivals().map(|rival| self.preference(chosen, rival, layout)).collect();
        let Some(&first) = reasons.first() else { return Vec::new() };
        let why = first.filter(|_| reasons.iter().all(Option::is_some));
        let others = rivals().map(|rival| shown(&rival.entry.path)).collect();
        let mut findings =
            vec![Finding::Copies { file, marked: shown(&chosen.entry.path), others, why }];
        let line = |copy: &Candidate| names([copy.text].into_iter());
        if rivals().any(|rival| name_other_people(&line(chosen), &line(rival))) {
            findings.push(Finding::UnclearOwner(UnclearOwner::OtherNames));
        }
        findings
    }

    fn preference(
        &self,
        chosen: &Candidate,
        rival: &Candidate,
        layout: Layout,
    ) -> Option<Preference> {
        let is_named = |copy: &Candidate| copy.is_named(self.solution, self.file);
        if chosen.entry.sent > rival.entry.sent {
            // Canvas numbers each file of one attempt, so `board_old.rs` may come after `board.rs`.
            let is_beside = layout == Layout::Canvas && chosen.entry.path.len() == 1;
            let is_spare = is_beside && is_named(rival) && !is_named(chosen);
            (!is_spare).then_some(Preference::SentLast)
        } else {
            let (_, root) = chosen.project().filter(|_| is_named(chosen))?;
            let within = rival.entry.path.strip_prefix(root)?;
            // Where no service says whose it is, a folder in a project may be another student's.
            let is_theirs = layout.is_service()
                || within.len() == 1
                || PROJECT.contains(&within[0].as_str())
                || names_nobody(&within[0]);
            // A kit may have been unpacked into an untouched one.
            let is_behind = unwritten(chosen) > unwritten(rival);
            let is_spare = is_theirs && !is_behind && rival.entry.path != chosen.entry.path;
            is_spare.then_some(Preference::InProject)
        }
    }
}

fn unwritten(copy: &Candidate) -> usize {
    copy.text.matches("// TODO step").count()
}

/// Whether two Names lines are both filled in, and have nobody in common.
pub fn name_other_people(one: &str, other: &str) -> bool {
    let shares = |line: &str, other: &str| {
        let (line, other) = (line.to_lowercase().replace(" and ", ","), other.to_lowercase());
        let mut people = line.split([',', ';', '&']).map(str::trim);
        line.is_empty() || people.any(|person| !person.is_empty() && other.contains(person))
    };
    !shares(one, other) && !shares(other, one)
}
