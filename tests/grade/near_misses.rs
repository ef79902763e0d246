//! Partial credit, held to marks that were written down first. `--nocapture` shows every mark.

use crate::answers::{self, GAMES};
use crate::support::{FULL_MARKS, Work};

/// The marks may be 4 points from the fair ones on average, and 12 at worst.
fn is_fair(folder: &str) {
    let mut errors = Vec::new();
    for (heading, row) in answers::marks(folder, &GAMES) {
        let (fair, _) = heading.strip_prefix("worth ").unwrap().split_once(':').unwrap();
        let mark: u32 = row["final"].parse().unwrap();
        println!("{mark:3}  {heading}");
        assert!(mark < 100 && !row["notes"].contains("compile"), "{heading}: {row:?}");
        errors.push(mark.abs_diff(fair.parse().unwrap()));
    }
    let average = f64::from(errors.iter().sum::<u32>()) / errors.len() as f64;
    let worst = *errors.iter().max().unwrap();
    println!("{} answers: {average:.1} points off on average, and {worst} at worst", errors.len());
    assert!(average <= 4.0 && worst <= 12);
}

#[test]
fn near_misses_get_about_their_fair_marks() {
    is_fair("near-misses");
}

#[test]
fn so_does_a_class_that_was_written_after_the_checks() {
    is_fair("more-near-misses");
}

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

#[test]
fn functions_that_do_nothing_or_always_give_one_answer_earn_nothing() {
    for (heading, row) in answers::marks("idle", &GAMES) {
        assert!(row["final"] == "0" && !row["notes"].contains("compile"), "{heading}: {row:?}");
    }
}
