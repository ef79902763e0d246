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

use checks::game::{Functions, Turn};
use game::connect_four::{board, draw, turn};
#[allow(unused_imports)]
use game::*;

// A closure lets a function take a slice of rows in place of a `Board`, as clippy suggests.
#[allow(clippy::redundant_closure)]
const GAME: &dyn checks::Game = &Functions {
    new_board: board::new_board,
    make_move: |board, column, player| board::make_move(board, column, player),
    number_to_color: draw::number_to_color,
    click_to_cell: |board, area, x, y| draw::click_to_cell(board, area, x, y),
    draw_board: |board, area| draw::draw_board(board, area),
    winner: |board| board::winner(board),
    game_over: |board| board::game_over(board),
    play_click,
};

#[allow(unreachable_patterns)]
fn play_click(board: &mut Vec<Vec<i32>>, before: Turn, cell: (usize, usize)) -> Turn {
    let before = match before {
        Turn::First => turn::Turn::First,
        Turn::Second => turn::Turn::Second,
        Turn::Other => return Turn::Other,
    };
    match turn::play_click(board, before, cell) {
        turn::Turn::First => Turn::First,
        turn::Turn::Second => Turn::Second,
        _ => Turn::Other,
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    checks::run(GAME, env!("CHECKSUM_OF_SOURCES"))
}
