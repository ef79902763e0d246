//! The two ends of partial credit. tests/e2e/answers.test.js holds what lies between to fair marks.

use crate::answers::{self, GAMES};
use crate::support::{FULL_MARKS, Work};

/// The solution stands in for the other steps, so each of the starter's is tried beside right ones.
#[test]
fn a_steps_checks_add_up_to_its_points_and_the_starter_earns_none() {
    for (game, full) in GAMES.into_iter().zip(FULL_MARKS) {
        let rows = answers::mark(&[Work::solved(game), Work::starter(&["--game", game])]);
        let earned = (1..=full.len()).map(|step| rows[0][&format!("step_{step}")].parse::<u32>());
        assert_eq!(earned.map(Result::unwrap).collect::<Vec<_>>(), full);
        assert_eq!(rows[1]["total"], "0", "{:?}", rows[1]);
    }
}
