//! A game to turn into your own: light every lamp.

use macroquad::prelude::*;
use pairs_and_pegs::own::board::{Board, game_over, new_board};
use pairs_and_pegs::own::draw::{click_to_cell, draw_board};
use pairs_and_pegs::own::shapes::{INK, PAPER};
use pairs_and_pegs::own::turn::{Turn, play_click};
use window::lesson;

/// Where the board stands in the window: x, y, width and height, in pixels.
const AREA: Rect = Rect::new(20.0, 20.0, 480.0, 480.0);

fn main() {
    window::run("{{title}}", 520, 560, play);
}

async fn play() {
    let mut board = new_board(3, 3);
    let mut turn = Turn { moves: 0 };
    lesson::start(&board, &turn, |board| draw_board(board, AREA));

    while !game_over(&board) {
        draw(&board, "Light every lamp.");
        if let Some((x, y)) = window::click() {
            let clicked = click_to_cell(&board, AREA, x, y);
            lesson::watch_cell(clicked);
            if let Some(cell) = clicked {
                turn = play_click(&mut board, turn, cell);
            }
        }
        lesson::watch(&board, &turn);
        window::next_frame().await;
    }

    while !window::play_again() {
        draw(&board, &format!("All lit in {} moves!", turn.moves));
        window::next_frame().await;
    }
}

fn draw(board: &Board, message: &str) {
    clear_background(PAPER);
    draw_board(board, AREA);
    draw_text(message, AREA.x, AREA.bottom() + 38.0, 32.0, INK);
}
