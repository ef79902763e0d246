//! Keeps what is drawn, as a list of simple shapes.

use std::cell::{Cell, RefCell};

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use crate::colors::Rgba;
use crate::telling::IS_DRAWING;

/// A convex shape with four corners. A triangle has its last corner twice.
#[derive(Clone, Copy, PartialEq)]
pub struct Shape {
    pub corners: [Vec2; 4],
    pub color: Rgba,
    pub kind: Kind,
    /// The least and the greatest x and y of the corners.
    pub bounds: (Vec2, Vec2),
}

impl Shape {
    /// Whether its bounds reach into `part`.
    pub fn touches(&self, part: Rect) -> bool {
        let (least, most) = self.bounds;
        most.x > part.x && most.y > part.y && least.x < part.x + part.w && least.y < part.y + part.h
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Solid,
    /// A line, or a rectangle as thin as one.
    Line,
    /// One dot of a letter.
    Dot,
}

/// A line of text, kept so that a saved picture can have real letters in place of the dots.
pub struct Label {
    /// How many shapes were drawn before it.
    pub after: usize,
    pub text: String,
    pub start: Vec2,
    pub size: Vec2,
    pub rotation: f32,
    pub color: Rgba,
}

#[derive(Default)]
pub struct Drawing {
    pub shapes: Vec<Shape>,
    pub labels: Vec<Label>,
}

/// Seconds on the clock, in every picture that is judged.
const NOW: f64 = 100.25;

thread_local! {
    static DRAWING: RefCell<Drawing> = RefCell::default();
    static WINDOW_SIZE: Cell<Vec2> = const { Cell::new(vec2(520.0, 560.0)) };
    static CLOCK: Cell<f64> = const { Cell::new(NOW) };
    static WAS_CLOCK_READ: Cell<bool> = const { Cell::new(false) };
}

/// What `draw` draws. If it reads the clock, it has had a minute to finish any animation.
pub fn record(window_size: Vec2, draw: impl Fn()) -> Drawing {
    let frame_at = |seconds| {
        DRAWING.take();
        CLOCK.set(seconds);
        IS_DRAWING.set(true);
        draw();
        IS_DRAWING.set(false);
        DRAWING.take()
    };
    WINDOW_SIZE.set(window_size);
    WAS_CLOCK_READ.set(false);
    let first = frame_at(NOW - 60.0);
    if WAS_CLOCK_READ.get() { frame_at(NOW) } else { first }
}

pub fn window_size() -> Vec2 {
    WINDOW_SIZE.get()
}

pub fn read_clock() -> f64 {
    WAS_CLOCK_READ.set(true);
    CLOCK.get()
}

pub fn add(corners: [Vec2; 4], color: Color, kind: Kind) {
    let [a, b, c, d] = corners;
    if (a + b + c + d).is_finite() {
        // Plain comparisons, as `min` and `max` are calls in WebAssembly.
        let mut bounds = (a, a);
        for corner in [b, c, d] {
            bounds.0 = Vec2::select(corner.cmplt(bounds.0), corner, bounds.0);
            bounds.1 = Vec2::select(corner.cmpgt(bounds.1), corner, bounds.1);
        }
        let shape = Shape { corners, color: color.into(), kind, bounds };
        DRAWING.with_borrow_mut(|drawing| drawing.shapes.push(shape));
    }
}

pub fn add_label(text: &str, start: Vec2, size: Vec2, rotation: f32, color: Color) {
    DRAWING.with_borrow_mut(|drawing| {
        let (after, text, color) = (drawing.shapes.len(), text.into(), color.into());
        drawing.labels.push(Label { after, text, start, size, rotation, color });
    });
}
