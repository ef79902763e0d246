// Names:

//! From numbers to a picture, and from a click back to a cell.
//!
//! `area` is the rectangle of the window that the board fills.
//! x grows to the right, along a row. y grows downwards, from row to row.

use macroquad::color::{Color, WHITE};
use macroquad::math::Rect;
use macroquad::shapes::{draw_line, draw_rectangle};

use super::board::{Board, Cell};
use super::shapes::{GRID_LINE, draw_back, draw_face};

/// Step 4. The colour of a card. Its sign makes no difference.
pub fn number_to_color(number: i32) -> Color {
    // Boards with more than eight pairs use the colours again.
    match number.abs() % 8 {
        1 => Color::from_hex(0xD62F3A), // red
        2 => Color::from_hex(0xF28C1B), // orange
        3 => Color::from_hex(0xF5D034), // yellow
        4 => Color::from_hex(0x13875B), // green
        5 => Color::from_hex(0x62C0F0), // sky
        6 => Color::from_hex(0x2459C7), // blue
        7 => Color::from_hex(0x8447B8), // purple
        _ => Color::from_hex(0xF59BC4), // pink
    }
}

/// Step 5. The cell under the pixel (x, y), or `None` if that is off the board.
pub fn click_to_cell(board: &Board, area: Rect, x: f32, y: f32) -> Option<Cell> {
    if x < area.x || y < area.y {
        return None;
    }
    let cell_width = area.w / board[0].len() as f32;
    let cell_height = area.h / board.len() as f32;
    // `as usize` drops the fraction: 2.4 becomes 2.
    let row = ((y - area.y) / cell_height) as usize;
    let column = ((x - area.x) / cell_width) as usize;
    if row >= board.len() || column >= board[0].len() {
        return None;
    }
    Some((row, column))
}

/// The other way round: the rectangle that a cell fills.
pub fn cell_to_rect(board: &Board, area: Rect, cell: Cell) -> Rect {
    let (row, column) = cell;
    let cell_width = area.w / board[0].len() as f32;
    let cell_height = area.h / board.len() as f32;
    let x = area.x + column as f32 * cell_width;
    let y = area.y + row as f32 * cell_height;
    Rect::new(x, y, cell_width, cell_height)
}

/// Step 5. Draws the grid lines and every card.
pub fn draw_board(board: &Board, area: Rect) {
    draw_rectangle(area.x, area.y, area.w, area.h, WHITE);

    let rows = board.len();
    let columns = board[0].len();
    for row in 0..=rows {
        let y = area.y + area.h * row as f32 / rows as f32;
        draw_line(area.left(), y, area.right(), y, 2.0, GRID_LINE);
    }
    for column in 0..=columns {
        let x = area.x + area.w * column as f32 / columns as f32;
        draw_line(x, area.top(), x, area.bottom(), 2.0, GRID_LINE);
    }

    for row in 0..rows {
        for column in 0..columns {
            let place = cell_to_rect(board, area, (row, column));
            draw_card(board[row][column], place);
        }
    }
}

/// Draws one card: its back if the number is positive, its face if it is negative.
pub fn draw_card(number: i32, place: Rect) {
    if number > 0 {
        draw_back(place);
    } else {
        draw_face(place, -number, number_to_color(number));
    }
}
