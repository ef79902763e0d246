//! The process that runs one check. It watches its own time, so it ends even if its parent has gone.

use std::io::{Write, stderr, stdout};
use std::panic::{self, PanicHookInfo};
use std::process::exit;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use super::memory_cap::{MOST_BYTES, OUT_OF_MEMORY, bytes_in_use};
use crate::check::{Attempt, Game, listen};
use crate::outcome::{Failure, Outcome};

/// The limit is on each call, so that an honest answer that prints a lot still passes.
const TIME_FOR_A_CALL: Duration = Duration::from_secs(3);
const TIME_FOR_A_CHECK: Duration = Duration::from_secs(120);
/// A check makes hundreds of calls, so with many as long as this, it would not end in time.
const SLOW_CALL: Duration = Duration::from_millis(333);
const TIME_FOR_SLOW_CALLS: Duration = Duration::from_secs(4);

// Exit codes that a student is unlikely to choose.
pub const ENDLESS: i32 = 171;
pub const SLOW: i32 = 172;

// Messages to the parent go among what the student prints. No text can hold these two bytes.
pub const MESSAGE_EDGE: u8 = 0xFF;
pub const BETWEEN_FIELDS: u8 = 0xFE;

static ATTEMPTS: AtomicUsize = AtomicUsize::new(0);

pub fn run(game: &'static dyn Game, index: usize) -> ! {
    panic::set_hook(Box::new(|crash| {
        send(stdout(), &["crash", &describe(crash)]);
        exit(0);
    }));
    let check = move || {
        listen(announce);
        match game.run(index) {
            Outcome::Passed => send(stdout(), &["passed"]),
            Outcome::Unseen(reason) => send(stdout(), &["unseen", &reason]),
            Outcome::Failed(Failure { tried, got, expected, hint, picture }) => {
                let picture = picture.unwrap_or_default();
                send(stdout(), &["failed", &tried, &got, &expected, &hint, &picture]);
            }
        }
        exit(0);
    };
    thread::spawn(check);
    exit(watch())
}

/// Waits until the check has overrun, and returns the exit code that says how.
fn watch() -> i32 {
    let start = Instant::now();
    // How many attempts had begun at the start of this call, and when that was.
    let mut call = (0, start);
    // Quick calls pay this back, so that a busy machine's pauses do not add up.
    let mut in_slow_calls = Duration::ZERO;
    while start.elapsed() < TIME_FOR_A_CHECK && in_slow_calls < TIME_FOR_SLOW_CALLS {
        thread::sleep(Duration::from_millis(50));
        let (attempts, taken) = (ATTEMPTS.load(Relaxed), call.1.elapsed());
        if attempts != call.0 {
            call = (attempts, Instant::now());
            in_slow_calls = if taken > SLOW_CALL {
                in_slow_calls + taken
            } else {
                in_slow_calls.saturating_sub(taken)
            };
        } else if taken > TIME_FOR_A_CALL {
            return if bytes_in_use() > MOST_BYTES / 8 { OUT_OF_MEMORY } else { ENDLESS };
        }
    }
    SLOW
}

fn announce(attempt: &Attempt) {
    ATTEMPTS.fetch_add(1, Relaxed);
    send(stdout(), &["attempt", attempt.tried, attempt.expected, attempt.hint]);
    send(stderr(), &["attempt"]);
}

fn send(mut stream: impl Write, fields: &[&str]) {
    let fields: Vec<&[u8]> = fields.iter().map(|field| field.as_bytes()).collect();
    let message = [&[MESSAGE_EDGE], &fields.join(&BETWEEN_FIELDS)[..], &[MESSAGE_EDGE]].concat();
    if stream.write_all(&message).and_then(|()| stream.flush()).is_err() {
        exit(0);
    }
}

/// The panic's message, and its line if that is one of the student's.
fn describe(crash: &PanicHookInfo) -> String {
    let payload = crash.payload();
    let text = payload.downcast_ref::<String>().map(String::as_str);
    let message = text.or(payload.downcast_ref::<&str>().copied()).unwrap_or("a panic");
    let message: String = message.replace('\n', " ").chars().take(300).collect();
    let place =
        crash.location().map(|it| format!("{}, line {}", it.file().replace('\\', "/"), it.line()));
    match place.as_ref().and_then(|place| place.split_once("/../src/")) {
        Some((_, place)) => format!("{message} (src/{place})"),
        None => message,
    }
}
