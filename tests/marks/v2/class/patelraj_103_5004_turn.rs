// Names:

//! One turn: first click, second click, compare.
//!
//! A window cannot stop and wait for a click, because it must keep drawing.
//! So a `Turn` remembers which click the game is waiting for.

use super::board::{Board, Cell, make_move, number_at};

/// What the next click means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turn {
    /// No card is chosen yet.
    FirstClick,
    /// One card is showing.
    SecondClick { first: Cell },
    /// Two different cards are showing. They stay until the next click.
    Mismatch { first: Cell, second: Cell },
}

/// Plays one click, and returns what the next click will mean.
pub fn play_click(board: &mut Board, turn: Turn, cell: Cell) -> Turn {
    match turn {
        Turn::FirstClick => first_click(board, cell),
        Turn::SecondClick { first } => {
            if second_click(board, cell) {
                compare(board, first, cell)
            } else {
                turn
            }
        }
        Turn::Mismatch { first, second } => turn_back(board, first, second, cell),
    }
}

/// Step 7. Shows the first card. A click on a face-up card changes nothing.
pub fn first_click(board: &mut Board, cell: Cell) -> Turn {
    if number_at(board, cell) < 0 {
        return Turn::FirstClick;
    }
    make_move(board, cell);
    Turn::SecondClick { first: cell }
}

/// Step 7. Shows the second card and returns `true`.
/// A click on a face-up card changes nothing and returns `false`.
pub fn second_click(board: &mut Board, cell: Cell) -> bool {
    if number_at(board, cell) < 0 {
        return false;
    }
    make_move(board, cell);
    true
}

/// Step 7. Compares the two cards that are showing.
/// A match ends the turn. A mismatch waits, so that the player can look at it.
pub fn compare(board: &Board, first: Cell, second: Cell) -> Turn {
    if number_at(board, first) == number_at(board, second) {
        Turn::FirstClick
    } else {
        Turn::Mismatch { first, second }
    }
}

/// Step 7. The click after a mismatch turns both cards back.
/// If it was on a face-down card, it is also the first click of the next turn.
pub fn turn_back(board: &mut Board, first: Cell, second: Cell, cell: Cell) -> Turn {
    let was_face_down = number_at(board, cell) > 0;
    make_move(board, first);
    make_move(board, second);
    if was_face_down { first_click(board, cell) } else { Turn::FirstClick }
}
