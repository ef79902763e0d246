//! Plays against every secret at once.

use std::collections::BTreeMap;

use super::threads::share_out;
use crate::mastermind::code::{Clue, Code, Score, Size, score};

/// The clues so far, and the codes that fit them.
type Position = (Vec<Clue>, Vec<Code>);

/// Passes each whole game to `solved`, in the same order for any number of threads.
pub fn play_all(
    size: Size,
    threads: usize,
    rule: &(impl Fn(&[Clue], &[Code]) -> Code + Sync),
    solved: &mut impl FnMut(&[Clue]),
) {
    let mut positions = vec![(Vec::new(), size.candidates(&[]))];
    while !positions.is_empty() {
        let guesses = share_out(threads, &positions, |(clues, candidates)| match &candidates[..] {
            [only] => only.clone(),
            _ => rule(clues, candidates),
        });
        let mut next: Vec<Position> = Vec::new();
        for ((clues, candidates), guess) in positions.into_iter().zip(guesses) {
            let mut groups: BTreeMap<Score, Vec<Code>> = BTreeMap::new();
            for secret in candidates {
                groups.entry(score(&secret, &guess)).or_default().push(secret);
            }
            for (score, group) in groups {
                let clues = [&clues[..], &[Clue { guess: guess.clone(), score }]].concat();
                if score.exact == size.pegs {
                    solved(&clues);
                } else {
                    next.push((clues, group));
                }
            }
        }
        positions = next;
    }
}
