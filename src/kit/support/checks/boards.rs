//! The boards that functions are tried on.

use macroquad::math::Rect;

pub type Board = Vec<Vec<i32>>;
/// `(row, column)`
pub type Cell = (usize, usize);
/// `(rows, columns)`
pub type Size = (usize, usize);

/// Every cell, row by row.
pub fn cells((rows, columns): Size) -> impl DoubleEndedIterator<Item = Cell> {
    (0..rows * columns).map(move |index| (index / columns, index % columns))
}

pub fn board_of((rows, columns): Size, number: impl Fn(Cell) -> i32) -> Board {
    (0..rows).map(|row| (0..columns).map(|column| number((row, column))).collect()).collect()
}

/// A copy of `board` with `number` in `cell`.
pub fn with(board: &Board, (row, column): Cell, number: i32) -> Board {
    let mut changed = board.clone();
    changed[row][column] = number;
    changed
}

pub fn size_of(board: &Board) -> Size {
    (board.len(), board[0].len())
}

pub fn row_lengths(board: &Board) -> Vec<usize> {
    board.iter().map(Vec::len).collect()
}

pub fn sorted(board: &Board) -> Vec<i32> {
    let mut numbers = board.concat();
    numbers.sort();
    numbers
}

pub fn cell_name((row, column): Cell) -> String {
    format!("row {row}, column {column}")
}

/// A board's size, and the part of the window that it fills.
#[derive(Clone, Copy)]
pub struct Layout {
    pub size: Size,
    pub area: Rect,
}

impl Layout {
    pub const fn new(size: Size, x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { size, area: Rect::new(x, y, width, height) }
    }

    pub fn place(self, (row, column): Cell) -> Rect {
        let (width, height) = (self.area.w / self.size.1 as f32, self.area.h / self.size.0 as f32);
        let (x, y) = (self.area.x + column as f32 * width, self.area.y + row as f32 * height);
        Rect::new(x, y, width, height)
    }

    pub fn describe(self) -> String {
        let ((rows, columns), Rect { x, y, w, h }) = (self.size, self.area);
        format!(
            "{rows} rows and {columns} columns in an area {w} wide and {h} high \
             whose corner is at x = {x}, y = {y}"
        )
    }
}
