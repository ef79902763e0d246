//! One game of Memory: the assignment's board and turn, with the score around them.

use super::board::{Board, Cell, game_over, new_board, number_at, shuffle};
use super::turn::{Turn, play_click};
use crate::options::Options;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub rows: usize,
    pub columns: usize,
    pub seed: u64,
}

impl Settings {
    pub fn new(options: &Options, spare_seed: u64) -> Self {
        let (rows, columns) = options.size.unwrap_or((4, 4));
        Self { rows, columns, seed: options.seed.unwrap_or(spare_seed) }
    }

    /// The options that name this very game.
    pub fn options(self) -> Options {
        Options {
            size: Some((self.rows, self.columns)),
            seed: Some(self.seed),
            ..Options::default()
        }
    }

    pub fn pairs(self) -> usize {
        self.rows * self.columns / 2
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| (row, column)))
    }
}

/// What a click did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    FirstCard,
    Match,
    Mismatch,
    /// It turned a mismatch back, and showed no card.
    TurnedBack,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub settings: Settings,
    pub board: Board,
    pub turn: Turn,
    /// Finished turns.
    pub turns: usize,
    pub pairs_found: usize,
}

impl Game {
    pub fn new(settings: Settings) -> Self {
        let mut board = new_board(settings.rows, settings.columns);
        shuffle(&mut board, settings.seed);
        Self { settings, board, turn: Turn::FirstClick, turns: 0, pairs_found: 0 }
    }

    /// Every move comes through here. `None` means that the click changed nothing.
    pub fn click(&mut self, cell: Cell) -> Option<Outcome> {
        let before = self.turn;
        self.turn = play_click(&mut self.board, before, cell);
        let outcome = match (before, self.turn) {
            (before, after) if before == after => return None,
            (_, Turn::SecondClick { .. }) => Outcome::FirstCard,
            (_, Turn::Mismatch { .. }) => Outcome::Mismatch,
            (Turn::SecondClick { .. }, Turn::FirstClick) => Outcome::Match,
            (_, Turn::FirstClick) => Outcome::TurnedBack,
        };
        self.turns += usize::from(matches!(outcome, Outcome::Match | Outcome::Mismatch));
        self.pairs_found += usize::from(outcome == Outcome::Match);
        Some(outcome)
    }

    pub fn is_over(&self) -> bool {
        game_over(&self.board)
    }

    pub fn is_under_way(&self) -> bool {
        (self.turns > 0 || self.turn != Turn::FirstClick) && !self.is_over()
    }

    /// The cards that are face up but not matched.
    pub fn chosen(&self) -> Vec<Cell> {
        match self.turn {
            Turn::FirstClick => vec![],
            Turn::SecondClick { first } => vec![first],
            Turn::Mismatch { first, second } => vec![first, second],
        }
    }

    pub fn is_face_down(&self, cell: Cell) -> bool {
        number_at(&self.board, cell) > 0
    }

    pub fn face(&self, cell: Cell) -> i32 {
        number_at(&self.board, cell).abs()
    }
}
