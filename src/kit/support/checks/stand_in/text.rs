//! The functions of `macroquad::text`. A letter is 3 x 5 dots, of the size of macroquad's own.

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};
pub use macroquad::text::*;

use super::recorder::{Kind, add, add_label};

// The measures of macroquad's font, as parts of the font size.
pub(crate) const ADVANCE: f32 = 7.0 / 16.0;
const MARGIN: f32 = 1.0 / 16.0;
const HEIGHT: f32 = 8.0 / 16.0;
const LINE_HEIGHT: f32 = 13.0 / 16.0;

/// Five rows of three dots, one octal digit to a row.
fn dots(letter: char) -> u32 {
    const DIGITS: [u32; 10] =
        [0o75557, 0o26227, 0o71747, 0o71317, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717];
    match letter.to_digit(10) {
        Some(digit) => DIGITS[digit as usize],
        None if letter.is_whitespace() => 0,
        // It is enough that letters show, and differ from each other.
        None => 0o20202 | (u32::from(letter).wrapping_mul(2_654_435_761) >> 17),
    }
}

fn dimensions(text: &str, size: Vec2) -> TextDimensions {
    let height = if text.is_empty() { 0.0 } else { HEIGHT * size.y };
    TextDimensions {
        width: text.chars().count() as f32 * ADVANCE * size.x,
        height,
        offset_y: height,
    }
}

fn params(font_size: f32, color: Color) -> TextParams<'static> {
    TextParams { font_size: font_size as u16, color, ..Default::default() }
}

pub fn draw_text(
    text: impl AsRef<str>,
    x: f32,
    y: f32,
    font_size: f32,
    color: Color,
) -> TextDimensions {
    draw_text_ex(text, x, y, params(font_size, color))
}

pub fn draw_text_ex(text: impl AsRef<str>, x: f32, y: f32, params: TextParams) -> TextDimensions {
    draw_letters(text.as_ref(), vec2(x, y), &params)
}

fn draw_letters(text: &str, start: Vec2, params: &TextParams) -> TextDimensions {
    let size =
        vec2(params.font_scale_aspect, 1.0) * f32::from(params.font_size) * params.font_scale;
    let turn = Vec2::from_angle(params.rotation);
    let dot_size = vec2((ADVANCE - 2.0 * MARGIN) / 3.0, HEIGHT / 5.0);
    add_label(text, start, size, params.rotation, params.color);
    for (index, letter) in text.chars().enumerate() {
        let top_left = vec2(index as f32 * ADVANCE + MARGIN, -HEIGHT);
        for dot in (0..15).filter(|dot| (dots(letter) >> (14 - dot)) & 1 == 1) {
            let corners = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(right, down)| {
                let corner = vec2((dot % 3 + right) as f32, (dot / 3 + down) as f32) * dot_size;
                start + turn.rotate((top_left + corner) * size)
            });
            add(corners, params.color, Kind::Dot);
        }
    }
    dimensions(text, size)
}

pub fn draw_multiline_text(
    text: impl AsRef<str>,
    x: f32,
    y: f32,
    font_size: f32,
    line_distance_factor: Option<f32>,
    color: Color,
) -> TextDimensions {
    draw_multiline_text_ex(text, x, y, line_distance_factor, params(font_size, color))
}

pub fn draw_multiline_text_ex(
    text: impl AsRef<str>,
    x: f32,
    y: f32,
    line_distance_factor: Option<f32>,
    params: TextParams,
) -> TextDimensions {
    let (text, TextParams { font_size, font_scale, .. }) = (text.as_ref(), &params);
    let distance = line_distance_factor.unwrap_or(LINE_HEIGHT) * f32::from(*font_size) * font_scale;
    let down = Vec2::from_angle(params.rotation).perp() * distance;
    for (index, line) in text.lines().enumerate() {
        draw_letters(line, vec2(x, y) + down * index as f32, &params);
    }
    measure_multiline_text(text, None, *font_size, *font_scale, line_distance_factor)
}

pub fn measure_text(
    text: impl AsRef<str>,
    _font: Option<&Font>,
    font_size: u16,
    font_scale: f32,
) -> TextDimensions {
    dimensions(text.as_ref(), Vec2::splat(f32::from(font_size) * font_scale))
}

pub fn measure_multiline_text(
    text: &str,
    font: Option<&Font>,
    font_size: u16,
    font_scale: f32,
    line_distance_factor: Option<f32>,
) -> TextDimensions {
    let longest = text.lines().max_by_key(|line| line.chars().count()).unwrap_or_default();
    let distance = line_distance_factor.unwrap_or(LINE_HEIGHT) * f32::from(font_size) * font_scale;
    let height = text.lines().count() as f32 * distance;
    TextDimensions { height, ..measure_text(longest, font, font_size, font_scale) }
}

pub fn get_text_center(
    text: impl AsRef<str>,
    font: Option<&Font>,
    font_size: u16,
    font_scale: f32,
    rotation: f32,
) -> Vec2 {
    let size = measure_text(text, font, font_size, font_scale);
    Vec2::from_angle(rotation).rotate(vec2(size.width, -size.height) / 2.0)
}

pub fn wrap_text(
    text: &str,
    _font: Option<&Font>,
    font_size: u16,
    font_scale: f32,
    maximum_line_length: f32,
) -> String {
    let room = (maximum_line_length / (ADVANCE * f32::from(font_size) * font_scale)) as usize;
    let mut wrapped = String::new();
    let mut used = 0;
    for word in text.split_inclusive(char::is_whitespace) {
        if used > 0 && used + word.trim_end().chars().count() > room {
            wrapped.push('\n');
            used = 0;
        }
        for letter in word.chars() {
            if used >= room.max(1) && !letter.is_whitespace() {
                wrapped.push('\n');
                used = 0;
            }
            wrapped.push(letter);
            used = if letter == '\n' { 0 } else { used + 1 };
        }
    }
    wrapped
}

/// With no camera, a size in the world is a size in pixels.
pub fn camera_font_scale(world_font_size: f32) -> (u16, f32, f32) {
    (world_font_size as u16, 1.0, 1.0)
}
