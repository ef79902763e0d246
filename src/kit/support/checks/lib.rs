//! The checks. You need not read or change this folder.
//!
//! This crate also stands in for macroquad: `support/steps.rs` compiles your files against it, and
//! it notes what they draw. Only `runner` needs processes, threads, a clock or files.
#![allow(dead_code, unused_imports)] // Not every game uses every helper.

mod boards;
mod check;
mod clicks;
mod colors;
// A kit has its game's checks beside this file, and loses these lines.
#[path = "../../../../assets/assignments/memory/support/checks/game/mod.rs"]
pub mod game;
#[cfg(not(target_arch = "wasm32"))]
// A kit has this as a crate, and loses these lines.
#[path = "../marking/lib.rs"]
mod marking;
mod outcome;
mod picture;
#[cfg(not(target_arch = "wasm32"))]
mod runner;
mod shown;
mod shuffles;
mod stand_in;
mod telling;
mod two_players;
mod wins;

pub use check::{Check, Game, Moment};
#[cfg(not(target_arch = "wasm32"))]
pub use runner::run;
pub use telling::run as run_and_tell;

// A name that is given outright takes the place of the same name from a `*`.
pub use macroquad::*;
pub use stand_in::pictures::draw_picture;
pub use stand_in::{input, prelude, shapes, stay_awake, text, time, window};
