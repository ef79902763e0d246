//! macroquad measures the real window, which may be of any size. These measure the game's picture.
//! `support/macroquad` puts them in the place of macroquad's own.

use macroquad::math::Vec2;
use macroquad::{camera, input, window};

use super::layout::Layout;
use super::state::STATE;

/// Where the pointer is, in the x and y that the game draws with.
pub fn mouse_position() -> (f32, f32) {
    let real = input::mouse_position();
    let Some(layout) = layout() else { return real };
    layout.in_game(Vec2::from(real) * window::screen_dpi_scale()).into()
}

/// The width that the game draws for.
pub fn screen_width() -> f32 {
    layout().map_or_else(window::screen_width, |layout| layout.size.x)
}

/// The height that the game draws for.
pub fn screen_height() -> f32 {
    layout().map_or_else(window::screen_height, |layout| layout.size.y)
}

/// Goes back from a camera of the game's own to the usual x and y.
pub fn set_default_camera() {
    match layout() {
        Some(layout) => camera::set_camera(&layout.camera()),
        None => camera::set_default_camera(),
    }
}

/// `None` in a game that opens a window of its own.
fn layout() -> Option<Layout> {
    let layout = STATE.with_borrow(|state| state.layout);
    if layout.size == Vec2::ZERO { None } else { Some(layout) }
}
