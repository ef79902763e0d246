//! Memory: turn over two cards at a time, until every pair is found.

// A kit has the window as a crate, and loses these lines.
#[path = "../../../../src/kit/support/window/lib.rs"]
mod window;

use macroquad::prelude::*;
use pairs_and_pegs::memory::board::{Board, Cell, game_over, new_board, print_board, shuffle};
use pairs_and_pegs::memory::draw::{click_to_cell, draw_board};
use pairs_and_pegs::memory::shapes::{INK, PAPER};
use pairs_and_pegs::memory::turn::{Turn, play_click};
use window::lesson;

/// Where the board stands in the window: x, y, width and height, in pixels.
const AREA: Rect = Rect::new(20.0, 20.0, 480.0, 480.0);

fn main() {
    window::run("Memory", 520, 560, || play(window::seed()));
}

async fn play(seed: u64) {
    let mut board = new_board(4, 4);
    shuffle(&mut board, seed);
    print_board(&board);
    let mut turn = Turn::FirstClick;
    let mut turns = 0;
    lesson::start(&board, &turn, |board| draw_board(board, AREA));

    while !game_over(&board) {
        draw(&board, &format!("Turns: {turns}"));
        if let Some(cell) = clicked_cell(&board) {
            let before = turn;
            // First click, second click, compare: `play_click` is at the top of turn.rs.
            turn = play_click(&mut board, turn, cell);
            if matches!(before, Turn::SecondClick { .. }) && turn != before {
                turns += 1;
            }
            print_board(&board);
        }
        lesson::watch(&board, &turn);
        window::next_frame().await;
    }

    while !window::play_again() {
        draw(&board, &format!("You won in {turns} turns!"));
        window::next_frame().await;
    }
}

/// The cell that was clicked since the last frame, if there is one.
fn clicked_cell(board: &Board) -> Option<Cell> {
    let (x, y) = window::click()?; // With no click, `?` returns None.
    lesson::watch_cell(click_to_cell(board, AREA, x, y))
}

fn draw(board: &Board, message: &str) {
    clear_background(PAPER);
    draw_board(board, AREA);
    draw_text(message, AREA.x, AREA.bottom() + 38.0, 32.0, INK);
}
