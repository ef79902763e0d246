//! Whose a folder of Moodle's download is. Groups and people are numbered apart, so a number
//! alone may be somebody else's.

use unicode_normalization::UnicodeNormalization;

use super::class_list::ClassList;
use crate::grade::sheets::gradebook::student::Student;

/// The members of the one group that Moodle would call `folder`.
pub fn group_members(class: &ClassList, folder: &str) -> Vec<usize> {
    let folder = file_name(folder);
    let (mut members, mut groups) = (Vec::new(), Vec::new());
    for (place, student) in class.students.iter().enumerate() {
        // Moodle writes a group's name as HTML first.
        let mut fitting = student.groups.iter().filter(|group| {
            file_name(group) == folder || file_name(&group.replace('&', "&amp;")) == folder
        });
        if let Some(group) = fitting.next() {
            members.push(place);
            groups.push(group);
        }
    }
    groups.dedup();
    if groups.len() > 1 { Vec::new() } else { members }
}

/// The participant with this number, if Moodle would give their files this name.
pub fn participant(class: &ClassList, folder: &str, number: &str) -> Vec<usize> {
    let folder = file_name(folder);
    let mut found = class.with_services_id(number);
    found.retain(|&place| folder_names(&class.students[place]).contains(&folder));
    found
}

fn folder_names(student: &Student) -> Vec<String> {
    // With blind marking it is "Participant", as in the worksheet's first column.
    let identifier = student.other_ids.first().map_or("", String::as_str);
    let mut names = vec![identifier.trim_end_matches(&student.id).to_owned()];
    names.push(student.name.clone());
    if let Some((last, first)) = student.name.split_once(", ") {
        names.extend([format!("{first} {last}"), format!("{last} {first}")]);
    }
    // Before Moodle 4.1, each member of a group had a folder.
    for group in &student.groups {
        names.push(format!("{group}-{}", student.name));
    }
    names.iter().map(|name| file_name(name)).collect()
}

/// What Moodle's `clean_filename` and its zip leave of a name.
fn file_name(name: &str) -> String {
    let dropped = |letter: &char| letter.is_control() || "&<>\"`|':\\/".contains(*letter);
    let kept: String = name.nfc().filter(|letter| !dropped(letter)).collect();
    kept.replace(['_', '*', '?'], " ").trim().into()
}
