//! Turns clicks, keys and time into moves, and remembers what the picture needs beside the game.

use macroquad::math::{Rect, Vec2};

use super::board::{Cell, number_at};
use super::draw::click_to_cell;
use super::game::{Click, Game, Pixel, Settings};
use super::turn::Turn;
use super::{lesson, words};
use crate::action::MemoryAction;
use crate::output::{Outbox, Output};
use crate::ui::input::{DOUBLE_CLICK_SECONDS, Key};
use crate::ui::pause::Pause;

pub const FLIP_SECONDS: f64 = 0.18;
const COMPUTER_SECONDS: f64 = 0.9;
/// Longer, so that the player can study a mismatch before the computer turns it back.
const COMPUTER_SECONDS_AFTER_A_MISS: f64 = 1.6;

pub struct Screen {
    pub game: Game,
    /// The cell that Enter turns.
    pub cursor: Cell,
    /// The cards that are turning over, and when each began.
    pub flips: Vec<(Cell, f64)>,
    /// The lesson panel's page, while it is open. Only a small screen has several.
    pub lesson: Option<usize>,
    /// The last click, if it changed nothing. The lesson explains that too.
    pub ignored: Option<Click>,
    last_press: Option<(Cell, f64)>,
    computers_pause: Pause,
    clicked_out_of_turn_at: Option<f64>,
}

impl Screen {
    pub fn new(mut game: Game, lesson: bool) -> Self {
        game.practice |= lesson;
        Self {
            game,
            cursor: (0, 0),
            flips: Vec::new(),
            lesson: lesson.then_some(0),
            ignored: None,
            last_press: None,
            computers_pause: Pause::default(),
            clicked_out_of_turn_at: None,
        }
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
        let (inside, cell_size) = (at - area.point(), area.w as usize / self.game.settings.columns);
        let pixel = Some(Pixel { x: inside.x as usize, y: inside.y as usize, cell_size });
        if self.player_may_click(out.now) {
            self.click(Click { cell, pixel }, out);
        }
    }

    /// Someone who is clicking away in the computer's turn must still get to see its mismatch.
    fn player_may_click(&mut self, now: f64) -> bool {
        if self.game.is_computers_turn() {
            self.clicked_out_of_turn_at = Some(now);
        }
        self.clicked_out_of_turn_at.is_none_or(|when| now - when >= COMPUTER_SECONDS)
    }

    pub fn action_for(&self, key: Key) -> Option<MemoryAction> {
        match key {
            Key::Arrow(down, right) => Some(MemoryAction::MoveCursor(down, right)),
            Key::Char('l') => Some(MemoryAction::Lesson),
            Key::Escape if self.lesson.is_some() => Some(MemoryAction::Lesson),
            Key::Char('b') if self.lesson.is_some() => Some(MemoryAction::Back),
            Key::Char('f') if self.lesson.is_some() => Some(MemoryAction::Forward),
            _ => None,
        }
    }

    pub fn act(&mut self, action: MemoryAction, out: &mut Outbox) {
        match action {
            MemoryAction::Board if !self.player_may_click(out.now) => {
                out.say(words::prompt(&self.game))
            }
            MemoryAction::Board => {
                self.click(self.cursor.into(), out);
                if self.ignored.is_some() {
                    out.say(words::cursor(&self.game, self.cursor));
                }
            }
            MemoryAction::MoveCursor(down, right) => {
                let Settings { rows, columns, .. } = self.game.settings;
                self.cursor.0 = self.cursor.0.saturating_add_signed(down).min(rows - 1);
                self.cursor.1 = self.cursor.1.saturating_add_signed(right).min(columns - 1);
                out.say(words::cursor(&self.game, self.cursor));
            }
            MemoryAction::Lesson => {
                self.lesson = self.lesson.xor(Some(0));
                self.game.practice |= !self.game.is_over();
                out.unsaved |= self.game.is_under_way();
                out.say(self.lesson.map_or("Lesson closed.".into(), |_| {
                    format!("How it works. {}", lesson::spoken(self))
                }));
            }
            MemoryAction::NextPage => {
                self.lesson = self.lesson.map(|page| (page + 1) % lesson::PAGES)
            }
            MemoryAction::Back | MemoryAction::Forward => {
                self.change(
                    if action == MemoryAction::Back { Game::back } else { Game::forward },
                    out,
                );
                out.say(lesson::spoken(self));
            }
        }
    }

    /// Lets time pass. The computer waits while the board is not `in_view`.
    pub fn tick(&mut self, in_view: bool, out: &mut Outbox) {
        self.flips.retain(|&(_, began)| out.now - began < FLIP_SECONDS);
        let missed = matches!(self.game.turn, Turn::Mismatch { .. });
        let seconds = if missed { COMPUTER_SECONDS_AFTER_A_MISS } else { COMPUTER_SECONDS };
        if !in_view || !self.computer_may_move() {
            self.computers_pause.cancel();
        } else if self.computers_pause.is_over(seconds, out.now) {
            self.click(self.game.computers_choice().into(), out);
        }
    }

    /// It also waits while the lesson is looking back through the game.
    fn computer_may_move(&self) -> bool {
        self.game.is_computers_turn() && (self.lesson.is_none() || self.game.undone.is_empty())
    }

    pub fn is_busy(&self) -> bool {
        !self.flips.is_empty() || self.computer_may_move()
    }

    fn click(&mut self, click: Click, out: &mut Outbox) {
        if self.change(|game| game.click(click), out).is_none() {
            self.ignored = Some(click);
            return;
        }
        for line in words::narration(&self.game) {
            out.say(line);
        }
    }

    /// Edits the game, and starts a flip for each card that the edit turns.
    fn change<T>(&mut self, edit: impl FnOnce(&mut Game) -> T, out: &mut Outbox) -> T {
        let before = self.game.board.clone();
        let result = edit(&mut self.game);
        for cell in self.game.settings.cells() {
            if number_at(&before, cell) != number_at(&self.game.board, cell) {
                self.flips.retain(|&(flipping, _)| flipping != cell);
                self.flips.push((cell, out.now));
            }
        }
        if before != self.game.board {
            out.unsaved = true;
            out.outputs.push(Output::Board(self.game.board.clone()));
        }
        self.ignored = None;
        result
    }
}
