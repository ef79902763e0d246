//! Tells which game a submission is, by how many of each kit's words its files have.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::candidate::Candidate;
use super::copies::Copies;
use crate::grade::intake::finding::Finding;
use crate::grade::source::reference::{REFERENCES, Reference};
use crate::kit::assignment::Kit;

/// Two games' `board.rs` can differ by a single word, so a lead this small says nothing.
const NEAR_TIE: isize = 3;

pub enum Game {
    InKitsFiles {
        reference: &'static Reference,
        doubt: Option<Finding>,
    },
    /// A game of their own, which lies wholly in `main.rs`.
    InMain(&'static Reference),
    /// Another than the one that the teacher named.
    NotWanted(Finding),
    Absent,
}

/// A game of which some file is there.
struct Likeness {
    reference: &'static Reference,
    /// How many of the words that its kit hands out are in the files, less how many are not.
    score: isize,
}

pub fn choose(candidates: &[Candidate], wanted: Option<&Kit>) -> Game {
    let mut ranking = Vec::new();
    for reference in REFERENCES.iter() {
        ranking.extend(likeness(reference, candidates));
    }
    ranking.sort_by_key(|game| Reverse(game.score));
    match REFERENCES.iter().find(|one| wanted.is_some_and(|kit| kit.name == one.kit.name)) {
        Some(wanted) => look_for(wanted, &ranking, candidates),
        None => likeliest(&ranking, candidates),
    }
}

fn likeliest(ranking: &[Likeness], candidates: &[Candidate]) -> Game {
    let Some((best, others)) = ranking.split_first() else { return Game::Absent };
    let marked = best.reference.kit.title.to_owned();
    let doubt = match others.iter().find(|other| may_be(other, best, candidates)) {
        Some(other) if has_project_of(other.reference, candidates) => {
            Some(Finding::SeveralGames { marked, other: other.reference.kit.title.into() })
        }
        Some(_) => Some(Finding::UnclearGame { marked }),
        None => None,
    };
    Game::InKitsFiles { reference: best.reference, doubt }
}

fn look_for(wanted: &'static Reference, ranking: &[Likeness], candidates: &[Candidate]) -> Game {
    // A game of one's own may be like any kit.
    let is_own_game = wanted.kit.steps.is_empty();
    let found = ranking.iter().find(|game| game.reference.kit.name == wanted.kit.name);
    if found.is_some_and(|found| is_own_game || may_be(found, &ranking[0], candidates)) {
        return Game::InKitsFiles {
            reference: wanted,
            doubt: other_game_inside(wanted, candidates),
        };
    }
    let program = Copies::of_whole_program(candidates).chosen();
    if is_own_game && program.is_some() {
        return Game::InMain(wanted);
    }
    let wanted = wanted.kit.title.to_owned();
    if let Some(best) = ranking.first() {
        let found = best.reference.kit.title.to_owned();
        return Game::NotWanted(Finding::WrongGame { found, wanted });
    }
    if program.is_some_and(|main| main.words.contains("macroquad")) {
        return Game::NotWanted(Finding::WholeInMain { wanted });
    }
    Game::Absent
}

/// Files that are like no kit may be any game.
fn may_be(game: &Likeness, best: &Likeness, candidates: &[Candidate]) -> bool {
    best.score - game.score <= NEAR_TIE
        || best.score <= 0
        || has_project_of(game.reference, candidates)
}

fn has_project_of(reference: &Reference, candidates: &[Candidate]) -> bool {
    candidates.iter().any(|candidate| candidate.is_in_project_of(reference))
}

/// For each of a kit's files, the copy that would be marked.
fn chosen<'a>(
    reference: &Reference,
    candidates: &'a [Candidate],
) -> Vec<Option<&'a Candidate<'a>>> {
    let files = 0..reference.files.len();
    files.map(|file| Copies::of_kits_file(reference, file, candidates).chosen()).collect()
}

fn likeness(reference: &'static Reference, candidates: &[Candidate]) -> Option<Likeness> {
    let chosen = chosen(reference, candidates);
    if chosen.iter().all(Option::is_none) {
        return None;
    }
    let mut score = 0;
    for (file, kits) in reference.files.iter().enumerate() {
        let mut words_held = Vec::new();
        for copy in chosen.iter().flatten() {
            // Several files may have been pasted into one.
            if copy.which_file(reference) == Some(file) || copy.holds_most_of(reference, file) {
                words_held.push(copy.words.intersection(&kits.starter_words).count());
            }
        }
        if let Some(held) = words_held.into_iter().max() {
            score += held as isize - (kits.starter_words.len() - held) as isize;
        }
    }
    Some(Likeness { reference, score })
}

/// A near tie or a project's folder can let another game's code through, such as the worked
/// example pasted over Memory's files. So this looks only at the words in which two kits differ.
fn other_game_inside(wanted: &Reference, candidates: &[Candidate]) -> Option<Finding> {
    let chosen = chosen(wanted, candidates);
    let held: BTreeSet<&String> = chosen.iter().flatten().flat_map(|copy| &copy.words).collect();
    let wanted_words = starter_words(wanted, &chosen);
    let mut best = None;
    let mut best_share = 0.5;
    for other in REFERENCES.iter() {
        let other_words = starter_words(other, &chosen);
        let share_of_other = share_held(&(&other_words - &wanted_words), &held);
        let share_of_wanted = share_held(&(&wanted_words - &other_words), &held);
        if share_of_wanted < 0.5 && share_of_other > best_share {
            best = Some(other);
            best_share = share_of_other;
        }
    }
    let found = best?.kit.title.to_owned();
    Some(Finding::MayBeOtherGame { found, wanted: wanted.kit.title.into() })
}

/// Of those files that came.
fn starter_words<'a>(
    reference: &'a Reference,
    chosen: &[Option<&Candidate>],
) -> BTreeSet<&'a String> {
    let mut words = BTreeSet::new();
    for (file, copy) in reference.files.iter().zip(chosen) {
        if copy.is_some() {
            words.extend(&file.starter_words);
        }
    }
    words
}

/// From 0 to 1. With no words it is a half, which speaks for neither game.
fn share_held(words: &BTreeSet<&String>, held: &BTreeSet<&String>) -> f64 {
    if words.is_empty() {
        return 0.5;
    }
    words.intersection(held).count() as f64 / words.len() as f64
}
