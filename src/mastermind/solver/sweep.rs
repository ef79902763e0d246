//! Knuth's rule for a whole tree of games. It gives the same guesses as `plain`.
//!
//! Nearly all of a tree's positions have few candidates and thousands of guesses to try. So where
//! `fast` scores one guess against many candidates, this scores many guesses against one.

use std::ops::Range;

use super::fast;
use super::panel::{Panel, telling_picks};
use super::simd::{LANES, SimdOps, blank};
use super::symmetry::{Odometer, Symmetry};
use crate::mastermind::code::{Clue, Code, Size};

/// A lane counts no higher. `fast` suits the few positions that have more.
const MOST_CANDIDATES: usize = 255;

pub struct Sweep {
    size: Size,
    simd: SimdOps,
    codes: Vec<Code>,
    panel: Panel,
}

impl Sweep {
    pub fn new(size: Size, simd: SimdOps) -> Self {
        let codes = size.candidates(&[]);
        Self { size, simd, panel: Panel::new(size, &codes), codes }
    }

    pub fn best_guess(&self, clues: &[Clue], candidates: &[Code]) -> Code {
        if candidates.len() > MOST_CANDIDATES {
            return fast::best_guess(self.size, clues, candidates);
        }
        // The candidates go first, so a probe wins only by being better.
        let panel = Panel::new(self.size, candidates);
        let (best, worst) = self
            .best_in(&panel, 0..panel.blocks, candidates, candidates.len() as u8)
            .unwrap_or((0, 1));
        let probes = self.worth_trying(Symmetry::new(self.size, clues, candidates)).flatten();
        match self.best_in(&self.panel, probes, candidates, worst) {
            Some((probe, _)) => self.codes[probe].clone(),
            None => candidates[best].clone(),
        }
    }

    /// The place of the first guess whose largest group is smallest, and that group's size,
    /// if it is under `to_beat`.
    fn best_in(
        &self,
        panel: &Panel,
        blocks: impl Iterator<Item = usize>,
        candidates: &[Code],
        mut to_beat: u8,
    ) -> Option<(usize, u8)> {
        let (picks, mut scores) = (telling_picks(self.size, candidates), blank(candidates.len()));
        let (floor, mut best) = (fast::evenest_split(self.size, candidates.len()), None);
        for block in blocks {
            if usize::from(to_beat) <= floor {
                break;
            }
            (self.simd.add_up)(panel.terms(block), &picks, &mut scores);
            let largest = (self.simd.commonest)(&scores, to_beat).0;
            if largest != [to_beat; LANES] {
                let lane = (0..LANES).min_by_key(|&lane| largest[lane])?;
                to_beat = largest[lane];
                best = Some((block * LANES + lane, to_beat));
            }
        }
        best
    }

    /// The blocks of guesses that begin as the lowest of some kind does.
    fn worth_trying(&self, symmetry: Symmetry) -> impl Iterator<Item = Range<usize>> {
        let Size { pegs, colors } = self.size;
        // So many last pegs take a block or more to run through.
        let ending = ((LANES - 1).ilog(colors) as usize + 1).min(pegs - 1);
        let run = colors.pow(ending as u32);
        let (mut odometer, mut done) = (Odometer::new(symmetry, pegs - ending + 1), 0);
        std::iter::from_fn(move || {
            let (start, _) = odometer.turn()?;
            let number =
                start.iter().fold(0, |number, &color| number * colors + usize::from(color - 1));
            let blocks = (number * run / LANES).max(done)..((number + 1) * run).div_ceil(LANES);
            done = blocks.end;
            Some(blocks)
        })
    }
}
