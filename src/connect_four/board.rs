//! The board: a list of rows, where each row is a list of numbers. Row 0 is the top.
//!
//! 1 is the first player's piece, -1 is the second player's, and 0 is an empty cell.

use std::io::{Write, stdout};

/// `board[row][column]` is one cell's number. Both count from 0.
pub type Board = Vec<Vec<i32>>;

/// The place of one cell: `(row, column)`.
pub type Cell = (usize, usize);

/// Step 1. Makes an empty board.
pub fn new_board(rows: usize, columns: usize) -> Board {
    vec![vec![0; columns]; rows]
}

/// Step 2. Drops a player's piece into the lowest empty cell of a column, and returns `true`.
/// If the column is full, it changes nothing and returns `false`.
pub fn make_move(board: &mut Board, column: usize, player: i32) -> bool {
    for row in (0..board.len()).rev() {
        if board[row][column] == 0 {
            board[row][column] = player;
            return true;
        }
    }
    false
}

/// Step 5. Who has four in a row, in any direction: 1, -1, or 0 for nobody.
pub fn winner(board: &Board) -> i32 {
    let rows = board.len() as i32;
    let columns = board[0].len() as i32;
    for first_row in 0..rows {
        for first_column in 0..columns {
            for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
                let mut sum = 0;
                for distance in 0..4 {
                    let row = first_row + down * distance;
                    let column = first_column + right * distance;
                    if row < rows && column >= 0 && column < columns {
                        sum += board[row as usize][column as usize];
                    }
                }
                if sum == 4 || sum == -4 {
                    return sum / 4;
                }
            }
        }
    }
    0
}

/// Step 6. The game is over when somebody has won, or no cell is empty.
pub fn game_over(board: &Board) -> bool {
    winner(board) != 0 || !board[0].contains(&0)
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
