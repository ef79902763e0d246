//! The words after `cargo test`.

use crate::check::Check;

/// The options of Rust's own tests that are followed by a value, and that make no difference here.
const IGNORED_WITH_A_VALUE: [&str; 5] =
    ["--test-threads", "--color", "--format", "--logfile", "-Z"];

/// How much is reported.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum View {
    #[default]
    Whole,
    /// `--first`, for `cargo steps`: the first step that fails.
    First,
    /// `--points`: what every check earns.
    Points,
    /// `--json`, for `cargo hand-in` and `cargo live`: all of it, as data.
    Json,
}

#[derive(Default)]
pub struct Request {
    pub view: View,
    names: Vec<String>,
    skipped: Vec<String>,
    is_exact: bool,
    pub only_lists: bool,
    pub shows_printing: bool,
}

impl Request {
    pub fn new(mut words: impl Iterator<Item = String>) -> Self {
        let mut request = Self::default();
        while let Some(word) = words.next() {
            match word.as_str() {
                "--exact" => request.is_exact = true,
                "--first" => request.view = View::First,
                "--points" => request.view = View::Points,
                "--json" => request.view = View::Json,
                "--list" => request.only_lists = true,
                "--nocapture" | "--no-capture" | "--show-output" => request.shows_printing = true,
                "--skip" => request.skipped.extend(words.next()),
                option if IGNORED_WITH_A_VALUE.contains(&option) => drop(words.next()),
                option if option.starts_with('-') => {
                    request.skipped.extend(option.strip_prefix("--skip=").map(String::from));
                }
                _ => request.names.push(word),
            }
        }
        request
    }

    /// `cargo test step_1` is about that step alone.
    pub fn may_want_own_tests(&self) -> bool {
        let is_no_step = |name: &String| step_named(name).is_none();
        self.view == View::Whole && (self.names.is_empty() || self.names.iter().any(is_no_step))
    }

    pub fn wants(&self, check: &Check) -> bool {
        let matches = |name: &String| match step_named(name) {
            _ if self.is_exact => check.test_name() == *name,
            Some(step) => check.step == step,
            None => check.test_name().contains(name.as_str()) || check.function == name,
        };
        (self.names.is_empty() || self.names.iter().any(matches))
            && !self.skipped.iter().any(matches)
    }
}

/// The 3 of `step_3`, `step3`, `Step-3` or `3`.
fn step_named(name: &str) -> Option<usize> {
    name.to_lowercase().trim_start_matches("step").trim_matches(['_', '-', ' ']).parse().ok()
}
