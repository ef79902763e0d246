//! The process that runs one check. It watches its own time, so it ends even if its parent has gone.

use std::io::{Write, stderr, stdout};
use std::process::exit;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use super::memory_cap::{MOST_BYTES, OUT_OF_MEMORY, bytes_in_use};
use crate::check::Game;
use crate::outcome::ATTEMPT;
use crate::telling;

/// The limit is on each call, so that an honest answer that prints a lot still passes.
const TIME_FOR_A_CALL: Duration = Duration::from_secs(3);
const TIME_FOR_A_CHECK: Duration = Duration::from_secs(120);
/// A check makes hundreds of calls, so with many as long as this, it would not end in time.
const SLOW_CALL: Duration = Duration::from_millis(333);
const TIME_FOR_SLOW_CALLS: Duration = Duration::from_secs(4);

// Exit codes that a student is unlikely to choose.
pub const ENDLESS: i32 = 171;
pub const SLOW: i32 = 172;

/// Tells a child which check it is to run.
pub const CHECK_VARIABLE: &str = "CHECK_TO_RUN_IN_THIS_PROCESS";
/// Messages to the parent go among what the student prints. No text can hold this byte.
pub const MESSAGE_EDGE: u8 = 0xFF;

static ATTEMPTS: AtomicUsize = AtomicUsize::new(0);

pub fn run(game: &'static dyn Game, index: usize) -> ! {
    thread::spawn(move || telling::run(tell_parent, || game.run(index)));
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

fn tell_parent(message: &[u8]) {
    send(stdout(), message);
    if message[0] != ATTEMPT {
        exit(0);
    }
    ATTEMPTS.fetch_add(1, Relaxed);
    send(stderr(), &[ATTEMPT]);
}

fn send(mut stream: impl Write, message: &[u8]) {
    let framed = [&[MESSAGE_EDGE], message, &[MESSAGE_EDGE]].concat();
    if stream.write_all(&framed).and_then(|()| stream.flush()).is_err() {
        exit(0);
    }
}
