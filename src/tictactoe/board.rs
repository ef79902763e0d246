//! The board: a list of rows, where each row is a list of numbers.
//!
//! 1 is an X, -1 is an O, and 0 is an empty cell.

use std::io::{Write, stdout};

/// `board[row][column]` is one cell's number. Both count from 0.
pub type Board = Vec<Vec<i32>>;

/// The place of one cell: `(row, column)`.
pub type Cell = (usize, usize);

/// Step 1. Makes an empty board.
pub fn new_board(rows: usize, columns: usize) -> Board {
    let mut board = Vec::new();
    for _ in 0..rows {
        board.push(vec![0; columns]);
    }
    board
}

/// Step 2. Puts a player's number, 1 or -1, into one cell.
pub fn make_move(board: &mut Board, cell: Cell, player: i32) {
    let (row, column) = cell;
    board[row][column] = player;
}

/// Step 5. Who has three in a line on a 3 x 3 board: 1, -1, or 0 for nobody.
pub fn winner(board: &Board) -> i32 {
    let sums = [
        board[0][0] + board[0][1] + board[0][2], // the rows
        board[1][0] + board[1][1] + board[1][2],
        board[2][0] + board[2][1] + board[2][2],
        board[0][0] + board[1][0] + board[2][0], // the columns
        board[0][1] + board[1][1] + board[2][1],
        board[0][2] + board[1][2] + board[2][2],
        board[0][0] + board[1][1] + board[2][2], // the diagonals
        board[0][2] + board[1][1] + board[2][0],
    ];
    for sum in sums {
        if sum == 3 || sum == -3 {
            return sum / 3;
        }
    }
    0
}

/// Step 5. The game is over when somebody has won, or no cell is empty.
pub fn game_over(board: &Board) -> bool {
    if winner(board) != 0 {
        return true;
    }
    for row in board {
        if row.contains(&0) {
            return false;
        }
    }
    true
}

/// The number in a cell.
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
