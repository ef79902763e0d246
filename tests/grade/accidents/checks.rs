//! Holds each file that carries a mark to the model.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io;
use std::path::Path;

use super::class::Class;
use super::model::Model;
use super::service::{OTHER_MARK, Service};
use super::sheet::Sheet;
use crate::support::read_all;

#[derive(Clone, Copy, PartialEq)]
pub enum Expect {
    /// The run succeeds, and only what the model holds back waits.
    Final,
    /// Any mark may wait, and the run may stop.
    TrueOrWaiting,
}

/// The final marks in one file, by student.
type Marks = BTreeMap<usize, f64>;

/// What each row of marks.csv has under `final`, by its name.
type Finals = BTreeMap<String, Option<f64>>;

pub fn marks_are_true(folder: &Path, model: &Model, expect: Expect) {
    let class = &model.class;
    let finals = read_finals(folder);
    let listed = listed_marks(&finals, model);
    for student in 0..class.students.len() {
        let (given, meant) = (listed.get(&student).copied(), model.mark(student));
        let may_wait = given.is_none() && expect == Expect::TrueOrWaiting;
        let who = class.id(student);
        assert!(may_wait || is_same(given, meant), "marks.csv: {who} has {given:?}, not {meant:?}");
    }
    check_pages(folder, &finals, model);

    let gradebook = gradebook_marks(folder, class);
    check_agreement("gradebook.csv", &gradebook, class.points_possible, &listed, class);
    let text = fs::read_to_string(folder.join("gradebook.csv")).unwrap();
    assert!(!text.contains(OTHER_MARK), "gradebook.csv holds another assignment's marks");
    match class.service {
        Service::Canvas => {
            check_agreement("canvas.csv", &canvas_marks(folder, class), 100.0, &listed, class);
        }
        Service::Moodle => check_feedback(folder, &listed, model),
        Service::Blackboard | Service::Brightspace => {}
    }
}

fn is_same(one: Option<f64>, other: Option<f64>) -> bool {
    match (one, other) {
        (Some(one), Some(other)) => (one - other).abs() < 0.006,
        _ => one == other,
    }
}

fn check_agreement(file: &str, marks: &Marks, out_of: f64, listed: &Marks, class: &Class) {
    for student in 0..class.students.len() {
        let given = marks.get(&student).copied();
        let meant = listed.get(&student).map(|mark| mark * out_of / 100.0);
        let who = class.id(student);
        assert!(is_same(given, meant), "{file}: {who} has {given:?}, and not {meant:?}");
    }
}

fn read_finals(folder: &Path) -> Finals {
    let mut finals = Finals::new();
    for (name, mark) in Sheet::open(&folder.join("marks.csv")).pairs("submission", "final") {
        let mark = if mark.is_empty() { None } else { Some(mark.parse().unwrap()) };
        assert!(finals.insert(name.clone(), mark).is_none(), "marks.csv has {name} twice");
    }
    finals
}

/// Whether a row or a page is `<submission> (for <this student>)`.
fn is_for(name: &str, submission: usize, student: usize, class: &Class) -> bool {
    let Some(rest) = name.strip_prefix(&format!("{} (for ", class.label(submission))) else {
        return false;
    };
    let id = class.id(student);
    let student = &class.students[student];
    let spellings = [student.whole_name(), format!("{}, {}", student.last, student.first)];
    let (spelling, aside) = rest.split_once(" (").unwrap_or((rest.trim_end_matches(')'), &id));
    spellings.iter().any(|own| own == spelling) && aside.contains(&id)
}

/// The name of the row that carries a student's mark.
fn row_of(student: usize, finals: &Finals, model: &Model) -> Option<String> {
    let submission = model.submission_of(student)?;
    let own = finals.keys().find(|name| is_for(name, submission, student, &model.class));
    Some(own.cloned().unwrap_or(model.class.label(submission)))
}

/// Each student's mark as marks.csv gives it. A row that is nobody's must have none.
fn listed_marks(finals: &Finals, model: &Model) -> Marks {
    let mut unclaimed = finals.clone();
    for submission in model.class.present() {
        let label = model.class.label(submission);
        assert!(finals.contains_key(&label), "marks.csv has no row for {label}");
    }
    let mut marks = Marks::new();
    for student in 0..model.class.students.len() {
        let Some(name) = row_of(student, finals, model) else { continue };
        unclaimed.remove(&name);
        if let Some(mark) = finals[&name] {
            marks.insert(student, mark);
        }
    }
    for (name, mark) in unclaimed {
        assert!(mark.is_none(), "marks.csv gives {mark:?} to {name}, which is no student's row");
    }
    marks
}

fn student_with_key(key: &str, class: &Class) -> usize {
    let student = (0..class.students.len()).find(|&student| class.key(student) == key);
    student.unwrap_or_else(|| panic!("{key} is not in the class"))
}

/// Out of the points possible.
pub fn gradebook_marks(folder: &Path, class: &Class) -> Marks {
    let sheet = Sheet::open(&folder.join("gradebook.csv"));
    let mut marks = Marks::new();
    for (key, cell) in sheet.pairs(class.service.key_heading(), &class.mark_heading()) {
        // Canvas's row of points possible has no key.
        if key.is_empty() {
            continue;
        }
        let mark = cell.parse().unwrap_or_else(|_| panic!("gradebook.csv: {key} has {cell:?}"));
        let earlier = marks.insert(student_with_key(&key, class), mark);
        assert!(earlier.is_none(), "gradebook.csv has {key} twice");
    }
    marks
}

fn canvas_marks(folder: &Path, class: &Class) -> Marks {
    let sheet = Sheet::open(&folder.join("canvas.csv"));
    let mut marks = Marks::new();
    for (key, cell) in sheet.pairs("ID", sheet.headings.last().unwrap()) {
        if key.is_empty() {
            continue;
        }
        let percent = cell.strip_suffix('%').expect("canvas.csv gives percentages");
        let earlier = marks.insert(student_with_key(&key, class), percent.parse().unwrap());
        assert!(earlier.is_none(), "canvas.csv has {key} twice");
    }
    marks
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    let (_, rest) = text.split_once(start)?;
    Some(rest.split_once(end)?.0)
}

fn final_on_page(page: &str) -> Option<f64> {
    let score = between(page, "<p class=score>", "</p>").expect("a page has a place for its mark");
    if !score.contains("Final mark") {
        return None;
    }
    between(score, "<b>", "</b>").map(|mark| mark.parse().unwrap())
}

/// Each row of marks.csv has a page with the same mark, and a final one has the right comment.
fn check_pages(folder: &Path, finals: &Finals, model: &Model) {
    let mut pages = BTreeMap::new();
    for (file, bytes) in read_all(&folder.join("students")) {
        let page = String::from_utf8(bytes).unwrap();
        let title = between(&page, "<h1><bdi>", "</bdi>").unwrap().replace("&#39;", "'");
        assert_eq!(Some(&final_on_page(&page)), finals.get(&title), "{file}, and marks.csv");
        pages.insert(title, page);
    }
    assert!(pages.keys().eq(finals.keys()), "the pages are {:?}", pages.keys());
    for student in 0..model.class.students.len() {
        if let Some(name) = row_of(student, finals, model)
            && let Some(comment) = model.cell_for(student, "comment")
            && finals[&name].is_some()
        {
            assert!(pages[&name].contains(comment), "the page of {name} lacks {comment:?}");
        }
    }
}

/// The students to whom Moodle would show the page under each number.
fn readers(class: &Class) -> BTreeMap<usize, Vec<usize>> {
    let mut readers = BTreeMap::new();
    for submission in &class.submissions {
        if let Some(group) = &submission.group {
            readers.insert(group.number, submission.owners.clone());
        }
    }
    if readers.is_empty() {
        for (index, student) in class.students.iter().enumerate() {
            readers.insert(student.number, vec![index]);
        }
    }
    readers
}

fn feedback_marks(folder: &Path) -> BTreeMap<usize, f64> {
    let mut marks = BTreeMap::new();
    let Ok(file) = File::open(folder.join("feedback.zip")) else {
        return marks;
    };
    let mut zip = zip::ZipArchive::new(file).unwrap();
    for index in 0..zip.len() {
        let entry = zip.by_index(index).unwrap();
        let number = entry.name().split('_').nth(1).unwrap().parse().unwrap();
        let page = io::read_to_string(entry).unwrap();
        let mark = final_on_page(&page).expect("feedback.zip holds only final marks");
        assert!(marks.insert(number, mark).is_none(), "feedback.zip has {number} twice");
    }
    marks
}

fn check_feedback(folder: &Path, listed: &Marks, model: &Model) {
    let mut pages = feedback_marks(folder);
    for (number, students) in readers(&model.class) {
        let given = pages.remove(&number);
        let first = listed.get(&students[0]).copied();
        let is_shared = students.iter().all(|student| listed.get(student).copied() == first);
        let meant = if is_shared { first } else { None };
        // Members with one mark may still have different comments.
        let may_differ = students.len() > 1 && students.iter().any(|&one| model.has_own_row(one));
        if given.is_none() && may_differ {
            continue;
        }
        assert!(is_same(given, meant), "feedback.zip: {number} has {given:?}, and not {meant:?}");
    }
    assert!(pages.is_empty(), "feedback.zip has pages under nobody's number: {pages:?}");
}

pub fn nothing_is_lost(folder: &Path, seen: &BTreeSet<[String; 3]>, edits: &[String]) {
    let mut cells = BTreeSet::from_iter(Sheet::open(&folder.join("teacher.csv")).typed_cells());
    let mut other_copies = String::new();
    for entry in fs::read_dir(folder.join("kept")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_string_lossy();
        if name.starts_with("teacher-") {
            cells.extend(Sheet::open(&path).typed_cells());
        } else if name.ends_with(".csv") {
            other_copies += &fs::read_to_string(&path).unwrap();
        }
    }
    let lost: Vec<_> = seen.difference(&cells).collect();
    assert!(lost.is_empty(), "these cells are in no file: {lost:?}");
    for edit in edits {
        assert!(other_copies.contains(edit), "the edit {edit} is not in kept/");
    }
}
