//! The rules of Pairs & Pegs, with no input, clock or disk.
//!
//! Start with the assignment: [`memory::board`], [`memory::turn`] and [`memory::draw`].
//! [`tictactoe`] is the worked example, in the same three files.

pub mod memory;
pub mod tictactoe;

// These are public only so that the program can reach them. They may change in any release.
#[doc(hidden)]
pub mod connect_four;
#[doc(hidden)]
pub mod drawing;
#[doc(hidden)]
pub mod mastermind;

// The platform offers faster versions of these sums, and knows no game.
#[doc(hidden)]
pub use mastermind::solver::simd;
