//! Totals that no strategy can beat, found without searching.

use super::table::{Id, Table, WON};
use crate::mastermind::solver::simd::{Block, LANES, Row, SimdOps, blank};

/// A number of guesses, added up over all the secrets of a set.
pub type Total = u32;

/// What is known of a set's least total.
#[derive(Clone, Copy)]
pub struct Bound {
    pub least: Total,
    pub is_exact: bool,
}

/// If a wrong guess leaves at most `branches` groups, then one secret can be found with the first
/// guess, `branches` with the second, its square with the third, and so on.
pub fn by_size(secrets: usize, branches: usize) -> Total {
    let (mut total, mut left, mut found) = (0, secrets, 1);
    while left > 0 {
        total += left;
        left = left.saturating_sub(found);
        found *= branches;
    }
    total as Total
}

/// The least total, if some candidate tells all the others apart, or all but a pair.
pub fn at_a_glance(table: &Table, set: &[Id]) -> Option<Total> {
    if set.len() > usize::from(table.scores) + 1 {
        return None;
    }
    let mut total = None;
    for &guess in set {
        let seen = table.scores_of(guess, set).fold(0u64, |seen, score| seen | 1 << score);
        match set.len() - seen.count_ones() as usize {
            0 => return Some(2 * set.len() as Total - 1),
            1 => total = Some(2 * set.len() as Total),
            _ => {}
        }
    }
    total
}

/// The bound for one first guess: `by_size` for each of its groups.
pub fn by_groups(sizes: &[u16], branches: usize) -> Total {
    let later =
        sizes[WON + 1..].iter().map(|&size| Total::from(size) + by_size(size.into(), branches));
    Total::from(sizes[WON]) + later.sum::<Total>()
}

/// A bound for every first guess at once, a little weaker than `by_groups`.
///
/// Allow each secret three guesses. The first of each group saves one, and a guess that may win
/// saves one more. Each secret that overflows a group of 1 + `branches` costs a fourth.
pub struct Survey {
    /// The most groups that a wrong guess can leave, here and so in every later position.
    pub branches: usize,
    /// The lowest of the bounds.
    pub least: Total,
    allowance: Total,
    guesses: usize,
    saved: Vec<Block>,
    overflow: Vec<Block>,
}

impl Survey {
    pub fn new(table: &Table, simd: SimdOps, set: &[Id]) -> Self {
        let guesses = table.guesses(set);
        let rows: Vec<Row> = set.iter().map(|&secret| table.row(secret)).collect();
        let mut saved = blank(guesses.div_ceil(LANES));
        (simd.variety)(&rows, table.scores, &mut saved);
        // One of a candidate's groups is itself, which is no branch.
        for &candidate in set {
            *lane(&mut saved, candidate) -= 1;
        }
        let (branches, _) = (simd.highest)(&saved);
        for &candidate in set {
            *lane(&mut saved, candidate) += 2;
        }
        let (most_saved, leader) = (simd.highest)(&saved);
        let allowance = 3 * set.len() as Total;
        let least = allowance - Total::from(most_saved);
        let mut survey = Self {
            branches: branches.into(),
            least,
            allowance,
            guesses,
            saved,
            overflow: Vec::new(),
        };
        // Overflow is slow to count, and cannot raise the lowest bound unless the leader has some.
        if table.group_sizes(leader as Id, set).iter().any(|&size| size > u16::from(branches) + 1) {
            // A lane counts to 255. Leaving out the other secrets only weakens the bound.
            survey.overflow = blank(survey.saved.len());
            (simd.overflow)(
                &rows[..rows.len().min(255)],
                table.scores,
                branches + 1,
                &mut survey.overflow,
            );
            survey.least = survey.bounds().map(|(_, bound)| bound).min().unwrap_or(least);
        }
        survey
    }

    /// Leaves out the guesses that tell nothing.
    fn bounds(&self) -> impl Iterator<Item = (Id, Total)> {
        (0..self.guesses).filter_map(|guess| {
            let (block, lane) = (guess / LANES, guess % LANES);
            let saved = Total::from(self.saved[block].0[lane]);
            let overflow = self.overflow.get(block).map_or(0, |block| Total::from(block.0[lane]));
            (saved > 1).then_some((guess as Id, self.allowance + overflow - saved))
        })
    }

    /// The guesses that may cost less than `budget`.
    pub fn under(&self, budget: Total) -> impl Iterator<Item = Id> {
        self.bounds().filter(move |&(_, bound)| bound < budget).map(|(guess, _)| guess)
    }
}

fn lane(blocks: &mut [Block], id: Id) -> &mut u8 {
    &mut blocks[usize::from(id) / LANES].0[usize::from(id) % LANES]
}
