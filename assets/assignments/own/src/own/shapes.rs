//! A shape to start from. You may add your own.

use macroquad::color::Color;
use macroquad::math::Rect;

pub use crate::drawing::{CARD_BACK, GRID_LINE, INK, PAPER};
use crate::drawing::{fill, rounded};

/// Fills the cell `place`, but for a gap round it.
pub fn draw_tile(place: Rect, color: Color) {
    let gap = place.size().min_element() / 20.0;
    let tile = Rect::new(place.x + gap, place.y + gap, place.w - 2.0 * gap, place.h - 2.0 * gap);
    fill(&rounded(tile, 2.0 * gap), color);
}
