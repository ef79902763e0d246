//! The real macroquad, but for four functions. They must know how the window fits the game's
//! picture to its size, or they would be wrong on a page and in a window that has been resized.

// A name that is given outright takes the place of the same name from a `*`.
pub use macroquad::*;

pub mod prelude {
    pub use ::window::screen::{mouse_position, screen_height, screen_width, set_default_camera};
    pub use macroquad::prelude::*;
}

pub mod camera {
    pub use ::window::screen::set_default_camera;
    pub use macroquad::camera::*;
}

pub mod input {
    pub use ::window::screen::mouse_position;
    pub use macroquad::input::*;
}

pub mod window {
    pub use ::window::screen::{screen_height, screen_width};
    pub use macroquad::window::*;
}

#[cfg(feature = "audio")]
compile_error!("Your game cannot play sound, so take the `audio` feature out of Cargo.toml.");
