//! One set of options and one validation, for the command line, the URL and the Options sheet.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::mastermind::code::{MOST_COLORS, MOST_PEGS};

pub const NAMES: [&str; 10] =
    ["game", "size", "opponent", "lesson", "colors", "colours", "pegs", "trials", "mode", "seed"];
pub const COLORS: RangeInclusive<usize> = 2..=MOST_COLORS;
pub const PEGS: RangeInclusive<usize> = 2..=MOST_PEGS;
pub const TRIALS: RangeInclusive<usize> = 1..=99;
pub const SIDES: RangeInclusive<usize> = 2..=8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opponent {
    Solo,
    Human,
    Easy,
    Sharp,
    Expert,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameKind {
    Memory,
    Mastermind,
}

/// Who sets Mastermind's code, and who breaks it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Solo,
    TwoPlayers,
    Computer,
}

/// An option whose value is one of a few words.
pub trait Choice: Copy + PartialEq + 'static {
    const ALL: &[(&str, Self)];

    fn words() -> Vec<&'static str> {
        Self::ALL.iter().map(|(word, _)| *word).collect()
    }

    fn from_word(text: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .find(|(word, _)| word.eq_ignore_ascii_case(text))
            .map(|(_, choice)| *choice)
    }

    fn word(self) -> &'static str {
        Self::ALL.iter().find(|(_, choice)| *choice == self).map_or("", |(word, _)| word)
    }
}

impl Choice for Opponent {
    const ALL: &[(&str, Self)] = &[
        ("solo", Self::Solo),
        ("human", Self::Human),
        ("easy", Self::Easy),
        ("sharp", Self::Sharp),
        ("expert", Self::Expert),
    ];
}

impl Choice for GameKind {
    const ALL: &[(&str, Self)] = &[("memory", Self::Memory), ("mastermind", Self::Mastermind)];
}

impl Choice for Mode {
    const ALL: &[(&str, Self)] =
        &[("solo", Self::Solo), ("two-players", Self::TwoPlayers), ("computer", Self::Computer)];
}

impl Choice for bool {
    const ALL: &[(&str, Self)] = &[("true", true), ("false", false), ("1", true), ("0", false)];
}

/// What was asked for. `None` leaves the choice to the game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub game: Option<GameKind>,
    /// Rows and columns.
    pub size: Option<(usize, usize)>,
    pub opponent: Option<Opponent>,
    pub lesson: bool,
    pub colors: Option<usize>,
    pub pegs: Option<usize>,
    pub trials: Option<usize>,
    pub mode: Option<Mode>,
    pub seed: Option<u64>,
    pub print_board: bool,
    pub narrate: bool,
    /// Why a link's options were refused, for the player to read.
    pub refusal: Option<String>,
}

impl Options {
    /// Checks and sets one option. The error is a sentence that begins with the option's name.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let refuse = |reason: String| format!("{name} {} {reason}.", quoted(value));
        let value = value.trim();
        match name {
            "game" => self.game = Some(choice(value).map_err(refuse)?),
            "size" => self.size = Some(size(value).map_err(refuse)?),
            "opponent" => self.opponent = Some(choice(value).map_err(refuse)?),
            "lesson" => self.lesson = value.is_empty() || choice(value).map_err(refuse)?,
            "colors" | "colours" => self.colors = Some(number(value, COLORS).map_err(refuse)?),
            "pegs" => self.pegs = Some(number(value, PEGS).map_err(refuse)?),
            "trials" => self.trials = Some(number(value, TRIALS).map_err(refuse)?),
            "mode" => self.mode = Some(choice(value).map_err(refuse)?),
            "seed" => self.seed = Some(number(value, 0..=u64::MAX).map_err(refuse)?),
            _ => return Err(format!("{} is not an option.", quoted(name))),
        }
        Ok(())
    }

    /// Reads a URL's query, such as `?size=6x6&seed=7`. A bad value gives the default game.
    pub fn from_query(query: &str) -> Self {
        let mut options = Self::default();
        let mut refusal = None;
        for (name, value) in form_urlencoded::parse(query.trim_start_matches('?').as_bytes()) {
            let name = name.to_ascii_lowercase();
            // Other names are left alone, because sites add their own to links.
            if NAMES.contains(&name.as_str()) {
                refusal = refusal.or(options.set(&name, &value).err());
            }
        }
        match refusal.or(options.settle_game().err()) {
            None => options,
            Some(sentence) => {
                let game = options.game.or(Some(GameKind::Memory));
                Self { game, refusal: Some(format!("The link’s {sentence}")), ..Self::default() }
            }
        }
    }

    /// Works out which game the options are for. With none at all, the choice stays open.
    pub fn settle_game(&mut self) -> Result<(), String> {
        let cards = self.sets_up_memory() || self.lesson || self.print_board;
        let pegs = self.sets_up_mastermind();
        let implied = if pegs {
            Some(GameKind::Mastermind)
        } else {
            (cards || self.seed.is_some()).then_some(GameKind::Memory)
        };
        self.game = self.game.or(implied);
        match self.game {
            Some(GameKind::Memory) if pegs => {
                Err("colors, pegs, trials and mode are for Mastermind only.".into())
            }
            Some(GameKind::Mastermind) if cards => {
                Err("size, opponent and lesson are for Memory only.".into())
            }
            _ => Ok(()),
        }
    }

    /// Whether they ask for a particular game, and not just for whichever was last played.
    pub fn names_a_game(&self) -> bool {
        self.sets_up_memory() || self.sets_up_mastermind() || self.seed.is_some()
    }

    fn sets_up_memory(&self) -> bool {
        self.size.is_some() || self.opponent.is_some()
    }

    fn sets_up_mastermind(&self) -> bool {
        self.colors.or(self.pegs).or(self.trials).is_some() || self.mode.is_some()
    }
}

/// What someone typed, made safe and short enough to stand in a sentence.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 20;
    let safe = |c: char| if c.is_control() { '?' } else { c };
    let start: String = text.chars().take(LONGEST).map(safe).collect();
    let more = if text.chars().nth(LONGEST).is_some() { "…" } else { "" };
    format!("\"{start}{more}\"")
}

pub fn number<N: FromStr + PartialOrd + Display>(
    text: &str,
    range: RangeInclusive<N>,
) -> Result<N, String> {
    let number = text.parse().ok().filter(|number| range.contains(number));
    number
        .ok_or_else(|| format!("must be a whole number from {} to {}", range.start(), range.end()))
}

fn choice<C: Choice>(text: &str) -> Result<C, String> {
    C::from_word(text).ok_or_else(|| format!("must be one of {}", C::words().join(", ")))
}

fn size(text: &str) -> Result<(usize, usize), String> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let (Ok(rows), Ok(columns)) = (number(rows.trim(), SIDES), number(columns.trim(), SIDES))
    else {
        return Err("must be like 4x4, with sides from 2 to 8".into());
    };
    match rows * columns {
        cards if cards % 2 == 0 => Ok((rows, columns)),
        cards => Err(format!(
            "has {cards} cards, but pairs need an even number: make one side 2, 4, 6 or 8"
        )),
    }
}
