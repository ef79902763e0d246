//! The boards that Memory's functions are tried on.

use crate::boards::{Board, Cell, Size, board_of, cells, size_of};

pub const GAME: Size = (4, 4);
/// Small, tall, wide and large.
pub const OTHER_SIZES: [Size; 4] = [(2, 3), (5, 2), (3, 8), (6, 6)];

/// Face-down pairs, with twins at all sorts of distances.
pub fn deal((rows, columns): Size) -> Board {
    board_of((rows, columns), |(row, column)| {
        ((row * columns + column) * 7 % (rows * columns) / 2 + 1) as i32
    })
}

pub fn turned(board: &Board, cells: impl IntoIterator<Item = Cell>) -> Board {
    let mut board = board.clone();
    for (row, column) in cells {
        board[row][column] *= -1;
    }
    board
}

pub fn twin_of(board: &Board, cell: Cell) -> Cell {
    let is_twin = |other: &Cell| *other != cell && board[other.0][other.1] == board[cell.0][cell.1];
    cells(size_of(board)).find(is_twin).expect("a deal is pairs")
}
