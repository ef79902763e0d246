//! The window's `draw_picture`. The checks read no file, so a picture is a plain rectangle here.

use std::hash::{DefaultHasher, Hash, Hasher};

use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

use super::recorder::{Kind, add};
use crate::telling::HAS_DRAWN_A_PICTURE;

/// Each file has a shade of its own, so that two pictures differ.
pub fn draw_picture(path: &str, place: Rect) {
    HAS_DRAWN_A_PICTURE.set(true);
    let mut hasher = DefaultHasher::new();
    path.hash(&mut hasher);
    let color = Color::from_hex(hasher.finish() as u32 & 0xFF_FFFF);
    let (left, top, right, bottom) = (place.left(), place.top(), place.right(), place.bottom());
    let corners = [vec2(left, top), vec2(right, top), vec2(right, bottom), vec2(left, bottom)];
    add(corners, color, Kind::Solid);
}
