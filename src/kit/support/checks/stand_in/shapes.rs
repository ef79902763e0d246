//! Every function of `macroquad::shapes`. Each covers the pixels that the real one does.

use std::f32::consts::TAU;

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};
pub use macroquad::shapes::*;

use super::recorder::{Kind, add};

/// A window shows a hairline faintly, but it could slip between the pixels that are judged.
fn at_least_a_pixel(thickness: f32) -> f32 {
    if thickness != 0.0 && thickness.abs() < 1.0 { thickness.signum() } else { thickness }
}

pub fn draw_triangle(v1: Vec2, v2: Vec2, v3: Vec2, color: Color) {
    add([v1, v2, v3, v3], color, Kind::Solid);
}

pub fn draw_triangle_lines(v1: Vec2, v2: Vec2, v3: Vec2, thickness: f32, color: Color) {
    for (from, to) in [(v1, v2), (v2, v3), (v3, v1)] {
        draw_line(from.x, from.y, to.x, to.y, thickness, color);
    }
}

pub fn draw_line(x1: f32, y1: f32, x2: f32, y2: f32, thickness: f32, color: Color) {
    let (from, to) = (vec2(x1, y1), vec2(x2, y2));
    let side = (to - from).normalize_or_zero().perp() * at_least_a_pixel(thickness) / 2.0;
    add([from + side, to + side, to - side, from - side], color, Kind::Line);
}

/// The corners of a rectangle, `inset` pixels in from each side.
fn corners(start: Vec2, size: Vec2, inset: f32, params: &DrawRectangleParams) -> [Vec2; 4] {
    let near = -params.offset * size + inset;
    let far = near + size - 2.0 * inset;
    let turn = Vec2::from_angle(params.rotation);
    [near, vec2(far.x, near.y), far, vec2(near.x, far.y)].map(|corner| start + turn.rotate(corner))
}

pub fn draw_rectangle(x: f32, y: f32, w: f32, h: f32, color: Color) {
    draw_rectangle_ex(x, y, w, h, DrawRectangleParams { color, ..Default::default() });
}

pub fn draw_rectangle_ex(x: f32, y: f32, w: f32, h: f32, params: DrawRectangleParams) {
    let size = vec2(at_least_a_pixel(w), at_least_a_pixel(h));
    let is_thin = size.abs().min_element() * 6.0 <= size.abs().max_element();
    let kind = if is_thin { Kind::Line } else { Kind::Solid };
    add(corners(vec2(x, y), size, 0.0, &params), params.color, kind);
}

/// The real one draws half of `thickness`, unlike `draw_rectangle_lines_ex`.
pub fn draw_rectangle_lines(x: f32, y: f32, w: f32, h: f32, thickness: f32, color: Color) {
    let params = DrawRectangleParams { color, ..Default::default() };
    draw_rectangle_lines_ex(x, y, w, h, thickness / 2.0, params);
}

pub fn draw_rectangle_lines_ex(
    x: f32,
    y: f32,
    w: f32,
    h: f32,
    thickness: f32,
    params: DrawRectangleParams,
) {
    let [outer, inner] = [0.0, at_least_a_pixel(thickness)]
        .map(|inset| corners(vec2(x, y), vec2(w, h), inset, &params));
    for (this, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
        add([outer[this], outer[next], inner[next], inner[this]], params.color, Kind::Line);
    }
}

/// The two ends of each side of an ellipse's outline.
fn sides_of(
    middle: Vec2,
    radii: Vec2,
    sides: u8,
    degrees: f32,
) -> impl Iterator<Item = (Vec2, Vec2)> {
    let turn = Vec2::from_angle(degrees.to_radians());
    let corner = move |index: u8| {
        let angle = TAU * f32::from(index % sides) / f32::from(sides);
        middle + turn.rotate(Vec2::from_angle(angle) * radii)
    };
    (0..sides).map(move |index| (corner(index), corner(index + 1)))
}

pub fn draw_poly(x: f32, y: f32, sides: u8, radius: f32, rotation: f32, color: Color) {
    for (from, to) in sides_of(vec2(x, y), Vec2::splat(radius), sides, rotation) {
        draw_triangle(vec2(x, y), from, to, color);
    }
}

pub fn draw_poly_lines(
    x: f32,
    y: f32,
    sides: u8,
    radius: f32,
    rotation: f32,
    thickness: f32,
    color: Color,
) {
    draw_arc(x, y, sides, radius, rotation, thickness, 360.0, color);
}

pub fn draw_hexagon(
    x: f32,
    y: f32,
    size: f32,
    border: f32,
    vertical: bool,
    border_color: Color,
    fill_color: Color,
) {
    let rotation = if vertical { 90.0 } else { 0.0 };
    draw_poly(x, y, 6, size, rotation, fill_color);
    if border > 0.0 {
        draw_poly_lines(x, y, 6, size, rotation, border, border_color);
    }
}

pub fn draw_circle(x: f32, y: f32, r: f32, color: Color) {
    draw_poly(x, y, 20, r, 0.0, color);
}

pub fn draw_circle_lines(x: f32, y: f32, r: f32, thickness: f32, color: Color) {
    draw_poly_lines(x, y, 30, r, 0.0, thickness, color);
}

pub fn draw_ellipse(x: f32, y: f32, w: f32, h: f32, rotation: f32, color: Color) {
    for (from, to) in sides_of(vec2(x, y), vec2(w, h), 20, rotation) {
        draw_triangle(vec2(x, y), from, to, color);
    }
}

pub fn draw_ellipse_lines(
    x: f32,
    y: f32,
    w: f32,
    h: f32,
    rotation: f32,
    thickness: f32,
    color: Color,
) {
    for (from, to) in sides_of(vec2(x, y), vec2(w, h), 20, rotation) {
        draw_line(from.x, from.y, to.x, to.y, thickness, color);
    }
}

#[expect(clippy::too_many_arguments, reason = "they are macroquad's")]
pub fn draw_arc(
    x: f32,
    y: f32,
    sides: u8,
    radius: f32,
    rotation: f32,
    thickness: f32,
    arc: f32,
    color: Color,
) {
    let pieces = (f32::from(sides) * arc / 360.0).ceil().max(1.0);
    let outer = radius + at_least_a_pixel(thickness);
    for piece in 0..pieces as usize {
        let [from, to] = [piece, piece + 1]
            .map(|end| Vec2::from_angle((rotation + arc * end as f32 / pieces).to_radians()));
        let corners = [from * radius, from * outer, to * outer, to * radius];
        add(corners.map(|corner| vec2(x, y) + corner), color, Kind::Solid);
    }
}
