//! Notes what only the whole class shows: identical work, and work for another game.

use std::collections::BTreeMap;

use super::Summary;
use super::class_game::ClassGame;
use crate::grade::note::Note;
use crate::grade::source::reference::REFERENCES;
use crate::grade::work::some_of;

/// The same summaries, with those notes added.
pub fn with_class_notes(summaries: &[Summary], game: &ClassGame) -> Vec<Summary> {
    let mut alike: BTreeMap<u64, Vec<usize>> = BTreeMap::new();
    for (index, summary) in summaries.iter().enumerate() {
        if let Some(fingerprint) = summary.fingerprint {
            alike.entry(fingerprint).or_default().push(index);
        }
    }
    let mut compared = summaries.to_vec();
    for (&fingerprint, group) in &alike {
        let published = published_as(fingerprint);
        for &index in group {
            compared[index].notes.extend(published.clone());
            compared[index].notes.extend(same_as_others(index, group, summaries));
        }
    }
    for summary in &mut compared {
        summary.notes.extend(game.note_on(summary));
    }
    compared
}

fn published_as(fingerprint: u64) -> Option<Note> {
    for reference in REFERENCES.iter() {
        if fingerprint == reference.starter_fingerprint() {
            return Some(Note::SameAsStarter);
        }
        if fingerprint == reference.fingerprint() {
            return Some(Note::SameAsSolution);
        }
    }
    None
}

fn same_as_others(own: usize, group: &[usize], summaries: &[Summary]) -> Option<Note> {
    let mut names = Vec::new();
    for &other in group {
        if other != own {
            names.push(&summaries[other].name);
        }
    }
    if names.is_empty() {
        return None;
    }
    Some(Note::SameAs(some_of(&names, ", ")))
}
