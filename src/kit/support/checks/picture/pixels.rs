//! From shapes to pixels.

use std::ops::Range;

use macroquad::math::{Rect, Vec2, vec2};

use crate::colors::{Rgba, contrast, over};
use crate::stand_in::recorder::Shape;

/// What `main.rs` clears the window to.
pub const PAPER: Rgba = [0xF7, 0xF4, 0xED, 255];

/// The fewest pixels that count as something to see: a small digit has more.
pub const SPECK: usize = 20;

/// Where in each pixel its colour is taken. It is off the middle, where edges often fall.
const SAMPLE: Vec2 = vec2(0.47, 0.53);

/// One part of the window.
pub struct Pixels {
    pub colors: Vec<Rgba>,
    left: usize,
    top: usize,
    width: usize,
    height: usize,
}

impl Pixels {
    pub fn paint(part: Rect, shapes: &[Shape]) -> Self {
        let [left, top, width, height] = in_whole_pixels(part);
        // The marker's interpreter copies pixels far faster than it sets them one by one.
        let mut pixels = Self { colors: [PAPER].repeat(width * height), left, top, width, height };
        let mut row_of_paint = Vec::new();
        let origin = part.point().round() + SAMPLE;
        for shape in shapes.iter().filter(|shape| shape.touches(part)) {
            if row_of_paint.first() != Some(&shape.color) {
                row_of_paint = [shape.color].repeat(width);
            }
            pixels.fill(shape, origin, &row_of_paint);
        }
        pixels
    }

    /// `x` and `y` are a place in the window.
    pub fn at(&self, x: usize, y: usize) -> Rgba {
        self.colors[(y - self.top) * self.width + (x - self.left)]
    }

    /// A copy of a smaller part.
    pub fn cut_out(&self, part: Rect) -> Self {
        let [left, top, width, height] = in_whole_pixels(part);
        let mut colors = Vec::with_capacity(width * height);
        for row in self.colors.chunks(self.width).skip(top - self.top).take(height) {
            colors.extend_from_slice(&row[left - self.left..][..width]);
        }
        Self { colors, left, top, width, height }
    }

    /// How many pixels look different in `other`, which shows the same part.
    pub fn differences(&self, other: &Self) -> usize {
        self.colors.iter().zip(&other.colors).filter(|(a, b)| contrast(**a, **b)).count()
    }

    /// Whether a speck or more looks different. It stops there, which is quicker than counting.
    pub fn differs_from(&self, other: &Self) -> bool {
        let pairs = self.colors.iter().zip(&other.colors);
        pairs.filter(|(a, b)| contrast(**a, **b)).take(SPECK).count() == SPECK
    }

    pub fn average(&self) -> Rgba {
        // A prime step takes a fair sample, whatever the width.
        let sample = self.colors.iter().step_by(13);
        [0, 1, 2, 3].map(|part| {
            let sum: usize = sample.clone().map(|color| usize::from(color[part])).sum();
            (sum / sample.len()) as u8
        })
    }

    /// Each row crosses two sides of the shape, and the pixels between them are filled.
    fn fill(&mut self, shape: &Shape, origin: Vec2, row_of_paint: &[Rgba]) {
        let [a, b, c, d] = shape.corners;
        let [a, b, c, d] = [a - origin, b - origin, c - origin, d - origin];
        let sides = [Side::new(a, b), Side::new(b, c), Side::new(c, d), Side::new(d, a)];
        let bottom = pixel_after(shape.bounds.1.y - origin.y).min(self.height);
        let mut y = pixel_after(shape.bounds.0.y - origin.y);
        while y < bottom {
            let mut crossed = sides.iter().filter(|side| side.rows.contains(&y));
            let (Some(one), Some(other)) = (crossed.next(), crossed.next()) else { return };
            let next_corner = one.rows.end.min(other.rows.end).min(bottom);
            self.fill_between([one, other], y..next_corner, row_of_paint);
            y = next_corner;
        }
    }

    fn fill_between(&mut self, [one, other]: [&Side; 2], rows: Range<usize>, paint: &[Rgba]) {
        let width = self.width;
        for y in rows {
            let (a, b) = (one.column_at(y), other.column_at(y));
            let (left, right) = (a.min(b), a.max(b).min(width));
            if left >= right {
                continue;
            }
            let span = &mut self.colors[y * width + left..y * width + right];
            if paint[0][3] == 255 {
                span.copy_from_slice(&paint[..span.len()]);
            } else {
                span.iter_mut().for_each(|pixel| *pixel = over(paint[0], *pixel));
            }
        }
    }
}

fn in_whole_pixels(part: Rect) -> [usize; 4] {
    [part.x.round(), part.y.round(), part.w, part.h].map(|length| length as usize)
}

/// One side of a shape.
struct Side {
    /// The rows of pixels that it crosses.
    rows: Range<usize>,
    top: Vec2,
    /// How far it goes to the right in each row.
    slope: f32,
}

impl Side {
    fn new(from: Vec2, to: Vec2) -> Self {
        let (top, bottom) = if from.y < to.y { (from, to) } else { (to, from) };
        let rows = pixel_after(top.y)..pixel_after(bottom.y);
        Self { rows, top, slope: (bottom.x - top.x) / (bottom.y - top.y) }
    }

    /// The first pixel to its right, in row `y`.
    fn column_at(&self, y: usize) -> usize {
        pixel_after(self.top.x + (y as f32 - self.top.y) * self.slope)
    }
}

/// The number of the first pixel past `place`. `ceil` is slow in the marker's interpreter.
fn pixel_after(place: f32) -> usize {
    (place + 1.0) as usize
}
