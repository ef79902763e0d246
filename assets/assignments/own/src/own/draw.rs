//! From numbers to a picture, and from a click back to a cell.
//!
//! `area` is the rectangle of the window that the board fills. y grows downwards.

use macroquad::prelude::*;

use super::board::{Board, Cell};
use super::shapes::{CARD_BACK, draw_tile};

/// The colour of a lamp.
pub fn number_to_color(number: i32) -> Color {
    if number < 0 { Color::from_hex(0xF5D034) } else { CARD_BACK }
}

/// The rectangle that a cell fills.
pub fn cell_to_rect(board: &Board, area: Rect, (row, column): Cell) -> Rect {
    let width = area.w / board[row].len() as f32;
    let height = area.h / board.len() as f32;
    Rect::new(area.x + column as f32 * width, area.y + row as f32 * height, width, height)
}

/// The cell under the pixel (x, y), or `None` if that is off the board.
pub fn click_to_cell(board: &Board, area: Rect, x: f32, y: f32) -> Option<Cell> {
    for row in 0..board.len() {
        for column in 0..board[row].len() {
            if cell_to_rect(board, area, (row, column)).contains(vec2(x, y)) {
                return Some((row, column));
            }
        }
    }
    None
}

/// Draws every lamp.
pub fn draw_board(board: &Board, area: Rect) {
    for row in 0..board.len() {
        for column in 0..board[row].len() {
            let place = cell_to_rect(board, area, (row, column));
            draw_tile(place, number_to_color(board[row][column]));
        }
    }
}
