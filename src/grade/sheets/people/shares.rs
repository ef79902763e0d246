//! Works out which submission each student is marked for.

use super::class_list::ClassList;
use super::moodle;
use super::names_line::{self, People, Writer};
use crate::grade::intake::Layout;
use crate::grade::summary::Summary;

/// The people of one submission.
#[derive(Default)]
pub struct Team {
    /// Those who handed it in.
    pub owners: Vec<usize>,
    /// The download has it under a Moodle group's number.
    pub is_moodle_group: bool,
    pub partners: People,
    /// The teacher typed the partners, in place of the Names line.
    pub is_typed: bool,
}

/// Why a student may get a submission's mark.
#[derive(Clone, Copy, PartialEq)]
pub enum Claim {
    Typed,
    HandedIn,
    Named,
}

pub enum Share {
    Nothing,
    Of(usize, Claim),
    /// Partners each sent the same work, and these are the copies that may count for the student.
    OfSameWork(Vec<usize>, Claim),
    /// Different submissions claim the student.
    Disputed(Vec<usize>),
}

impl Share {
    /// The first of them, if there are several.
    pub fn submission(&self) -> Option<usize> {
        match self {
            Self::Nothing => None,
            Self::Of(submission, _) => Some(*submission),
            Self::OfSameWork(all, _) | Self::Disputed(all) => all.first().copied(),
        }
    }
}

/// `typed` is what stands under `partners`.
pub fn team(summary: &Summary, typed: &str, class: &ClassList) -> Team {
    let mut team = Team { is_typed: !typed.is_empty(), ..Team::default() };
    let has_services_id = match owners_by_service(summary, class) {
        Some((owners, is_moodle_group)) => {
            (team.owners, team.is_moodle_group) = (owners, is_moodle_group);
            true
        }
        None => {
            team.owners = owner_by_name(summary, class);
            false
        }
    };
    // The names of someone who is not on the list could only fit a namesake.
    let is_stranger = has_services_id && team.owners.is_empty();
    if team.is_typed {
        team.partners = names_line::read(typed, Writer::Teacher, class, &team.owners);
    } else if class.gradebook.is_some() && !is_stranger {
        team.partners = names_line::read(&summary.names, Writer::Student, class, &team.owners);
    }
    team
}

/// With whether they are a Moodle group. `None` if the class list is not from the same service.
fn owners_by_service(summary: &Summary, class: &ClassList) -> Option<(Vec<usize>, bool)> {
    let Some(gradebook) = class.gradebook else {
        return Some((class.with_services_id(summary.id.as_ref()?), false));
    };
    if gradebook.service.layout != summary.layout {
        return None;
    }
    let name = summary.owners_name();
    match summary.layout {
        // The number in Brightspace's download is not in its export.
        Layout::Brightspace => Some((only(class.with_whole_name(name)), false)),
        Layout::Moodle => {
            let id = summary.id.as_ref()?;
            let members = moodle::group_members(class, name);
            if members.is_empty() {
                return Some((moodle::participant(class, name, id), false));
            }
            Some((members, true))
        }
        _ => Some((class.with_services_id(summary.id.as_ref()?), false)),
    }
}

/// A folder may be named by its owner's ID or whole name.
fn owner_by_name(summary: &Summary, class: &ClassList) -> Vec<usize> {
    let name = summary.owners_name();
    if class.gradebook.is_none() {
        return Vec::new();
    }
    if summary.layout == Layout::Blackboard {
        let user_name = summary.id.as_deref().unwrap_or(name);
        return only(class.find(user_name));
    }
    only(class.find(name))
}

fn only(students: Vec<usize>) -> Vec<usize> {
    if students.len() == 1 { students } else { Vec::new() }
}

/// One for each student.
pub fn shares(teams: &[Team], summaries: &[Summary], class: &ClassList) -> Vec<Share> {
    let mut claims = vec![Vec::new(); class.students.len()];
    for (submission, team) in teams.iter().enumerate() {
        for &owner in &team.owners {
            claims[owner].push((submission, Claim::HandedIn));
        }
        let claim = if team.is_typed { Claim::Typed } else { Claim::Named };
        for &partner in &team.partners.students {
            claims[partner].push((submission, claim));
        }
    }
    claims.into_iter().map(|claims| decide(claims, summaries)).collect()
}

fn decide(mut claims: Vec<(usize, Claim)>, summaries: &[Summary]) -> Share {
    if claims.iter().any(|&(_, claim)| claim == Claim::Typed) {
        claims.retain(|&(_, claim)| claim == Claim::Typed);
    }
    claims.dedup_by_key(|(submission, _)| *submission);
    claims.sort_by_key(|&(_, claim)| claim != Claim::HandedIn);
    let Some(&(first, strongest)) = claims.first() else { return Share::Nothing };
    if claims.len() == 1 {
        return Share::Of(first, strongest);
    }
    let fingerprint = summaries[first].fingerprint;
    let is_same_work = fingerprint.is_some()
        && claims.iter().all(|&(other, _)| summaries[other].fingerprint == fingerprint);
    if !is_same_work {
        return Share::Disputed(claims.iter().map(|&(submission, _)| submission).collect());
    }
    // A student's own copy counts before their partner's.
    claims.retain(|&(_, claim)| claim == strongest);
    Share::OfSameWork(claims.iter().map(|&(submission, _)| submission).collect(), strongest)
}
