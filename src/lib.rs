//! Pairs & Pegs: a first graphics program to play, show and teach.
//!
//! Start with the assignment: [`memory::board`], [`memory::turn`] and [`memory::draw`].
//! Everything else wraps around those three files, and data flows one way:
//! event -> action -> game state -> picture.

pub mod memory;

mod action; // what a click or a key asks for
mod app; // which game and which sheet is showing
#[allow(dead_code, reason = "the page has no command line")]
mod concentration; // Memory in a terminal
mod mastermind; // the second game, and its solver
mod options; // one validation for the command line, the URL and the Options sheet
mod output; // what the games tell the world outside the window
mod platform; // the only code that knows the target
mod save; // versioned saves, loaded by replay
#[allow(dead_code, reason = "the page has no command line")]
mod starter; // writes the student kit
mod ui; // input queue, layout, text, theme

/// What the binary and the benchmarks need. It is no part of the library's interface.
#[doc(hidden)]
pub mod internal {
    pub use crate::app::App;
    pub use crate::mastermind::{code, solver};
    pub use crate::options::Options;
    pub use crate::platform::{
        deliver, open_window, reduced_motion, rest, seconds, start, storage,
    };
    pub use crate::ui::{input::Input, paint::Painter};
}

#[cfg(test)]
#[path = "../tests/unit/mod.rs"]
mod tests;
