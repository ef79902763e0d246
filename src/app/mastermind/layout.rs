//! Where the colours, the rows and the buttons stand, for a window of any shape.

use macroquad::math::Rect;
use pairs_and_pegs::mastermind::code::label;

use super::game::{Game, Mode};
use super::pegs::{Columns, hidden_peg, peg};
use super::rows::{self, PADDING};
use super::state::State;
use super::words;
use crate::app::action::{Action, Button, Layout, Play};
use crate::ui::layout::{
    Look, centred, cut_bottom, cut_left, cut_right, cut_top, grid_cell, inset,
};
use crate::ui::text::Style;
use crate::ui::theme::{BUTTON, GAP};

const MESSAGE: f32 = 42.0;
const CODE: f32 = 38.0;
const TOO_LONG_FOR_A_CORNER: u64 = 1_000_000;

/// `remarks` go under the result, when the game is over.
pub fn lay_out(state: &State, remarks: &str, room: Rect, sideways: bool, layout: &mut Layout) {
    let game = &state.game;
    let board_width = (game.settings.size.pegs as f32 * 58.0 + 70.0).max(420.0);
    // With little height, all five buttons share a row, and the result takes the colours' room.
    let cramped = room.h < 560.0 && !sideways;
    let has_long_message = game.is_over() || game.has_reasons();
    let (mut board, mut side);
    if sideways {
        board = centred(room, room.w.min(board_width + 300.0), room.h);
        side = cut_right(&mut board, 284.0);
        cut_right(&mut board, 2.0 * GAP);
    } else {
        let height = game.settings.trials.max(6) as f32 * 48.0 + 238.0;
        board = centred(room, room.w.min(board_width), room.h.min(height));
        let below = if cramped && !has_long_message {
            MESSAGE + BUTTON
        } else {
            MESSAGE + 2.0 * BUTTON + GAP
        };
        side = cut_bottom(&mut board, below);
    }
    let has_colors = !(game.has_reasons() || cramped && game.is_over());
    let colors = has_colors.then(|| {
        let column = if sideways { &mut side } else { &mut board };
        let (rows, _, pitch) = palette_grid(game, column.w);
        cut_top(column, rows as f32 * pitch + PADDING)
    });
    let code = cut_bottom(&mut board, CODE);

    let diameter = rows::lay_out(state, board, layout);
    code_row(state, code, diameter, layout);
    if let Some(colors) = colors {
        palette(game, colors, layout);
    }
    let one_row = cramped || game.has_reasons() && !sideways;
    let (upper, lower) = buttons(state, one_row);
    let bottom = cut_bottom(&mut side, BUTTON);
    if !upper.is_empty() {
        cut_bottom(&mut side, GAP);
        layout.button_row(cut_bottom(&mut side, BUTTON), &upper);
    }
    if game.is_over() {
        after_the_game(state, remarks, side, layout);
    } else {
        during_the_game(state, side, layout);
    }
    layout.button_row(bottom, &lower);
}

/// Rows, columns and the width of each.
fn palette_grid(game: &Game, width: f32) -> (usize, usize, f32) {
    let colors = game.settings.size.colors;
    let rows = if colors as f32 * BUTTON <= width { 1 } else { 2 };
    let columns = colors.div_ceil(rows);
    (rows, columns, (width / columns as f32).min(if rows == 1 { 54.0 } else { 46.0 }))
}

fn palette(game: &Game, room: Rect, layout: &mut Layout) {
    let (rows, columns, pitch) = palette_grid(game, room.w);
    let grid = centred(room, columns as f32 * pitch, rows as f32 * pitch)
        .offset([0.0, -PADDING / 2.0].into());
    for color in 1..=game.settings.size.colors as u8 {
        let place = grid_cell(grid, rows, columns, usize::from(color) - 1);
        peg(color, place, pitch - 6.0, layout);
        // Tab would speak a secret code aloud, so then it skips the colours. Typing still works.
        let is_secret = game.is_setting() && game.settings.mode == Mode::TwoPlayers;
        let name = if is_secret {
            String::new()
        } else {
            format!("{}, {}, button.", label(color), words::color_name(color))
        };
        layout.control(place, pitch, Action::Play(Play::AddPeg(color)), name);
    }
}

fn code_row(state: &State, row: Rect, diameter: f32, layout: &mut Layout) {
    let game = &state.game;
    let Some(secret) = &game.secret else { return };
    let columns = Columns::new(inset(row, PADDING + 2.0, 0.0), secret.len());
    if columns.number.w >= 36.0 {
        layout.text(columns.number, "Code", Style::soft(14.0).centred());
    }
    for (&color, &place) in secret.iter().zip(&columns.places) {
        if game.is_over() || game.settings.mode == Mode::Computer {
            peg(color, place, diameter.min(32.0), layout);
        } else {
            hidden_peg(place, diameter.min(32.0), layout);
        }
    }
    // An earlier guess's reason has a count of its own.
    let is_current = !game.is_over() && state.explained_row() == game.clues.len();
    if let Some(codes) = state.fitting.filter(|&codes| codes < TOO_LONG_FOR_A_CORNER && is_current)
    {
        let text = words::grouped(&words::fitting(codes)).replacen(" fit", "\u{A0}fit", 1);
        let corner = Rect { w: row.right() - columns.marks.x, ..columns.marks };
        layout.line(corner, &text, Style::soft(15.0).right());
    }
}

/// The upper row, which may be empty, and the lower.
fn buttons(state: &State, one_row: bool) -> (Vec<Button>, Vec<Button>) {
    let game = &state.game;
    let button =
        |caption, action, enabled| (caption, Action::Play(action), Look::Plain.enabled_if(enabled));
    let mut new_game = ("New game", Action::NewGame, Look::Primary);
    let mut buttons: Vec<Button> = if game.has_reasons() {
        // They stay put when the game ends, or one more press of Next could start another.
        let middle = match state.reading {
            _ if game.is_over() => "Result",
            Some(_) => "Go on",
            None => "Pause",
        };
        vec![
            button("Back", Play::Back, true),
            button(middle, Play::Pause, true),
            button("Next", Play::Forward, true),
        ]
    } else if game.is_finished() {
        Vec::new()
    } else if game.is_over() {
        new_game.2 = Look::Plain;
        vec![("Swap roles", Action::Play(Play::Swap), Look::Primary)]
    } else {
        let can_test = game.is_row_full() || state.thinking.is_some();
        vec![
            button("Erase", Play::Erase, true),
            button(if game.is_setting() { "Done" } else { "Test" }, Play::Test, can_test),
            button("Hint", Play::Hint, !game.is_setting()),
        ]
    };
    let upper = match buttons.len() {
        3 if one_row => {
            new_game.0 = "New";
            Vec::new()
        }
        3 => std::mem::take(&mut buttons),
        _ => Vec::new(),
    };
    buttons.extend([new_game, ("Options", Action::Options, Look::Plain)]);
    (upper, buttons)
}

fn during_the_game(state: &State, room: Rect, layout: &mut Layout) {
    let game = &state.game;
    let message = match (reason(state), words::points(game)) {
        (Some(reason), _) => reason,
        (None, Some(points)) => format!("{}\n{points}", words::prompt(game)),
        (None, None) => match state.fitting {
            Some(codes @ TOO_LONG_FOR_A_CORNER..) => {
                format!("{}\n{}.", words::prompt(game), words::grouped(&words::fitting(codes)))
            }
            _ => words::prompt(game),
        },
    };
    layout.text(inset(room, 0.0, 3.0), &message, Style::plain(16.0).centred());
}

fn reason(state: &State) -> Option<String> {
    match state.thinking {
        Some(_) => Some("Thinking…".to_owned()),
        None => state.shown_advice().map(|advice| words::grouped(&words::why(advice))),
    }
}

fn after_the_game(state: &State, remarks: &str, mut room: Rect, layout: &mut Layout) {
    let game = &state.game;
    cut_bottom(&mut room, GAP);
    let result = words::result(game);
    let remarks = match words::points(game) {
        Some(points) => format!("{}\n{points}", words::earnings(game)),
        None if game.has_reasons() => "Pick a row to read its reason.".to_owned(),
        None => remarks.to_owned(),
    };
    let mut rect = centred(room, room.w, (room.h - PADDING).min(130.0));
    if let Some(reason) = reason(state) {
        layout.panel(rect);
        layout.text(inset(rect, 10.0, 6.0), &reason, Style::plain(16.0).centred());
    } else if state.result_dismissed {
        // The computer's game has this button among its others.
        if !game.has_reasons() {
            let again = centred(cut_right(&mut rect, 2.0 * BUTTON), 2.0 * BUTTON, BUTTON);
            layout.button(again, ("Result", Action::Play(Play::Pause), Look::Plain));
        }
        layout.text(rect, &words::points(game).unwrap_or_default(), Style::soft(16.0).centred());
    } else {
        layout.panel(rect);
        let close = centred(cut_right(&mut rect, BUTTON), BUTTON, BUTTON);
        cut_left(&mut rect, if room.w > 400.0 { BUTTON } else { 0.0 });
        layout.result(rect, &result, &remarks);
        layout.cross(close, Action::Play(Play::DismissResult), &format!("{result} {remarks}"));
    }
}
