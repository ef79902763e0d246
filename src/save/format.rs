//! A save is the options, the seed and the moves. Loading replays the moves through the same
//! functions as play, so an impossible position cannot load.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::VERSION;
use crate::mastermind::code::{Code, MOST_COLORS, from_label, labels};
use crate::mastermind::game::{self as mastermind, Move};
use crate::memory::game::{self as memory, Click, Pixel};
use crate::options::{Choice, Options};

#[derive(Serialize, Deserialize)]
struct Save {
    version: u64,
    /// As they would be typed.
    options: BTreeMap<String, String>,
    seed: u64,
    practice: bool,
    moves: Vec<String>,
    /// The clicks that Forward would replay, the next one first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    undone: Vec<String>,
}

impl Save {
    fn new(options: &[(&str, String)], seed: u64, practice: bool, moves: Vec<String>) -> Self {
        let options =
            options.iter().map(|(name, value)| (name.to_string(), value.clone())).collect();
        Self { version: VERSION, options, seed, practice, moves, undone: Vec::new() }
    }

    /// The save, and its options, which must be exactly `names`.
    fn from_text(text: &str, names: &[&str]) -> Option<(Self, Options)> {
        let save: Self = serde_json::from_str(text).ok()?;
        let mut options = Options::default();
        for name in names {
            options.set(name, save.options.get(*name)?).ok()?;
        }
        (save.options.len() == names.len()).then_some((save, options))
    }

    fn to_text(&self) -> String {
        serde_json::to_string(self).expect("plain data") + "\n"
    }
}

pub fn memory_to_text(game: &memory::Game) -> String {
    let memory::Settings { rows, columns, opponent, seed } = game.settings;
    let options = [("size", format!("{rows}x{columns}")), ("opponent", opponent.word().into())];
    let moves = game.moves.iter().map(|made| click_to_text(&made.click)).collect();
    let undone = game.undone.iter().rev().map(click_to_text).collect();
    Save { undone, ..Save::new(&options, seed, game.practice, moves) }.to_text()
}

pub fn memory_from_text(text: &str) -> Option<memory::Game> {
    let (save, options) = Save::from_text(text, &["size", "opponent"])?;
    let mut game = memory::Game::new(memory::Settings::new(&options, save.seed));
    game.practice = save.practice;
    let replay = |game: &mut memory::Game, texts: &[String]| -> Option<Vec<Click>> {
        let play =
            |text: &String| click_from_text(text).filter(|&click| game.click(click).is_some());
        texts.iter().map(play).collect()
    };
    replay(&mut game, &save.moves)?;
    game.undone = replay(&mut game.clone(), &save.undone)?;
    game.undone.reverse();
    Some(game)
}

/// The row and the column. A pointer adds its x, its y and the size of a cell.
fn click_to_text(click: &Click) -> String {
    let pixel = click.pixel.map(|Pixel { x, y, cell_size }| format!(" {x} {y} {cell_size}"));
    format!("{} {}{}", click.cell.0, click.cell.1, pixel.unwrap_or_default())
}

fn click_from_text(text: &str) -> Option<Click> {
    let numbers: Vec<u16> = text.split(' ').map(|word| word.parse().ok()).collect::<Option<_>>()?;
    match numbers.into_iter().map(usize::from).collect::<Vec<_>>()[..] {
        [row, column] => Some((row, column).into()),
        [row, column, x, y, cell_size]
            if cell_size > 0 && (y / cell_size, x / cell_size) == (row, column) =>
        {
            Some(Click { cell: (row, column), pixel: Some(Pixel { x, y, cell_size }) })
        }
        _ => None,
    }
}

pub fn mastermind_to_text(game: &mastermind::Game) -> String {
    let mastermind::Settings { size, trials, mode, seed } = game.settings;
    let options = [
        ("colors", size.colors.to_string()),
        ("pegs", size.pegs.to_string()),
        ("trials", trials.to_string()),
        ("mode", mode.word().into()),
    ];
    let moves = game.moves.iter().map(|made| match made {
        Move::Row(row) => format!("row {}", labels(row)),
        Move::Secret(row) => format!("secret {}", labels(&disguise(row, seed))),
        Move::Test => "test".into(),
        Move::Swap => "swap".into(),
    });
    Save::new(&options, seed, game.practice, moves.collect()).to_text()
}

pub fn mastermind_from_text(text: &str) -> Option<mastermind::Game> {
    let (save, options) = Save::from_text(text, &["colors", "pegs", "trials", "mode"])?;
    let mut game = mastermind::Game::new(mastermind::Settings::new(&options, save.seed));
    game.practice = save.practice;
    let pegs = |labels: &str| labels.chars().map(from_label).collect::<Option<Code>>();
    for text in &save.moves {
        let next = match text.split_once(' ').unwrap_or((text, "")) {
            ("row", labels) => Move::Row(pegs(labels)?),
            ("secret", labels) => Move::Secret(disguise(&pegs(labels)?, save.seed)),
            ("test", "") => Move::Test,
            ("swap", "") => Move::Swap,
            _ => return None,
        };
        game.apply(next).then_some(())?;
    }
    Some(game)
}

/// Keeps a player's code from a glance at the save. Doing it twice undoes it.
fn disguise(row: &[u8], seed: u64) -> Code {
    const LABELS: u64 = MOST_COLORS as u64 + 1;
    let peg = |(place, &peg): (u64, &u8)| {
        (seed % LABELS + place * place + LABELS - u64::from(peg)) % LABELS
    };
    (1..).zip(row).map(peg).map(|peg| peg as u8).collect()
}
