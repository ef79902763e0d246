//! Donald Knuth's rule, written for reading.
//! The tests and the benchmark hold the fast version to this one.

use crate::mastermind::code::{Code, MOST_PEGS, score};

/// The guess whose largest group of candidates is smallest.
/// On a tie, prefer a code that could still be the secret, and then the lowest.
/// Both lists are sorted.
pub fn best_guess(all_codes: &[Code], candidates: &[Code]) -> Code {
    let rank = |guess: &&Code| {
        let is_probe = candidates.binary_search(guess).is_err();
        (largest_group(guess, candidates), is_probe)
    };
    // Of equals, `min_by_key` keeps the first, which is the lowest.
    all_codes.iter().min_by_key(rank).expect("there is a code").clone()
}

/// Candidates that give a guess the same score cannot be told apart by it. They form a group.
pub fn largest_group(guess: &[u8], candidates: &[Code]) -> usize {
    let mut groups = [[0; MOST_PEGS + 1]; MOST_PEGS + 1];
    let mut largest = 0;
    for secret in candidates {
        let score = score(secret, guess);
        groups[score.exact][score.misplaced] += 1;
        largest = largest.max(groups[score.exact][score.misplaced]);
    }
    largest
}
