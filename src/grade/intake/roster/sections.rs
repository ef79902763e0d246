//! What was taken for one student's folder or archive may be a section: a class of its own.
//!
//! `1/ann` and `1/bob` have the same shape as `ann/old` and `ann/new`. A service's names or the
//! students' Names lines tell them apart, and without those the marks wait.

use std::collections::BTreeSet;
use std::io;

use super::by_hand::is_named_by_a_kit;
use super::division::Roster;
use super::error::LayoutError;
use super::{recognise, wrappers};
use crate::grade::intake::files::entry::{Entry, stem};
use crate::grade::intake::files::gather::gather;
use crate::grade::intake::files::top_level::TopLevelEntry;
use crate::grade::intake::finding::UnclearOwner;
use crate::grade::intake::layout::Layout;
use crate::grade::intake::submission::Submission;
use crate::grade::intake::work::copies::name_other_people;
use crate::grade::source::names::names;

/// What is inside a submission.
enum Holds {
    OneStudent,
    Class(Roster),
    ClassOrCopies(Roster),
}

/// What the Names lines of several submissions say.
#[derive(PartialEq)]
pub enum Signed {
    SamePeople,
    OtherPeople,
    NotByAll,
}

/// Puts the students of each section in its place.
pub fn open(roster: Roster, told: Option<Layout>) -> Result<Roster, LayoutError> {
    let is_alone = roster.submissions.len() == 1;
    let mut all_may_be_sections = true;
    let mut contents = Vec::new();
    for outer in &roster.submissions {
        let holds = look_inside(outer, told, is_alone)?;
        if matches!(holds, Holds::OneStudent) && may_be_work(outer) {
            all_may_be_sections = false;
        }
        contents.push(holds);
    }

    let mut opened = Roster { submissions: Vec::new(), left_out: roster.left_out };
    for (outer, holds) in roster.submissions.into_iter().zip(contents) {
        let mut class = match holds {
            Holds::Class(class) => class,
            Holds::ClassOrCopies(class) if all_may_be_sections => with_owners_in_doubt(class),
            // Beside other students it stays one row, where copies that differ make the mark wait.
            Holds::ClassOrCopies(_) | Holds::OneStudent => {
                opened.submissions.push(outer);
                continue;
            }
        };
        if !is_alone {
            put_section_in_names(&mut class, &outer.name);
        }
        opened.submissions.extend(class.submissions);
        opened.left_out.extend(class.left_out);
    }
    Ok(opened)
}

fn look_inside(
    outer: &Submission,
    told: Option<Layout>,
    is_alone: bool,
) -> Result<Holds, LayoutError> {
    let Some(class) = as_class(outer, told)? else { return Ok(Holds::OneStudent) };
    // With no work beside it, it is the whole download.
    if is_alone || class.layouts().iter().any(|layout| layout.is_service()) {
        return Ok(Holds::Class(class));
    }
    Ok(match who_signed(&class)? {
        Signed::OtherPeople => Holds::Class(class),
        Signed::NotByAll if !class.has_loose_project() => Holds::ClassOrCopies(class),
        Signed::NotByAll | Signed::SamePeople => Holds::OneStudent,
    })
}

/// Reads a submission as if it were a download. `None` if that cannot give several students.
fn as_class(outer: &Submission, told: Option<Layout>) -> Result<Option<Roster>, LayoutError> {
    if outer.layout != Layout::ByHand || outer.unclear_owner == Some(UnclearOwner::Loose) {
        return Ok(None);
    }
    let entries = outer.entries.iter().filter(|entry| !entry.path.is_empty());
    let inside = wrappers::remove(entries.cloned().collect(), told)?;
    let tops = TopLevelEntry::all(&inside.entries);
    let layout = match recognise::layout(&tops, told) {
        Ok(Layout::One) | Err(LayoutError::SeveralLoose(_)) => return Ok(None),
        Ok(layout) => layout,
        // One student's own file names can look like a service's.
        Err(LayoutError::ServiceOrByHand(_) | LayoutError::Mixed { students: 0..2, .. }) => {
            Layout::ByHand
        }
        Err(error) => return Err(error),
    };
    let mut class = Roster { submissions: Vec::new(), left_out: inside.litter };
    class.add(layout, &tops, &inside.wrappers)?;
    // An archive's name is among the wrappers already, and a folder's is not.
    if outer.entries.iter().any(|entry| stem(entry.name()) != outer.name) {
        for left_out in &mut class.left_out {
            left_out.path.insert(0, outer.name.clone());
        }
    }
    let is_class = match layout {
        Layout::ByHand => possible_students(&tops) > 1,
        _ => class.submissions.len() > 1 || told.is_some(),
    };
    Ok(if is_class { Some(class) } else { None })
}

/// An archive beside its own unpacked copy counts once.
fn possible_students(tops: &[TopLevelEntry]) -> usize {
    let mut names = BTreeSet::new();
    for top in tops {
        if top.may_hold_work() && !is_named_by_a_kit(top.name) {
            names.insert(stem(top.name));
        }
    }
    names.len()
}

pub fn who_signed(class: &Roster) -> io::Result<Signed> {
    let mut lines: Vec<String> = Vec::new();
    for submission in &class.submissions {
        let gathered = gather(&submission.entries)?;
        let line = names(gathered.texts.iter().map(|file| file.text.as_str()));
        if lines.iter().any(|earlier| name_other_people(earlier, &line)) {
            return Ok(Signed::OtherPeople);
        }
        if may_be_work(submission) || !line.is_empty() {
            lines.push(line);
        }
    }
    Ok(if lines.iter().any(String::is_empty) { Signed::NotByAll } else { Signed::SamePeople })
}

fn may_be_work(submission: &Submission) -> bool {
    submission.entries.iter().any(Entry::may_be_work)
}

fn with_owners_in_doubt(mut class: Roster) -> Roster {
    for submission in &mut class.submissions {
        submission.unclear_owner.get_or_insert(UnclearOwner::StudentOrCopy);
    }
    class
}

fn put_section_in_names(class: &mut Roster, section: &str) {
    for submission in &mut class.submissions {
        submission.name = format!("{section}/{}", submission.name);
        // A service's key is an ID, which is the same in any section.
        if !submission.layout.is_service() {
            submission.key = format!("{}:{}", submission.layout.name(), submission.name);
        }
    }
}
