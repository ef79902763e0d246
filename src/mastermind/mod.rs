//! Mastermind. The rules are in `code` and `game`.

pub mod code; // codes, and how a guess is scored
pub mod game; // rows, rounds and the running score
pub mod pegs; // what a peg, a mark and a row look like
pub mod screen; // from clicks, keys and time to moves
#[allow(dead_code, reason = "the page has no command line")]
pub mod solve; // the `solve` command
pub mod solver; // hints
pub mod view; // where everything stands in the window
pub mod words; // what is written and spoken
