//! Memory as a `GridGame`, which gives it its input, history, layout and lesson.

use macroquad::math::{Rect, Vec2};
use pairs_and_pegs::memory::board::{Board, Cell};
use pairs_and_pegs::memory::draw::click_to_cell;

use super::game::{Game, Settings};
use super::opponent::Opponent;
use super::{effects, lesson, score, words};
use crate::app::action::Layout;
use crate::app::controller::Status;
use crate::app::grid::click::{Click, Pixel};
use crate::app::grid::game::{GridGame, Scene};
use crate::app::lesson::trace::Trace;

pub type State = crate::app::grid::state::State<Game>;

impl GridGame for Game {
    fn board(&self) -> &Board {
        &self.board
    }

    fn cell_at(&self, area: Rect, at: Vec2) -> Option<Cell> {
        click_to_cell(&self.board, area, at.x, at.y)
    }

    fn play(&mut self, click: Click) -> bool {
        let pixel = click.pixel.map(|pixel| Pixel { corner: None, ..pixel });
        self.click(Click { pixel, ..click }).is_some()
    }

    fn clicks(&self) -> Vec<Click> {
        self.moves.iter().map(|made| made.click).collect()
    }

    fn restart(&mut self) {
        *self = Self::new(self.settings);
    }

    fn is_over(&self) -> bool {
        Game::is_over(self)
    }

    fn is_computers_turn(&self) -> bool {
        Game::is_computers_turn(self)
    }

    fn computers_choice(&self) -> Cell {
        Game::computers_choice(self)
    }

    fn dismissal(&self) -> Option<Cell> {
        self.chosen().get(1).copied()
    }

    fn is_scored(&self) -> bool {
        self.settings.opponent == Opponent::Solo
    }

    fn has_secrets(&self) -> bool {
        true
    }

    fn with_score(&self, status: Status) -> Status {
        let Settings { rows, columns, .. } = self.settings;
        let is_helping = status.is_lesson_open && !status.is_finished;
        Status {
            is_helping,
            is_deal_seen: status.is_lesson_open || !self.moves.is_empty(),
            game_and_size: format!("memory {rows}x{columns}"),
            won_in: (self.is_scored() && self.is_over()).then_some(self.turns),
            ..status
        }
    }

    fn restart_captions(&self) -> &'static [&'static str] {
        &["New deal", "Same deal"]
    }

    fn title(&self) -> String {
        words::title(self)
    }

    fn standing(&self) -> String {
        words::standing(self)
    }

    fn under_cursor(&self, cell: Cell) -> String {
        words::cursor(self, cell)
    }

    fn narration(&self) -> Vec<String> {
        words::narration(self)
    }

    fn prompt(&self) -> String {
        words::prompt(self)
    }

    fn remark(&self) -> Option<String> {
        words::remark(self)
    }

    fn trace(&self, ignored: Option<Click>) -> Trace {
        lesson::trace(self, ignored)
    }

    fn lay_out_score(&self, row: Rect, layout: &mut Layout) {
        score::lay_out(self, row, layout);
    }

    fn lay_out_over_board(&self, area: Rect, layout: &mut Layout) {
        score::lay_out_owners(self, area, layout);
    }

    fn draw(&self, scene: &Scene) {
        effects::draw(self, scene);
    }
}
