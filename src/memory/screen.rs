//! Turns clicks and keys into moves, and remembers what the picture needs beside the game.

use macroquad::math::{Rect, Vec2};

use super::board::{Board, Cell, number_at};
use super::draw::click_to_cell;
use super::game::{Game, Settings};
use super::turn::Turn;
use super::words;
use crate::output::{Outbox, Output};
use crate::ui::input::DOUBLE_CLICK_SECONDS;

pub const FLIP_SECONDS: f64 = 0.18;

pub struct Screen {
    pub game: Game,
    /// The cell that Enter turns.
    pub cursor: Cell,
    /// The cards that are turning over, and when each began.
    pub flips: Vec<(Cell, f64)>,
    last_press: Option<(Cell, f64)>,
}

impl Screen {
    pub fn new(settings: Settings) -> Self {
        Self { game: Game::new(settings), cursor: (0, 0), flips: Vec::new(), last_press: None }
    }

    pub fn introduce(&self, out: &mut Outbox) {
        out.say(words::introduction(&self.game));
        out.outputs.push(Output::Board(self.game.board.clone()));
    }

    pub fn press(&mut self, area: Rect, at: Vec2, out: &mut Outbox) {
        let Some(cell) = click_to_cell(&self.game.board, area, at.x, at.y) else { return };
        let before = self.last_press.replace((cell, out.now));
        let double = before
            .is_some_and(|(last, when)| last == cell && out.now - when < DOUBLE_CLICK_SECONDS);
        // The rest of a double click would hide the card that it has only just shown.
        if double && matches!(self.game.turn, Turn::Mismatch { second, .. } if second == cell) {
            return;
        }
        self.cursor = cell;
        self.click(cell, out);
    }

    pub fn turn_at_cursor(&mut self, out: &mut Outbox) {
        if !self.click(self.cursor, out) {
            out.say(words::cursor(&self.game, self.cursor));
        }
    }

    pub fn move_cursor(&mut self, down: isize, right: isize, out: &mut Outbox) {
        let Settings { rows, columns, .. } = self.game.settings;
        self.cursor.0 = self.cursor.0.saturating_add_signed(down).min(rows - 1);
        self.cursor.1 = self.cursor.1.saturating_add_signed(right).min(columns - 1);
        out.say(words::cursor(&self.game, self.cursor));
    }

    pub fn tick(&mut self, out: &mut Outbox) {
        self.flips.retain(|&(_, began)| out.now - began < FLIP_SECONDS);
    }

    pub fn is_busy(&self) -> bool {
        !self.flips.is_empty()
    }

    /// Returns whether the click changed anything.
    fn click(&mut self, cell: Cell, out: &mut Outbox) -> bool {
        let before = self.game.board.clone();
        let Some(outcome) = self.game.click(cell) else { return false };
        self.show_change(&before, out);
        for line in words::narration(&self.game, cell, outcome) {
            out.say(line);
        }
        true
    }

    fn show_change(&mut self, before: &Board, out: &mut Outbox) {
        for cell in self.game.settings.cells() {
            if number_at(before, cell) != number_at(&self.game.board, cell) {
                self.flips.retain(|&(flipping, _)| flipping != cell);
                self.flips.push((cell, out.now));
            }
        }
        out.outputs.push(Output::Board(self.game.board.clone()));
    }
}
