//! Many guesses are bound to split the candidates alike. Only the lowest of each kind is tried.
//!
//! Three things make no difference: which ruled-out colour is used, which unplayed colour is
//! used, and the order of pegs among places that every guess so far has treated alike.

use crate::mastermind::code::{Clue, Code, MOST_PEGS, Size};

/// Bit `c` stands for colour `c`.
pub type Colors = u16;

pub struct Symmetry {
    /// The colours that are worth trying anywhere.
    distinct: Colors,
    unplayed: Colors,
    /// For each place, the last one before it that is alike.
    alike: [Option<usize>; MOST_PEGS],
}

fn colors_in(code: &[u8]) -> Colors {
    code.iter().fold(0, |set, color| set | 1 << color)
}

fn lowest(set: Colors) -> Colors {
    set & set.wrapping_neg()
}

pub fn take_lowest(set: &mut Colors) -> Option<u8> {
    let color = (*set != 0).then_some(set.trailing_zeros() as u8);
    *set ^= lowest(*set);
    color
}

impl Symmetry {
    pub fn new(size: Size, clues: &[Clue], candidates: &[Code]) -> Self {
        let all = (2 << size.colors) - 2;
        let played = clues.iter().fold(0, |set, clue| set | colors_in(&clue.guess));
        let possible = candidates.iter().fold(0, |set, code| set | colors_in(code));
        let mut alike = [None; MOST_PEGS];
        for (place, alike) in alike.iter_mut().enumerate().take(size.pegs) {
            *alike = (0..place)
                .rfind(|&other| clues.iter().all(|clue| clue.guess[other] == clue.guess[place]));
        }
        Self {
            distinct: possible & played | lowest(all & !possible),
            unplayed: possible & !played,
            alike,
        }
    }

    /// The colours that may follow `start`.
    fn after(&self, start: &[u8]) -> Colors {
        let used = colors_in(start);
        let least = self.alike[start.len()].map_or(0, |place| start[place]);
        (self.distinct | self.unplayed & used | lowest(self.unplayed & !used)) >> least << least
    }

    pub fn is_lowest_of_its_kind(&self, code: &[u8]) -> bool {
        (0..code.len()).all(|place| self.after(&code[..place]) & 1 << code[place] != 0)
    }
}

/// Counts through the lowest guess of each kind, like an odometer.
pub struct Odometer {
    symmetry: Symmetry,
    /// Every peg but the last.
    start: Code,
    untried: [Colors; MOST_PEGS],
    place: usize,
}

impl Odometer {
    pub fn new(symmetry: Symmetry, pegs: usize) -> Self {
        let mut untried = [0; MOST_PEGS];
        untried[0] = symmetry.after(&[]);
        Self { symmetry, start: vec![0; pegs - 1], untried, place: 0 }
    }

    /// The start that the next few guesses share, and the colours that they end with.
    pub fn turn(&mut self) -> Option<(&[u8], Colors)> {
        loop {
            let Some(color) = take_lowest(&mut self.untried[self.place]) else {
                self.place = self.place.checked_sub(1)?;
                continue;
            };
            self.start[self.place] = color;
            let next = self.symmetry.after(&self.start[..=self.place]);
            if self.place + 1 == self.start.len() {
                return Some((&self.start, next));
            }
            self.place += 1;
            self.untried[self.place] = next;
        }
    }
}
