//! Each game has one table of options. It feeds the command line, the URL, the sheet and the save.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::ui::text::{count, listed, quoted};

/// One entry of a table.
pub struct Spec {
    pub name: &'static str,
    pub alias: Option<&'static str>,
    /// In the Options sheet.
    pub label: &'static str,
    /// In `--help`, as in `--seed N`.
    pub placeholder: &'static str,
    /// For `--help`, where the allowed values do not say enough.
    pub help: &'static str,
    pub kind: Kind,
    pub default: &'static str,
}

pub enum Kind {
    Number(RangeInclusive<u64>),
    Words(&'static [&'static str]),
    /// Rows by columns, and a check of how many cells that makes.
    Size(RangeInclusive<u64>, fn(u64) -> Result<(), String>),
    Seed,
    /// On or off. It is no part of the game, so neither the sheet nor the save has it.
    Switch,
    /// A switch that a link cannot set.
    Printing,
}

pub const SEED: Spec = Spec {
    help: "The same seed always gives the same game",
    ..Spec::new("seed", "Seed", "N", Kind::Seed, "random")
};
pub const LESSON: Spec =
    Spec::switch("lesson", Kind::Switch, "Open the panel that shows how the game works");
pub const PRINT_BOARD: Spec =
    Spec::switch("print-board", Kind::Printing, "Print the signed numbers after every change");
pub const NARRATE: Spec =
    Spec::switch("narrate", Kind::Printing, "Print what a screen reader should hear");

type Text = &'static str;

impl Spec {
    pub const fn new(
        name: Text,
        label: Text,
        placeholder: Text,
        kind: Kind,
        default: Text,
    ) -> Self {
        Self { name, alias: None, label, placeholder, help: "", kind, default }
    }

    const fn switch(name: Text, kind: Kind, help: Text) -> Self {
        Self { help, ..Self::new(name, "", "", kind, "") }
    }

    pub fn is_called(&self, name: &str) -> bool {
        self.name == name || self.alias == Some(name)
    }

    pub fn is_switch(&self) -> bool {
        matches!(self.kind, Kind::Switch | Kind::Printing)
    }

    /// The value in its one spelling, or `None` for a switch that is off.
    /// The error ends a sentence that begins with the option and its value.
    fn check(&self, text: &str) -> Result<Option<String>, String> {
        Ok(Some(match &self.kind {
            Kind::Number(range) => number(text, range.clone())?.to_string(),
            Kind::Seed => number(text, 0..=u64::MAX)?.to_string(),
            Kind::Words(words) => words[choice(text, words)?].to_owned(),
            Kind::Size(sides, check_cells) => {
                let parts = text.split_once(['x', 'X', '×', '*', ',']).or(text.split_once("by"));
                let (rows, columns) = parts.or(text.split_once(' ')).unwrap_or((text, text));
                let sides_read = [rows, columns].map(|side| number(side.trim(), sides.clone()));
                let [Ok(rows), Ok(columns)] = sides_read else {
                    let (like, least, most) = (self.default, sides.start(), sides.end());
                    return Err(format!("must be like {like}, with sides from {least} to {most}"));
                };
                check_cells(rows * columns)?;
                format!("{rows}x{columns}")
            }
            Kind::Switch | Kind::Printing => {
                let is_on = text.is_empty() || choice(text, &["true", "false", "1", "0"])? % 2 == 0;
                return Ok(is_on.then(String::new));
            }
        }))
    }

    pub fn help_line(&self) -> String {
        let allowed = match &self.kind {
            _ if self.is_switch() => return self.help.to_owned(),
            Kind::Number(range) => format!("{} to {}", range.start(), range.end()),
            Kind::Words(words) => listed(words, "or"),
            _ => String::new(),
        };
        format!("{}{allowed} [default: {}]", self.help, self.default)
    }

    /// "4 x 4", "solo", "6 colours", "seed 7".
    pub fn describe(&self, value: &str) -> String {
        let noun = self.label.to_lowercase();
        match self.kind {
            Kind::Number(_) => count(value.parse().unwrap_or(0), noun.trim_end_matches('s'), &noun),
            Kind::Size(..) => value.replace('x', " x "),
            Kind::Seed => format!("{noun} {value}"),
            _ => value.to_owned(),
        }
    }
}

/// The values that have been chosen, as they would be typed. Each has been checked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options(BTreeMap<String, String>);

impl Options {
    /// The error is a sentence that begins with `name`: the option as the user knows it.
    pub fn set(&mut self, spec: &Spec, name: &str, value: &str) -> Result<(), String> {
        match spec.check(value.trim()).map_err(|why| format!("{name} {} {why}.", quoted(value)))? {
            Some(value) => self.0.insert(spec.name.into(), value),
            None => self.0.remove(spec.name),
        };
        Ok(())
    }

    pub fn has(&self, spec: &Spec) -> bool {
        self.0.contains_key(spec.name)
    }

    pub fn without(mut self, spec: &Spec) -> Self {
        self.0.remove(spec.name);
        self
    }

    /// Every value that sets up a game: the chosen ones, or else the defaults.
    pub fn completed(&self, table: &[Spec], spare_seed: u64) -> Self {
        let mut all = self.texts(table.iter().filter(|spec| !spec.is_switch()));
        if let Some(seed) = all.get_mut(SEED.name).filter(|_| !self.has(&SEED)) {
            *seed = spare_seed.to_string();
        }
        Self(all)
    }

    /// The values of these options, by name.
    pub fn texts<'a>(&self, specs: impl Iterator<Item = &'a Spec>) -> BTreeMap<String, String> {
        // `collect` would put a sort in the page.
        let mut texts = BTreeMap::new();
        texts.extend(specs.map(|spec| (spec.name.to_owned(), self.text(spec).to_owned())));
        texts
    }

    /// The chosen values as a link's query, in one spelling.
    pub fn link(&self, table: &[Spec]) -> String {
        let chosen =
            table.iter().filter(|spec| self.has(spec) && !matches!(spec.kind, Kind::Printing));
        chosen
            .map(|spec| format!("{}={}", spec.name, self.text(spec)))
            .collect::<Vec<_>>()
            .join("&")
    }

    pub fn text(&self, spec: &Spec) -> &str {
        self.0.get(spec.name).map_or(spec.default, String::as_str)
    }

    pub fn number(&self, spec: &Spec) -> usize {
        self.text(spec).parse().expect("a checked number")
    }

    pub fn seed(&self) -> Option<u64> {
        self.text(&SEED).parse().ok()
    }

    /// Rows and columns.
    pub fn size(&self, spec: &Spec) -> (usize, usize) {
        let (rows, columns) = self.text(spec).split_once('x').expect("a checked size");
        (rows.parse().unwrap_or(0), columns.parse().unwrap_or(0))
    }

    /// `meanings` stand in the order of the option's words.
    pub fn meaning<T: Copy>(&self, spec: &Spec, meanings: &[T]) -> T {
        let Kind::Words(words) = spec.kind else { unreachable!("{} has no words", spec.name) };
        meanings[choice(self.text(spec), words).expect("a checked word")]
    }
}

pub fn number(text: &str, range: RangeInclusive<u64>) -> Result<u64, String> {
    let number = text.parse().ok().filter(|number| range.contains(number));
    number
        .ok_or_else(|| format!("must be a whole number from {} to {}", range.start(), range.end()))
}

/// Which of the words it is. "Two players" is `two-players`.
pub fn choice(text: &str, words: &[&str]) -> Result<usize, String> {
    fn letters(word: &str) -> impl Iterator<Item = u8> {
        word.bytes().filter(|byte| !b" -_".contains(byte)).map(|byte| byte.to_ascii_lowercase())
    }
    let place = words.iter().position(|word| letters(word).eq(letters(text)));
    let place = place.filter(|_| !text.starts_with('-'));
    place.ok_or_else(|| format!("must be one of {}", words.join(", ")))
}
