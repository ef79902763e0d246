//! From shapes to pixels.

use macroquad::math::{Rect, Vec2, vec2};

use crate::colors::{Rgba, contrast, over};
use crate::stand_in::recorder::Shape;

/// What `main.rs` clears the window to.
pub const PAPER: Rgba = [0xF7, 0xF4, 0xED, 255];

/// Where in each pixel its colour is taken. It is off the middle, where edges often fall.
const SAMPLE: Vec2 = vec2(0.47, 0.53);

/// One part of the window.
pub struct Pixels {
    pub colors: Vec<Rgba>,
    pub width: usize,
    pub height: usize,
}

impl Pixels {
    pub fn paint(part: Rect, shapes: &[Shape]) -> Self {
        let (width, height) = (part.w as usize, part.h as usize);
        // The marker's interpreter copies pixels far faster than it sets them one by one.
        let mut pixels = Self { colors: [PAPER].repeat(width * height), width, height };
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

    pub fn at(&self, x: usize, y: usize) -> Rgba {
        self.colors[y * self.width + x]
    }

    /// How many pixels look different in `other`, which shows the same part.
    pub fn differences(&self, other: &Self) -> usize {
        self.colors.iter().zip(&other.colors).filter(|(a, b)| contrast(**a, **b)).count()
    }

    pub fn average(&self) -> Rgba {
        // A prime step takes a fair sample, whatever the width.
        let sample = self.colors.iter().step_by(13);
        [0, 1, 2, 3].map(|part| {
            let sum: usize = sample.clone().map(|color| usize::from(color[part])).sum();
            (sum / sample.len()) as u8
        })
    }

    /// Goes down the shape in bands, between the heights of its corners.
    /// Two sides cross each band, and the pixels between them are filled.
    fn fill(&mut self, shape: &Shape, origin: Vec2, row_of_paint: &[Rgba]) {
        let mut corners = shape.corners;
        let mut rows = [0; 4];
        for (corner, row) in corners.iter_mut().zip(&mut rows) {
            *corner -= origin;
            *row = (corner.y.ceil() as usize).min(self.height);
        }
        let mut bands = rows;
        bands.sort_unstable();
        for band in bands.windows(2).filter(|band| band[0] < band[1]) {
            let mut sides = [(0, 1), (1, 2), (2, 3), (3, 0)].into_iter().filter_map(|(a, b)| {
                let (top, bottom) = if rows[a] < rows[b] { (a, b) } else { (b, a) };
                let along = corners[bottom] - corners[top];
                let crosses = rows[top] <= band[0] && band[1] <= rows[bottom];
                crosses.then(|| (corners[top], along.x / along.y))
            });
            let (Some(one), Some(other)) = (sides.next(), sides.next()) else { continue };
            for y in band[0]..band[1] {
                let a = column_at(one, y).min(self.width);
                let b = column_at(other, y).min(self.width);
                let span = &mut self.colors[y * self.width..][a.min(b)..a.max(b)];
                if shape.color[3] == 255 {
                    span.copy_from_slice(&row_of_paint[..span.len()]);
                } else {
                    span.iter_mut().for_each(|pixel| *pixel = over(shape.color, *pixel));
                }
            }
        }
    }
}

/// The first pixel to the right of a side, in row `y`.
fn column_at((top, slope): (Vec2, f32), y: usize) -> usize {
    (top.x + (y as f32 - top.y) * slope).ceil() as usize
}
