//! A folder or archive for each student, named anyhow.

use super::download::TopLevelEntry;
use super::entry::{Content, Entry, stem};
use super::finding::UnclearOwner;
use super::submission::Label;
use crate::grade::source::reference::REFERENCES;
use crate::kit::KITS;

pub const PROJECT: [&str; 9] =
    ["src", "tests", "assets", "support", "web", "dist", "examples", "Cargo.toml", "Cargo.lock"];
/// Beside the games' names, what people call a copy of their work.
const COPIES: &str = "old new backup backups bak copy of final draft drafts fixed v version attempt \
                      try previous original tmp hand in starter lab hw my work game project";
const LOOSE: &str = "(loose files)";

pub fn labels(tops: &[TopLevelEntry]) -> Vec<Option<Label>> {
    let has_project = has_project(tops);
    let label = |top: &TopLevelEntry| {
        let (name, who, own) = match top.file() {
            _ if has_project && is_of_project(top, tops) => (LOOSE, "", top.name),
            _ if top.name.starts_with('.') && !top.may_be_work() => return None,
            None => (top.name, "folder", ""),
            Some(file) if is_handed_in(file) => (stem(top.name), top.name, top.name),
            Some(_) => return None,
        };
        let doubt = who.is_empty().then_some(UnclearOwner::Loose);
        Some(Label {
            name: name.into(),
            who: who.into(),
            own: own.into(),
            doubt,
            ..Label::default()
        })
    };
    tops.iter().map(label).collect()
}

fn is_handed_in(file: &Entry) -> bool {
    let is_unread = matches!(file.content, Content::Unread(_));
    file.is_archive() || file.is_code() || file.is_document() || is_unread
}

/// Whether all that is there is one student's project, and their copies of it.
pub fn is_one(tops: &[TopLevelEntry]) -> bool {
    let has_project = has_project(tops);
    let is_other =
        |top: &&TopLevelEntry| top.is_holder() && !(has_project && is_of_project(top, tops));
    let others: Vec<&TopLevelEntry> = tops.iter().filter(is_other).collect();
    let archives = others.iter().filter(|top| top.file().is_some()).count();
    let has_own = has_project || tops.iter().any(TopLevelEntry::is_code);
    let is_kit =
        |top: &TopLevelEntry| top.file().is_none() && KITS.iter().any(|kit| kit.name == top.name);
    match others[..] {
        [only] if is_kit(only) => true,
        _ => has_own && archives < 2 && others.iter().all(|top| names_nobody(top.name)),
    }
}

/// Such as `memory (2).zip` or `old`.
pub fn names_nobody(name: &str) -> bool {
    let name = stem(name).to_lowercase();
    let games = KITS.iter().flat_map(|kit| kit.name.split('-'));
    let known: Vec<&str> = COPIES.split_whitespace().chain(games).collect();
    let words =
        || name.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty());
    words().count() > 0 && words().all(|word| known.contains(&word))
}

/// Such as `board.rs`, `ann_board.rs` or `board.txt`.
fn is_assignments(file: &Entry) -> bool {
    let name = file.name().to_lowercase();
    let mut all = REFERENCES.iter().flat_map(|solution| &solution.files);
    file.has_ending(&[".rs", ".txt"]) && all.any(|own| name.contains(own.stem()))
}

fn is_source_folder(tops: &[TopLevelEntry]) -> bool {
    ["main.rs", "lib.rs"].iter().all(|name| tops.iter().any(|top| top.name == *name))
}

fn has_project(tops: &[TopLevelEntry]) -> bool {
    let is_sign = |top: &TopLevelEntry| {
        top.name == "src" && top.is_holder() || top.is_code() && is_assignments(&top.entries[0])
    };
    is_source_folder(tops) || tops.iter().any(is_sign)
}

/// Whether it is a part of the project that lies loose beside it.
fn is_of_project(top: &TopLevelEntry, tops: &[TopLevelEntry]) -> bool {
    let may_be_students = |entry: &Entry| entry.is_archive() || is_assignments(entry);
    let has_src = || tops.iter().any(|top| top.name == "src");
    PROJECT.contains(&top.name)
        || match top.file() {
            Some(file) => file.is_code() || is_assignments(file),
            None if is_source_folder(tops) => true,
            None => top.is_holder() && has_src() && !top.entries.iter().any(may_be_students),
        }
}
