//! Shares out the clicks and keys between the game and the lesson.

use macroquad::input::utils::repeat_all_miniquad_input;
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase};
use macroquad::prelude::*;

use super::layout::Layout;
use super::lesson::HISTORY;
use super::panel;
use super::state::{STATE, State};
use super::table::HABITS;

/// The x and y of this frame's click or tap, if it has one. Fast clicks get a frame each.
pub fn click() -> Option<(f32, f32)> {
    let place = STATE.with_borrow(|state| state.click)?;
    HISTORY.with_borrow_mut(|history| history.hear_click(place));
    Some(place.into())
}

/// Shows a "Play again" button in this frame, and tells whether it has been clicked.
pub fn play_again() -> bool {
    STATE.with_borrow_mut(|state| {
        let button = state.layout.new_game_button();
        let is_clicked = state.click.is_some_and(|place| button.contains(place));
        state.offers_new_game = !is_clicked;
        #[cfg(live)]
        if is_clicked {
            super::live::play_again();
        }
        is_clicked
    })
}

/// Takes in what has happened since the last frame, and picks this frame's click.
pub fn read(state: &mut State) {
    repeat_all_miniquad_input(state, state.subscriber);
    state.click = None;
    if let Some(place) = state.waiting_clicks.pop_front() {
        state.wake();
        if !lesson_takes(state.layout, place) {
            state.click = Some(place);
        }
    }
}

/// While an earlier board is shown, a click on it only leads back to the game.
fn lesson_takes(layout: Layout, place: Vec2) -> bool {
    let corner = layout.panel_corner();
    if !(layout.shows_lesson && place.cmpge(corner).all()) {
        return HISTORY.with_borrow_mut(|history| history.past.take().is_some());
    }
    for (button, by) in panel::buttons(corner) {
        if button.contains(place) {
            step(by);
        }
    }
    true
}

fn step(by: isize) {
    if !cfg!(live) {
        HISTORY.with_borrow_mut(|history| history.step(by));
    }
}

impl EventHandler for State {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.waiting_clicks.push_back(self.layout.in_game(vec2(x, y)));
        }
        self.wake();
    }

    fn mouse_motion_event(&mut self, _x: f32, _y: f32) {
        self.wake();
    }

    fn key_down_event(&mut self, key: KeyCode, _held: KeyMods, is_repeat: bool) {
        let shows_lesson = self.layout.shows_lesson;
        match key {
            KeyCode::L if HABITS.uses_key_l => {}
            KeyCode::Left | KeyCode::Right if HABITS.uses_arrows => {}
            KeyCode::L | KeyCode::F1 if !is_repeat => self.show_lesson(!shows_lesson),
            KeyCode::Left if shows_lesson => step(-1),
            KeyCode::Right if shows_lesson => step(1),
            _ => {}
        }
        self.wake();
    }

    fn char_event(&mut self, _letter: char, _held: KeyMods, _repeat: bool) {
        self.wake();
    }

    // macroquad has already passed each touch on as a click.
    fn touch_event(&mut self, _phase: TouchPhase, _id: u64, _x: f32, _y: f32) {}
}
