//! What Memory writes on the screen and says to a screen reader.

use super::board::Cell;
use super::game::{Game, Outcome};
use super::turn::Turn;
use crate::ui::text::count;

pub const HELP: &str = "Turn over two cards. A pair stays up. Two different cards stay until \
    your next click. Find every pair in as few turns as you can.\n\n\
    Arrows move, and Enter or Space turns a card. Tab goes to the buttons. \
    N is a new game, O is Options, and Escape closes a sheet.";

/// "red circle", "two red circles".
pub fn face_name(face: i32) -> String {
    const NAMES: [&str; 8] = [
        "red circle",
        "orange square",
        "yellow triangle",
        "green diamond",
        "sky star",
        "blue cross",
        "purple ring",
        "pink heart",
    ];
    let index = face as usize - 1;
    let name = NAMES[index % 8];
    let plural = if name.ends_with('s') { "es" } else { "s" };
    match index / 8 {
        0 => name.to_owned(),
        copies => format!("{} {name}{plural}", ["two", "three", "four"][copies - 1]),
    }
}

/// The card under the cursor. It is worded unlike a card being turned, so the two never confuse.
pub fn cursor(game: &Game, cell: Cell) -> String {
    let card = if game.is_face_down(cell) {
        "face down".to_owned()
    } else {
        let state = if game.chosen().contains(&cell) { "showing" } else { "matched" };
        format!("{}, {state}", face_name(game.face(cell)))
    };
    format!("On row {}, column {}, {card}.", cell.0 + 1, cell.1 + 1)
}

pub fn introduction(game: &Game) -> String {
    format!("Memory, {} rows by {} columns.", game.settings.rows, game.settings.columns)
}

/// The lines that a click on `cell` has earned.
pub fn narration(game: &Game, cell: Cell, outcome: Outcome) -> Vec<String> {
    let card =
        format!("Row {}, column {}: {}.", cell.0 + 1, cell.1 + 1, face_name(game.face(cell)));
    let mut lines = match outcome {
        Outcome::TurnedBack => vec!["Both cards turned back.".into()],
        Outcome::FirstCard => vec![card],
        Outcome::Match => vec![card, "Match.".into()],
        Outcome::Mismatch => vec![card, "No match.".into()],
    };
    if game.is_over() {
        lines.push(result(game));
    }
    lines
}

pub fn result(game: &Game) -> String {
    format!("You won in {}.", count(game.turns, "turn", "turns"))
}

/// The turn being played, or the one just finished while its cards still show.
pub fn turn(game: &Game) -> String {
    let finished = game.is_over() || matches!(game.turn, Turn::Mismatch { .. });
    format!("Turn {}", game.turns + usize::from(!finished))
}

pub fn pairs(game: &Game) -> String {
    format!("{} of {} pairs", game.pairs_found, game.settings.pairs())
}

/// What to do next.
pub fn prompt(game: &Game) -> String {
    match game.turn {
        _ if game.is_over() => result(game),
        Turn::FirstClick if game.turns == 0 => "Pick a card.".into(),
        Turn::FirstClick => "Pick another card.".into(),
        Turn::SecondClick { .. } => "Now find its twin.".into(),
        Turn::Mismatch { .. } => "No match. Click to go on.".into(),
    }
}
