//! Takes a name apart.

use std::sync::OnceLock;

use regex_lite::Regex;

/// A regular expression for a whole name, with `N` groups. It is compiled when it is first used.
pub struct Pattern<const N: usize> {
    text: &'static str,
    regex: OnceLock<Regex>,
}

impl<const N: usize> Pattern<N> {
    pub const fn new(text: &'static str) -> Self {
        Self { text, regex: OnceLock::new() }
    }

    /// A group that took no part is empty.
    pub fn parts<'a>(&self, name: &'a str) -> Option<[&'a str; N]> {
        let groups = self.regex.get_or_init(|| self.compile()).captures(name)?;
        Some(std::array::from_fn(|index| groups.get(index + 1).map_or("", |part| part.as_str())))
    }

    fn compile(&self) -> Regex {
        Regex::new(&format!("(?s)^(?:{})$", self.text)).expect("the pattern is valid")
    }
}
