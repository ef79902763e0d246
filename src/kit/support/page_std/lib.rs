//! Rust's `std` as a game sees it on a page, where the real one crashes if it is asked the time.

pub mod time;

// A name that is given outright takes the place of the same name from a `*`.
pub use std::*;

pub mod thread {
    pub use std::thread::*;

    use crate::time::{Duration, Instant};

    /// A page cannot sleep, so this watches the clock.
    pub fn sleep(time: Duration) {
        let start = Instant::now();
        while start.elapsed() < time {}
    }
}
