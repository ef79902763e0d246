//! Opens the window, fits the picture to it, keeps every click, rests while nothing happens,
//! and shows the lesson. You need not read this folder.
#![allow(dead_code, unused_imports)] // Not every game uses every function.
#![allow(unexpected_cfgs)] // `cargo live` builds with `--cfg=live`.

mod crash;
// A kit has a copy of this file here, and loses these lines.
#[path = "../../../drawing.rs"]
mod drawing;
mod frame;
pub mod function;
pub mod habits;
mod input;
mod layout;
pub mod lesson;
#[cfg(live)]
mod live;
mod panel;
mod pictures;
pub mod screen;
mod start;
mod state;
mod table;
pub mod trouble;
mod watchdog;
#[cfg(target_os = "linux")]
// A kit has a copy of this file here, and loses these lines.
#[path = "../../../platform/x11.rs"]
mod x11;

pub use frame::{next_frame, stay_awake};
pub use input::{click, play_again};
pub use pictures::draw_picture;
pub use start::{open, run, seed};
