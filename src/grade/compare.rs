//! Notes what only the whole class shows.

use std::collections::BTreeMap;

use super::note::Note;
use super::source::reference::REFERENCES;
use super::summary::{Summary, usual_game};
use super::work::some_of;

pub fn compare(rows: &mut [Summary]) {
    let mut alike: BTreeMap<u64, Vec<usize>> = BTreeMap::new();
    for (index, row) in rows.iter().enumerate() {
        row.fingerprint.inspect(|&print| alike.entry(print).or_default().push(index));
    }
    for (print, group) in alike {
        let names: Vec<String> = group.iter().map(|&index| rows[index].name.clone()).collect();
        let known = REFERENCES.iter().find_map(|solution| match print {
            _ if print == solution.starter_fingerprint() => Some(Note::SameAsStarter),
            _ if print == solution.fingerprint() => Some(Note::SameAsSolution),
            _ => None,
        });
        for (place, &index) in group.iter().enumerate() {
            let others = some_of(&[&names[..place], &names[place + 1..]].concat(), ", ");
            rows[index].notes.extend(known.clone());
            rows[index].notes.extend((names.len() > 1).then_some(Note::SameAs(others)));
        }
    }
    let Some(usual) = usual_game(rows.iter().filter_map(|row| row.solution)) else { return };
    for row in rows.iter_mut().filter(|row| !row.is_of(usual) && !row.steps.is_empty()) {
        let titles = row.solution.map(|own| (own.kit.title.into(), usual.kit.title.into()));
        row.notes.extend(titles.map(|(own, usual)| Note::UnusualGame { own, usual }));
    }
}
