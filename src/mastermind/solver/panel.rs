//! Scores one code against a block of guesses at once.
//!
//! A score is a sum with two terms for each peg of the code. Each term is worked out beforehand
//! for every guess, so scoring is only adding.

use super::simd::{Block, LANES, Terms, blank};
use crate::mastermind::code::{Code, MOST_COLORS, Size};

/// A score as one byte: this much for each exact peg, and 1 for each peg of a right colour.
pub const EXACT: u8 = 11;

/// A list of guesses, a lane each. The last one also fills the spare lanes.
pub struct Panel {
    size: Size,
    pub blocks: usize,
    /// The terms of each block in turn, and then enough to fill the last one's `Terms`.
    terms: Vec<Block>,
}

impl Panel {
    pub fn new(size: Size, guesses: &[Code]) -> Self {
        let blocks = guesses.len().div_ceil(LANES);
        let mut terms = blank((blocks - 1) * terms_in_block(size) + 256);
        for (terms, guesses) in terms.chunks_mut(terms_in_block(size)).zip(guesses.chunks(LANES)) {
            for lane in 0..LANES {
                for [in_place, copy] in terms_of(size, &guesses[lane.min(guesses.len() - 1)]) {
                    terms[usize::from(in_place)].0[lane] = EXACT;
                    terms[usize::from(copy)].0[lane] = 1;
                }
            }
        }
        Self { size, blocks, terms }
    }

    /// The terms of one block of guesses.
    pub fn terms(&self, block: usize) -> &Terms {
        self.terms[block * terms_in_block(self.size)..]
            .first_chunk()
            .expect("there is such a block")
    }
}

/// Which terms to add up for each of these codes.
pub fn picks(size: Size, codes: &[Code]) -> Vec<u8> {
    codes.iter().flat_map(|code| terms_of(size, code)).flatten().collect()
}

/// The same without the terms that all the codes share. Those cannot tell any two apart.
pub fn telling_picks(size: Size, codes: &[Code]) -> Vec<u8> {
    let (mut picks, mut users) = (picks(size, codes), [0; 256]);
    picks.iter().for_each(|&pick| users[usize::from(pick)] += 1);
    picks.retain(|&pick| users[usize::from(pick)] < codes.len());
    picks
}

fn terms_in_block(size: Size) -> usize {
    2 * size.pegs * size.colors
}

/// For each peg, "this colour is in this place" and "there is an nth peg of this colour".
fn terms_of(size: Size, code: &[u8]) -> impl Iterator<Item = [u8; 2]> {
    let mut seen = [0; MOST_COLORS];
    code.iter().enumerate().map(move |(place, &color)| {
        let color = usize::from(color) - 1;
        seen[color] += 1;
        [place, size.pegs + seen[color] - 1].map(|list| (list * size.colors + color) as u8)
    })
}
