//! The optimal strategy, against a search that takes no short cut.

use std::collections::{BTreeMap, HashMap};

use pairs_and_pegs::mastermind::code::{Clue, Code, Size, score};
use pairs_and_pegs::mastermind::solver::optimal::{OPTIMAL_LIMIT, Optimal};
use pairs_and_pegs::mastermind::solver::{Machine, play_all};
use proptest::prelude::*;

use super::seeded;
use super::solver::{clues, sizes};
use crate::platform;

/// Tries every guess in every position, with no bound and no symmetry.
struct Exhaustive {
    codes: Vec<Code>,
    known: HashMap<Vec<Code>, (u32, Code)>,
}

impl Exhaustive {
    fn new(size: Size) -> Self {
        Self { codes: size.candidates(&[]), known: HashMap::new() }
    }

    /// The least total, and the guess for it: a candidate if one will do, and then the lowest.
    fn best(&mut self, secrets: &[Code]) -> (u32, Code) {
        if let [only] = secrets {
            return (1, only.clone());
        } else if let Some(known) = self.known.get(secrets) {
            return known.clone();
        }
        let mut outcomes = Vec::new();
        for guess in self.codes.clone() {
            let mut groups: BTreeMap<_, Vec<Code>> = BTreeMap::new();
            for secret in secrets.iter().filter(|&secret| *secret != guess) {
                groups.entry(score(secret, &guess)).or_default().push(secret.clone());
            }
            if groups.values().all(|group| group.len() < secrets.len()) {
                let later: u32 = groups.values().map(|group| self.best(group).0).sum();
                outcomes.push((secrets.len() as u32 + later, !secrets.contains(&guess), guess));
            }
        }
        let (total, _, guess) = outcomes.into_iter().min().unwrap();
        self.known.insert(secrets.to_vec(), (total, guess.clone()));
        (total, guess)
    }
}

fn fastest(threads: usize) -> Machine {
    Machine { threads, simd: platform::simd(), ..Machine::PLAIN }
}

fn games(size: Size, optimal: &Optimal) -> Vec<Vec<Clue>> {
    let mut games = Vec::new();
    let rule = |_: &[Clue], candidates: &[Code]| optimal.best_guess(candidates);
    play_all(size, 1, &rule, &mut |game| games.push(game.to_vec()));
    games
}

#[test]
fn every_position_of_every_small_size_gets_the_exhaustive_total_and_guess() {
    for size in sizes(64) {
        let (optimal, mut exhaustive) = (Optimal::new(size, fastest(1)), Exhaustive::new(size));
        exhaustive.best(&size.candidates(&[]));
        for (secrets, best) in BTreeMap::from_iter(exhaustive.known) {
            let found = (optimal.least_total(&secrets), optimal.best_guess(&secrets));
            assert_eq!(found, best, "{size:?} with {secrets:?}");
        }
    }
}

/// 5625 is Koyama and Lai's. widmaN's mastermind-strategy finds the same totals.
#[test]
fn playing_every_secret_adds_up_to_the_known_totals() {
    for (pegs, colors, total) in [
        (2, 3, 21),
        (3, 9, 3596),
        (4, 5, 2463),
        (4, 6, 5625),
        (4, 7, 11228),
        (5, 5, 13496),
        (6, 3, 2649),
    ] {
        let size = Size { pegs, colors };
        let optimal = Optimal::new(size, fastest(2));
        assert_eq!(optimal.least_total(&size.candidates(&[])), total);
        assert_eq!(games(size, &optimal).concat().len(), total as usize);
    }
}

#[test]
fn threads_vectors_and_memory_change_no_guess() {
    let forgetful = Machine { memory: 0, ..fastest(3) };
    for (pegs, colors) in [(2, 12), (3, 7), (4, 5), (5, 3), (8, 2)] {
        let size = Size { pegs, colors };
        let plain = games(size, &Optimal::new(size, Machine::PLAIN));
        for machine in [fastest(1), fastest(7), forgetful] {
            assert!(games(size, &Optimal::new(size, machine)) == plain, "{size:?}");
        }
    }
}

#[test]
fn every_size_within_the_limit_is_exact_after_poor_guesses() {
    for (seed, size) in (0..).zip(sizes(OPTIMAL_LIMIT)) {
        let guesses: Vec<_> = (1..60).map(|turn| (seed * 60 + turn, 12)).collect();
        let clues = clues(size, seed, &guesses);
        let mut positions = (1..).map(|rows| size.candidates(&clues[..rows]));
        let secrets = positions.find(|secrets| secrets.len() <= 8).unwrap();
        let optimal = Optimal::new(size, fastest(1));
        let found = (optimal.least_total(&secrets), optimal.best_guess(&secrets));
        assert_eq!(found, Exhaustive::new(size).best(&secrets), "{size:?} with {secrets:?}");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// No clues lead to most of these sets, so they have none of a real position's regularity.
    #[test]
    fn any_set_of_secrets_gets_the_exhaustive_total_and_guess(
        size in prop::sample::select(sizes(256)),
        seeds in prop::collection::vec(any::<u64>(), 1..16),
    ) {
        let mut secrets: Vec<Code> = seeds.iter().map(|&seed| size.random_code(seed)).collect();
        secrets.sort();
        secrets.dedup();
        let optimal = Optimal::new(size, fastest(1));
        let found = (optimal.least_total(&secrets), optimal.best_guess(&secrets));
        prop_assert_eq!(found, Exhaustive::new(size).best(&secrets));
    }
}
