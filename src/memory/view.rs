//! Where the board, the score and the buttons stand, for a window of any shape.

use macroquad::math::Rect;

use super::game::{Game, Settings};
use super::screen::Screen;
use super::words;
use crate::action::Action;
use crate::ui::layout::{Button, Layout, Look, centred, cut_bottom, cut_left, cut_top, inset};
use crate::ui::text::Style;
use crate::ui::theme::{BUTTON, GAP};

const STATUS: f32 = 36.0;
const PROMPT: f32 = 44.0;
const SIDE_COLUMN: f32 = 250.0;
const BUTTONS: [Button; 2] =
    [("New game", Action::NewGame, Look::Primary), ("Options", Action::Options, Look::Plain)];

pub fn lay_out(screen: &Screen, room: Rect, sideways: bool, layout: &mut Layout) {
    if sideways {
        beside(screen, room, layout);
    } else {
        stacked(screen, room, layout);
    }
}

/// From the top: score, board, prompt or result, buttons.
fn stacked(screen: &Screen, room: Rect, layout: &mut Layout) {
    const RESULT: f32 = 104.0;
    let game = &screen.game;
    let fit = |below: f32| board_size(game.settings, room.w, room.h - STATUS - below - BUTTON);
    let (mut width, mut height) = fit(PROMPT);
    // The result stands beside the board if it can. Below it, the board may have to give way.
    let margin = (room.w - width.max(420.0)) / 2.0;
    let result_beside = margin >= 220.0;
    if game.is_over() && !result_beside {
        (width, height) = fit(RESULT);
    }
    let message_height = (room.h - STATUS - height - BUTTON).min(170.0);
    let column_height = STATUS + height + message_height + BUTTON;
    let mut column = centred(room, width.max(room.w.min(420.0)), column_height);

    status(game, cut_top(&mut column, STATUS), layout);
    let area = centred(cut_top(&mut column, height), width, height);
    board(screen, area, layout);
    let buttons = cut_bottom(&mut column, BUTTON);
    if !game.is_over() {
        prompt(game, cut_top(&mut column, PROMPT), layout);
    } else if result_beside {
        let beside = Rect::new(column.right() + 20.0, area.y, (margin - 20.0).min(300.0), area.h);
        result(game, centred(beside, beside.w, 150.0), layout);
    } else {
        result(game, inset(column, 0.0, column.h * 0.09), layout);
    }
    layout.button_row(buttons, &BUTTONS);
}

/// The board at the full height of a short window, with everything else to its right.
fn beside(screen: &Screen, room: Rect, layout: &mut Layout) {
    let game = &screen.game;
    let (width, height) = board_size(game.settings, room.w - SIDE_COLUMN - 24.0, room.h);
    let mut column = centred(room, width + 24.0 + SIDE_COLUMN, room.h);
    board(screen, centred(cut_left(&mut column, width), width, height), layout);
    cut_left(&mut column, 24.0);

    status(game, cut_top(&mut column, STATUS), layout);
    let buttons = cut_bottom(&mut column, BUTTON);
    if game.is_over() {
        result(game, centred(column, column.w, (column.h - 2.0 * GAP).min(150.0)), layout);
    } else {
        prompt(game, column, layout);
    }
    layout.button_row(buttons, &BUTTONS);
}

/// The largest board that fits, with square cells a whole number of units wide.
fn board_size(settings: Settings, width: f32, height: f32) -> (f32, f32) {
    let (rows, columns) = (settings.rows as f32, settings.columns as f32);
    let cell = (width / columns).min(height / rows).min(200.0).floor();
    (cell * columns, cell * rows)
}

fn board(screen: &Screen, area: Rect, layout: &mut Layout) {
    let game = &screen.game;
    let cursor = words::cursor(game, screen.cursor);
    let name = format!("Board. {}, {}. {cursor}", words::turn(game), words::pairs(game));
    let area = Rect::new(area.x.round(), area.y.round(), area.w.round(), area.h.round());
    layout.control(area, 0.0, Action::Board, name);
}

fn status(game: &Game, mut row: Rect, layout: &mut Layout) {
    row.h -= 6.0;
    let half = row.w / 2.0;
    layout.text(cut_left(&mut row, half), &words::turn(game), Style::bold(20.0));
    layout.text(row, &words::pairs(game), Style::soft(16.0).right());
}

fn prompt(game: &Game, rect: Rect, layout: &mut Layout) {
    layout.text(inset(rect, 0.0, 3.0), &words::prompt(game), Style::plain(17.0).centred());
}

fn result(game: &Game, rect: Rect, layout: &mut Layout) {
    layout.panel(rect);
    let mut inside = inset(rect, 12.0, rect.h * 0.1);
    let title = inside.h * 0.42;
    layout.text(cut_top(&mut inside, title), &words::result(game), Style::bold(22.0).centred());
    layout.text(inside, "New game deals again.", Style::soft(16.0).centred());
}
