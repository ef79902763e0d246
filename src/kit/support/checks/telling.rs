//! Tells whoever runs a check how it goes. `Message::read` reads what this writes.

use std::cell::Cell;
use std::panic::{self, PanicHookInfo};

use crate::outcome::{ATTEMPT, BETWEEN_FIELDS, CRASHED, FAILED, Failure, Outcome, PASSED, UNSEEN};

/// What macroquad and miniquad panic with when they have no window.
const NO_WINDOW: [&str; 2] = ["THREAD_ID.is_some()", "NATIVE_DISPLAY"];

thread_local! {
    static LISTENER: Cell<fn(&[u8])> = const { Cell::new(|_| {}) };
    /// The `tried` and `expected` of the attempt that has not returned yet.
    static UNDER_WAY: Cell<Option<[String; 2]>> = const { Cell::new(None) };
    pub static IS_DRAWING: Cell<bool> = const { Cell::new(false) };
    pub static HAS_DRAWN_A_PICTURE: Cell<bool> = const { Cell::new(false) };
}

/// Runs `check`. `listener` hears of each attempt beforehand, since it may never return.
pub fn run(listener: fn(&[u8]), check: impl FnOnce() -> Outcome) {
    LISTENER.set(listener);
    panic::set_hook(Box::new(move |panic| listener(&crash(panic))));
    HAS_DRAWN_A_PICTURE.set(false);
    let outcome = match check() {
        // What a picture shows, or lets through, may be just what the check has missed.
        Outcome::Failed(Failure { got, .. }) if HAS_DRAWN_A_PICTURE.get() => unseen(&format!(
            "they cannot look inside a PNG file, and with a plain rectangle in its place, {got}"
        )),
        outcome => outcome,
    };
    listener(&ended(outcome));
}

/// Calls a function of the student's.
pub fn attempt<T>(tried: &str, expected: &str, hint: &str, yours: impl FnOnce() -> T) -> T {
    LISTENER.get()(&message(ATTEMPT, &[tried, "", expected, hint]));
    UNDER_WAY.set(Some([tried.into(), expected.into()]));
    let answer = yours();
    UNDER_WAY.set(None);
    answer
}

pub fn unseen(reason: &str) -> Outcome {
    Outcome::Unseen(format!(
        "The checks cannot see this picture: {reason}. Play the game to see it."
    ))
}

fn message(kind: u8, fields: &[&str]) -> Vec<u8> {
    let fields: Vec<&[u8]> = fields.iter().map(|field| field.as_bytes()).collect();
    [vec![kind], fields.join(&BETWEEN_FIELDS)].concat()
}

fn ended(outcome: Outcome) -> Vec<u8> {
    match outcome {
        Outcome::Passed => message(PASSED, &[]),
        Outcome::Unseen(reason) => message(UNSEEN, &[&reason]),
        Outcome::Failed(Failure { tried, got, expected, hint, picture }) => {
            message(FAILED, &[&tried, &got, &expected, &hint, &picture.unwrap_or_default()])
        }
    }
}

fn crash(panic: &PanicHookInfo) -> Vec<u8> {
    let owned = panic.payload().downcast_ref::<String>().map(String::as_str);
    let text = owned.or(panic.payload().downcast_ref::<&str>().copied()).unwrap_or("a panic");
    let text: String = text.replace('\n', " ").chars().take(300).collect();
    match UNDER_WAY.take() {
        None => return ended(Outcome::Unseen(format!("The check itself has failed ({text})."))),
        Some(attempt) if NO_WINDOW.iter().any(|sign| text.contains(sign)) => {
            return ended(without_a_window(attempt));
        }
        Some(_) => {}
    }
    let (file, line) = panic.location().map_or(("", 0), |place| (place.file(), place.line()));
    // The student's files are mounted from support/.
    match file.replace('\\', "/").trim_start_matches("support/../") {
        own if own.starts_with("src/") => message(CRASHED, &[&text, own, &line.to_string()]),
        _ => message(CRASHED, &[&text]),
    }
}

fn without_a_window([tried, expected]: [String; 2]) -> Outcome {
    if IS_DRAWING.get() {
        return unseen(
            "draw_board uses something that needs a real window, \
             such as a texture, a mesh, a camera, a font or get_frame_time",
        );
    }
    let got = "a call to macroquad that needs a real window".into();
    let hint =
        "This function has all that it needs in its parameters. Leave the window to main.rs.";
    Outcome::Failed(Failure { tried, got, expected, hint: hint.into(), picture: None })
}
