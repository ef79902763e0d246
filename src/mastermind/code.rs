//! Codes, and how a guess is scored. Colours are integers from 1, and a code is a list of them.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub const MOST_COLORS: usize = 12;
pub const MOST_PEGS: usize = 10;

pub type Code = Vec<u8>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    /// Pegs that are right in colour and place.
    pub exact: usize,
    /// Pegs that are right in colour only.
    pub misplaced: usize,
}

/// Each peg of the secret counts once: against 1123, the guess 1211 is 1 exact and 2 misplaced.
pub fn score(secret: &[u8], guess: &[u8]) -> Score {
    let mut unclaimed = [0u8; MOST_COLORS + 1];
    for &color in secret {
        unclaimed[usize::from(color)] += 1;
    }
    let (mut exact, mut right_color) = (0, 0);
    for (&hidden, &color) in secret.iter().zip(guess) {
        let claims = unclaimed[usize::from(color)].min(1);
        unclaimed[usize::from(color)] -= claims;
        right_color += usize::from(claims);
        exact += usize::from(hidden == color);
    }
    Score { exact, misplaced: right_color - exact }
}

/// A guess that has been tested.
#[derive(Clone, Debug, PartialEq)]
pub struct Clue {
    pub guess: Code,
    pub score: Score,
}

/// Whether `code` could be the secret.
pub fn fits(code: &[u8], clues: &[Clue]) -> bool {
    clues.iter().all(|clue| score(code, &clue.guess) == clue.score)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub pegs: usize,
    pub colors: usize,
}

impl Size {
    /// How many codes there are.
    pub fn codes(self) -> u64 {
        (self.colors as u64).pow(self.pegs as u32)
    }

    pub fn random_code(self, seed: u64) -> Code {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        (0..self.pegs).map(|_| dice.random_range(1..=self.colors as u8)).collect()
    }

    /// Every code that fits the clues, lowest first.
    pub fn candidates(self, clues: &[Clue]) -> Vec<Code> {
        let mut found = Vec::new();
        let mut code = vec![1; self.pegs];
        loop {
            if fits(&code, clues) {
                found.push(code.clone());
            }
            let Some(place) = code.iter().rposition(|&color| usize::from(color) < self.colors)
            else {
                return found;
            };
            code[place] += 1;
            code[place + 1..].fill(1);
        }
    }
}

/// 1 to 9, and then A, B and C.
pub fn label(color: u8) -> char {
    char::from(b"0123456789ABC"[usize::from(color)])
}

pub fn from_label(label: char) -> Option<u8> {
    label.to_digit(MOST_COLORS as u32 + 1).map(|color| color as u8)
}

pub fn labels(code: &[u8]) -> String {
    code.iter().copied().map(label).collect()
}
