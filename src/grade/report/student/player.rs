//! The Play button with its game, or else why there is none. assets/grade/student/page.js runs it.

use std::collections::BTreeSet;

use super::remarks::{self, RemarkList};
use crate::grade::build::game::Game;
use crate::grade::given::own_sources;
use crate::grade::source::tokens::words;
use crate::grade::work::Work;

/// What macroquad offers a game that wants every key.
const READS_ANY_KEY: [&str; 4] =
    ["get_char_pressed", "get_last_key_pressed", "get_keys_pressed", "get_keys_down"];
/// What it offers a game that follows a finger.
const READS_DRAGS: [&str; 3] = ["touches", "touches_local", "is_mouse_button_down"];

pub enum Player<'a> {
    Playable {
        /// The game's own page, as a JSON string that can stand in a `script` element.
        json: String,
        /// How it differs from what was handed in.
        changes: Vec<String>,
        own_input: String,
    },
    Unplayable(RemarkList<'a>),
    /// A note at the top of the page names the file.
    LacksFile,
}

pub fn player<'a>(work: &'a Work, game: &'a Game) -> Player<'a> {
    match game {
        Game::Playable { page, remarks } => Player::Playable {
            json: serde_json::json!(page).to_string().replace('<', "\\u003c"),
            changes: remarks.iter().map(|remark| work.placed(remark)).collect(),
            own_input: own_input(work).join(" "),
        },
        Game::Unplayable { .. } if work.files.contains(&None) => Player::LacksFile,
        Game::Unplayable { remarks } => Player::Unplayable(remarks::errors(work, remarks)),
    }
}

/// Of the keys N and P, and swipes, those that the game reads. The page leaves them to it.
fn own_input(work: &Work) -> Vec<&'static str> {
    let mut used = BTreeSet::new();
    for (_, _, text) in own_sources(work) {
        used.extend(words(text));
    }
    let reads_any_key = READS_ANY_KEY.iter().any(|name| used.contains(*name));
    let mut input = Vec::new();
    for key in ["N", "P"] {
        if reads_any_key || used.contains("KeyCode") && used.contains(key) {
            input.push(key);
        }
    }
    if READS_DRAGS.iter().any(|name| used.contains(*name)) {
        input.push("swipes");
    }
    input
}
