//! One turn: a click switches some lamps.
//!
//! A window cannot stop and wait for a click, because it must keep drawing.
//! So a `Turn` holds all that the game remembers between clicks, beside the board.

use super::board::{Board, Cell, make_move};

/// Add what your game needs, such as whose click is next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    pub moves: u32,
}

/// Plays one click, and returns what to remember for the next.
pub fn play_click(board: &mut Board, turn: Turn, cell: Cell) -> Turn {
    make_move(board, cell);
    Turn { moves: turn.moves + 1 }
}
