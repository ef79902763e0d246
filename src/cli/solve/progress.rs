//! Shows that long work is going on.

use std::io::Write;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread;
use std::time::{Duration, Instant};

const QUIET_AT_FIRST: Duration = Duration::from_secs(1);
const BETWEEN_LINES: Duration = Duration::from_millis(250);

/// Keeps `state` on one line of the terminal while `work` runs, and wipes it at the end.
pub fn with_progress<R>(
    terminal: Option<impl Write + Send>,
    state: impl Fn() -> String + Send,
    work: impl FnOnce() -> R,
) -> R {
    let Some(terminal) = terminal else { return work() };
    let (working, finished) = channel();
    thread::scope(|scope| {
        // The work matters more than its progress, so it goes on if no thread can be had.
        let _ = thread::Builder::new().spawn_scoped(scope, || show(terminal, state, finished));
        let _dropped_at_the_end = working;
        work()
    })
}

/// Goes on until the sender of `finished` is dropped.
fn show(mut terminal: impl Write, state: impl Fn() -> String, finished: Receiver<()>) {
    let began = Instant::now();
    let mut wait = QUIET_AT_FIRST;
    let mut width = 0;
    while finished.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
        let line = format!("{}, {} s", state(), began.elapsed().as_secs());
        width = line.len().max(width);
        let _ = write!(terminal, "\r{line:width$}");
        wait = BETWEEN_LINES;
    }
    if width > 0 {
        let _ = write!(terminal, "\r{:width$}\r", "");
    }
}
