//! The students of the class, and whom an ID or a name fits.

use std::collections::BTreeMap;

use crate::grade::sheets::gradebook::Gradebook;
use crate::grade::sheets::gradebook::student::Student;
use crate::grade::sheets::words::{sorted_words, words};
use crate::grade::summary::Summary;

/// A student is known by their place in `students`.
pub struct ClassList<'a> {
    pub gradebook: Option<&'a Gradebook>,
    pub students: Vec<Student>,
    /// Those of each student's name.
    name_words: Vec<Vec<String>>,
    by_id: BTreeMap<String, Vec<usize>>,
    by_name: BTreeMap<String, Vec<usize>>,
}

impl<'a> ClassList<'a> {
    /// With no gradebook, it holds those whom the download gives an ID.
    pub fn new(gradebook: Option<&'a Gradebook>, summaries: &[Summary]) -> Self {
        let students = match gradebook {
            Some(gradebook) => gradebook.students().to_vec(),
            None => students_of_download(summaries),
        };
        let (mut by_id, mut by_name) = (BTreeMap::new(), BTreeMap::new());
        for (place, student) in students.iter().enumerate() {
            for id in student.ids() {
                add(&mut by_id, plain_id(id), place);
            }
            // The download's own names are those of the submissions, and mean the submissions.
            if gradebook.is_some() {
                for spelling in spellings(&student.name) {
                    add(&mut by_name, spelling, place);
                }
            }
        }
        let name_words = students.iter().map(|student| words(&student.name)).collect();
        Self { gradebook, students, name_words, by_id, by_name }
    }

    /// Those whose ID or whole name this is.
    pub fn find(&self, text: &str) -> Vec<usize> {
        let mut found = self.with_id(text);
        for student in self.with_whole_name(text) {
            if !found.contains(&student) {
                found.push(student);
            }
        }
        found
    }

    /// Any of their IDs will do.
    pub fn with_id(&self, text: &str) -> Vec<usize> {
        self.by_id.get(&plain_id(text)).cloned().unwrap_or_default()
    }

    /// By the one ID that the service's download has too.
    pub fn with_services_id(&self, id: &str) -> Vec<usize> {
        let mut found = self.with_id(id);
        found.retain(|&student| self.students[student].id.eq_ignore_ascii_case(id));
        found
    }

    /// The words may stand in any order, or be run together.
    pub fn with_whole_name(&self, text: &str) -> Vec<usize> {
        let mut found = Vec::new();
        for spelling in [sorted_words(text).join(" "), words(text).concat()] {
            found.extend(self.by_name.get(&spelling).into_iter().flatten());
        }
        found.sort();
        found.dedup();
        found
    }

    /// Whether each word of `text` begins a word of the student's name. It never gives a mark.
    pub fn may_be_short_for(&self, text: &[String], student: usize) -> bool {
        let name = &self.name_words[student];
        !text.is_empty() && text.iter().all(|part| name.iter().any(|word| word.starts_with(part)))
    }

    /// Those whom a teacher might be asked about.
    pub fn perhaps_meant_by(&self, text: &str) -> Vec<usize> {
        let text = words(text);
        (0..self.students.len()).filter(|&student| self.may_be_short_for(&text, student)).collect()
    }

    /// Their name, with their ID where another has that name too.
    pub fn shown(&self, student: usize) -> String {
        let student = &self.students[student];
        if self.with_whole_name(&student.name).len() > 1 {
            return format!("{} ({})", student.name, student.id);
        }
        student.shown().into()
    }
}

fn students_of_download(summaries: &[Summary]) -> Vec<Student> {
    let mut students = BTreeMap::new();
    for summary in summaries {
        if let Some(id) = &summary.id {
            let name = summary.name.clone();
            students.insert(id, Student { id: id.clone(), name, ..Student::default() });
        }
    }
    students.into_values().collect()
}

fn add(index: &mut BTreeMap<String, Vec<usize>>, key: String, student: usize) {
    if key.is_empty() {
        return;
    }
    let students = index.entry(key).or_default();
    if !students.contains(&student) {
        students.push(student);
    }
}

/// A spreadsheet drops the zeros before a number, and Brightspace puts a `#` there.
fn plain_id(id: &str) -> String {
    let id = id.trim().trim_start_matches(['#', '\'']);
    match id.parse::<u128>() {
        Ok(number) => number.to_string(),
        Err(_) => id.to_lowercase(),
    }
}

/// For "Doe, Ann": "ann doe", "doeann" and "anndoe".
fn spellings(name: &str) -> [String; 3] {
    let (last, first) = name.split_once(',').unwrap_or((name, ""));
    let turned = format!("{first} {last}");
    [sorted_words(name).join(" "), words(name).concat(), words(&turned).concat()]
}
