//! A student's files, and what can be said about a line of them.

use serde::{Deserialize, Serialize};

use super::source::fingerprint::fingerprint;
use super::source::solution::Solution;

pub struct Work {
    pub solution: &'static Solution,
    /// In the order of `solution.files`.
    pub files: Vec<Option<String>>,
}

/// Something said about the code, by the compiler or by us.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    /// The file, and the line counted from 1.
    pub place: Option<(usize, usize)>,
    pub text: String,
}

impl Work {
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(|file| file.as_deref().unwrap_or_default())
    }

    pub fn fingerprint(&self) -> u64 {
        fingerprint(self.texts())
    }

    /// Such as `board.rs, line 12: expected an expression`.
    pub fn placed(&self, remark: &Remark) -> String {
        let place = |(file, line): (usize, usize)| {
            format!("{}, line {line}: ", self.solution.files[file].name)
        };
        remark.place.map(place).unwrap_or_default() + &remark.text
    }
}

impl Remark {
    pub fn at(file: usize, line: usize, text: impl Into<String>) -> Self {
        Self { place: Some((file, line)), text: text.into() }
    }

    pub fn general(text: impl Into<String>) -> Self {
        Self { place: None, text: text.into() }
    }
}

/// The first few of a list, and how many more there are.
pub fn some_of(list: &[impl AsRef<str>], between: &str) -> String {
    const MOST: usize = 5;
    let first: Vec<&str> = list.iter().take(MOST).map(AsRef::as_ref).collect();
    match list.len().saturating_sub(MOST) {
        0 => first.join(between),
        more => format!("{} (and {more} more)", first.join(between)),
    }
}
