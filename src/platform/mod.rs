//! The only code that knows the target. `desktop` and `web` offer the same functions.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(not(target_arch = "wasm32"))]
pub mod files;
mod storage;
#[cfg(not(target_arch = "wasm32"))]
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(target_os = "linux", windows)), path = "macos.rs")]
mod system;
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod target;
pub mod text;
mod window;
#[cfg(target_os = "linux")]
mod x11;

use pairs_and_pegs::simd::SimdOps;

pub use storage::{LARGEST_SAVE, Storage, Visit};
pub use target::{
    WHEEL_PER_ROW, american_key, leave_to_browser, link, open_window, pixel_ratio, reduced_motion,
    say, seconds, storage, wait_if_idle,
};
pub use window::NO_DISPLAY;

/// A constant, so that the commands are left out of the page.
pub const HAS_COMMAND_LINE: bool = !cfg!(target_arch = "wasm32");

/// The fastest version that this processor can run.
pub fn simd() -> SimdOps {
    #[cfg(target_arch = "x86_64")]
    if let Some(simd) = avx2::simd() {
        return simd;
    }
    SimdOps::PLAIN
}

/// Differs from one start to the next. It is the time of day.
pub fn randomness() -> u64 {
    macroquad::miniquad::date::now().to_bits()
}
