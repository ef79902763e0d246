//! Finds the assignment's column among those of the whole course.

use std::fmt::{self, Display, Formatter};

use crate::grade::sheets::table::Table;
use crate::grade::sheets::words::words;

/// They may stand beside the game's title in a heading, as in "Lab 3: Memory".
const FILLERS: [&str; 8] = ["a", "assignment", "game", "homework", "hw", "lab", "project", "the"];

pub struct WantedColumn<'a> {
    /// From `--column`.
    pub heading: Option<&'a str>,
    /// The game's.
    pub title: &'a str,
}

/// A column that takes marks.
pub struct Assignment<'a> {
    pub column: usize,
    /// Its heading, without what the service adds.
    pub name: &'a str,
    /// As it is written there.
    pub points_possible: &'a str,
}

pub struct NoColumn {
    wanted: Option<String>,
    choices: Vec<String>,
}

impl WantedColumn<'_> {
    pub fn choose<'a>(
        &self,
        table: &Table,
        assignments: &'a [Assignment<'a>],
    ) -> Result<&'a Assignment<'a>, NoColumn> {
        let fitting: Vec<&Assignment> =
            assignments.iter().filter(|assignment| self.fits(table, assignment)).collect();
        if let [only] = fitting[..] {
            return Ok(only);
        }
        let choices = assignments.iter().map(|one| format!("\"{}\"", table.heading(one.column)));
        Err(NoColumn { wanted: self.heading.map(String::from), choices: choices.collect() })
    }

    fn fits(&self, table: &Table, assignment: &Assignment) -> bool {
        let Some(wanted) = self.heading.map(words) else {
            return without_fillers(assignment.name) == without_fillers(self.title);
        };
        wanted == words(assignment.name) || wanted == words(table.heading(assignment.column))
    }
}

fn without_fillers(name: &str) -> String {
    let words = words(&name.replace(|letter: char| letter.is_ascii_digit(), " "));
    words.into_iter().filter(|word| !FILLERS.contains(&word.as_str())).collect()
}

impl Display for NoColumn {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        if self.choices.is_empty() {
            return write!(out, "has no column that takes points");
        }
        match &self.wanted {
            Some(wanted) => write!(out, "has no one column headed \"{wanted}\"")?,
            None => write!(out, "has no one column for this game")?,
        }
        write!(out, ": give --column one of {}", self.choices.join(", "))
    }
}
