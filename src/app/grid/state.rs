//! A game, its history, and what the picture needs beside them.

use pairs_and_pegs::memory::board::Cell;

use super::click::Click;
use super::game::GridGame;
use crate::app::lesson::trace::{Place, Trace};
use crate::ui::pause::Pause;

const PRESS_FORWARD: &str = "Press Forward for the computer’s move.";

/// A `&State<Game>` is also a `&State`, so the page holds only one copy of the code for that.
pub struct State<Game: ?Sized = dyn GridGame> {
    /// Clicks that Back has taken away, the next one last.
    pub undone: Vec<Click>,
    /// The last of those ends the game.
    pub is_looking_back_from_the_end: bool,
    /// The cell that Enter plays.
    pub cursor: Cell,
    /// False from Back or Forward until the player moves the cursor.
    pub is_aimed: bool,
    /// The cells that are being animated, and when each began.
    pub changing: Vec<(Cell, f64)>,
    /// `Some` while the lesson is open.
    pub lesson: Option<Place>,
    /// The last click, if it changed nothing. The lesson explains that too.
    pub ignored: Option<Click>,
    pub last_press: Option<(Cell, f64)>,
    pub computers_pause: Pause,
    pub clicked_out_of_turn_at: Option<f64>,
    pub game: Game,
}

impl<Game> State<Game> {
    pub fn new(game: Game, lesson: bool) -> Self {
        Self {
            undone: Vec::new(),
            is_looking_back_from_the_end: false,
            cursor: (0, 0),
            is_aimed: false,
            changing: Vec::new(),
            lesson: lesson.then(Place::default),
            ignored: None,
            last_press: None,
            computers_pause: Pause::default(),
            clicked_out_of_turn_at: None,
            game,
        }
    }
}

impl<Game: GridGame + ?Sized> State<Game> {
    /// A move of its own takes the place of those that Forward would replay.
    pub fn play(&mut self, click: Click) -> bool {
        let is_played = self.game.play(click);
        if is_played {
            self.undone.clear();
            self.is_looking_back_from_the_end = false;
        }
        is_played
    }

    /// Takes the last click away, by replaying the others.
    pub fn back(&mut self) {
        self.is_looking_back_from_the_end |= self.game.is_over();
        let mut clicks = self.game.clicks();
        self.undone.extend(clicks.pop());
        self.replay_only(clicks);
    }

    pub fn replay_only(&mut self, clicks: Vec<Click>) {
        self.game.restart();
        for click in clicks {
            self.game.play(click);
        }
    }

    pub fn forward(&mut self) {
        if let Some(click) = self.undone.pop() {
            self.game.play(click);
        }
    }

    pub fn is_under_way(&self) -> bool {
        !(self.game.is_over() || self.game.clicks().is_empty() && self.undone.is_empty())
    }

    /// The computer has made its move already, and must not make another in its place.
    pub fn needs_forward(&self) -> bool {
        self.game.is_computers_turn() && !self.undone.is_empty()
    }

    pub fn rows_and_columns(&self) -> (usize, usize) {
        (self.game.board().len(), self.game.board()[0].len())
    }

    pub fn trace(&self) -> Trace {
        self.game.trace(self.ignored)
    }

    pub fn prompt(&self) -> String {
        if self.needs_forward() { PRESS_FORWARD.into() } else { self.game.prompt() }
    }

    pub fn standing(&self) -> String {
        self.with_advice(self.game.standing())
    }

    pub fn spoken_step(&self) -> String {
        self.trace().shown(self.lesson.unwrap_or_default()).spoken()
    }

    /// Which click the lesson is about. One that changed nothing has no number.
    pub fn position(&self) -> String {
        let played = self.game.clicks().len();
        match self.ignored {
            Some(_) => "Ignored click".into(),
            None => format!("Click {played} of {}", played + self.undone.len()),
        }
    }

    pub fn spoken_lesson(&self) -> String {
        self.with_advice(format!("{}. {}", self.position(), self.spoken_step()))
    }

    fn with_advice(&self, words: String) -> String {
        if self.needs_forward() { format!("{words} {PRESS_FORWARD}") } else { words }
    }
}
