//! A folder or archive for each student, named anyhow. A project may also lie loose among them.

use crate::grade::intake::files::entry::{Content, Entry, stem};
use crate::grade::intake::files::top_level::TopLevelEntry;
use crate::grade::intake::finding::UnclearOwner;
use crate::grade::intake::services::Label;
use crate::grade::intake::work::project::PARTS_OF_A_PROJECT;
use crate::grade::source::reference::REFERENCES;
use crate::kit::KITS;

pub fn labels(tops: &[TopLevelEntry]) -> Vec<Option<Label>> {
    let has_project = has_loose_project(tops);
    let mut labels = Vec::new();
    for top in tops {
        if has_project && is_of_loose_project(top, tops) {
            labels.push(Some(loose_label(top)));
        } else {
            labels.push(students_label(top));
        }
    }
    labels
}

fn loose_label(top: &TopLevelEntry) -> Label {
    Label {
        name: "(loose files)".into(),
        file_name: top.name.into(),
        unclear_owner: Some(UnclearOwner::Loose),
        ..Label::default()
    }
}

fn students_label(top: &TopLevelEntry) -> Option<Label> {
    if top.name.starts_with('.') && !top.may_be_work() {
        return None;
    }
    let Some(file) = top.file() else {
        return Some(Label { name: top.name.into(), who: "folder".into(), ..Label::default() });
    };
    let is_unread = matches!(file.content, Content::Unread(_));
    if !(file.may_be_work() || file.is_document() || is_unread) {
        return None;
    }
    Some(Label {
        name: stem(top.name).into(),
        who: top.name.into(),
        file_name: top.name.into(),
        ..Label::default()
    })
}

/// Whether no name in it can be a student's.
pub fn is_one_project(tops: &[TopLevelEntry]) -> bool {
    let has_project = has_loose_project(tops);
    let mut others = Vec::new();
    for top in tops {
        if top.may_hold_work() && !(has_project && is_of_loose_project(top, tops)) {
            others.push(top);
        }
    }
    if let [only] = others[..]
        && only.file().is_none()
        && KITS.iter().any(|kit| kit.name == only.name)
    {
        return true;
    }
    // Two archives of one name, such as `hand-in.zip` and `hand-in.7z`, may be two students'.
    let archives = others.iter().filter(|top| top.file().is_some()).count();
    let has_code = has_project || tops.iter().any(TopLevelEntry::is_code);
    has_code && archives < 2 && others.iter().all(|top| is_named_by_a_kit(top.name))
}

/// Whether it is a kit's own folder or zip, which every student has under this name.
pub fn is_named_by_a_kit(name: &str) -> bool {
    let name = stem(name).to_lowercase();
    name == "hand-in" || KITS.iter().any(|kit| kit.name == name)
}

fn has_loose_project(tops: &[TopLevelEntry]) -> bool {
    let has_src = tops.iter().any(|top| top.name == "src" && top.may_hold_work());
    let mut files = tops.iter().filter_map(TopLevelEntry::file);
    has_src || is_inside_src(tops) || files.any(|file| file.is_code() && is_named_as_work(file))
}

fn is_of_loose_project(top: &TopLevelEntry, tops: &[TopLevelEntry]) -> bool {
    if PARTS_OF_A_PROJECT.contains(&top.name) {
        return true;
    }
    if let Some(file) = top.file() {
        return file.is_code() || is_named_as_work(file);
    }
    if is_inside_src(tops) {
        return true;
    }
    // Other code beside `src/`, such as `benches/`, unless a student's work may be in it.
    let has_src = tops.iter().any(|other| other.name == "src");
    let may_be_students = top.entries.iter().any(|it| it.is_archive() || is_named_as_work(it));
    has_src && top.may_hold_work() && !may_be_students
}

fn is_inside_src(tops: &[TopLevelEntry]) -> bool {
    ["main.rs", "lib.rs"].iter().all(|name| tops.iter().any(|top| top.name == *name))
}

/// Such as `board.rs`, `ann_board.rs` or `board.txt`.
fn is_named_as_work(file: &Entry) -> bool {
    let name = file.name().to_lowercase();
    let mut kits_files = REFERENCES.iter().flat_map(|reference| &reference.files);
    file.has_ending(&[".rs", ".txt"]) && kits_files.any(|own| name.contains(own.stem()))
}
