//! `<name>[_LATE]_<user>_<file>_<own name>`, or `[LATE_]anon_<code>_<file>_<own name>`.
//! A typed answer or a link has `text.html` or `link.html` after the user.

use std::collections::BTreeMap;
use std::io;

use super::pattern::Pattern;
use super::service::{Fit, Label, Labelled, Labels, Service};
use crate::grade::intake::files::entry::stem;
use crate::grade::intake::files::top_level::TopLevelEntry;
use crate::grade::intake::finding::UnclearOwner;
use crate::grade::intake::layout::Layout;

pub const SERVICE: Service =
    Service { fit, numbers_each_file: true, ..Service::new(Layout::Canvas, labels) };

static NAMED: Pattern<5> =
    Pattern::new(r"(.*?)(_LATE|_late)?_(\d+)_(?:(\d+)_(.*)|(?:text|link)\.html)");
static ANONYMOUS: Pattern<4> =
    Pattern::new(r"(LATE_)?(anon_[0-9A-Za-z]+)_(?:(\d+)_(.*)|(?:text|link)\.html)");

/// People number their labs and groups below this, and a service's IDs are nearly always above it.
const SMALL: u64 = 100;

/// `pair_1_48211_5001_a.zip` is from user 1, or else from user 48211 for the group `pair_1`.
struct Readings {
    as_student: Label,
    as_group: Option<Label>,
}

enum Sender {
    Student,
    Group,
    Unclear,
}

fn labels(tops: &[TopLevelEntry]) -> io::Result<Labels> {
    let by_top: Vec<Option<Readings>> = tops.iter().map(|top| readings(top.name)).collect();
    let all: Vec<&Readings> = by_top.iter().flatten().collect();
    let mut labels = Labels::new();
    for readings in &by_top {
        labels.push(readings.as_ref().map(|readings| choose(readings, &all)));
    }
    Ok(labels)
}

fn readings(top: &str) -> Option<Readings> {
    if let Some([late, code, file, file_name]) = ANONYMOUS.parts(top) {
        let as_student = Label { id: None, ..label([code, late, code, file, file_name]) };
        return Some(Readings { as_student, as_group: None });
    }
    let as_student = label(NAMED.parts(top)?);
    let as_group = read_as_group(top, format!("{}_{}", as_student.name, as_student.who));
    Some(Readings { as_student, as_group })
}

fn read_as_group(top: &str, group_name: String) -> Option<Label> {
    let rest = label(NAMED.parts(top.strip_prefix(&group_name)?)?);
    if !rest.name.is_empty() {
        return None;
    }
    Some(Label { name: group_name, ..rest })
}

fn label([name, late, user, file, file_name]: [&str; 5]) -> Label {
    let file_name = if file.is_empty() { "answer.html" } else { file_name };
    Label {
        name: name.into(),
        who: user.into(),
        id: Some(user.into()),
        file_name: file_name.into(),
        sent: file.parse().unwrap_or(0),
        is_late: !late.is_empty(),
        ..Label::default()
    }
}

fn choose(readings: &Readings, all: &[&Readings]) -> Label {
    let student = &readings.as_student;
    let Some(group) = &readings.as_group else { return student.clone() };
    match sender(student, group, all) {
        Sender::Student => student.clone(),
        Sender::Group => group.clone(),
        Sender::Unclear => {
            Label { id: None, unclear_owner: Some(UnclearOwner::GroupOrStudent), ..student.clone() }
        }
    }
}

/// Which of the two readings of one name the rest of the download bears out.
fn sender(student: &Label, group: &Label, all: &[&Readings]) -> Sender {
    if let Some(sender) = sender_by_their_other_files(student, group, all) {
        return sender;
    }
    if has_small_user(student) {
        let has_small_file = (1..SMALL).contains(&group.sent);
        if has_small_user(group) || has_small_file {
            return Sender::Unclear;
        }
        return Sender::Group;
    }
    if group.sent < SMALL {
        return Sender::Student;
    }
    // The files of one download have numbers that are near each other.
    let is_group_nearer = gap_to_nearest_file(group, all) < gap_to_nearest_file(student, all);
    if is_group_nearer || may_be_one_of_numbered_groups(student, all) {
        return Sender::Unclear;
    }
    Sender::Student
}

/// Each of a user's files has a number of its own, so the first number that varies is the file's.
fn sender_by_their_other_files(
    student: &Label,
    group: &Label,
    all: &[&Readings],
) -> Option<Sender> {
    for other in all {
        if other.as_student.name != student.name || other.as_student.who != student.who {
            continue;
        }
        if other.as_student.sent != student.sent {
            return Some(Sender::Student);
        }
        if other.as_group.as_ref().is_some_and(|other| other.sent != group.sent) {
            return Some(Sender::Group);
        }
    }
    None
}

/// Among the names that can be read in only one way.
fn gap_to_nearest_file(label: &Label, all: &[&Readings]) -> Option<u64> {
    let certain = all.iter().filter(|other| other.as_group.is_none());
    certain.map(|other| other.as_student.sent.abs_diff(label.sent)).min()
}

/// Such as `team_101` beside `team_102`.
fn may_be_one_of_numbered_groups(student: &Label, all: &[&Readings]) -> bool {
    all.iter().any(|Readings { as_student, as_group }| {
        as_group.is_some() && as_student.name == student.name && as_student.who != student.who
    })
}

fn has_small_user(label: &Label) -> bool {
    label.who.parse().is_ok_and(|user: u64| user < SMALL)
}

/// A teacher's `lab_2_1001_ann.zip` fits the pattern too.
fn fit(all: &[Labelled]) -> Fit {
    let mut name_of_user = BTreeMap::new();
    let mut archive_of_number = BTreeMap::new();
    for Labelled { top, label } in all {
        // Canvas gives each user one name, and each upload one number.
        let first_name = *name_of_user.entry(&label.who).or_insert(&label.name);
        if *first_name != label.name || !is_spelled_as_canvas_does(&label.name) {
            return Fit::No;
        }
        if top.may_hold_work() {
            let archive = stem(&label.file_name);
            if *archive_of_number.entry((&label.who, label.sent)).or_insert(archive) != archive {
                return Fit::No;
            }
        }
    }
    // One name for everything may be the lab's.
    let has_one_name = all.windows(2).all(|pair| pair[0].label.name == pair[1].label.name);
    if !has_one_name {
        Fit::Yes
    } else if all.iter().all(|one| has_small_user(&one.label)) {
        Fit::No
    } else if archive_of_number.len() > name_of_user.len() {
        Fit::Unclear
    } else {
        Fit::Yes
    }
}

fn is_spelled_as_canvas_does(name: &str) -> bool {
    name.starts_with("anon_")
        || !name.contains(|letter: char| letter.is_uppercase() || letter.is_whitespace())
}
