//! Opens the window, fits the picture to it, keeps every click, and rests while nothing happens.
//! Students are given this file, and need not read it.
#![allow(dead_code)] // Not every game uses every function.

#[cfg(target_os = "linux")]
#[path = "../../../src/platform/x11.rs"]
mod x11;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::time::Duration;
use std::{env, panic, process, thread};

use macroquad::conf::UpdateTrigger;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase};
use macroquad::prelude::*;

const ON_A_PAGE: bool = cfg!(target_arch = "wasm32");
/// How long the window draws at full speed after any input.
const AWAKE_SECONDS: f64 = 0.5;

#[derive(Default)]
struct State {
    /// The size that the game draws for, whatever size the window really has.
    size: Vec2,
    real_size: Vec2,
    subscriber: usize,
    waiting_clicks: VecDeque<Vec2>,
    click: Option<Vec2>,
    last_input: f64,
    frames_since_input: u32,
}

thread_local!(static STATE: RefCell<State> = RefCell::default());

/// The number after `cargo run --`, or else one from the clock. It is printed too.
pub fn seed() -> u64 {
    let from_clock = (miniquad::date::now() * 1000.0) as u64 % 1_000_000;
    let words: Vec<String> = env::args_os().skip(1).map(|w| w.to_string_lossy().into()).collect();
    let typed = words.join(" ");
    let Ok(seed) = (if words.is_empty() { Ok(from_clock) } else { typed.trim().parse() }) else {
        eprintln!("{typed:?} is not a seed. Give one whole number from 0 up: cargo run -- 7");
        process::exit(2);
    };
    eprintln!("Seed {seed}. To get this deal again: cargo run -- {seed}");
    seed
}

/// Runs `game` in a window. The game draws as if that were always `width` by `height` pixels.
pub fn open(title: &str, width: i32, height: i32, game: impl Future<Output = ()> + 'static) {
    let mut conf = macroquad::conf::Conf::from(Conf {
        window_title: title.to_string(),
        window_width: width,
        window_height: height,
        high_dpi: !cfg!(windows), // Windows then enlarges the window on a dense screen.
        sample_count: 4,          // Smooth edges.
        ..Default::default()
    });
    if ON_A_PAGE {
        conf.miniquad_conf.platform.blocking_event_loop = true;
        let (key_down, mouse_down, mouse_motion) = (true, true, true);
        conf.update_on =
            Some(UpdateTrigger { key_down, mouse_down, mouse_motion, ..Default::default() });
    } else {
        panic::set_hook(Box::new(|cause| explain_no_window(&cause.to_string())));
    }
    macroquad::Window::from_config(conf, async move {
        if !ON_A_PAGE {
            drop(panic::take_hook()); // From here on, a panic is the game's own.
        }
        STATE.with_borrow_mut(|state| {
            state.size = ivec2(width, height).as_vec2();
            state.subscriber = register_input_subscriber();
            state.fit();
        });
        game.await;
    });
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
    eprintln!("`cargo web` writes your game to dist/index.html, to play in a browser.");
    process::exit(1);
}

/// The x and y of this frame's click or tap, if it has one. Fast clicks get a frame each.
pub fn click() -> Option<(f32, f32)> {
    STATE.with_borrow(|state| state.click.map(Vec2::into))
}

/// Call this in every frame in which something moves by itself, or waits for a clock.
pub fn stay_awake() {
    STATE.with_borrow_mut(State::wake);
}

/// Shows what has been drawn, and waits until it is time to draw again.
pub async fn next_frame() {
    if STATE.with_borrow(State::is_awake) {
        miniquad::window::schedule_update();
    } else if !ON_A_PAGE {
        rest();
    }
    macroquad::window::next_frame().await;
    STATE.with_borrow_mut(|state| {
        state.frames_since_input = state.frames_since_input.saturating_add(1);
        state.fit();
        repeat_all_miniquad_input(state, state.subscriber);
        state.click = state.waiting_clicks.pop_front();
        if state.click.is_some() {
            state.wake();
        }
    });
}

/// Sleeps until there is input, or where that cannot be done, for a moment. A page sleeps by itself.
fn rest() {
    #[cfg(target_os = "linux")]
    if x11::wait_for_event().is_some() {
        return;
    }
    thread::sleep(Duration::from_millis(60));
}

impl State {
    fn wake(&mut self) {
        self.last_input = get_time();
        self.frames_since_input = 0;
    }

    /// However slow frames are, one must take the input, and the next show what it did.
    fn is_awake(&self) -> bool {
        self.frames_since_input < 2 || get_time() < self.last_input + AWAKE_SECONDS
    }

    /// Real pixels for each of the game's.
    fn scale(&self) -> f32 {
        (self.real_size / self.size).min_element()
    }

    /// Makes the picture as large as fits, in the middle of the window.
    fn fit(&mut self) {
        let real_size = Vec2::from(miniquad::window::screen_size()).max(Vec2::ONE);
        if real_size != self.real_size {
            self.real_size = real_size;
            self.wake();
        }
        let zoom = 2.0 * self.scale() / real_size;
        set_camera(&Camera2D { target: self.size / 2.0, zoom, ..Default::default() });
    }
}

impl EventHandler for State {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            let from_middle = (vec2(x, y) - self.real_size / 2.0) / self.scale();
            self.waiting_clicks.push_back(self.size / 2.0 + from_middle);
        }
        self.wake();
    }

    fn mouse_motion_event(&mut self, _x: f32, _y: f32) {
        self.wake();
    }

    fn key_down_event(&mut self, _key: KeyCode, _held: KeyMods, _repeat: bool) {
        self.wake();
    }

    fn char_event(&mut self, _letter: char, _held: KeyMods, _repeat: bool) {
        self.wake();
    }

    // macroquad has already passed each touch on as a click.
    fn touch_event(&mut self, _phase: TouchPhase, _id: u64, _x: f32, _y: f32) {}
}
