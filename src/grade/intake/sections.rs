//! A folder or archive may be a whole class: beside a README, a late student or another section.

use std::collections::BTreeSet;
use std::io;
use std::mem::take;

use super::by_hand::names_nobody;
use super::copies::name_other_people;
use super::division::Roster;
use super::download::TopLevelEntry;
use super::entry::stem;
use super::finding::UnclearOwner;
use super::gather::gather;
use super::layout::{self, LayoutError};
use super::submission::{Layout, Submission};
use crate::grade::source::names::names;

/// Puts the students of each such class in its place.
pub fn open(roster: &mut Roster, told: Option<Layout>) -> Result<(), LayoutError> {
    let outers = take(&mut roster.submissions);
    let inners = outers.iter().map(|outer| inside(outer, told)).collect::<Result<Vec<_>, _>>()?;
    // Beside other students, two projects in one folder may well be one student's copies.
    let are_all_classes =
        outers.iter().zip(&inners).all(|(one, inner)| inner.is_some() || !has_work(one));
    let is_alone = outers.len() == 1;
    for (outer, inner) in outers.into_iter().zip(inners) {
        match inner {
            Some(mut class) if are_all_classes || is_surely_several(&class)? => {
                for one in class.submissions.iter_mut().filter(|_| !is_alone) {
                    one.name = format!("{}/{}", outer.name, one.name);
                    if !one.layout.is_service() {
                        one.key = format!("{}:{}", one.layout.name(), one.name);
                    }
                }
                roster.submissions.append(&mut class.submissions);
                roster.left_out.append(&mut class.left_out);
            }
            _ => roster.submissions.push(outer),
        }
    }
    Ok(())
}

fn has_work(submission: &Submission) -> bool {
    submission.entries.iter().any(|entry| entry.is_code() || entry.is_archive())
}

/// The students in what was taken for one, if it could be several.
fn inside(outer: &Submission, told: Option<Layout>) -> Result<Option<Roster>, LayoutError> {
    if outer.layout != Layout::ByHand || outer.doubt == Some(UnclearOwner::Loose) {
        return Ok(None);
    }
    let mut class = Roster::default();
    let inside = outer.entries.iter().filter(|entry| !entry.path.is_empty());
    let (entries, wrappers) = class.unwrap(inside.cloned().collect(), told)?;
    let tops = TopLevelEntry::all(&entries);
    let layout = match layout::of(&tops, told) {
        Err(stop @ (LayoutError::Machine(_) | LayoutError::Mixed { students: 2.., .. })) => {
            return Err(stop);
        }
        Ok(Layout::One) | Err(LayoutError::Loose(_)) => return Ok(None),
        layout => layout.unwrap_or(Layout::ByHand),
    };
    class.add(layout, &tops, &wrappers)?;
    // An archive's name is among the wrappers already.
    if outer.entries.iter().any(|entry| stem(entry.name()) != outer.name) {
        class.left_out.iter_mut().for_each(|left| left.path.insert(0, outer.name.clone()));
    }
    // An archive beside its own unpacked copy is one student's.
    let holders = tops.iter().filter(|top| top.is_holder() && !names_nobody(top.name));
    let is_class = match layout {
        Layout::ByHand => BTreeSet::from_iter(holders.map(|top| stem(top.name))).len() > 1,
        _ => class.submissions.len() > 1 || told.is_some(),
    };
    Ok(is_class.then_some(class))
}

/// A service says so, or the students' own Names lines do.
fn is_surely_several(class: &Roster) -> io::Result<bool> {
    if class.layouts().iter().any(|layout| layout.is_service()) {
        return Ok(true);
    }
    let mut lines = Vec::new();
    for one in &class.submissions {
        lines.push(names(gather(&one.entries)?.code.iter().map(|(_, text)| text.as_str())));
    }
    Ok(lines.iter().any(|one| lines.iter().any(|other| name_other_people(one, other))))
}
