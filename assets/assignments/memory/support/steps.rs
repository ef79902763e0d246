//! Hands your functions to the checks. `cargo test step_3` runs those of step 3.
//! You need not change this file.

// Your files are compiled again here, with a macroquad that notes what they draw.
extern crate checks as macroquad;
// The checks open no window.
extern crate checks as window;

#[allow(warnings)]
#[path = "../src/lib.rs"]
mod game;
#[cfg(not(target_arch = "wasm32"))]
include!(concat!(env!("OUT_DIR"), "/private_modules.rs"));
#[cfg(not(target_arch = "wasm32"))]
private_modules!();

use checks::game::{Functions, Player, Turn};
use game::memory::{board, draw, turn};
#[allow(unused_imports)]
use game::*;

// A closure lets a function take a slice of rows in place of a `Board`, as clippy suggests.
#[allow(clippy::redundant_closure)]
const GAME: &dyn checks::Game = &Functions {
    new_board: board::new_board,
    shuffle: |board, seed| board::shuffle(board, seed),
    make_move: |board, cell| board::make_move(board, cell),
    number_to_color: draw::number_to_color,
    click_to_cell: |board, area, x, y| draw::click_to_cell(board, area, x, y),
    draw_board: |board, area| draw::draw_board(board, area),
    game_over: |board| board::game_over(board),
    new_game,
};

// The `..` and the last arm leave room for what you add to `Turn`.
#[allow(unreachable_patterns)]
fn new_game() -> Player {
    let mut next = turn::Turn::FirstClick;
    Box::new(move |board, cell| {
        let before = std::mem::replace(&mut next, turn::Turn::FirstClick);
        next = turn::play_click(board, before, cell);
        match next {
            turn::Turn::FirstClick => Turn::FirstClick,
            turn::Turn::SecondClick { first, .. } => Turn::SecondClick { first },
            turn::Turn::Mismatch { first, second, .. } => Turn::Mismatch { first, second },
            _ => Turn::Other,
        }
    })
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    checks::run(GAME, env!("CHECKSUM_OF_SOURCES"))
}
