//! What the window remembers from frame to frame.

use std::cell::RefCell;
use std::collections::VecDeque;

use macroquad::prelude::*;

use super::layout::{Layout, ON_A_PAGE};
use super::lesson::HISTORY;
use super::table::HABITS;

/// How long the window draws at full speed after any input.
const AWAKE_SECONDS: f64 = 0.5;

#[derive(Default)]
pub struct State {
    pub layout: Layout,
    pub crash: Option<String>,
    pub is_first_game_over: bool,
    pub offers_new_game: bool,
    /// macroquad keeps every event for us under this number.
    pub subscriber: usize,
    pub waiting_clicks: VecDeque<Vec2>,
    /// The one that this frame gets.
    pub click: Option<Vec2>,
    pub last_input: f64,
    pub frames_since_input: u32,
}

thread_local!(pub static STATE: RefCell<State> = RefCell::default());

impl State {
    pub fn wake(&mut self) {
        self.last_input = get_time();
        self.frames_since_input = 0;
    }

    /// However slow frames are, one must take the input, and the next show what it did.
    pub fn is_awake(&self) -> bool {
        HABITS.may_move_by_itself
            || self.frames_since_input < 2
            || get_time() < self.last_input + AWAKE_SECONDS
    }

    pub fn show_lesson(&mut self, is_shown: bool) {
        let is_change = self.layout.shows_lesson != is_shown;
        self.layout.shows_lesson = is_shown;
        HISTORY.with_borrow_mut(|history| history.past = None);
        if is_change && !ON_A_PAGE {
            let whole = self.layout.whole_size().as_uvec2();
            miniquad::window::set_window_size(whole.x, whole.y);
        }
        self.wake();
        self.fit();
    }

    /// Fits the picture to the window, whose size may have changed.
    pub fn fit(&mut self) {
        let real_size = Vec2::from(miniquad::window::screen_size()).max(Vec2::ONE);
        if real_size != self.layout.real_size {
            self.layout.real_size = real_size;
            self.wake();
        }
        set_camera(&self.layout.camera());
    }
}
