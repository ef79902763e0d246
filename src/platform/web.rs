//! The web: the other half of these functions is in `assets/web/page.js`.
#![allow(unsafe_code)]

use std::process::ExitCode;

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::window::schedule_update;

use crate::options::Options;
use crate::output::Output;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Holds the URL's query for `page_take`, and returns its length in bytes.
    safe fn page_query() -> usize;
    fn page_take(buffer: *mut u8);
    fn page_say(text: *const u8, length: usize);
    safe fn page_tabbed_out();
    safe fn page_pixel_ratio() -> f32;
    safe fn page_reduced_motion() -> bool;
}

/// Fetches the `length` bytes that the page is holding.
fn take(length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    // SAFETY: the page writes exactly the length that it has just returned.
    unsafe { page_take(bytes.as_mut_ptr()) };
    bytes
}

pub fn start(play: fn(Options) -> Result<(), String>) -> ExitCode {
    let options = Options::from_query(&String::from_utf8_lossy(&take(page_query())));
    play(options).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

/// Returns at once: the browser calls for each frame. The page has already checked for WebGL.
pub fn open_window(game: impl Future<Output = ()> + 'static) -> Result<(), String> {
    let mut miniquad_conf = super::window();
    miniquad_conf.platform.blocking_event_loop = true;
    let any_input = UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        touch: true,
        specific_key: None,
    };
    macroquad::Window::from_config(
        Conf { miniquad_conf, update_on: Some(any_input), ..Conf::default() },
        game,
    );
    Ok(())
}

pub fn deliver(output: Output, _options: &Options) {
    match output {
        // SAFETY: the page only reads the text, and only during the call.
        Output::Say(line) => unsafe { page_say(line.as_ptr(), line.len()) },
        Output::TabbedOut => page_tabbed_out(),
        Output::Board(_) => {}
    }
}

/// The browser draws a frame after input, and otherwise only when asked to.
pub fn rest(_changed: bool, busy: bool) {
    if busy {
        schedule_update();
    }
}

/// miniquad reads the ratio only once, but zooming the page changes it.
pub fn pixel_ratio() -> f32 {
    page_pixel_ratio()
}

pub fn reduced_motion() -> bool {
    page_reduced_motion()
}
