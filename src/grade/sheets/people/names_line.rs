//! Reads a list of people: a `// Names:` line, or the teacher's `partners`.

use super::class_list::ClassList;
use crate::grade::sheets::words::words;

#[derive(Default)]
pub struct People {
    pub students: Vec<usize>,
    /// What is not the whole name or the ID of exactly one student.
    pub unclear: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Writer {
    Student,
    Teacher,
}

/// `owners` handed the work in, and may call themselves anything.
pub fn read(line: &str, writer: Writer, class: &ClassList, owners: &[usize]) -> People {
    let mut people = People::default();
    for name in split(line, class, owners) {
        match who_is(&name, writer, class) {
            Some(student) => people.students.push(student),
            None => people.unclear.push(name),
        }
    }
    for &owner in owners.iter().filter(|owner| !people.students.contains(owner)) {
        let is_owner = |name: &String| class.may_be_short_for(&words(&without_ids(name)), owner);
        if let Some(place) = people.unclear.iter().position(is_owner) {
            people.unclear.remove(place);
        }
    }
    people
}

fn split(line: &str, class: &ClassList, owners: &[usize]) -> Vec<String> {
    let line = line.replace(" and ", ";").replace(" And ", ";").replace(" AND ", ";");
    let mut names = Vec::new();
    for part in line.split([';', '&', '/', '+', '、']) {
        if is_one_name(part, class, owners) {
            names.push(part.trim().to_owned());
        } else {
            names.extend(part.split([',', '，']).map(|name| name.trim().to_owned()));
        }
    }
    names.retain(|name| !["", "nobody", "none"].contains(&words(name).concat().as_str()));
    names
}

/// A comma stands between two names, or within one, as in "Doe, Ann".
fn is_one_name(part: &str, class: &ClassList, owners: &[usize]) -> bool {
    let fitting = class.with_whole_name(&without_ids(part));
    if fitting.is_empty() || holds_other_id(part, class, &fitting) {
        return false;
    }
    // From Ann Doe, "Ann, Lee" may be two first names, though the class has an Ann Lee.
    let may_be_owner =
        |piece: &str| owners.iter().any(|&owner| class.may_be_short_for(&words(piece), owner));
    let is_as_listed = |&student: &usize| words(&class.students[student].name) == words(part);
    let is_owner = fitting.iter().any(|student| owners.contains(student));
    is_owner
        || !part.split(',').any(may_be_owner)
        || fitting.iter().all(is_as_listed) && !part.split(',').take(1).any(may_be_owner)
}

/// In "Ann Doe, 1002" the number may be her partner's.
fn holds_other_id(part: &str, class: &ClassList, fitting: &[usize]) -> bool {
    let mut others = part.split(',').flat_map(|piece| class.with_id(piece));
    others.any(|student| !fitting.contains(&student))
}

fn who_is(name: &str, writer: Writer, class: &ClassList) -> Option<usize> {
    if let [student] = class.with_id(name)[..] {
        // "Sam" may be one student's login and another's first name.
        let may_be_another = class.perhaps_meant_by(name).iter().any(|&other| other != student);
        return Some(student).filter(|_| writer == Writer::Teacher || !may_be_another);
    }
    let name_alone = without_ids(name);
    let mut by_id: Vec<usize> = ids_in(name).iter().flat_map(|id| class.with_id(id)).collect();
    by_id.dedup();
    if by_id.is_empty() {
        return only(&class.with_whole_name(&name_alone));
    }
    // An ID beside a name tells namesakes apart. It must not say that it is somebody else.
    let name_words = words(&name_alone);
    let whole = class.with_whole_name(&name_alone);
    only(&by_id).filter(|student| {
        name_words.is_empty()
            || whole.contains(student)
            || class.may_be_short_for(&name_words, *student)
    })
}

fn only(students: &[usize]) -> Option<usize> {
    if let [student] = students { Some(*student) } else { None }
}

/// A student number or an address may stand beside a name, and anything in brackets.
fn ids_in(name: &str) -> Vec<&str> {
    let mut ids = Vec::new();
    for (index, part) in name.split(['(', ')', '<', '>', '[', ']']).enumerate() {
        let is_in_brackets = index % 2 == 1;
        ids.extend(part.split([' ', ',']).filter(|word| is_in_brackets || is_id(word)));
    }
    ids
}

fn without_ids(name: &str) -> String {
    let mut kept = Vec::new();
    for outside in name.split(['(', ')', '<', '>', '[', ']']).step_by(2) {
        kept.extend(outside.split([' ', ',']).filter(|word| !is_id(word)));
    }
    kept.join(" ")
}

fn is_id(word: &str) -> bool {
    word.contains('@') || word.matches(char::is_numeric).count() > 2
}
