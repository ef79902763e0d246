//! Keeps the window open after a crash, on the last board and the lesson.

use std::future::poll_fn;
use std::panic::{self, AssertUnwindSafe, PanicHookInfo, catch_unwind};
use std::pin::pin;
use std::task::Poll;

use macroquad::prelude::*;

use super::drawing::PAPER;
use super::frame::{draw_moment, draw_panel, wait_for_frame};
use super::layout::ON_A_PAGE;
use super::lesson::{HISTORY, History, Stage};
use super::state::{STATE, State};
use super::{trouble, watchdog};

/// Plays `game` to its end. If it crashes, this never returns.
pub async fn play_safely(game: impl Future<Output = ()>) {
    drop(panic::take_hook()); // From here on, a panic is the game's own.
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        print(panic);
        note_crash(panic);
    }));
    watchdog::start();
    let mut game = pin!(game);
    let has_crashed = poll_fn(|context| {
        watchdog::resume();
        let polled = catch_unwind(AssertUnwindSafe(|| game.as_mut().poll(context)));
        watchdog::pause();
        match polled {
            Ok(Poll::Pending) => Poll::Pending,
            Ok(Poll::Ready(())) => Poll::Ready(false),
            Err(_) => Poll::Ready(true),
        }
    });
    if has_crashed.await {
        stay_open().await;
    }
}

fn note_crash(panic: &PanicHookInfo) {
    watchdog::pause();
    let text = trouble::crash(panic, Stage::now());
    #[cfg(live)]
    super::live::crash(&text);
    HISTORY.with_borrow_mut(History::break_off);
    STATE.with_borrow_mut(|state| state.crash = Some(text.clone()));
    if ON_A_PAGE {
        // A page's program ends with this hook, so the page keeps these words and this picture.
        error!("{}", text);
        STATE.with_borrow_mut(|state| state.show_lesson(true));
        draw_last_board();
    } else {
        eprintln!("\n{text}");
    }
}

async fn stay_open() {
    panic::set_hook(Box::new(|_| {}));
    STATE.with_borrow_mut(|state| state.show_lesson(true));
    loop {
        draw_last_board();
        wait_for_frame().await;
    }
}

/// The board may be the very one that `draw_board` cannot draw. Then the one before it stays.
fn draw_last_board() {
    clear_background(PAPER);
    draw_panel();
    send_to_screen();
    // A page cannot catch a second crash, so the earlier board must be on the screen by then.
    try_to_draw(1);
    if !try_to_draw(0) && !try_to_draw(1) {
        draw_panel();
    }
}

fn try_to_draw(moments_before: usize) -> bool {
    let drawn = catch_unwind(|| {
        draw_moment(moments_before);
        draw_panel();
        send_to_screen();
    });
    drawn.is_ok()
}

/// macroquad does this whenever the camera is set.
fn send_to_screen() {
    STATE.with_borrow_mut(State::fit);
}
