//! What each key and each action does in Mastermind.

use macroquad::math::Rect;
use pairs_and_pegs::mastermind::code::{from_label, label};

use super::game::{HOLE, Mode, Move};
use super::layout::lay_out;
use super::rows::RowsInView;
use super::state::State;
use super::{save, words};
use crate::app::action::{Layout, Play};
use crate::app::controller::{Controller, History, Status};
use crate::app::outbox::Outbox;
use crate::ui::input::Key;

impl Controller for State {
    fn action_for(&self, key: Key) -> Option<Play> {
        match key {
            Key::Char('h') => Some(Play::Hint),
            Key::Char('p') if self.game.is_computers_turn() => Some(Play::Pause),
            Key::Arrow(0, -1) if self.game.has_reasons() => Some(Play::Back),
            Key::Arrow(0, 1) if self.game.has_reasons() => Some(Play::Forward),
            Key::Char(label) => from_label(label).filter(|&color| color != HOLE).map(Play::AddPeg),
            Key::Backspace => {
                self.game.row.iter().rposition(|&peg| peg != HOLE).map(Play::RemovePeg)
            }
            Key::Arrow(down, _) => Some(Play::Scroll(down as f32)),
            Key::Delete => Some(Play::Erase),
            Key::Escape => Some(Play::DismissResult),
            _ => None,
        }
    }

    fn act(&mut self, action: Play, board: Rect, out: &mut Outbox) {
        let (mut row, view) = (self.game.row.clone(), RowsInView::new(self, board));
        let last_color = self.game.settings.size.colors as u8;
        let (has_reasons, current) = (self.game.has_reasons(), self.game.current_row());
        match action {
            Play::PressBoard(at) if view.is_on_scrollbar(at) => {
                self.scrolled_to = Some(view.after_press_on_scrollbar(at.y));
            }
            Play::PressBoard(at) => {
                if let Some(row) = view.row_at(at).filter(|&row| has_reasons && row <= current) {
                    self.scrolled_to = Some(view.first);
                    self.read(Some(row), out);
                }
            }
            Play::Forward if self.is_reading_the_next_guess() => {
                self.advance(Move::Test, out);
                if !self.game.is_over() {
                    self.read(Some(current + 1), out);
                }
            }
            Play::Back | Play::Forward if has_reasons => {
                let row = match (action, self.reading) {
                    (Play::Back, _) => self.explained_row().saturating_sub(1),
                    (_, Some(row)) => row + 1,
                    _ if self.game.is_over() => 0,
                    _ => current,
                };
                self.scrolled_to = None;
                self.read(Some(row), out);
            }
            Play::Pause | Play::Board if self.game.is_over() => {
                self.result_dismissed = false;
                self.read(None, out);
            }
            Play::Pause | Play::DismissResult if self.reading.is_some() => self.read(None, out),
            Play::Pause if self.game.is_computers_turn() => self.read(Some(current), out),
            Play::PressElsewhere => {}
            Play::Scroll(rows) => self.scrolled_to = Some(view.after(rows)),
            Play::Drag { start, from, to } => {
                self.scrolled_to = Some(view.after_drag(start, from.y, to.y));
            }
            Play::DismissResult => self.result_dismissed = self.game.is_over(),
            Play::Swap => self.advance(Move::Swap, out),
            _ if !self.game.is_open() => out.say(words::prompt(&self.game)),
            Play::AddPeg(color) if color > last_color => {
                out.say(format!("The colours are 1 to {}.", label(last_color)));
            }
            Play::AddPeg(color) => match row.iter().position(|&peg| peg == HOLE) {
                Some(place) => {
                    row[place] = color;
                    self.edit(row, out);
                }
                None => out.say("The row is full."),
            },
            Play::RemovePeg(place) => {
                row[place] = HOLE;
                self.edit(row, out);
            }
            Play::Erase => self.edit(vec![HOLE; row.len()], out),
            Play::Board | Play::Test if self.thinking.is_some() => self.tests_the_hint = true,
            Play::Board | Play::Test if self.game.is_row_full() => self.advance(Move::Test, out),
            Play::Board | Play::Test => out.say("Fill the row first."),
            Play::Hint if self.game.is_setting() || self.thinking.is_some() => {}
            Play::Hint => self.think(),
            _ => {}
        }
    }

    fn tick(&mut self, in_view: bool, out: &mut Outbox) {
        if !in_view || !self.is_busy() {
            self.computers_pause.cancel();
        } else if self.thinking.is_some() {
            self.go_on_thinking(out);
        } else {
            self.play_as_the_computer(out);
        }
    }

    fn is_busy(&self) -> bool {
        self.thinking.is_some() || self.game.is_computers_turn() && self.reading.is_none()
    }

    fn interrupt(&mut self) {
        if self.game.is_open() {
            self.stop_thinking();
        }
    }

    fn status(&self) -> Status {
        let (game, size) = (&self.game, self.game.settings.size);
        let is_solo = game.settings.mode == Mode::Solo;
        Status {
            is_under_way: game.is_under_way(),
            is_finished: game.is_finished(),
            is_lesson_open: false,
            is_helping: self.thinking.is_some() && game.is_open(),
            is_deal_seen: is_solo && !game.clues.is_empty(),
            game_and_size: format!("mastermind {} pegs {} colors", size.pegs, size.colors),
            won_in: (is_solo && game.is_won()).then_some(game.clues.len()),
        }
    }

    fn is_scored(&self) -> bool {
        self.game.settings.mode == Mode::Solo
    }

    fn is_help(&self, action: Play) -> bool {
        // In a match a hint costs no best score, and only the pegs that it replaces are at stake.
        let has_a_price = self.is_scored() || self.game.row.iter().any(|&peg| peg != HOLE);
        action == Play::Hint && self.game.is_open() && !self.game.is_setting() && has_a_price
    }

    fn introduction(&self) -> String {
        words::introduction(&self.game)
    }

    fn restart_captions(&self) -> &'static [&'static str] {
        if self.game.settings.mode == Mode::Solo {
            &["New code", "Same code"]
        } else {
            &["New game"]
        }
    }

    fn lay_out(&self, best: Option<String>, room: Rect, sideways: bool, layout: &mut Layout) {
        lay_out(self, &best.unwrap_or_default(), room, sideways, layout);
    }

    fn history(&self) -> History {
        save::history(&self.game)
    }

    fn replay(&mut self, history: &History) -> Option<()> {
        save::replay(&mut self.game, history)?;
        *self = Self::new(self.game.clone());
        Some(())
    }

    fn view(&self) -> String {
        let has_hint = self.thinking.is_some() || self.shown_advice().is_some();
        match self.reading {
            Some(row) => format!("reading {row}"),
            None if has_hint && self.game.is_open() => "hint".into(),
            None => String::new(),
        }
    }

    fn restore_view(&mut self, view: &str) {
        let game = &self.game;
        let row = view.strip_prefix("reading ").and_then(|row| row.parse().ok());
        self.reading = row.filter(|&row| game.has_reasons() && row <= game.current_row());
        if self.reading.is_some() || view == "hint" && game.is_open() && !game.is_setting() {
            self.think();
        }
    }
}
