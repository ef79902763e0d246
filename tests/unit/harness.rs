//! Drives the real update code with no window.

use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use macroquad::math::{Rect, Vec2, vec2};
use pairs_and_pegs::memory::board::Cell;
use pairs_and_pegs::memory::draw::cell_to_rect;

use crate::app::action::{Action, BOARD};
use crate::app::launch::Launch;
use crate::app::outbox::Output;
use crate::app::saves::tab::Tab;
use crate::app::shell::App;
use crate::app::{mastermind, memory};
use crate::platform::{Storage, Visit};
use crate::ui::input::{Event, Key};
use crate::ui::viewport::Viewport;

pub const MEMORY: usize = 0;
pub const MASTERMIND: usize = 1;

/// Storage in memory. Clones share it.
#[derive(Clone, Default)]
pub struct Disk {
    files: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    pub is_full: Rc<std::cell::Cell<bool>>,
    /// Each window has its own.
    visit: Rc<RefCell<Visit>>,
}

impl Disk {
    pub fn put(&self, name: &str, bytes: &[u8]) {
        self.files.borrow_mut().insert(name.into(), bytes.into());
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name).unwrap().unwrap_or_default()).unwrap()
    }

    fn room(&self) -> io::Result<()> {
        if self.is_full.get() { Err(io::Error::other("the disk is full")) } else { Ok(()) }
    }
}

impl Storage for Disk {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        self.room().map(|()| self.put(name, text.as_bytes()))
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.room()?;
        let bytes = self.files.borrow_mut().remove(from).unwrap();
        self.put(to, &bytes);
        Ok(())
    }

    fn visit(&self) -> Visit {
        self.visit.borrow().clone()
    }

    fn leave_note(&self, note: &str) {
        self.visit.borrow_mut().note = note.into();
    }
}

pub fn typed(character: char) -> Event {
    Event::Key(if character == '\n' { Key::Enter } else { Key::Char(character) })
}

pub fn state<State: Any>(tab: &Tab) -> &State {
    (tab.controller.as_ref() as &dyn Any).downcast_ref().unwrap()
}

pub struct Player {
    pub app: App,
    pub disk: Disk,
    pub now: f64,
    pub heard: Vec<String>,
    /// How many swipes and turns of the wheel the game had no use for.
    pub left_to_browser: usize,
    query: String,
}

impl Player {
    /// Opens the game for the first time, as a link with this query would.
    pub fn open(query: &str) -> Self {
        Self::on(Disk::default(), query)
    }

    pub fn on(disk: Disk, query: &str) -> Self {
        Self::visiting(disk, query, Visit::default())
    }

    /// Opens the game in a frame on a course's page.
    pub fn framed(disk: &Disk, query: &str) -> Self {
        Self::visiting(disk.clone(), query, Visit { is_framed: true, note: String::new() })
    }

    fn visiting(mut disk: Disk, query: &str, visit: Visit) -> Self {
        disk.visit = Rc::new(visit.into());
        let randomness = disk.files.borrow().values().map(Vec::len).sum::<usize>() as u64;
        let app = App::new(&Launch::from_link(query), Box::new(disk.clone()), randomness);
        let mut player = Self {
            app,
            disk,
            now: 0.0,
            heard: Vec::new(),
            left_to_browser: 0,
            query: query.into(),
        };
        player.send(&[]);
        player
    }

    pub fn memory(&self) -> &memory::state::State {
        state(&self.app.tabs[MEMORY])
    }

    pub fn mastermind(&self) -> &mastermind::state::State {
        state(&self.app.tabs[MASTERMIND])
    }

    pub fn mastermind_mut(&mut self) -> &mut mastermind::state::State {
        (self.app.tabs[MASTERMIND].controller.as_mut() as &mut dyn Any).downcast_mut().unwrap()
    }

    /// In another window, or after `kill -9`: only the disk is shared.
    pub fn restart(&self, query: &str) -> Self {
        Self::on(self.disk.clone(), query)
    }

    /// As the browser's reload button does.
    pub fn reload(&self) -> Self {
        Self::visiting(self.disk.clone(), &self.query, self.disk.visit())
    }

    /// One frame, with no time passing.
    pub fn send(&mut self, events: &[Event]) {
        for output in self.app.update(events, self.now) {
            match output {
                Output::Say(line) | Output::WentRound(line) => self.heard.push(line),
                Output::LeftToBrowser => self.left_to_browser += 1,
                Output::Board(_) => {}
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
            self.send(&[typed(character)]);
        }
    }

    pub fn rect_of(&self, action: Action) -> Rect {
        let layout = self.app.top_layout();
        layout.control_for(action).unwrap_or_else(|| panic!("no {action:?} on screen")).rect
    }

    /// An unhurried click.
    pub fn click_at(&mut self, at: Vec2) {
        self.now += 0.6;
        self.send(&[Event::Press(at), Event::Release]);
    }

    /// A finger, with no time passing.
    pub fn tap_at(&mut self, at: Vec2) {
        self.send(&[Event::Touch(0, at), Event::Lift(0)]);
    }

    pub fn click(&mut self, action: Action) {
        self.click_at(self.rect_of(action).center());
    }

    pub fn card(&self, cell: Cell) -> Vec2 {
        cell_to_rect(&self.memory().game.board, self.rect_of(BOARD), cell).center()
    }

    pub fn turn(&mut self, cells: &[Cell]) {
        for &cell in cells {
            self.click_at(self.card(cell));
        }
    }

    /// Finds every pair that is left, without a miss.
    pub fn win_memory(&mut self) {
        let game = &self.memory().game;
        let mut cells = game.table().in_play;
        let first = game.table().first;
        cells.retain(|&cell| Some(cell) != first);
        cells.sort_by_key(|&cell| {
            (Some(game.face(cell)) != first.map(|first| game.face(first)), game.face(cell))
        });
        self.turn(&cells);
    }

    pub fn new_game(&mut self) {
        self.types("n");
        if self.app.top_layout().control_for(Action::StartNew).is_some() {
            self.click(Action::StartNew);
        }
    }

    /// Says yes, if the lesson or a hint has asked first.
    pub fn agree(&mut self) {
        let controls = self.app.top_layout().controls;
        if controls.iter().any(|control| matches!(control.action, Action::Spoil(_))) {
            self.send(&[Event::Key(Key::Tab), Event::Key(Key::Enter)]);
        }
    }

    pub fn hint(&mut self) {
        self.types("h");
        self.agree();
        while self.app.is_busy() {
            self.wait(0.02);
        }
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
