//! Says in the terminal that a frame does not end. The window itself can then show nothing.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::layout::ON_A_PAGE;
use super::lesson::Stage;
use super::trouble;

const PATIENCE: Duration = Duration::from_secs(3);
const BETWEEN_LOOKS: Duration = Duration::from_millis(500);

/// When the game's code began this frame, for as long as it runs.
static BUSY_SINCE: Mutex<Option<Instant>> = Mutex::new(None);

/// A page has no threads, and so no watchdog.
pub fn start() {
    if !ON_A_PAGE {
        thread::spawn(watch);
    }
}

pub fn resume() {
    if !ON_A_PAGE {
        *busy_since() = Some(Instant::now());
    }
}

pub fn pause() {
    *busy_since() = None;
}

fn busy_since() -> MutexGuard<'static, Option<Instant>> {
    BUSY_SINCE.lock().unwrap_or_else(PoisonError::into_inner)
}

fn watch() {
    let mut reported = None;
    loop {
        thread::sleep(BETWEEN_LOOKS);
        let since = *busy_since();
        if since != reported && since.is_some_and(|since| since.elapsed() > PATIENCE) {
            eprintln!("\n{}", trouble::endless_loop(Stage::now(), PATIENCE.as_secs()));
            reported = since;
        }
    }
}
