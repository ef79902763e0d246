//! A file of code, with what it takes to tell what it is.

use std::collections::BTreeSet;

use super::entry::Entry;
use crate::grade::source::reference::{REFERENCES, Reference};
use crate::grade::source::tokens::{Token, code, words};

pub struct Candidate<'a> {
    pub entry: &'a Entry,
    pub text: &'a str,
    /// Its own name, in lower case.
    pub name: String,
    pub words: BTreeSet<String>,
    functions: BTreeSet<&'a str>,
}

impl<'a> Candidate<'a> {
    pub fn of((entry, text): &'a (Entry, String)) -> Self {
        let tokens: Vec<Token> = code(text).collect();
        let functions = tokens.windows(2).filter(|pair| pair[0].text == "fn");
        let functions = functions.map(|pair| pair[1].text.trim_start_matches("r#")).collect();
        Self { entry, text, name: entry.name().to_lowercase(), words: words(text), functions }
    }

    /// The game whose own folder it stands in, and the path of that project.
    pub fn project(&self) -> Option<(&'static Reference, &'a [String])> {
        let [root @ .., src, folder, _] = &self.entry.path[..] else { return None };
        let is_in = |solution: &&Reference| src == "src" && folder == solution.kit.module;
        Some((REFERENCES.iter().find(is_in)?, root))
    }

    /// How many of the step functions of a kit's file it holds, and whether that is most of them.
    pub fn holds(&self, solution: &Reference, file: usize) -> (usize, bool) {
        let wanted = solution.functions.iter().filter(|function| function.file == file);
        let held = wanted.clone().filter(|one| self.functions.contains(one.name.as_str())).count();
        (held, 2 * held > wanted.count())
    }

    /// Which of a kit's files it is. What it holds says more than its name.
    pub fn role(&self, solution: &Reference) -> Option<usize> {
        if self.project().is_some_and(|(own, _)| own.kit.name != solution.kit.name) {
            return None;
        }
        let by_content = (0..solution.files.len()).filter_map(|file| {
            let (held, is_most) = self.holds(solution, file);
            let is_named = self.name.contains(solution.files[file].stem());
            (held > 0 && (is_named || is_most)).then_some((is_named, held, file))
        });
        let by_name = || (0..solution.files.len()).find(|&file| self.is_named(solution, file));
        by_content.max().map(|(_, _, file)| file).or_else(by_name)
    }

    /// Whether it has the name of a kit's file, but for what a service or an editor adds.
    pub fn is_named(&self, solution: &Reference, file: usize) -> bool {
        self.entry.is_code() && module_of(&self.name) == solution.files[file].stem()
    }
}

/// `board` for `board.rs`, `board-1.rs` or `board (2).rs.txt`.
pub fn module_of(name: &str) -> &str {
    let stem = name.split('.').next().unwrap_or(name);
    let unnumbered = stem.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == ')');
    unnumbered.strip_suffix(['-', '(']).map_or(stem, str::trim_end)
}
