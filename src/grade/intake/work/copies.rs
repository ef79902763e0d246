//! Chooses among the copies of a file. Upload order or the project decides which one counts.
//! If neither does, the likeliest is marked, and the mark waits.

use std::cmp::Reverse;

use super::candidate::{Candidate, module_of};
use super::project::PARTS_OF_A_PROJECT;
use crate::grade::intake::files::entry::is_archives_name;
use crate::grade::intake::finding::{Finding, Preference, UnclearOwner, shown};
use crate::grade::intake::layout::Layout;
use crate::grade::intake::services;
use crate::grade::source::names::names;
use crate::grade::source::reference::Reference;

/// The copies of one file, with the likeliest first.
pub struct Copies<'a> {
    /// Such as `board.rs`.
    name: &'static str,
    all: Vec<&'a Candidate<'a>>,
}

/// The lowest is the likeliest, and each field counts for more than those below it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    latest_first: Reverse<u64>,
    is_outside_a_project: bool,
    lacks_its_functions: bool,
    depth_of_its_project: usize,
    unwritten_steps: usize,
    has_another_name: bool,
    depth: usize,
}

impl<'a> Copies<'a> {
    /// `file` is a place in `reference.files`.
    pub fn of_kits_file(reference: &Reference, file: usize, candidates: &'a [Candidate]) -> Self {
        let name = reference.files[file].name;
        let copies = candidates.iter().filter(|one| one.which_file(reference) == Some(file));
        let mut all: Vec<&Candidate> = copies.collect();
        all.sort_by_key(|copy| rank(copy, name, copy.holds_most_of(reference, file)));
        Self { name, all }
    }

    pub fn of_whole_program(candidates: &'a [Candidate]) -> Self {
        let name = "main.rs";
        let mut all: Vec<_> = candidates.iter().filter(|one| one.is_whole_program()).collect();
        all.sort_by_key(|copy| rank(copy, name, true));
        Self { name, all }
    }

    pub fn chosen(&self) -> Option<&'a Candidate<'a>> {
        self.all.first().copied()
    }

    pub fn others(&self) -> &[&'a Candidate<'a>] {
        self.all.get(1..).unwrap_or_default()
    }

    pub fn findings(&self, layout: Layout) -> Vec<Finding> {
        let file = self.name.to_owned();
        let Some(chosen) = self.chosen() else { return vec![Finding::Missing { file }] };
        let mut rivals = self.others().to_vec();
        rivals.retain(|copy| copy.differs_from(chosen));
        if rivals.is_empty() {
            return Vec::new();
        }
        let mut findings = vec![Finding::Copies {
            file,
            marked: shown(&chosen.entry.path),
            others: rivals.iter().map(|rival| shown(&rival.entry.path)).collect(),
            why: self.preference_over_all(chosen, &rivals, layout),
        }];
        if rivals.iter().any(|rival| name_other_people(&names_line(chosen), &names_line(rival))) {
            findings.push(Finding::UnclearOwner(UnclearOwner::OtherNames));
        }
        findings
    }

    /// Why `chosen` comes before the first rival, if there is a reason against every one.
    fn preference_over_all(
        &self,
        chosen: &Candidate,
        rivals: &[&Candidate],
        layout: Layout,
    ) -> Option<Preference> {
        let mut reasons = Vec::new();
        for rival in rivals {
            if self.was_sent_in_place_of(chosen, rival, layout) {
                reasons.push(Preference::SentLast);
            } else if self.is_projects_own(chosen, rival, layout) {
                reasons.push(Preference::InProject);
            } else {
                return None;
            }
        }
        reasons.first().copied()
    }

    fn was_sent_in_place_of(&self, chosen: &Candidate, rival: &Candidate, layout: Layout) -> bool {
        // Where each file of one attempt has a number, `board_old.rs` may come after `board.rs`.
        let numbers_each_file = services::of(layout).is_some_and(|it| it.numbers_each_file);
        let is_loose = chosen.entry.path.len() == 1;
        if numbers_each_file && is_loose && self.has_its_name(rival) && !self.has_its_name(chosen) {
            return false;
        }
        chosen.entry.sent > rival.entry.sent
    }

    /// Whether a project compiles `chosen`, and `rival` is a spare inside that project.
    fn is_projects_own(&self, chosen: &Candidate, rival: &Candidate, layout: Layout) -> bool {
        let Some(project) = chosen.project() else { return false };
        let Some(inside) = rival.entry.path.strip_prefix(project.top) else { return false };
        if inside.is_empty() || !self.has_its_name(chosen) || rival.entry.path == chosen.entry.path
        {
            return false;
        }
        // A kit may have been unpacked into an untouched one.
        if unwritten_steps(chosen) > unwritten_steps(rival) {
            return false;
        }
        if layout.is_service() || PARTS_OF_A_PROJECT.contains(&inside[0].as_str()) {
            return true;
        }
        // Where no service says whose it is, a project or archive inside may be another student's.
        rival.project().is_none() && !inside.iter().any(|name| is_archives_name(name))
    }

    fn has_its_name(&self, copy: &Candidate) -> bool {
        copy.is_named(module_of(self.name))
    }
}

fn rank(copy: &Candidate, name: &str, has_its_functions: bool) -> Rank {
    let is_in_a_project = copy.name == name && copy.project().is_some();
    let depth = copy.entry.path.len();
    Rank {
        latest_first: Reverse(copy.entry.sent),
        is_outside_a_project: !is_in_a_project,
        lacks_its_functions: !has_its_functions,
        depth_of_its_project: if is_in_a_project { depth } else { 0 },
        unwritten_steps: unwritten_steps(copy),
        has_another_name: copy.name != name,
        depth,
    }
}

fn unwritten_steps(copy: &Candidate) -> usize {
    copy.text.matches("// TODO step").count()
}

fn names_line(copy: &Candidate) -> String {
    names([copy.text].into_iter())
}

/// Whether two Names lines are both filled in, and have nobody in common.
pub fn name_other_people(one: &str, other: &str) -> bool {
    if one.is_empty() || other.is_empty() {
        return false;
    }
    !has_someone_of(one, other) && !has_someone_of(other, one)
}

fn has_someone_of(line: &str, list: &str) -> bool {
    let line = line.to_lowercase();
    let list = list.to_lowercase().replace(" and ", ",");
    let mut people = list.split([',', ';', '&']).map(str::trim);
    people.any(|person| !person.is_empty() && line.contains(person))
}
