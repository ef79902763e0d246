//! The strategy with the fewest guesses over all secrets, found and proved by branch and bound.
//!
//! A set of secrets costs one guess each, plus the least cost of each group that the guess leaves.

mod bounds; // totals that no strategy can beat
mod likeness; // sets and guesses that differ only in name
mod memo; // what has been proved
mod table; // codes and scores by number

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

use super::advice::Advice;
use super::machine::Machine;
use crate::mastermind::code::{Clue, Code, Size};
use crate::mastermind::solver::threads::share_out;
use bounds::{Bound, Survey, Total, at_a_glance, by_groups, by_size};
use likeness::{Symmetries, standard_form};
use memo::Memo;
use table::{Id, Table, WON};

/// The most codes that a game may have.
pub const OPTIMAL_LIMIT: u64 = 4096;
/// Threads are worth starting for a set of this many secrets, with this many guesses to try.
const WORTH_SHARING: (usize, usize) = (40, 16);

pub struct Optimal {
    table: Table,
    machine: Machine,
    memo: Memo,
    surveyed: AtomicU64,
}

/// A guess that may be the best. The most promising sort first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Contender {
    /// The sum of the squares of its groups.
    spread: u32,
    bound: Total,
    guess: Id,
}

impl Optimal {
    pub fn new(size: Size, machine: Machine) -> Self {
        assert!(size.codes() <= OPTIMAL_LIMIT);
        let (table, memo) = (Table::new(size, machine.simd), Memo::new(machine.memory));
        Self { table, machine, memo, surveyed: AtomicU64::new(0) }
    }

    /// How many positions have been looked at so far.
    pub fn positions(&self) -> u64 {
        self.surveyed.load(Relaxed)
    }

    /// `None` means that no code fits.
    pub fn advice(&self, clues: &[Clue]) -> Option<Advice> {
        let candidates = self.table.size.candidates(clues);
        (!candidates.is_empty())
            .then(|| Advice::with_reason(self.best_guess(&candidates), &candidates))
    }

    /// The fewest guesses in which all these secrets can be found, added up.
    pub fn least_total(&self, candidates: &[Code]) -> Total {
        let set = self.table.set(candidates);
        at_a_glance(&self.table, &set).unwrap_or_else(|| {
            self.least(&standard_form(&self.table, &set), Total::MAX, self.machine.threads)
        })
    }

    /// Of the guesses that reach the least total, a candidate if there is one, and the lowest.
    /// So the choice does not depend on which thread found what first.
    pub fn best_guess(&self, candidates: &[Code]) -> Code {
        let (set, budget) = (self.table.set(candidates), self.least_total(candidates) + 1);
        let survey = Survey::new(&self.table, self.machine.simd, &set);
        let symmetries = Symmetries::new(&self.table, &set);
        let is_best = |guess| {
            !symmetries.has_lower_twin(&self.table, guess)
                && self.after(&set, guess, survey.branches, budget, self.machine.threads) < budget
        };
        let first_best = |mut guesses: Vec<Id>| {
            guesses.sort_by_key(|&guess| self.table.pegs(guess));
            guesses.into_iter().find(|&guess| is_best(guess))
        };
        let best = first_best(set.clone()).or_else(|| first_best(survey.under(budget).collect()));
        self.table.code(best.expect("some guess reaches the least total"))
    }

    /// What is known of a set in standard form, without searching it.
    fn bound(&self, set: &[Id]) -> Bound {
        self.memo.get(set).unwrap_or_else(|| {
            self.surveyed.fetch_add(1, Relaxed);
            let least = Survey::new(&self.table, self.machine.simd, set).least;
            let bound = Bound { least, is_exact: false };
            self.memo.raise(set, bound);
            bound
        })
    }

    /// The least total of a set in standard form, if that is under `budget`.
    /// Otherwise a lower bound that is not under `budget`.
    fn least(&self, set: &[Id], budget: Total, threads: usize) -> Total {
        let known = self.bound(set);
        if known.is_exact || known.least >= budget {
            return known.least;
        }
        let survey = Survey::new(&self.table, self.machine.simd, set);
        let symmetries = Symmetries::new(&self.table, set);
        let contenders = |budget| self.contenders(set, &survey, &symmetries, budget);
        let best = AtomicU32::new(budget);
        let attempt = |contender: &Contender, threads| {
            let to_beat = best.load(Relaxed);
            if contender.bound.max(known.least) < to_beat {
                let total = self.after(set, contender.guess, survey.branches, to_beat, threads);
                best.fetch_min(total, Relaxed);
            }
        };
        // The favourite goes alone, since its total rules out most of the others.
        // It is chosen among those whose bounds are near the lowest.
        let near_the_lowest = survey.least + 1 + set.len() as Total / 32;
        let favourite = contenders(near_the_lowest.min(budget)).into_iter().next();
        favourite.iter().for_each(|favourite| attempt(favourite, threads));
        if best.load(Relaxed) > known.least {
            let mut others = contenders(best.load(Relaxed));
            others.retain(|other| Some(other) != favourite.as_ref());
            if threads > 1 && set.len() >= WORTH_SHARING.0 && others.len() >= WORTH_SHARING.1 {
                share_out(threads, &others, |other| attempt(other, 1));
            } else {
                others.iter().for_each(|other| attempt(other, threads));
            }
        }
        let least = best.into_inner();
        self.memo.raise(set, Bound { least, is_exact: least < budget });
        least
    }

    /// One of each kind of guess that may cost less than `budget`, the most promising first.
    fn contenders(
        &self,
        set: &[Id],
        survey: &Survey,
        symmetries: &Symmetries,
        budget: Total,
    ) -> Vec<Contender> {
        let mut contenders = Vec::new();
        for guess in survey.under(budget) {
            if !symmetries.has_lower_twin(&self.table, guess) {
                let sizes = &self.table.group_sizes(guess, set)[..self.table.scores.into()];
                let spread = sizes[WON + 1..].iter().map(|&size| u32::from(size).pow(2)).sum();
                contenders.push(Contender {
                    spread,
                    bound: by_groups(sizes, survey.branches),
                    guess,
                });
            }
        }
        contenders.sort_unstable();
        contenders
    }

    /// The same as `least`, when the first guess is given. It starts from each group's cheapest
    /// bound, and tightens one at a time until the budget is spent or all are exact.
    fn after(
        &self,
        set: &[Id],
        guess: Id,
        branches: usize,
        budget: Total,
        threads: usize,
    ) -> Total {
        let sizes = &self.table.group_sizes(guess, set)[..self.table.scores.into()];
        let mut total = by_groups(sizes, branches);
        // For one secret or two, `by_size` is exact.
        let mut scores: Vec<usize> = (0..sizes.len()).filter(|&score| sizes[score] > 2).collect();
        scores.sort_by_key(|&score| Reverse(sizes[score]));
        // The largest group's bound is likely to rise the most.
        let mut unproved = Vec::new();
        for score in scores {
            if total >= budget {
                return total;
            }
            let group = self.table.group(guess, set, score);
            let counted = by_size(group.len(), branches);
            total -= counted;
            total += at_a_glance(&self.table, &group).unwrap_or_else(|| {
                let form = standard_form(&self.table, &group);
                let least = self.bound(&form).least.max(counted);
                unproved.push((form, least));
                least
            });
        }
        // The smallest is the quickest to prove, and leaves the larger a tighter budget.
        for (form, counted) in unproved.into_iter().rev() {
            if total >= budget {
                return total;
            }
            total -= counted;
            total += self.least(&form, budget - total, threads);
        }
        total
    }
}
