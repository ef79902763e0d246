//! Turns actions and time into moves.

use macroquad::math::{Rect, Vec2};

use super::click::{Click, Pixel, pixels_per_unit};
use super::game::{GridGame, Scene};
use super::layout::lay_out;
use super::state::State;
use crate::app::action::{Layout, Play};
use crate::app::controller::{Controller, Frame, History, Status};
use crate::app::lesson::trace::Place;
use crate::app::outbox::{Outbox, Output};
use crate::ui::input::{DOUBLE_CLICK_SECONDS, Key};

const ANIMATION_SECONDS: f64 = 0.18;
const COMPUTER_SECONDS: f64 = 0.9;
/// Longer, so that the player can study what the computer's click will put away.
const COMPUTER_SECONDS_TO_DISMISS: f64 = 1.6;

impl<Game: GridGame> Controller for State<Game> {
    fn action_for(&self, key: Key) -> Option<Play> {
        match key {
            Key::Arrow(down, right) => Some(Play::MoveCursor(down, right)),
            Key::Char('l') => Some(Play::Lesson),
            _ if self.lesson.is_none() => None,
            Key::Escape => Some(Play::Lesson),
            Key::Char('b') => Some(Play::Back),
            Key::Char('f') => Some(Play::Forward),
            Key::Char('s') => Some(Play::Step),
            _ => None,
        }
    }

    fn act(&mut self, action: Play, board: Rect, out: &mut Outbox) {
        (self as &mut State).obey(action, board, out);
    }

    fn tick(&mut self, in_view: bool, out: &mut Outbox) {
        self.changing.retain(|&(_, began)| out.now - began < ANIMATION_SECONDS);
        let seconds =
            self.game.dismissal().map_or(COMPUTER_SECONDS, |_| COMPUTER_SECONDS_TO_DISMISS);
        if !in_view || !self.game.is_computers_turn() || self.needs_forward() {
            self.computers_pause.cancel();
        } else if self.computers_pause.is_over(seconds, out.now) {
            let click = self.game.computers_choice().into();
            (self as &mut State).click(click, out);
        }
    }

    fn is_busy(&self) -> bool {
        !self.changing.is_empty() || self.game.is_computers_turn() && !self.needs_forward()
    }

    fn status(&self) -> Status {
        // Looking back over a finished game is no help with it.
        let is_finished = self.game.is_over() || self.is_looking_back_from_the_end;
        self.game.with_score(Status {
            is_under_way: self.is_under_way() && !is_finished,
            is_finished,
            is_lesson_open: self.lesson.is_some(),
            is_helping: false,
            is_deal_seen: false,
            game_and_size: String::new(),
            won_in: None,
        })
    }

    fn is_scored(&self) -> bool {
        self.game.is_scored()
    }

    fn has_secrets(&self) -> bool {
        self.game.has_secrets()
    }

    fn is_help(&self, action: Play) -> bool {
        action == Play::Lesson && self.lesson.is_none() && self.game.has_secrets()
    }

    fn introduction(&self) -> String {
        format!("{} {}", self.game.title(), self.standing())
    }

    fn numbers(&self) -> Option<Vec<Vec<i32>>> {
        Some(self.game.board().clone())
    }

    fn restart_captions(&self) -> &'static [&'static str] {
        self.game.restart_captions()
    }

    fn lay_out(&self, best: Option<String>, room: Rect, sideways: bool, layout: &mut Layout) {
        let remarks: Vec<String> = self.game.remark().into_iter().chain(best).collect();
        lay_out(self, &remarks.join("\n"), room, sideways, layout);
    }

    fn draw(&self, area: Rect, Frame { now, pointer, has_focus }: Frame) {
        let progress = |&(cell, began)| Some((cell, ((now? - began) / ANIMATION_SECONDS) as f32));
        let may_click = !self.game.is_over() && !self.game.is_computers_turn();
        self.game.draw(&Scene {
            area,
            changing: self.changing.iter().filter_map(progress).collect(),
            hovered: pointer.filter(|_| may_click).and_then(|at| self.game.cell_at(area, at)),
            cursor: has_focus.then_some(self.cursor),
        });
    }

    fn history(&self) -> History {
        History {
            moves: self.game.clicks().into_iter().map(Click::to_text).collect(),
            undone: self.undone.iter().rev().map(|click| click.to_text()).collect(),
        }
    }

    fn replay(&mut self, history: &History) -> Option<()> {
        let mut clicks = Vec::new();
        for text in history.moves.iter().chain(&history.undone) {
            clicks.push(Click::from_text(text).filter(|&click| self.game.play(click))?);
        }
        if !history.undone.is_empty() {
            self.lesson.get_or_insert_default();
            self.is_looking_back_from_the_end = self.game.is_over();
            self.undone = clicks.drain(history.moves.len()..).rev().collect();
            self.replay_only(clicks);
        }
        Some(())
    }

    fn view(&self) -> String {
        self.lesson.and_then(|place| place.step).map_or(String::new(), |step| step.to_string())
    }

    fn restore_view(&mut self, view: &str) {
        self.lesson = self.lesson.map(|_| Place { step: view.parse().ok(), page: 0 });
    }
}

impl State {
    fn obey(&mut self, action: Play, board: Rect, out: &mut Outbox) {
        match (action, self.lesson) {
            (Play::PressBoard(at), _) => self.press(board, at, out),
            // While the lesson looks back, a stray click must not cost the clicks ahead.
            (Play::PressElsewhere, _) if self.undone.is_empty() => {
                if let Some(cell) = self.game.dismissal()
                    && self.player_may_click(out.now)
                {
                    self.click(cell.into(), out);
                }
            }
            (Play::Board, _) => self.enter(out),
            (Play::MoveCursor(down, right), _) => {
                let (rows, columns) = self.rows_and_columns();
                self.cursor.0 = self.cursor.0.saturating_add_signed(down).min(rows - 1);
                self.cursor.1 = self.cursor.1.saturating_add_signed(right).min(columns - 1);
                self.is_aimed = true;
                out.say(self.game.under_cursor(self.cursor));
            }
            (Play::Lesson, None) => {
                self.lesson = Some(Place::default());
                out.say(format!("How it works. {}", self.spoken_lesson()));
            }
            (Play::Lesson, Some(_)) => self.close_lesson(out),
            (Play::NextPage, Some(place)) => {
                self.lesson = Some(Place { page: place.page + 1, ..place });
            }
            (Play::Step, Some(place)) => self.show_step(self.trace().after(place), out),
            (Play::ShowStep(step), Some(_)) => self.show_step(step, out),
            (Play::Back | Play::Forward, Some(_)) => {
                self.change(if action == Play::Back { Self::back } else { Self::forward }, out);
                self.is_aimed = false;
                out.say(self.spoken_lesson());
            }
            _ => {}
        }
    }

    fn press(&mut self, area: Rect, at: Vec2, out: &mut Outbox) {
        // The board stands on whole pixels, so these are the very numbers that the lesson shows.
        let scale = pixels_per_unit(out.scale);
        let (corner, size) = ((area.point() * scale).round(), (area.size() * scale).round());
        let area = Rect::new(corner.x, corner.y, size.x, size.y);
        let at = (at * scale + 0.01).floor().clamp(corner, corner + size - 1.0);
        let Some(cell) = self.game.cell_at(area, at) else { return };

        let before = self.last_press.replace((cell, out.now));
        let double = before
            .is_some_and(|(last, when)| last == cell && out.now - when < DOUBLE_CLICK_SECONDS);
        // The rest of a double click would put away what it has only just shown.
        if double && self.game.dismissal() == Some(cell) {
            return;
        }
        self.cursor = cell;
        let pixel = Pixel {
            x: (at.x - corner.x) as usize,
            y: (at.y - corner.y) as usize,
            cell_size: size.x as usize / self.rows_and_columns().1,
            corner: Some((corner.x as usize, corner.y as usize)),
        };
        if self.player_may_click(out.now) {
            self.click(Click { cell, pixel: Some(pixel) }, out);
        }
    }

    fn enter(&mut self, out: &mut Outbox) {
        if !self.player_may_click(out.now) {
            out.say(self.prompt());
        } else if !self.undone.is_empty() && !self.is_aimed {
            out.say("Press Forward, or choose a cell with the arrows to play on from here.");
        } else if !self.click(self.cursor.into(), out) {
            out.say(self.game.under_cursor(self.cursor));
        }
    }

    /// Someone who is clicking away in the computer's turn must still get to see what it showed.
    fn player_may_click(&mut self, now: f64) -> bool {
        if self.game.is_computers_turn() {
            self.clicked_out_of_turn_at = Some(now);
            return false;
        }
        self.game.dismissal().is_none()
            || self.clicked_out_of_turn_at.is_none_or(|when| now - when >= COMPUTER_SECONDS)
    }

    fn click(&mut self, click: Click, out: &mut Outbox) -> bool {
        if self.game.is_over() {
            return false;
        }
        let mut is_played = false;
        self.change(|state| is_played = state.play(click), out);
        if is_played {
            self.game.narration().into_iter().for_each(|line| out.say(line));
        } else {
            self.ignored = Some(click);
            if self.lesson.is_some() {
                let (row, column) = (click.cell.0 + 1, click.cell.1 + 1);
                out.say(format!("Ignored click on row {row}, column {column}: nothing changes."));
            }
        }
        is_played
    }

    fn show_step(&mut self, step: usize, out: &mut Outbox) {
        self.lesson = Some(Place { step: Some(step), page: 0 });
        out.say(self.spoken_step());
    }

    /// Forward goes with the panel, so the game returns to its last click first.
    fn close_lesson(&mut self, out: &mut Outbox) {
        self.lesson = None;
        out.say("Lesson closed.");
        if !self.undone.is_empty() {
            self.change(|state| (0..state.undone.len()).for_each(|_| state.forward()), out);
            out.say(format!("Back at the last click. {}", self.standing()));
        }
    }

    /// Edits the game, and starts an animation for each cell that the edit changes.
    fn change(&mut self, edit: impl FnOnce(&mut Self), out: &mut Outbox) {
        let before = self.game.board().clone();
        edit(self);
        let (rows, columns) = self.rows_and_columns();
        for cell in (0..rows * columns).map(|index| (index / columns, index % columns)) {
            if before[cell.0][cell.1] != self.game.board()[cell.0][cell.1] {
                self.changing.retain(|&(other, _)| other != cell);
                self.changing.push((cell, out.now));
            }
        }
        if before != *self.game.board() {
            out.outputs.push(Output::Board(self.game.board().clone()));
        }
        self.ignored = None;
        self.lesson = self.lesson.map(|_| Place::default());
    }
}
