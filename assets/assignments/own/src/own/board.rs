//! The board: a list of rows, where each row is a list of numbers.
//!
//! 1 is a lamp that is off, and -1 is one that is lit. Give the numbers your own meanings.

/// `board[row][column]` is one lamp. Both count from 0.
pub type Board = Vec<Vec<i32>>;

/// The place of one lamp: `(row, column)`.
pub type Cell = (usize, usize);

/// Makes the board that a game starts with.
pub fn new_board(rows: usize, columns: usize) -> Board {
    vec![vec![1; columns]; rows]
}

/// Switches one lamp, and those that touch its sides.
pub fn make_move(board: &mut Board, cell: Cell) {
    for row in 0..board.len() {
        for column in 0..board[row].len() {
            if row.abs_diff(cell.0) + column.abs_diff(cell.1) <= 1 {
                board[row][column] *= -1;
            }
        }
    }
}

/// The game is over when no lamp is off.
pub fn game_over(board: &Board) -> bool {
    !board.concat().contains(&1)
}
