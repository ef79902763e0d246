//! Opens the window, fits the picture to it, keeps every click, rests while nothing happens,
//! and shows the lesson. You need not read this folder.
#![allow(dead_code)] // Not every game uses every function.

// A kit has a copy of this file here, and loses these lines.
#[path = "../../../drawing.rs"]
mod drawing;
pub mod function;
pub mod lesson;
mod panel;
mod table;
pub mod trouble;
#[cfg(target_os = "linux")]
// A kit has a copy of this file here, and loses these lines.
#[path = "../../../platform/x11.rs"]
mod x11;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::future::poll_fn;
use std::panic::{self, AssertUnwindSafe, PanicHookInfo, catch_unwind};
use std::pin::pin;
use std::task::Poll;
use std::time::Duration;
use std::{env, process, thread};

use macroquad::conf::UpdateTrigger;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase};
use macroquad::prelude::*;

use drawing::PAPER;
use lesson::{HISTORY, History, Stage};

const ON_A_PAGE: bool = cfg!(target_arch = "wasm32");
const LESSON: &str = "--lesson";
/// How long the window draws at full speed after any input.
const AWAKE_SECONDS: f64 = 0.5;

#[derive(Default)]
struct State {
    /// The size that the game draws for, whatever size the window really has.
    size: Vec2,
    real_size: Vec2,
    shows_lesson: bool,
    crash: Option<String>,
    is_first_game_over: bool,
    offers_new_game: bool,
    subscriber: usize,
    waiting_clicks: VecDeque<Vec2>,
    click: Option<Vec2>,
    last_input: f64,
    frames_since_input: u32,
}

thread_local!(static STATE: RefCell<State> = RefCell::default());

/// The number after `cargo run --`, or else one from the clock. It is printed too.
/// Each game after the first gets a new one.
pub fn seed() -> u64 {
    let from_clock = (miniquad::date::now() * 1000.0) as u64 % 1_000_000;
    let is_replay = STATE.with_borrow(|state| state.is_first_game_over);
    let words = env::args_os().skip(1).filter(|word| word != LESSON && !is_replay);
    let words: Vec<String> = words.map(|word| word.to_string_lossy().into()).collect();
    let typed = words.join(" ");
    let Ok(seed) = (if words.is_empty() { Ok(from_clock) } else { typed.trim().parse() }) else {
        eprintln!("{typed:?} is not a seed. Give one whole number from 0 up: cargo run -- 7");
        process::exit(2);
    };
    eprintln!("Seed {seed}. To get this deal again: cargo run -- {seed}");
    seed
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
            HISTORY.with_borrow_mut(|history| history.stage = Stage::Dealing);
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
    let whole = STATE.with_borrow_mut(|state| {
        state.size = ivec2(width, height).as_vec2();
        state.shows_lesson = env::args_os().any(|word| word == LESSON);
        state.whole_size().as_ivec2()
    });
    let mut conf = macroquad::conf::Conf::from(Conf {
        window_title: title.to_string(),
        window_width: whole.x,
        window_height: whole.y,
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
        drop(panic::take_hook()); // From here on, a panic is the game's own.
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            print(panic);
            note_crash(panic);
        }));
        STATE.with_borrow_mut(|state| {
            state.subscriber = register_input_subscriber();
            state.fit();
        });
        let mut game = pin!(game);
        let has_crashed = poll_fn(|context| {
            let polled = catch_unwind(AssertUnwindSafe(|| game.as_mut().poll(context)));
            polled.map_or(Poll::Ready(true), |poll| poll.map(|()| false))
        });
        if has_crashed.await {
            stay_open().await;
        }
    });
}

fn note_crash(panic: &PanicHookInfo) {
    let text = trouble::crash(panic, HISTORY.with_borrow(|history| history.stage));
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
    let draw = |moments_before| {
        draw_moment(moments_before);
        draw_panel();
        STATE.with_borrow_mut(State::fit); // This sends the drawing to the screen.
    };
    clear_background(PAPER);
    draw_panel();
    STATE.with_borrow_mut(State::fit);
    if [1, 0].map(|before| catch_unwind(|| draw(before)))[1].is_err() {
        catch_unwind(|| draw(1)).unwrap_or_else(|_| draw_panel());
    }
}

fn draw_moment(moments_before: usize) {
    let size = STATE.with_borrow(|state| state.size);
    draw_rectangle(0.0, 0.0, size.x, size.y, PAPER);
    lesson::draw_board(moments_before);
}

fn draw_panel() {
    STATE.with_borrow_mut(|state| {
        if state.shows_lesson {
            state.fit(); // The game may have set a camera of its own.
            let (corner, crash) = (state.panel_corner(), state.crash.as_deref());
            HISTORY.with_borrow(|history| match crash {
                Some(_) if ON_A_PAGE => panel::draw(corner, history, None),
                _ => {
                    let note = trouble::unwritten().map(|text| (text, panel::MARKED));
                    panel::draw(
                        corner,
                        history,
                        crash.map(|text| (text.into(), panel::ALARM)).or(note),
                    );
                    panel::draw_buttons(corner, history);
                }
            });
        }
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
    let place = STATE.with_borrow(|state| state.click)?;
    HISTORY.with_borrow_mut(|history| history.hear_click(place));
    Some(place.into())
}

/// Shows a "Play again" button in this frame, and tells whether it has been clicked.
pub fn play_again() -> bool {
    STATE.with_borrow_mut(|state| {
        let is_clicked = state.click.is_some_and(|place| state.new_game_button().contains(place));
        state.offers_new_game = !is_clicked;
        is_clicked
    })
}

/// Call this in every frame in which something moves by itself, or waits for a clock.
pub fn stay_awake() {
    STATE.with_borrow_mut(State::wake);
}

/// Shows what has been drawn, and waits until it is time to draw again.
pub async fn next_frame() {
    if HISTORY.with_borrow(|history| history.past.is_some()) {
        draw_moment(0);
    } else if STATE.with_borrow(|state| state.offers_new_game) {
        panel::button(STATE.with_borrow(State::new_game_button), "Play again", true);
    }
    draw_panel();
    wait_for_frame().await;
}

async fn wait_for_frame() {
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
        repeat_all_miniquad_input(state, state.subscriber);
        state.click = state.waiting_clicks.pop_front().filter(|&place| {
            state.wake();
            !state.lesson_takes(place)
        });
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

    fn new_game_button(&self) -> Rect {
        Rect::new(self.size.x - 150.0, self.size.y - 52.0, 130.0, 44.0)
    }

    fn show_lesson(&mut self, is_shown: bool) {
        let is_change = self.shows_lesson != is_shown;
        self.shows_lesson = is_shown;
        HISTORY.with_borrow_mut(|history| history.past = None);
        if is_change && !ON_A_PAGE {
            let whole = self.whole_size().as_uvec2();
            miniquad::window::set_window_size(whole.x, whole.y);
        }
        self.wake();
        self.fit();
    }

    /// While an earlier board is shown, a click on it only leads back to the game.
    fn lesson_takes(&self, place: Vec2) -> bool {
        let corner = self.panel_corner();
        HISTORY.with_borrow_mut(|history| {
            if !(self.shows_lesson && place.cmpge(corner).all()) {
                return history.past.take().is_some();
            }
            let clicked = panel::buttons(corner).into_iter().find(|(rect, _)| rect.contains(place));
            history.step(clicked.map_or(0, |(_, by)| by));
            true
        })
    }

    /// Beside the game, or under it on a page that is tall.
    fn panel_corner(&self) -> Vec2 {
        if ON_A_PAGE && self.real_size.y > self.real_size.x {
            vec2((self.size.x - panel::SIZE.x).max(0.0) / 2.0, self.size.y)
        } else {
            vec2(self.size.x, 0.0)
        }
    }

    fn whole_size(&self) -> Vec2 {
        if self.shows_lesson { self.size.max(self.panel_corner() + panel::SIZE) } else { self.size }
    }

    /// Real pixels for each of the game's.
    fn scale(&self) -> f32 {
        (self.real_size / self.whole_size()).min_element()
    }

    /// Makes the picture as large as fits, in the middle of the window.
    fn fit(&mut self) {
        let real_size = Vec2::from(miniquad::window::screen_size()).max(Vec2::ONE);
        if real_size != self.real_size {
            self.real_size = real_size;
            self.wake();
        }
        let zoom = 2.0 * self.scale() / real_size;
        set_camera(&Camera2D { target: self.whole_size() / 2.0, zoom, ..Default::default() });
    }
}

impl EventHandler for State {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            let from_middle = (vec2(x, y) - self.real_size / 2.0) / self.scale();
            self.waiting_clicks.push_back(self.whole_size() / 2.0 + from_middle);
        }
        self.wake();
    }

    fn mouse_motion_event(&mut self, _x: f32, _y: f32) {
        self.wake();
    }

    fn key_down_event(&mut self, key: KeyCode, _held: KeyMods, is_repeat: bool) {
        let step = |by| HISTORY.with_borrow_mut(|history| history.step(by));
        match key {
            KeyCode::L if !is_repeat => self.show_lesson(!self.shows_lesson),
            KeyCode::Left if self.shows_lesson => step(-1),
            KeyCode::Right if self.shows_lesson => step(1),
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
