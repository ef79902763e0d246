//! Works out whose each file is: Canvas's names, Moodle's, or a folder or zip for each.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;

use super::download::{self, Allowance, Content, Entry, MOST_NESTING};
use super::label::{Label, canvas, moodle};
use crate::kit::KITS;

#[derive(Default)]
pub struct Submission {
    /// As the download has it.
    pub name: String,
    pub canvas_id: Option<String>,
    pub is_late: bool,
    /// Canvas or Moodle says that it is one student's.
    is_labelled: bool,
    /// Without the part of each path that names the student.
    pub entries: Vec<Entry>,
}

pub fn read(input: &Path) -> io::Result<Vec<Submission>> {
    let (entries, wrappers) = unwrapped(download::list(input)?);
    if !is_one_submission(&entries) {
        return Ok(with_inner_classes(by_student(&entries)));
    }
    let whole = input.canonicalize()?;
    let own = whole.file_name().unwrap_or_default().to_string_lossy();
    // A zip's own name says more than that of the folder in it.
    let says_whose = |top: &&String| {
        (input.is_dir() || stem(top) != *top) && !is_game(stem(top)) && stem(top) != stem(&own)
    };
    let name = wrappers.iter().find(says_whose).map_or(stem(&own), |top| stem(top)).to_owned();
    Ok(vec![Submission { name, entries, ..Submission::default() }])
}

/// Everything in `input` as one student's work, whatever it looks like.
pub fn read_one(input: &Path) -> io::Result<Submission> {
    Ok(Submission { entries: download::list(input)?, ..Submission::default() })
}

/// What is inside any folders and zips that hold nothing else, and the names of those.
fn unwrapped(mut entries: Vec<Entry>) -> (Vec<Entry>, Vec<String>) {
    let (mut wrappers, mut zips) = (Vec::new(), 0);
    while let Some(top) = only_top(&entries).filter(|top| !is_labelled(top)) {
        let top = top.to_owned();
        if entries.iter().any(|entry| entry.path.len() > 1) && top != "src" {
            entries.retain(|entry| entry.path.len() > 1);
            entries.iter_mut().for_each(|entry| drop(entry.path.remove(0)));
        } else if entries[0].has_ending(".zip")
            && zips < MOST_NESTING
            && let Ok(inner) = entries[0].unzip(&mut Allowance::default())
            && !inner.is_empty()
        {
            entries = inner;
            zips += 1;
        } else {
            break;
        }
        wrappers.push(top);
    }
    (entries, wrappers)
}

/// A folder or zip may be a whole class: beside a README, a late student or another section.
fn with_inner_classes(outer: Vec<Submission>) -> Vec<Submission> {
    let has_work = |one: &&Submission| one.entries.iter().any(may_be_work);
    // Beside other students, two projects in one folder are likelier to be one student's copies.
    let are_all_classes = outer.iter().filter(has_work).all(|one| inner_class(one).is_some());
    let is_stray = |one: &&Submission| {
        !has_work(one) && matches!(&one.entries[..], [only] if only.name() == one.name)
    };
    let is_alone = outer.iter().filter(|one| !is_stray(one)).count() == 1;
    let opened = |one: Submission| match inner_class(&one) {
        Some(mut class) if are_all_classes || is_download(&class) => {
            for student in class.iter_mut().filter(|_| !is_alone) {
                student.name = format!("{}/{}", one.name, student.name);
            }
            class
        }
        _ => vec![one],
    };
    outer.into_iter().flat_map(opened).collect()
}

/// The students in what was taken for one, if it could be several.
fn inner_class(outer: &Submission) -> Option<Vec<Submission>> {
    if outer.is_labelled {
        return None;
    }
    let inside = outer.entries.iter().filter(|entry| !entry.path.is_empty());
    let (entries, _) = unwrapped(inside.cloned().collect());
    // A zip beside its own unpacked copy is one student's.
    let names: BTreeSet<&str> = holders(&entries).into_iter().map(stem).collect();
    let are_several = names.len() > 1 && !names.into_iter().any(is_game);
    let class = by_student(&entries);
    (is_download(&class) || are_several && !is_one_submission(&entries)).then_some(class)
}

fn is_download(class: &[Submission]) -> bool {
    class.iter().filter(|one| one.is_labelled).count() > 1
}

fn is_labelled(top: &str) -> bool {
    canvas(top).or(moodle(top)).is_some()
}

fn is_game(name: &str) -> bool {
    KITS.iter().any(|kit| [kit.name, kit.module].contains(&name))
}

fn is_code(entry: &Entry) -> bool {
    [".rs", ".rs.txt"].iter().any(|ending| entry.has_ending(ending))
}

fn may_be_work(entry: &Entry) -> bool {
    is_code(entry) || entry.has_ending(".zip")
}

/// The folders and zips at the top that may hold work.
fn holders(entries: &[Entry]) -> BTreeSet<&str> {
    let is_held = |entry: &&Entry| may_be_work(entry) && (entry.path.len() > 1 || !is_code(entry));
    entries.iter().filter(is_held).map(|entry| entry.path[0].as_str()).collect()
}

fn only_top(entries: &[Entry]) -> Option<&str> {
    let top = &entries.first()?.path[0];
    entries.iter().all(|entry| entry.path[0] == *top).then_some(top)
}

fn is_one_submission(entries: &[Entry]) -> bool {
    let tops = || entries.iter().map(|entry| entry.path[0].as_str());
    if tops().any(is_labelled) {
        return false;
    }
    let holders = holders(entries);
    let has_loose_code = entries.iter().any(|entry| is_code(entry) && entry.path.len() == 1);
    let is_project = |top: &str| KITS.iter().any(|kit| kit.name == top);
    holders.contains("src")
        || ["main.rs", "lib.rs"].iter().all(|name| tops().any(|top| top == *name))
        || holders.len() < 2 && (has_loose_code || holders.iter().any(|top| is_project(top)))
}

fn by_student(entries: &[Entry]) -> Vec<Submission> {
    // Names such as lab_2026_10_student.zip only look like Canvas's, whose numbers never repeat.
    let mut uploads = BTreeMap::new();
    let projects = entries.iter().filter(|entry| entry.path.len() > 1 || entry.has_ending(".zip"));
    let is_canvas = projects.filter_map(|entry| canvas(&entry.path[0])).all(|label| {
        let own = (label.name, stem(label.rest));
        *uploads.entry((label.id, label.upload)).or_insert(own) == own
    });
    let mut class: BTreeMap<(&str, &str), Submission> = BTreeMap::new();
    for entry in entries {
        let top = entry.path[0].as_str();
        let is_file = entry.path.len() == 1 && !matches!(entry.content, Content::Folder);
        let given = moodle(top).or(canvas(top).filter(|_| is_canvas));
        let is_labelled = given.is_some();
        let label = given.unwrap_or(match is_file {
            true => Label { name: stem(top), id: top, rest: top, ..Label::default() },
            false => Label { name: top, id: "folder", ..Label::default() },
        });
        let submission = class.entry((label.name, label.id)).or_default();
        submission.canvas_id = label.upload.map(|_| label.id.to_owned());
        submission.is_labelled = is_labelled;
        submission.is_late |= label.is_late;
        let mut entry = entry.clone();
        entry.path[0] = label.rest.to_owned();
        entry.path.retain(|part| !part.is_empty());
        submission.entries.push(entry);
    }
    let names: Vec<&str> = class.keys().map(|(name, _)| *name).collect();
    let named = class.into_iter().enumerate().map(|(index, ((name, id), submission))| {
        let is_shared = [index.wrapping_sub(1), index + 1].map(|other| names.get(other));
        let needs_id = is_shared.contains(&Some(&name)) || name == "Participant";
        let name = if needs_id { format!("{name} ({id})") } else { name.to_owned() };
        Submission { name, ..submission }
    });
    named.collect()
}

fn stem(name: &str) -> &str {
    let is_zip = |(_, ending): &(&str, &str)| ending.eq_ignore_ascii_case("zip");
    name.rsplit_once('.').filter(is_zip).map_or(name, |(stem, _)| stem)
}
