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
        let mut pixels = Self { colors: vec![PAPER; width * height], width, height };
        for shape in shapes.iter().filter(|shape| shape.touches(part)) {
            pixels.fill(shape, part.point().round() + SAMPLE);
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
    fn fill(&mut self, shape: &Shape, origin: Vec2) {
        let corners = shape.corners.map(|corner| corner - origin);
        let rows = corners.map(|corner| (corner.y.ceil() as usize).min(self.height));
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
                let [a, b] = [one, other].map(|(top, slope)| {
                    ((top.x + (y as f32 - top.y) * slope).ceil() as usize).min(self.width)
                });
                let span = &mut self.colors[y * self.width..][a.min(b)..a.max(b)];
                if shape.color[3] == 255 {
                    span.fill(shape.color);
                } else {
                    span.iter_mut().for_each(|pixel| *pixel = over(shape.color, *pixel));
                }
            }
        }
    }
}
