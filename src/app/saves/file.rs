//! What one save file holds: the game that was played last, and those of other links.
//!
//! Windows that were opened by the same link share a game. Any other link has its own.

use std::collections::BTreeMap;
use std::mem::take;
use std::ops::Not;

use serde::{Deserialize, Serialize};

/// So that the file stays small.
const MOST_GAMES: usize = 20;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Save {
    pub version: u64,
    /// As they would be typed.
    pub options: BTreeMap<String, String>,
    pub seed: u64,
    /// The game picked the seed, and the player did not.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub random_seed: bool,
    pub practice: bool,
    pub moves: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub undone: Vec<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub lesson: bool,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub view: String,
    /// The options that its window was opened with. Empty for a plain start. A save with none
    /// counts as a plain start's.
    pub link: Option<String>,
    /// This and the next are the rest of the file. Only a file's first game has them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub others: Vec<Save>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub passed_over: bool,
}

impl Save {
    pub fn link(&self) -> &str {
        self.link.as_deref().unwrap_or_default()
    }

    /// The moves, wherever Back and Forward stand in them.
    pub fn clicks(&self) -> impl Iterator<Item = &String> {
        self.moves.iter().chain(&self.undone)
    }

    /// The same game at the same move, however it is shown.
    pub fn is_level_with(&self, other: &Self) -> bool {
        self.options == other.options
            && self.seed == other.seed
            && self.moves == other.moves
            && self.undone == other.undone
    }
}

#[derive(Clone, Default)]
pub struct SaveFile {
    /// The latest first.
    pub games: Vec<Save>,
    /// The player has chosen a link's game over the one of a plain start.
    pub passed_over: bool,
}

impl SaveFile {
    pub fn from_text(text: &str) -> Option<Self> {
        let mut latest: Save = serde_json::from_str(text).ok()?;
        let mut games = take(&mut latest.others);
        let passed_over = take(&mut latest.passed_over);
        games.insert(0, latest);
        Some(Self { games, passed_over })
    }

    pub fn to_text(&self) -> String {
        let mut latest = self.games[0].clone();
        latest.others = self.games[1..].to_vec();
        latest.passed_over = self.passed_over;
        serde_json::to_string(&latest).expect("plain data") + "\n"
    }

    pub fn get(&self, link: &str) -> Option<&Save> {
        self.games.iter().find(|game| game.link() == link)
    }

    /// A full file drops its oldest game that is not under way, or else its oldest.
    pub fn put(&mut self, save: Save, is_under_way: impl Fn(&Save) -> bool) {
        self.games.retain(|game| game.link() != save.link());
        if self.games.len() >= MOST_GAMES {
            let idle = self.games.iter().rposition(|game| !is_under_way(game));
            self.games.remove(idle.unwrap_or(self.games.len() - 1));
        }
        self.passed_over &= !save.link().is_empty();
        self.games.insert(0, save);
    }
}
