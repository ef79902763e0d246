//! Opens the window, and starts each game.

use std::{env, panic, process};

use macroquad::conf::UpdateTrigger;
use macroquad::input::utils::register_input_subscriber;
use macroquad::prelude::*;

use super::crash;
use super::drawing::PAPER;
use super::frame::{next_frame, stay_awake};
use super::layout::ON_A_PAGE;
use super::lesson::{HISTORY, History, Stage};
use super::state::STATE;

const LESSON: &str = "--lesson";

/// The number after `cargo run --`, or else one from the clock. It is printed too.
/// Each game after the first gets a new one.
pub fn seed() -> u64 {
    let from_clock = (miniquad::date::now() * 1000.0) as u64 % 1_000_000;
    let is_first_game = STATE.with_borrow(|state| !state.is_first_game_over);
    let seed = if is_first_game { typed_seed().unwrap_or(from_clock) } else { from_clock };
    #[cfg(live)]
    let seed = if is_first_game { super::live::seed() } else { seed };
    eprintln!("Seed {seed}. To get this deal again: cargo run -- {seed}");
    seed
}

/// Ends the program if what was typed is not a seed.
fn typed_seed() -> Option<u64> {
    let words = env::args_os().skip(1).filter(|word| word != LESSON);
    let words: Vec<String> = words.map(|word| word.to_string_lossy().into()).collect();
    if words.is_empty() {
        return None;
    }
    let typed = words.join(" ");
    let Ok(seed) = typed.trim().parse() else {
        eprintln!("{typed:?} is not a seed. Give one whole number from 0 up: cargo run -- 7");
        process::exit(2);
    };
    Some(seed)
}

/// Like `open`, but starts a new game whenever one returns.
pub fn run<Game>(title: &str, width: i32, height: i32, new_game: impl Fn() -> Game + 'static)
where
    Game: Future<Output = ()> + 'static,
{
    // Before the window, so that a bad seed is refused at once.
    let mut game = new_game();
    open(title, width, height, async move {
        loop {
            HISTORY.set(History::default());
            Stage::Dealing.begin();
            game.await;
            STATE.with_borrow_mut(|state| state.is_first_game_over = true);
            clear_background(PAPER);
            stay_awake();
            next_frame().await;
            game = new_game();
        }
    });
}

/// Runs `game` in a window. The game draws as if that were always `width` by `height` pixels.
pub fn open(title: &str, width: i32, height: i32, game: impl Future<Output = ()> + 'static) {
    let whole_size = STATE.with_borrow_mut(|state| {
        state.layout.size = ivec2(width, height).as_vec2();
        state.layout.shows_lesson = cfg!(live) || env::args_os().any(|word| word == LESSON);
        state.layout.whole_size().as_ivec2()
    });
    if !ON_A_PAGE {
        panic::set_hook(Box::new(|cause| explain_no_window(&cause.to_string())));
    }
    macroquad::Window::from_config(settings(title, whole_size), async move {
        STATE.with_borrow_mut(|state| {
            state.subscriber = register_input_subscriber();
            state.fit();
        });
        // The live page draws the game smaller than it is, where crisp letters lose their strokes.
        if cfg!(live) {
            get_default_font().set_filter(FilterMode::Linear);
        }
        crash::play_safely(game).await;
    });
}

fn settings(title: &str, size: IVec2) -> macroquad::conf::Conf {
    let mut conf = macroquad::conf::Conf::from(Conf {
        window_title: title.to_string(),
        window_width: size.x,
        window_height: size.y,
        high_dpi: !cfg!(windows), // Windows then enlarges the window on a dense screen.
        sample_count: 4,          // Smooth edges.
        ..Default::default()
    });
    if ON_A_PAGE {
        conf.miniquad_conf.platform.blocking_event_loop = true;
        conf.update_on = Some(UpdateTrigger {
            key_down: true,
            mouse_down: true,
            mouse_motion: true,
            ..Default::default()
        });
    }
    conf
}

fn explain_no_window(cause: &str) {
    if !cfg!(target_os = "linux") {
        eprintln!("The window could not open. It needs a desktop, and a graphics driver.");
    } else if cause.contains("XOpenDisplay") || env::var_os("DISPLAY").is_none() {
        eprintln!("There is no display here, so the window cannot open.");
    } else {
        eprintln!("The window needs X11 and OpenGL. \"Setting up\" in README.md names them.");
    }
    eprintln!("`cargo test` checks your work without one.");
    eprintln!("`cargo live` plays your game in a browser, and `cargo web` writes it as a page.");
    process::exit(1);
}
