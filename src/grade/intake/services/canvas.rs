//! `<name>[_LATE]_<user>_<file>_<own name>`, or `[LATE_]anon_<code>_<file>_<own name>`.
//! A typed answer or a link has `text.html` or `link.html` after the user.

use std::collections::BTreeMap;

use super::pattern::Pattern;
use crate::grade::intake::download::TopLevelEntry;
use crate::grade::intake::entry::stem;
use crate::grade::intake::finding::UnclearOwner;
use crate::grade::intake::submission::Label;

static NAMED: Pattern<5> =
    Pattern::new(r"(.*?)(_LATE|_late)?_(\d+)_(?:(\d+)_(.*)|(?:text|link)\.html)");
static ANONYMOUS: Pattern<4> =
    Pattern::new(r"(LATE_)?(anon_[0-9A-Za-z]+)_(?:(\d+)_(.*)|(?:text|link)\.html)");

/// People number their labs and groups below this, and a service's IDs are nearly always above it.
const SMALL: u64 = 100;

pub fn labels(tops: &[TopLevelEntry]) -> Vec<Option<Label>> {
    let readings: Vec<_> = tops.iter().map(|top| readings(top.name)).collect();
    let choose = |(first, second): &(Label, Option<Label>)| {
        let Some(group) = second else { return first.clone() };
        match is_group(first, group, &readings) {
            Some(is_group) => if is_group { group } else { first }.clone(),
            None => Label { id: None, doubt: Some(UnclearOwner::GroupOrStudent), ..first.clone() },
        }
    };
    readings.iter().map(|readings| readings.as_ref().map(choose)).collect()
}

type Readings = Option<(Label, Option<Label>)>;

/// `pair_1_48211_5001_a.zip` is from user 1, or else from user 48211 for the group `pair_1`.
fn readings(top: &str) -> Readings {
    if let Some([late, name, file, own]) = ANONYMOUS.parts(top) {
        return Some((Label { id: None, ..label([name, late, name, file, own]) }, None));
    }
    let first = label(NAMED.parts(top)?);
    let group = format!("{}_{}", first.name, first.who);
    let second = top.strip_prefix(&group).and_then(|rest| NAMED.parts(rest));
    let second = second.filter(|[name, ..]| name.is_empty()).map(label);
    Some((first, second.map(|second| Label { name: group, ..second })))
}

fn label([name, late, user, file, own]: [&str; 5]) -> Label {
    Label {
        name: name.into(),
        who: user.into(),
        id: Some(user.into()),
        own: if file.is_empty() { "answer.html" } else { own }.into(),
        sent: file.parse().unwrap_or(0),
        is_late: !late.is_empty(),
        ..Label::default()
    }
}

fn is_small(label: &Label) -> bool {
    label.who.parse().is_ok_and(|user: u64| user < SMALL)
}

/// `None` if the download does not say.
fn is_group(student: &Label, group: &Label, all: &[Readings]) -> Option<bool> {
    let all = || all.iter().flatten();
    let namesakes = || all().filter(|(other, _)| other.name == student.name);
    // Each of a user's files has a number of its own.
    for (other, its_group) in namesakes().filter(|(other, _)| other.who == student.who) {
        if other.sent != student.sent {
            return Some(false);
        } else if its_group.as_ref().is_some_and(|other| other.sent != group.sent) {
            return Some(true);
        }
    }
    if is_small(student) {
        return (!is_small(group) && !(1..SMALL).contains(&group.sent)).then_some(true);
    }
    // The files of one download have numbers that are near each other.
    let plain = || all().filter(|(_, group)| group.is_none());
    let gap = |file: u64| plain().map(|(other, _)| other.sent.abs_diff(file)).min();
    let is_numbered = namesakes().any(|(other, group)| other.who != student.who && group.is_some());
    let may_be_group = group.sent >= SMALL && (is_numbered || gap(group.sent) < gap(student.sent));
    (!may_be_group).then_some(false)
}

/// Whether Canvas could have written these, since `lab_2_1001_ann.zip` fits the pattern too.
/// `None` if Canvas and a teacher both could.
pub fn wrote(labelled: &[(TopLevelEntry, &Label)]) -> Option<bool> {
    let (mut names, mut projects) = (BTreeMap::new(), BTreeMap::new());
    let is_sound = |(top, label): &(TopLevelEntry, &Label)| {
        let is_odd = |letter: char| letter.is_uppercase() || letter.is_whitespace();
        let own = stem(&label.own).to_owned();
        let file = (label.who.clone(), label.sent);
        (label.name.starts_with("anon_") || !label.name.contains(is_odd))
            && *names.entry(label.who.clone()).or_insert(label.name.clone()) == label.name
            && (!top.is_holder() || *projects.entry(file).or_insert(own.clone()) == own)
    };
    let are_sound = labelled.iter().all(is_sound);
    let has_one_name = labelled.windows(2).all(|pair| pair[0].1.name == pair[1].1.name);
    if !are_sound || has_one_name && labelled.iter().all(|(_, label)| is_small(label)) {
        return Some(false);
    }
    (!has_one_name || projects.len() <= names.len()).then_some(true)
}
