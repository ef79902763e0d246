//! Tic-tac-toe: X and O take turns, until one has three in a line.

// A kit has the window as a crate, and loses these lines.
#[path = "../../../../src/kit/support/window/lib.rs"]
mod window;

use macroquad::prelude::*;
use pairs_and_pegs::tictactoe::board::{Board, Cell, game_over, new_board, print_board, winner};
use pairs_and_pegs::tictactoe::draw::{click_to_cell, draw_board};
use pairs_and_pegs::tictactoe::shapes::{INK, PAPER};
use pairs_and_pegs::tictactoe::turn::{Turn, play_click};
use window::lesson;

/// Where the board stands in the window: x, y, width and height, in pixels.
const AREA: Rect = Rect::new(20.0, 20.0, 480.0, 480.0);

fn main() {
    window::run("Tic-tac-toe", 520, 560, play);
}

async fn play() {
    let mut board = new_board(3, 3);
    print_board(&board);
    let mut turn = Turn::X;
    lesson::start(&board, &turn, |board| draw_board(board, AREA));

    while !game_over(&board) {
        match turn {
            Turn::X => draw(&board, "X to play"),
            Turn::O => draw(&board, "O to play"),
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
            1 => draw(&board, "X wins."),
            -1 => draw(&board, "O wins."),
            _ => draw(&board, "It is a draw."),
        }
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
