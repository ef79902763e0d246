//! What `build.rs` found in the game's code.

use super::function::Function;
use super::habits::Habits;

/// Those that the handout asks for.
pub static FUNCTIONS: &[Function] = include!(concat!(env!("OUT_DIR"), "/functions.rs"));
pub static HABITS: Habits = include!(concat!(env!("OUT_DIR"), "/habits.rs"));
