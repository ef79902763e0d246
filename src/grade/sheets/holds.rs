//! The reasons to wait that come from beyond the work itself.

use std::collections::BTreeMap;

use super::gradebook::Gradebook;
use super::gradebook::student::{Cell, Student};
use super::people::class_list::ClassList;
use super::people::shares::Team;
use super::teacher::entry::TeacherEntry;
use super::waiting::Waiting;
use super::words::sorted_words;
use crate::grade::summary::Summary;
use crate::grade::work::some_of;

/// A service shows marks to two places.
const SAME_POINTS: f64 = 0.0051;

/// Why the gradebook is not to get this `mark`. `given` are the marks of earlier runs.
pub fn from_gradebook(
    gradebook: &Gradebook,
    student: &Student,
    mark: f64,
    given: &[f64],
) -> Option<Waiting> {
    let (name, points) = (student.shown().to_owned(), gradebook.points_for(mark));
    let is_worth = |held: f64, mark: f64| (gradebook.points_for(mark) - held).abs() < SAME_POINTS;
    match &student.cell {
        Cell::Empty => {}
        Cell::Points(held, _) if is_worth(*held, mark) => return None,
        Cell::Points(held, _) if given.iter().any(|&earlier| is_worth(*held, earlier)) => {}
        Cell::Points(_, cell) | Cell::Other(cell) => {
            return Some(Waiting::TeachersOwnMark { student: name, cell: cell.clone(), points });
        }
        Cell::Excused(cell) => return Some(Waiting::Excused { student: name, cell: cell.clone() }),
    }
    if student.is_locked {
        return Some(Waiting::Locked { student: name });
    }
    if mark > 100.0 && !gradebook.service.takes_over_full_marks {
        return Some(Waiting::OverFullMarks { mark, service: gradebook.service.name });
    }
    None
}

/// For each submission: whether a partner's copy of the same work was judged otherwise.
pub fn from_partners_copies(
    summaries: &[Summary],
    teams: &[Team],
    entries: &[&TeacherEntry],
) -> Vec<Option<Waiting>> {
    let mut copies: BTreeMap<u64, Vec<usize>> = BTreeMap::new();
    for (index, summary) in summaries.iter().enumerate() {
        if let Some(fingerprint) = summary.fingerprint {
            copies.entry(fingerprint).or_default().push(index);
        }
    }
    let names: Vec<Vec<String>> = summaries.iter().map(|one| sorted_words(&one.names)).collect();
    let mut reasons = vec![None; summaries.len()];
    for group in copies.values() {
        for &own in group {
            let mut others = Vec::new();
            for &other in group {
                let has_same_names = !names[own].is_empty() && names[own] == names[other];
                let are_partners = are_partners(&teams[own], &teams[other], has_same_names);
                if are_partners && are_judged_apart(entries[own], entries[other]) {
                    others.push(&summaries[other].name);
                }
            }
            if !others.is_empty() {
                reasons[own] = Some(Waiting::PartnersDiffer(some_of(&others, ", ")));
            }
        }
    }
    reasons
}

fn are_partners(one: &Team, other: &Team, has_same_names: bool) -> bool {
    let is_in_other = |student: &usize| {
        other.owners.contains(student) || other.partners.students.contains(student)
    };
    has_same_names && !one.is_typed && !other.is_typed
        || one.owners.iter().chain(&one.partners.students).any(is_in_other)
}

/// `adjust` may differ, since one of them may have been late.
fn are_judged_apart(one: &TeacherEntry, other: &TeacherEntry) -> bool {
    // A copy that lacks its style waits by itself. One that lacks a `settle` may not.
    let both_have_style = one.style.is_some() && other.style.is_some();
    both_have_style && one.style_mark() != other.style_mark() || one.settle != other.settle
}

/// Such as " Perhaps it is Stone, Sam (104).", or nothing.
pub fn suggestion(class: &ClassList, name: &str) -> String {
    let mut students = Vec::new();
    for student in class.perhaps_meant_by(name) {
        let student = &class.students[student];
        students.push(format!("{} ({})", student.shown(), student.id));
    }
    if students.is_empty() {
        return String::new();
    }
    format!(" Perhaps it is {}.", some_of(&students, " or "))
}
