//! Memory. `board`, `turn` and `draw` are the assignment, and `shapes` is given with it.

pub mod board;
pub mod draw;
pub mod shapes;
pub mod turn;

pub(crate) mod game; // the score and the history
pub(crate) mod lesson; // the "How it works" panel
pub(crate) mod odds; // par, and the expert's table
pub(crate) mod opponent; // the computer player
pub(crate) mod picture; // flips, hover and focus, drawn over `draw_board`
pub(crate) mod screen; // from clicks and keys to moves
pub(crate) mod view; // where everything stands in the window
pub(crate) mod words; // what is written and spoken
