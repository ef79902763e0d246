//! The board: a list of rows, where each row is a list of numbers.
//!
//! Two cards with the same number are a pair.
//! A positive number is a card face down. A negative number is a card face up.

use std::io::{Write, stdout};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// `board[row][column]` is one card. Both count from 0.
pub type Board = Vec<Vec<i32>>;

/// The place of one card: `(row, column)`.
pub type Cell = (usize, usize);

/// Step 1. Makes a face-down board that holds two each of 1, 2, 3 and so on.
pub fn new_board(rows: usize, columns: usize) -> Board {
    let mut board = Vec::new();
    let mut cards_dealt = 0;
    for _ in 0..rows {
        let mut row = Vec::new();
        for _ in 0..columns {
            row.push(cards_dealt / 2 + 1);
            cards_dealt += 1;
        }
        board.push(row);
    }
    board
}

/// Step 2. Swaps two random cards, 1,000 times. The same seed gives the same deal.
pub fn shuffle(board: &mut Board, seed: u64) {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let rows = board.len();
    let columns = board[0].len();
    for _ in 0..1000 {
        let row_a = dice.random_range(0..rows);
        let column_a = dice.random_range(0..columns);
        let row_b = dice.random_range(0..rows);
        let column_b = dice.random_range(0..columns);

        let card_a = board[row_a][column_a];
        board[row_a][column_a] = board[row_b][column_b];
        board[row_b][column_b] = card_a;
    }
}

/// Step 3. Turns one card over, by changing its sign.
pub fn make_move(board: &mut Board, cell: Cell) {
    let (row, column) = cell;
    board[row][column] = -board[row][column];
}

/// Step 6. The game is over when every card is face up.
pub fn game_over(board: &Board) -> bool {
    for row in board {
        for number in row {
            if *number > 0 {
                return false;
            }
        }
    }
    true
}

/// The number of the card in a cell, with its sign.
#[track_caller] // If the cell is off the board, the crash names the line that asked for it.
pub fn number_at(board: &Board, cell: Cell) -> i32 {
    let (row, column) = cell;
    board[row][column]
}

/// Prints the numbers, one row a line, and then a blank line. It helps to find bugs.
pub fn print_board(board: &Board) {
    let mut text = String::new();
    for row in board {
        let mut words = Vec::new();
        for number in row {
            words.push(number.to_string());
        }
        text += &words.join(" ");
        text += "\n";
    }
    // `println!` would stop the game if nobody were reading any more.
    let _ = writeln!(stdout(), "{text}");
}
