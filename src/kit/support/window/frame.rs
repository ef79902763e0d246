//! Ends each frame: adds the lesson to the game's picture, and rests until there is more to draw.

use std::thread;
use std::time::Duration;

use macroquad::prelude::*;

use super::drawing::PAPER;
use super::layout::ON_A_PAGE;
use super::lesson::{self, HISTORY};
use super::state::{STATE, State};
use super::{input, panel, trouble, watchdog};

/// Shows what has been drawn, and waits until it is time to draw again.
pub async fn next_frame() {
    if HISTORY.with_borrow(|history| history.past.is_some()) {
        draw_moment(0);
    } else if STATE.with_borrow(|state| state.offers_new_game) {
        let place = STATE.with_borrow(|state| state.layout.new_game_button());
        panel::button(place, "Play again", true);
    }
    draw_panel();
    wait_for_frame().await;
}

/// Keeps the window drawing for a moment, though nothing is clicked.
pub fn stay_awake() {
    STATE.with_borrow_mut(State::wake);
}

/// Draws the board that the lesson shows, or one before it, over the game's own picture.
pub fn draw_moment(moments_before: usize) {
    let size = STATE.with_borrow(|state| state.layout.size);
    draw_rectangle(0.0, 0.0, size.x, size.y, PAPER);
    lesson::draw_board(moments_before);
}

pub fn draw_panel() {
    #[cfg(live)]
    if super::live::is_replaying() {
        return;
    }
    let (layout, crash) = STATE.with_borrow(|state| (state.layout, state.crash.clone()));
    if !layout.shows_lesson {
        return;
    }
    STATE.with_borrow_mut(State::fit); // The game may have set a camera of its own.
    let corner = layout.panel_corner();
    if ON_A_PAGE && crash.is_some() {
        // The page shows the words itself, and no button works any more.
        HISTORY.with_borrow(|history| panel::draw(corner, history, None));
        return;
    }
    let note = match crash {
        Some(text) => Some((text, panel::ALARM)),
        None => trouble::unwritten().map(|text| (text, panel::MARKED)),
    };
    HISTORY.with_borrow(|history| {
        panel::draw(corner, history, note);
        // The live page has a Back and a Forward of its own.
        if !cfg!(live) {
            panel::draw_buttons(corner, history);
        }
    });
}

pub async fn wait_for_frame() {
    if STATE.with_borrow(State::is_awake) {
        miniquad::window::schedule_update();
    } else if !ON_A_PAGE {
        rest();
    }
    macroquad::window::next_frame().await;
    STATE.with_borrow_mut(|state| {
        state.frames_since_input = state.frames_since_input.saturating_add(1);
        state.offers_new_game = false;
        state.fit();
        input::read(state);
        #[cfg(live)]
        super::live::exchange_click(&mut state.click);
    });
}

/// Sleeps until there is input, or where that cannot be done, for a moment. A page sleeps by itself.
fn rest() {
    watchdog::pause();
    #[cfg(target_os = "linux")]
    if super::x11::wait_for_event().is_some() {
        return;
    }
    thread::sleep(Duration::from_millis(60));
}
