//! Where the board, the score, the buttons and the lesson stand, for a window of any shape.

use macroquad::math::{Rect, Vec2, vec2};

use super::click::pixels_per_unit;
use super::ruler;
use super::state::State;
use crate::app::action::{Action, BOARD, Button, Layout, Play};
use crate::app::lesson::numbers;
use crate::app::lesson::panel::{FRAME, LOWEST_PAGE, Panel};
use crate::app::lesson::trace::{Place, Trace};
use crate::ui::layout::{Look, centred, cut_bottom, cut_left, cut_right, cut_top, inset};
use crate::ui::text::Style;
use crate::ui::theme::{BUTTON, GAP};

const STATUS: f32 = 36.0;
const PROMPT: f32 = 44.0;
const GUTTER: f32 = 24.0;
/// Wide enough for the buttons, however narrow the board is.
const COLUMN: f32 = 420.0;
/// Leaves a projector's width to the source.
const COLUMN_BESIDE_SOURCE: f32 = 304.0;
const BUTTONS: [Button; 3] = [
    ("New game", Action::NewGame, Look::Primary),
    ("Options", Action::Options, Look::Plain),
    ("How it works", Action::Play(Play::Lesson), Look::Plain),
];

struct Screen<'a> {
    state: &'a State,
    /// They go under the result, when the game is over.
    remarks: &'a str,
    layout: &'a mut Layout,
}

pub fn lay_out(state: &State, remarks: &str, room: Rect, sideways: bool, layout: &mut Layout) {
    let mut screen = Screen { state, remarks, layout };
    match state.lesson {
        None if sideways => screen.beside(room),
        None => screen.stacked(room),
        Some(place) => screen.with_lesson(place, room, sideways),
    }
}

impl Screen<'_> {
    /// From the top: score, board, prompt or result, buttons.
    fn stacked(&mut self, room: Rect) {
        const RESULT: f32 = 104.0;
        let is_over = self.state.game.is_over();
        let fit = |below: f32| self.board_size(room.w, room.h - STATUS - below - BUTTON);
        let mut size = fit(PROMPT);
        // The result stands beside the board if it can. Below it, the board may have to give way.
        let margin = (room.w - size.x.max(COLUMN)) / 2.0;
        let result_beside = margin >= 220.0;
        if is_over && !result_beside {
            size = fit(RESULT);
        }
        let message_height = (room.h - STATUS - size.y - BUTTON).min(170.0);
        let column_height = STATUS + size.y + message_height + BUTTON;
        let mut column = centred(room, size.x.max(room.w.min(COLUMN)), column_height);

        self.score(cut_top(&mut column, STATUS));
        let area = cut_top(&mut column, size.y);
        self.board(area);
        let buttons = cut_bottom(&mut column, BUTTON);
        if !is_over {
            self.prompt(cut_top(&mut column, PROMPT));
        } else if result_beside {
            let width = (margin - 20.0).min(300.0);
            let beside = Rect::new(column.right() + 20.0, area.y, width, area.h);
            self.result(centred(beside, beside.w, 170.0));
        } else {
            self.result(inset(column, 0.0, column.h * 0.09));
        }
        self.layout.button_row(buttons, &BUTTONS);
    }

    /// The board at the full height of a short window, with everything else to its right.
    fn beside(&mut self, room: Rect) {
        const SIDE: f32 = 260.0;
        let width = self.board_size(room.w - SIDE - GUTTER, room.h).x;
        let mut column = centred(room, width + GUTTER + SIDE, room.h);
        self.board(cut_left(&mut column, width));
        cut_left(&mut column, GUTTER);

        self.score(cut_top(&mut column, STATUS));
        let mut buttons = cut_bottom(&mut column, 2.0 * BUTTON + GAP);
        if self.state.game.is_over() {
            self.result(centred(column, SIDE, (column.h - 2.0 * GAP).min(150.0)));
        } else {
            self.prompt(column);
        }
        self.layout.button_row(cut_top(&mut buttons, BUTTON), &BUTTONS[..2]);
        self.layout.button_row(cut_bottom(&mut buttons, BUTTON), &BUTTONS[2..]);
    }

    fn with_lesson(&mut self, place: Place, mut room: Rect, sideways: bool) {
        let (state, trace) = (self.state, &self.state.trace());
        let is_wide = room.w > room.h;
        let is_roomy = is_wide && !sideways && room.w >= 800.0;
        let mut holds_numbers = !trace.has_source();
        if is_wide && room.w >= 600.0 {
            let width = match (trace.has_source(), is_roomy) {
                (true, true) => COLUMN_BESIDE_SOURCE,
                (true, false) => 220.0,
                (false, true) => {
                    let height = room.h - STATUS - PROMPT - BUTTON;
                    self.board_size(room.w / 2.0 + 16.0, height).x.max(COLUMN)
                }
                (false, false) => self.board_size(room.w - 360.0, room.h - STATUS).x.max(240.0),
            };
            let widest_panel = if trace.has_source() { 800.0 } else { 640.0 };
            room = centred(room, room.w.min(width + widest_panel), room.h);
            let mut column = cut_left(&mut room, width);
            cut_left(&mut room, 2.0 * GAP);
            if trace.has_source() {
                self.over_numbers(trace, column, is_roomy);
            } else if is_roomy {
                self.stacked(column);
            } else {
                self.headline(cut_top(&mut column, STATUS));
                self.board(column);
            }
        } else {
            holds_numbers = !self.over_panel(trace, &mut room);
        }

        let clicks = state.game.clicks();
        let pixel = state.ignored.or(clicks.last().copied()).and_then(|click| click.pixel);
        if let Some(pixel) = pixel.filter(|_| trace.shown(place).measures) {
            let area = self.layout.controls[0].rect;
            ruler::lay_out(pixel, area, area.h / trace.board.len() as f32, self.layout);
        }
        let panel = Panel {
            trace,
            place,
            position: state.position(),
            played: clicks.len(),
            undone: state.undone.len(),
            needs_forward: state.needs_forward(),
            holds_numbers,
            is_closable: !is_roomy,
        };
        panel.lay_out(room, self.layout);
    }

    /// The numbers stand under the board, so that the whole panel is free for source.
    fn over_numbers(&mut self, trace: &Trace, mut column: Rect, is_roomy: bool) {
        let row = cut_top(&mut column, STATUS);
        let below = if is_roomy { PROMPT + BUTTON + GAP } else { GAP };
        let height = self.board_size(column.w, (column.h - below) * 0.58).y;
        self.board(cut_top(&mut column, height));
        if is_roomy {
            self.score(row);
            self.prompt(cut_top(&mut column, PROMPT));
            self.layout.button_row(cut_bottom(&mut column, BUTTON), &BUTTONS);
            cut_bottom(&mut column, GAP);
        } else {
            self.headline(row);
            cut_top(&mut column, GAP);
        }
        self.numbers(trace, column);
    }

    /// Takes the top of a narrow window. True if the numbers fitted there too.
    fn over_panel(&mut self, trace: &Trace, room: &mut Rect) -> bool {
        let (rows, columns) = numbers::rows_and_columns(trace);
        let least = vec2(columns as f32 * numbers::NARROWEST + 4.0, rows as f32 * numbers::LOWEST);
        // Cells that a finger can hit come first, if the panel can spare the room.
        let spare = room.h - STATUS - GAP - FRAME - least.y.max(LOWEST_PAGE);
        let tappable = spare.min((rows - 1) as f32 * BUTTON);
        let share = if trace.has_source() { room.h * 0.21 } else { room.h * 0.39 - 30.0 };
        let alone = self.board_size(room.w, tappable.max(share).min(spare));
        let shared = self.board_size((room.w - least.x - GAP).min(room.w * 0.58), alone.y);
        let is_shared =
            shared.y >= self.board_size(room.w, tappable).y && shared.y >= least.y + GAP;

        let size = if is_shared { shared } else { alone };
        let top = cut_top(room, size.y + STATUS);
        let mut top = if is_shared { top } else { centred(top, top.w.min(COLUMN), top.h) };
        cut_top(room, GAP);
        self.headline(cut_top(&mut top, STATUS));
        if is_shared {
            let beside = top.w - size.x - GAP;
            self.numbers(trace, cut_right(&mut top, beside));
            cut_right(&mut top, GAP);
        }
        self.board(top);
        is_shared
    }

    /// The largest board that fits, with square cells a whole number of pixels wide.
    fn board_size(&self, width: f32, height: f32) -> Vec2 {
        let (rows, columns) = self.state.rows_and_columns();
        let cells = vec2(columns as f32, rows as f32);
        let side = (vec2(width, height) / cells).min_element().min(200.0);
        let scale = pixels_per_unit(self.layout.scale);
        cells * (side * scale + 0.01).floor() / scale
    }

    fn board(&mut self, room: Rect) {
        let State { game, cursor, .. } = self.state;
        let (size, scale) = (self.board_size(room.w, room.h), pixels_per_unit(self.layout.scale));
        let corner = (centred(room, size.x, size.y).point() * scale).round() / scale;
        let area = Rect::new(corner.x, corner.y, size.x, size.y);
        let name = format!("Board. {} {}", self.state.standing(), game.under_cursor(*cursor));
        self.layout.control(area, 0.0, BOARD, name).ring = None;
        game.lay_out_over_board(area, self.layout);
    }

    fn numbers(&mut self, trace: &Trace, rect: Rect) {
        self.layout.panel(rect);
        numbers::lay_out(trace, inset(rect, 2.0, rect.h * 0.03), self.layout);
    }

    fn score(&mut self, mut row: Rect) {
        row.h -= 6.0;
        self.state.game.lay_out_score(row, self.layout);
    }

    /// Where there is no room for a prompt, one that matters takes the place of the score.
    fn headline(&mut self, row: Rect) {
        if self.state.game.is_over() || self.state.needs_forward() {
            self.layout.line(row, &self.state.prompt(), Style::bold(17.0).centred());
        } else {
            self.score(row);
        }
    }

    fn prompt(&mut self, rect: Rect) {
        let style = if self.state.game.is_over() { Style::bold(22.0) } else { Style::plain(17.0) };
        self.layout.text(inset(rect, 0.0, 3.0), &self.state.prompt(), style.centred());
    }

    fn result(&mut self, rect: Rect) {
        let result = self.state.prompt();
        self.layout.panel(rect);
        self.layout.result(rect, &result, self.remarks);
        let name = format!("{result} {}", self.remarks.replace('\n', " "));
        self.layout.control(rect, 14.0, Action::Read, name.trim_end());
    }
}
