//! No gesture, slip or second window costs a player their game.

mod failing_saves;
mod gestures;
mod reloads;
mod slips;
mod spoiling;
mod telling;
mod windows;

use super::harness::Player;
use crate::app::games::GAMES;
use crate::ui::input::Key;

/// The moves of the game that is showing.
fn moves(player: &Player) -> Vec<String> {
    player.app.tabs[player.app.showing].controller.history().moves
}

/// A link to each game, so that a new game is held to the same promises.
fn every_game() -> impl Iterator<Item = String> {
    GAMES.iter().map(|game| format!("game={}", game.name))
}

/// These keys make a move in any game, because each ignores those of the others.
fn make_a_move(player: &mut Player) {
    let before = moves(player);
    player.key(Key::Arrow(0, 1));
    player.types("1234\n");
    if moves(player) == before {
        // That cell was taken.
        player.key(Key::Arrow(1, 0));
        player.key(Key::Enter);
    }
    assert_ne!(moves(player), before);
}
