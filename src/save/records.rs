//! What outlasts a game: best scores, the deals that have been played, and the last tab.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::VERSION;

/// Older deals are forgotten, so that the records stay small.
const DEALS_REMEMBERED: usize = 500;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Records {
    version: u64,
    /// The fewest turns or guesses, for each game and size.
    pub best: BTreeMap<String, usize>,
    /// Oldest first.
    played: Vec<String>,
    pub tab: String,
}

impl Default for Records {
    fn default() -> Self {
        Self { version: VERSION, best: BTreeMap::new(), played: Vec::new(), tab: String::new() }
    }
}

/// What the records need to know about a game of either kind.
pub struct Entry {
    /// The game and its size, such as `memory 4x4`.
    pub size: String,
    pub seed: u64,
    /// Some of the deal has been seen.
    pub is_seen: bool,
    /// The turns or guesses of a solo win.
    pub won_in: Option<usize>,
    pub practice: bool,
}

impl Entry {
    fn deal(&self) -> String {
        format!("{} {}", self.size, self.seed)
    }
}

impl Records {
    pub fn from_text(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    pub fn to_text(&self) -> String {
        serde_json::to_string(self).expect("plain data") + "\n"
    }

    pub fn has_played(&self, entry: &Entry) -> bool {
        self.played.contains(&entry.deal())
    }

    pub fn note(&mut self, entry: &Entry) {
        if entry.is_seen {
            self.note_deal(entry.deal());
        }
        if let Some(score) = entry.won_in.filter(|_| !entry.practice) {
            self.note_score(entry.size.clone(), score);
        }
    }

    /// Takes in what another window has stored. This window's tab stands.
    pub fn merge(&mut self, stored: Self) {
        for deal in std::mem::replace(&mut self.played, stored.played) {
            self.note_deal(deal);
        }
        for (size, score) in stored.best {
            self.note_score(size, score);
        }
    }

    fn note_deal(&mut self, deal: String) {
        if !self.played.contains(&deal) {
            self.played.push(deal);
            self.played.drain(..self.played.len().saturating_sub(DEALS_REMEMBERED));
        }
    }

    fn note_score(&mut self, size: String, score: usize) {
        let best = self.best.entry(size).or_insert(score);
        *best = score.min(*best);
    }

    /// What to say under a win.
    pub fn remark(&self, entry: &Entry) -> Option<String> {
        entry.won_in?;
        Some(match self.best.get(&entry.size) {
            _ if entry.practice => "Practice sets no best score.".to_owned(),
            best => format!("Your best at this size is {}.", best?),
        })
    }
}
