//! What the page shows. The builds and the checks change it, and the server hands it out.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde_json::{Value, json};

use crate::compiler::Problem;

/// A build that a page can run.
pub struct Game {
    pub wasm: Vec<u8>,
    /// miniquad's `js/gl.js`.
    pub loader: String,
    /// The place of each of the student's functions, by its index in the wasm.
    pub functions: Value,
    /// What the game may load, such as `assets/1.png`.
    pub assets: Vec<String>,
    /// If it does not, a key is no move.
    pub reads_keys: bool,
}

#[derive(Default)]
pub struct State {
    /// It grows with each change.
    pub version: u64,
    /// The version at the last save.
    pub save: u64,
    pub is_building: bool,
    /// The last game that compiled, and the save that it came from.
    pub game: Option<(u64, Arc<Game>)>,
    pub problems: Vec<Problem>,
    pub has_steps: bool,
    /// The checks' last report, and the save that it is about.
    pub checks: Option<(u64, Value)>,
}

impl State {
    pub fn to_json(&self, title: &str) -> Value {
        let game = self.game.as_ref().map(|(save, game)| {
            json!({ "id": save, "functions": game.functions, "assets": game.assets, "readsKeys": game.reads_keys })
        });
        json!({
            "title": title,
            "version": self.version,
            "isBuilding": self.is_building,
            "game": game,
            "errors": problems_to_json(self.problems.iter().filter(|it| it.is_error)),
            "warnings": problems_to_json(self.problems.iter().filter(|it| !it.is_error)),
            "hasSteps": self.has_steps,
            "checks": self.checks.as_ref().map(|(_, report)| report),
            "areChecksNew": self.checks.as_ref().is_some_and(|(save, _)| *save == self.save),
        })
    }
}

pub fn problems_to_json<'a>(problems: impl IntoIterator<Item = &'a Problem>) -> Value {
    let mut list = Vec::new();
    for Problem { file, line, advice, rustc, .. } in problems {
        let (words, mended) = advice.map(|advice| (advice.words, advice.mended)).unzip();
        list.push(
            json!({ "file": file, "line": line, "words": words, "mended": mended, "rustc": rustc }),
        );
    }
    list.into()
}

pub struct SharedState {
    state: Mutex<State>,
    changed: Condvar,
}

impl SharedState {
    pub fn new(has_steps: bool) -> Self {
        // A page that an earlier `cargo live` left open must not take this state for its own.
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let version = now.as_millis() as u64;
        let state = State { version, has_steps, is_building: true, ..State::default() };
        Self { state: Mutex::new(state), changed: Condvar::new() }
    }

    pub fn read(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn change(&self, change: impl FnOnce(&mut State)) {
        let mut state = self.read();
        state.version += 1;
        change(&mut state);
        self.changed.notify_all();
    }

    /// Waits until it differs from the version `seen`, but no longer than `most`.
    pub fn read_after(&self, seen: u64, most: Duration) -> MutexGuard<'_, State> {
        let waited = self.changed.wait_timeout_while(self.read(), most, |it| it.version == seen);
        waited.unwrap_or_else(PoisonError::into_inner).0
    }
}
