//! Takes a name apart.

use std::sync::OnceLock;

use regex_lite::Regex;

/// A regular expression for a whole name, with `N` groups.
pub struct Pattern<const N: usize>(&'static str, OnceLock<Regex>);

impl<const N: usize> Pattern<N> {
    pub const fn new(pattern: &'static str) -> Self {
        Self(pattern, OnceLock::new())
    }

    /// A group that took no part is empty.
    pub fn parts<'a>(&self, name: &'a str) -> Option<[&'a str; N]> {
        let whole = || Regex::new(&format!("(?s)^(?:{})$", self.0)).expect("the pattern is valid");
        let groups = self.1.get_or_init(whole).captures(name)?;
        Some(std::array::from_fn(|index| groups.get(index + 1).map_or("", |part| part.as_str())))
    }
}
