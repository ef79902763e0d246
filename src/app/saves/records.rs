//! What outlasts a game: best scores, the deals that have been played, and the last tab.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::app::controller::Status;

/// Of the records and of every save.
pub const VERSION: u64 = 1;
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

fn again(deal: &str) -> String {
    format!("{deal} again")
}

impl Records {
    pub fn from_text(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    pub fn to_text(&self) -> String {
        serde_json::to_string(self).expect("plain data") + "\n"
    }

    pub fn deal(game: &Status, seed: u64) -> String {
        format!("{} {seed}", game.game_and_size)
    }

    /// `is_noted` is whether the game that asks has itself put the deal in the records.
    pub fn has_another_game_shown(&self, deal: &str, is_noted: bool) -> bool {
        self.played.contains(&if is_noted { again(deal) } else { deal.to_owned() })
    }

    pub fn note(&mut self, game: &Status, deal: &str, is_noted: bool, practice: bool) {
        if game.is_deal_seen {
            // The first game of this deal may still be open in another window.
            let is_repeat = !is_noted && self.has_another_game_shown(deal, false);
            self.note_deal(if is_repeat { again(deal) } else { deal.to_owned() });
        }
        if let Some(score) = game.won_in.filter(|_| !practice) {
            self.note_score(game.game_and_size.clone(), score);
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
    pub fn remark(&self, game: &Status, practice: bool) -> Option<String> {
        game.won_in?;
        if practice {
            return Some("Practice sets no best score.".to_owned());
        }
        let best = self.best.get(&game.game_and_size)?;
        Some(format!("Your best at this size is {best}."))
    }
}
