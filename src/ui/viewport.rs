//! Turns the window's pixels into the units that layouts use.

use macroquad::math::{Vec2, vec2};

/// Every layout fits in one of these. A smaller window shows it scaled down.
const SMALLEST_UPRIGHT: Vec2 = vec2(320.0, 480.0);
const SMALLEST_SIDEWAYS: Vec2 = vec2(640.0, 360.0);
/// A window larger than this both ways shows everything scaled up.
const ROOMY: Vec2 = vec2(480.0, 720.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The window's size, in layout units.
    pub size: Vec2,
    /// Screen pixels in one layout unit.
    pub scale: f32,
}

impl Viewport {
    pub fn new(pixels: Vec2, pixel_ratio: f32) -> Self {
        let pixels = pixels.max(Vec2::ONE);
        let times = |size: Vec2| (pixels / size).min_element();
        let largest = times(SMALLEST_UPRIGHT).max(times(SMALLEST_SIDEWAYS));
        let scale = pixel_ratio.max(times(ROOMY)).min(largest);
        Self { size: pixels / scale, scale }
    }
}

/// A short, wide window puts the buttons beside the game instead of below it.
pub fn is_sideways(size: Vec2) -> bool {
    size.y < 560.0 && size.x > SMALLEST_SIDEWAYS.x - 1.0
}
