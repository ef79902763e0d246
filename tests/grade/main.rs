//! `cargo grade`, tried on made-up classes.

mod accidents;
mod answers;
mod desk;
mod downloads;
mod extras;
mod fairness;
mod gradebook;
mod groups;
mod machine;
mod mishaps;
mod near_misses;
mod one_total;
mod partners;
mod play;
mod projects;
mod released;
mod report;
mod safety;
mod sample;
mod support;
mod teacher;

const ALL: &[usize] = &[1, 2, 3, 4, 5, 6, 7];
const NONE: &[usize] = &[];
const NOT_COMPILED: &str = "The whole program did not compile";

fn solved() -> support::Work {
    support::Work::solved("memory")
}

/// Wrong in step 6 alone.
fn never_over() -> support::Work {
    solved().body("board.rs", "game_over", "board.is_empty()")
}
