//! Suggests the next guess. It is given the clues, and never the secret.

mod advice; // what the solver answers
mod counting; // counts the codes that fit, where `fitting` finds few
mod fast; // Knuth's rule, a slice of work at a time
mod fitting; // any code that fits, where there are too many for the rule
mod machine; // threads and vector instructions
pub mod optimal; // the fewest guesses over all secrets
mod panel; // scores a block of guesses at once
pub mod plain; // Knuth's rule, plainly: read this first
pub mod simd; // sums and counts on 32 bytes at once
mod sweep; // Knuth's rule for a whole tree
mod symmetry; // the guesses that Knuth's rule may skip
mod threads; // shares work among threads
mod tree; // plays against every secret

use std::task::Poll;

use super::code::{Clue, Code, Size};
pub use advice::{Advice, Reason};
pub use counting::FEW;
pub use fast::best_guess;
pub use machine::Machine;
pub use sweep::Sweep;
pub use tree::play_all;

/// Knuth's rule is followed exactly in games with at most this many codes.
pub const EXACT_LIMIT: u64 = 65_536;

/// A search that is under way.
pub enum Thinking {
    Exact(Box<fast::Search>),
    Counting(Box<counting::Search>),
}

impl Thinking {
    pub fn new(size: Size, clues: &[Clue]) -> Self {
        if size.codes() <= EXACT_LIMIT {
            Self::Exact(Box::new(fast::Search::new(size, clues, &size.candidates(clues))))
        } else {
            Self::Counting(Box::new(counting::Search::new(size, clues)))
        }
    }

    /// Does a small part of a frame's work. `Ready(None)` means that no code fits.
    pub fn step(&mut self) -> Poll<Option<Advice>> {
        match self {
            Self::Exact(search) => search.step(),
            Self::Counting(search) => search.step(),
        }
    }

    pub fn finish(mut self) -> Option<Advice> {
        loop {
            if let Poll::Ready(advice) = self.step() {
                return advice;
            }
        }
    }
}

/// Some code that fits every clue. Above the limit it is the advice, without the wait for a count.
pub fn any_fitting(size: Size, clues: &[Clue]) -> Option<Code> {
    let mut search = fitting::Search::new(size, clues);
    loop {
        if let Poll::Ready(code) = search.step() {
            return code;
        }
    }
}

/// How many codes fit, if that can be counted at once.
pub fn count_fitting(size: Size, clues: &[Clue]) -> Option<u64> {
    if clues.is_empty() {
        return Some(size.codes());
    }
    (size.codes() <= EXACT_LIMIT).then(|| size.candidates(clues).len() as u64)
}
