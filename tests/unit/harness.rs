//! Drives the real update code with no window.

use macroquad::math::{Rect, Vec2, vec2};

use crate::action::{Action, BOARD};
use crate::app::App;
use crate::memory::board::Cell;
use crate::memory::draw::cell_to_rect;
use crate::options::Options;
use crate::output::Output;
use crate::ui::input::{Event, Key};
use crate::ui::viewport::Viewport;

pub struct Player {
    pub app: App,
    pub now: f64,
    pub heard: Vec<String>,
}

impl Player {
    /// Opens the game as a link with this query would.
    pub fn open(query: &str) -> Self {
        let app = App::new(&Options::from_query(query), 1);
        let mut player = Self { app, now: 0.0, heard: Vec::new() };
        player.send(&[]);
        player
    }

    /// One frame, with no time passing.
    pub fn send(&mut self, events: &[Event]) {
        for output in self.app.update(events, self.now) {
            if let Output::Say(line) = output {
                self.heard.push(line);
            }
        }
    }

    pub fn wait(&mut self, seconds: f64) {
        self.now += seconds;
        self.send(&[]);
    }

    pub fn resize(&mut self, width: f32, height: f32, ratio: f32) {
        self.send(&[Event::Resize(Viewport::new(vec2(width, height) * ratio, ratio))]);
    }

    pub fn key(&mut self, key: Key) {
        self.send(&[Event::Key(key)]);
    }

    pub fn types(&mut self, text: &str) {
        for character in text.chars() {
            self.key(if character == '\n' { Key::Enter } else { Key::Char(character) });
        }
    }

    pub fn rect_of(&self, action: Action) -> Rect {
        let layout = self.app.top_layout();
        layout.control_for(action).unwrap_or_else(|| panic!("no {action:?} on screen")).rect
    }

    /// An unhurried click.
    pub fn click_at(&mut self, at: Vec2) {
        self.now += 0.6;
        self.send(&[Event::Press(at)]);
    }

    pub fn click(&mut self, action: Action) {
        self.click_at(self.rect_of(action).center());
    }

    pub fn card(&self, cell: Cell) -> Vec2 {
        cell_to_rect(&self.app.memory.game.board, self.rect_of(BOARD), cell).center()
    }

    pub fn turn(&mut self, cells: &[Cell]) {
        for &cell in cells {
            self.click_at(self.card(cell));
        }
    }

    /// Finds every pair that is left, without a miss.
    pub fn win_memory(&mut self) {
        let game = &self.app.memory.game;
        let mut cells = game.table().in_play;
        cells.sort_by_key(|&cell| game.face(cell));
        self.turn(&cells);
    }

    pub fn new_game(&mut self) {
        self.types("n");
    }

    /// All the text in the top layer.
    pub fn screen(&self) -> String {
        let labels = self.app.top_layout().labels;
        labels.into_iter().map(|label| label.text).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn assert_sees(&self, text: &str) {
        assert!(self.screen().contains(text), "no {text:?} in {:?}", self.screen());
    }

    #[track_caller]
    pub fn assert_heard_last(&self, lines: &[&str]) {
        assert_eq!(self.heard[self.heard.len().saturating_sub(lines.len())..], *lines);
    }
}
