//! macroquad without a window. Shapes and text are recorded, the mouse is away, no key is down,
//! and the clock stands still. Whatever else needs a window panics, as in the real macroquad.

pub mod pictures;
pub(crate) mod recorder;
pub mod shapes;
pub mod text;

pub fn stay_awake() {}

pub mod prelude {
    pub use macroquad::prelude::*;

    pub use super::input::{
        is_key_down, is_key_pressed, is_key_released, is_mouse_button_down,
        is_mouse_button_pressed, is_mouse_button_released, mouse_position,
    };
    pub use super::shapes::{
        draw_arc, draw_circle, draw_circle_lines, draw_ellipse, draw_ellipse_lines, draw_hexagon,
        draw_line, draw_poly, draw_poly_lines, draw_rectangle, draw_rectangle_ex,
        draw_rectangle_lines, draw_rectangle_lines_ex, draw_triangle, draw_triangle_lines,
    };
    pub use super::text::{
        camera_font_scale, draw_multiline_text, draw_multiline_text_ex, draw_text, draw_text_ex,
        get_text_center, measure_multiline_text, measure_text, wrap_text,
    };
    pub use super::time::{draw_fps, get_fps, get_time};
    pub use super::window::{clear_background, screen_dpi_scale, screen_height, screen_width};
}

pub mod window {
    use macroquad::color::Color;
    pub use macroquad::window::*;

    use super::recorder::window_size;

    pub fn clear_background(color: Color) {
        super::shapes::draw_rectangle(-1e4, -1e4, 2e4, 2e4, Color { a: 1.0, ..color });
    }

    pub fn screen_width() -> f32 {
        window_size().x
    }

    pub fn screen_height() -> f32 {
        window_size().y
    }

    pub fn screen_dpi_scale() -> f32 {
        1.0
    }
}

pub mod time {
    pub use macroquad::time::*;

    pub fn get_time() -> f64 {
        super::recorder::read_clock()
    }

    pub fn get_fps() -> i32 {
        60
    }

    pub fn draw_fps() {
        super::text::draw_text("FPS: 60", 0.0, 16.0, 32.0, macroquad::color::WHITE);
    }
}

pub mod input {
    pub use macroquad::input::*;

    pub fn mouse_position() -> (f32, f32) {
        (-1000.0, -1000.0)
    }

    pub fn is_key_down(_: KeyCode) -> bool {
        false
    }

    pub fn is_mouse_button_down(_: MouseButton) -> bool {
        false
    }

    pub use self::is_key_down as is_key_pressed;
    pub use self::is_key_down as is_key_released;
    pub use self::is_mouse_button_down as is_mouse_button_pressed;
    pub use self::is_mouse_button_down as is_mouse_button_released;
}
