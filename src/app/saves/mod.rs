//! Saving and resuming. `docs/saves.md` gives the format.

pub mod tab; // one game with its options, and its save

mod file; // what one save file holds
pub mod store; // reads and writes the files, and says what went wrong

pub mod records; // best scores, and the deals that have been played
