//! What the shell remembers of fingers and the mouse between events.

use macroquad::math::Vec2;

use crate::app::action::Layout;
use crate::ui::input::Pointer;

/// A finger or a mouse button that is down, and has yet to act.
pub struct Contact {
    pub pointer: Pointer,
    pub start: Vec2,
    pub is_tap: bool,
    /// Where its drag has got to, once it scrolls something.
    pub dragged_to: Option<Vec2>,
}

pub struct Tap {
    pub at: Vec2,
    pub when: f64,
    /// The screen that it was aimed at.
    pub layout: Layout,
}
