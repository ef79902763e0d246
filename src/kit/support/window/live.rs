//! The window's half of `cargo live`, whose page keeps the deal and the clicks.
//! Only that command's build holds this file. The other half is tools/live/page/frame.js.
#![allow(unsafe_code)]

use std::fmt::Arguments;
use std::io::{self, Stdout};

use macroquad::math::{Vec2, vec2};

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn live_seed() -> u32;
    safe fn live_is_replaying() -> bool;
    safe fn live_take_click() -> bool;
    safe fn live_click_x() -> f32;
    safe fn live_click_y() -> f32;
    safe fn live_note_click(x: f32, y: f32);
    safe fn live_play_again();
    safe fn live_print(text: *const u8, length: usize);
    safe fn live_crash(text: *const u8, length: usize);
    safe fn live_tick(function: u32);
}

pub fn seed() -> u64 {
    live_seed().into()
}

pub fn is_replaying() -> bool {
    live_is_replaying()
}

/// In a replay the page gives this frame's click. Otherwise it is told of it.
pub fn exchange_click(click: &mut Option<Vec2>) {
    if live_take_click() {
        *click = Some(vec2(live_click_x(), live_click_y()));
    } else if let Some(place) = click {
        live_note_click(place.x, place.y);
    }
}

/// The page forgets the finished game, and starts another.
pub fn play_again() {
    live_play_again();
}

/// The page shows the text, and ends the program.
pub fn crash(text: &str) {
    live_crash(text.as_ptr(), text.len());
}

// On a page, std prints nowhere. `cargo live` copies the next three over std's own functions.

#[unsafe(no_mangle)]
fn print_on_live_page(arguments: Arguments) {
    let text = arguments.to_string();
    live_print(text.as_ptr(), text.len());
}

#[unsafe(no_mangle)]
fn write_fmt_on_live_page(_: &mut Stdout, arguments: Arguments) -> io::Result<()> {
    print_on_live_page(arguments);
    Ok(())
}

#[unsafe(no_mangle)]
fn write_all_on_live_page(_: &mut Stdout, bytes: &[u8]) -> io::Result<()> {
    live_print(bytes.as_ptr(), bytes.len());
    Ok(())
}

/// Nothing calls this. It keeps the import, which `cargo live` puts into every loop.
#[unsafe(no_mangle)]
extern "C" fn keep_live_tick() {
    live_tick(0);
}
