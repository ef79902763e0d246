//! The only code that knows the target. `desktop` and `web` offer the same functions.

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
#[cfg(not(target_arch = "wasm32"))]
mod commands;
#[cfg(not(target_arch = "wasm32"))]
pub mod files;
#[cfg(target_os = "linux")]
mod linux;
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod target;

use macroquad::miniquad::conf::Conf;

pub use target::{deliver, open_window, pixel_ratio, reduced_motion, rest, start, storage};

/// The time of day in seconds. `Instant::now` would panic on the web.
pub fn seconds() -> f64 {
    macroquad::miniquad::date::now()
}

fn window() -> Conf {
    Conf {
        window_title: "Pairs & Pegs".to_owned(),
        window_width: 1040,
        window_height: 720,
        high_dpi: true,
        sample_count: 4,
        ..Conf::default()
    }
}
