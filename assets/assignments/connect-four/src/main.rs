//! Connect Four: two players drop pieces in turn, until one has four in a row.

// A kit has the window as a crate, and loses these lines.
#[path = "../../../../src/kit/support/window/lib.rs"]
mod window;

use macroquad::prelude::*;
use pairs_and_pegs::connect_four::board::{Board, Cell, game_over, new_board, print_board, winner};
use pairs_and_pegs::connect_four::draw::{click_to_cell, draw_board, draw_piece};
use pairs_and_pegs::connect_four::shapes::{INK, PAPER};
use pairs_and_pegs::connect_four::turn::{Turn, play_click};
use window::lesson;

/// Where the board stands in the window: x, y, width and height, in pixels.
const AREA: Rect = Rect::new(20.0, 20.0, 560.0, 480.0);

fn main() {
    window::run("Connect Four", 600, 560, play);
}

async fn play() {
    let mut board = new_board(6, 7);
    print_board(&board);
    let mut turn = Turn::First;
    lesson::start(&board, &turn, |board| draw_board(board, AREA));

    while !game_over(&board) {
        match turn {
            Turn::First => draw(&board, 1, "to play"),
            Turn::Second => draw(&board, -1, "to play"),
        }
        if let Some(cell) = clicked_cell(&board) {
            turn = play_click(&mut board, turn, cell);
            print_board(&board);
        }
        lesson::watch(&board, &turn);
        window::next_frame().await;
    }

    while !window::play_again() {
        match winner(&board) {
            0 => draw(&board, 0, "It is a draw."),
            player => draw(&board, player, "wins."),
        }
        window::next_frame().await;
    }
}

/// The cell that was clicked since the last frame, if there is one.
fn clicked_cell(board: &Board) -> Option<Cell> {
    let (x, y) = window::click()?; // With no click, `?` returns None.
    lesson::watch_cell(click_to_cell(board, AREA, x, y))
}

/// Under the board stands a piece of `player`'s, and then the message.
fn draw(board: &Board, player: i32, message: &str) {
    clear_background(PAPER);
    draw_board(board, AREA);
    draw_piece(player, Rect::new(AREA.x, AREA.bottom() + 10.0, 40.0, 40.0));
    draw_text(message, AREA.x + 48.0, AREA.bottom() + 38.0, 32.0, INK);
}
