//! All that the shell knows of a game.

use std::any::Any;

use macroquad::math::{Rect, Vec2};

use super::action::{Layout, Play};
use super::options::{Options, Spec};
use super::outbox::Outbox;
use crate::ui::input::Key;

pub struct GameKind {
    /// Its command, its word in a link, and the name of its save.
    pub name: &'static str,
    pub title: &'static str,
    /// The rules, for Help.
    pub help: &'static str,
    /// Its own keys, for Help. A phone leaves them out.
    pub keys: &'static str,
    pub options: &'static [Spec],
    /// A fresh game with these options, and whether its lesson is open.
    pub open: fn(&Options, bool) -> Box<dyn Controller>,
}

/// Turns actions and time into moves, and remembers what the picture needs beside the game.
pub trait Controller: Any {
    fn action_for(&self, key: Key) -> Option<Play>;

    /// `board` is where the board stands in the window.
    fn act(&mut self, action: Play, board: Rect, out: &mut Outbox);

    /// Lets time pass. A computer player waits while the board is not `in_view`.
    fn tick(&mut self, in_view: bool, out: &mut Outbox);

    /// The player has asked for a new game, so any work on this one can stop.
    fn interrupt(&mut self) {}

    /// Whether the picture will change without any input.
    fn is_busy(&self) -> bool;

    fn status(&self) -> Status;

    /// Whether a game with these options can set a best score.
    fn is_scored(&self) -> bool {
        false
    }

    /// Whether the lesson shows more of the game than its picture does.
    fn has_secrets(&self) -> bool {
        false
    }

    /// Whether this would show the player what they are meant to find out.
    fn is_help(&self, action: Play) -> bool;

    /// What is said when the game comes into view.
    fn introduction(&self) -> String;

    /// The board's numbers, in a game that has any to print.
    fn numbers(&self) -> Option<Vec<Vec<i32>>> {
        None
    }

    /// The captions for a new game and, if that can be had, for the same one again.
    fn restart_captions(&self) -> &'static [&'static str];

    /// The first control is the board. `best` goes under the result, when the game is over.
    fn lay_out(&self, best: Option<String>, room: Rect, sideways: bool, layout: &mut Layout);

    /// Draws what a layout cannot hold, underneath the layout.
    fn draw(&self, _board: Rect, _frame: Frame) {}

    fn history(&self) -> History;

    /// Plays a history on a fresh game. `None` if the rules forbid one of its moves.
    fn replay(&mut self, history: &History) -> Option<()>;

    /// What a reload should bring back beside the moves, such as the reason for a hint.
    fn view(&self) -> String {
        String::new()
    }

    /// Takes back what `view` gave, after `replay`. It ignores a text that makes no sense.
    fn restore_view(&mut self, _view: &str) {}
}

pub struct Status {
    pub is_under_way: bool,
    pub is_finished: bool,
    pub is_lesson_open: bool,
    /// A hint or the lesson is helping the player just now.
    pub is_helping: bool,
    /// Some of the deal has been seen.
    pub is_deal_seen: bool,
    /// Best scores are kept under this name, such as `memory 4x4`.
    pub game_and_size: String,
    /// The turns or guesses of a solo win.
    pub won_in: Option<usize>,
}

pub struct Frame {
    /// `None` when nothing may move.
    pub now: Option<f64>,
    pub pointer: Option<Vec2>,
    pub has_focus: bool,
}

#[derive(Debug, Default, PartialEq)]
pub struct History {
    pub moves: Vec<String>,
    /// The moves that Forward would replay, the next one first.
    pub undone: Vec<String>,
}
