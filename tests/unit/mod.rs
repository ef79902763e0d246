//! Tests that need no window. `src/main.rs` mounts this folder.

mod accidents;
#[cfg(feature = "grade")]
mod answers;
mod assignment;
mod concentration;
mod first_lines;
mod harness;
mod hints;
#[cfg(feature = "grade")]
mod intake;
mod kit;
mod layout;
mod lesson;
mod mastermind;
mod memory;
mod monkey;
mod opponent;
mod optimal;
mod options;
mod points;
mod receipt;
mod rules;
mod saves;
mod solver;
mod structure;
mod tictactoe;

/// The same cases on every run, and no files left behind.
fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(2026),
        failure_persistence: None,
        ..Default::default()
    }
}

fn board_sizes() -> Vec<(usize, usize)> {
    let all = (2..=8).flat_map(|rows| (2..=8).map(move |columns| (rows, columns)));
    all.filter(|(rows, columns)| rows * columns % 2 == 0).collect()
}
