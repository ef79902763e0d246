//! Turns clicks, keys and time into moves, and spreads the solver's work over frames.

use std::task::Poll;

use super::code::{Code, from_label, label, labels};
use super::game::{Game, HOLE, Move};
use super::solver::{Advice, Thinking, count_fitting};
use super::words;
use crate::action::MastermindAction;
use crate::output::Outbox;
use crate::platform::seconds;
use crate::ui::input::Key;
use crate::ui::pause::Pause;

const THINKING_SECONDS_PER_FRAME: f64 = 0.008;
/// Long enough to read why the computer chose its guess.
const COMPUTER_SECONDS_TO_TEST: f64 = 2.0;
const COMPUTER_SECONDS_TO_THINK: f64 = 1.0;

pub struct Screen {
    pub game: Game,
    /// How many codes fit, if that is known.
    pub fitting: Option<u64>,
    pub thinking: Option<Thinking>,
    /// The last hint, while it is worth explaining.
    pub advice: Option<Advice>,
    /// The first row in view, once the player has scrolled. Otherwise it follows the game.
    pub scrolled_to: Option<f32>,
    pub result_dismissed: bool,
    computers_pause: Pause,
}

impl Screen {
    pub fn new(game: Game) -> Self {
        Self {
            fitting: count_fitting(game.settings.size, &game.clues),
            game,
            thinking: None,
            advice: None,
            scrolled_to: None,
            result_dismissed: false,
            computers_pause: Pause::default(),
        }
    }

    pub fn action_for(&self, key: Key) -> Option<MastermindAction> {
        match key {
            Key::Char('h') => Some(MastermindAction::Hint),
            Key::Char(label) => {
                from_label(label).filter(|&color| color != HOLE).map(MastermindAction::Add)
            }
            Key::Backspace => {
                self.game.row.iter().rposition(|&peg| peg != HOLE).map(MastermindAction::Remove)
            }
            Key::Delete => Some(MastermindAction::Erase),
            Key::Escape => Some(MastermindAction::DismissResult),
            _ => None,
        }
    }

    pub fn act(&mut self, action: MastermindAction, out: &mut Outbox) {
        let mut row = self.game.row.clone();
        match action {
            MastermindAction::DismissResult => self.result_dismissed = self.game.is_over(),
            MastermindAction::Swap => self.advance(Move::Swap, out),
            _ if !self.game.is_open() => out.say(words::prompt(&self.game)),
            MastermindAction::Add(color) if usize::from(color) > self.game.settings.size.colors => {
                out.say(format!(
                    "The colours are 1 to {}.",
                    label(self.game.settings.size.colors as u8)
                ));
            }
            MastermindAction::Add(color) => match row.iter().position(|&peg| peg == HOLE) {
                Some(place) => {
                    row[place] = color;
                    self.edit(row, out);
                }
                None => out.say("The row is full."),
            },
            MastermindAction::Remove(place) => {
                row[place] = HOLE;
                self.edit(row, out);
            }
            MastermindAction::Erase => self.edit(vec![HOLE; row.len()], out),
            MastermindAction::Rows | MastermindAction::Test if self.game.is_row_full() => {
                self.advance(Move::Test, out)
            }
            MastermindAction::Rows | MastermindAction::Test => out.say("Fill the row first."),
            MastermindAction::Hint if self.game.is_setting() || self.thinking.is_some() => {}
            MastermindAction::Hint => {
                self.game.practice = true;
                out.unsaved = true;
                self.think();
            }
        }
    }

    /// A player's own peg cancels a hint that has not come yet, and is never overwritten by it.
    fn edit(&mut self, row: Code, out: &mut Outbox) {
        if self.game.apply(self.game.placing(row)) {
            (self.thinking, self.advice) = (None, None);
            out.unsaved = true;
            out.say(words::row(&self.game));
        }
    }

    /// Tests the row or swaps the roles, and starts afresh on what follows.
    fn advance(&mut self, next: Move, out: &mut Outbox) {
        let mut game = self.game.clone();
        if !game.apply(next) {
            return;
        }
        *self = Self::new(game);
        out.unsaved = true;
        let game = &self.game;
        if let Some(last) = game.clues.len().checked_sub(1) {
            out.say(words::guess(game, last));
        }
        if game.clues.is_empty() || game.is_over() {
            out.say(words::prompt(game));
        }
        if let Some(points) = words::points(game).filter(|_| game.is_over()) {
            out.say(points);
        }
    }

    fn think(&mut self) {
        self.thinking = Some(Thinking::new(self.game.settings.size, &self.game.clues));
    }

    /// Lets time pass. Nothing happens while the board is not `in_view`.
    pub fn tick(&mut self, in_view: bool, out: &mut Outbox) {
        if !in_view || !self.is_busy() {
            self.computers_pause.cancel();
        } else if self.thinking.is_some() {
            self.go_on_thinking(out);
        } else if self.game.is_row_full() {
            if self.computers_pause.is_over(COMPUTER_SECONDS_TO_TEST, out.now) {
                self.advance(Move::Test, out);
            }
        } else if self.computers_pause.is_over(COMPUTER_SECONDS_TO_THINK, out.now) {
            self.think();
        }
    }

    fn go_on_thinking(&mut self, out: &mut Outbox) {
        let began = seconds();
        while let Some(thinking) = &mut self.thinking {
            if let Poll::Ready(advice) = thinking.step() {
                let advice = advice.expect("the secret fits its own clues");
                self.game.apply(Move::Row(advice.guess.clone()));
                out.unsaved = true;
                let lead =
                    if self.game.is_computers_turn() { "The computer tries" } else { "Hint:" };
                out.say(format!("{lead} {}. {}", labels(&advice.guess), words::why(&advice)));
                (self.thinking, self.advice) = (None, Some(advice));
            } else if (seconds() - began).abs() >= THINKING_SECONDS_PER_FRAME {
                return;
            }
        }
    }

    pub fn is_busy(&self) -> bool {
        self.thinking.is_some() || self.game.is_computers_turn()
    }
}
