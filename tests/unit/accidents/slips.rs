//! A slip is never destructive.

use super::{every_game, make_a_move, moves};
use crate::app::action::{Action, Play};
use crate::tests::harness::Player;
use crate::ui::input::{Event, Key};

#[test]
fn a_stray_n_or_o_in_a_row_of_pegs_ends_nothing() {
    for keys in ["12N45\n", "12N\n", "12O\n\n", "12O4\n\n", "12O45\n\n"] {
        let mut player = Player::open("colors=12");
        player.types("1111\n");
        player.types(&keys.to_lowercase());
        let game = &player.mastermind().game;
        assert_eq!((game.clues.len(), &game.row[..2]), (1, &[1, 2][..]), "{keys:?}");
    }
}

#[test]
fn the_safe_choice_has_the_focus_and_gets_it_back_when_the_window_loses_it() {
    for link in every_game() {
        for (keys, link_suffix) in [("n", ""), ("o\n", ""), ("", "&seed=123456")] {
            for detour in [&[][..], &[Event::Leave], &[Event::Key(Key::Tab), Event::Leave]] {
                let mut player = Player::open(&link);
                make_a_move(&mut player);
                let played = moves(&player);
                player = player.restart(&format!("{link}{link_suffix}"));
                player.types(keys);
                assert!(
                    ["Start a new game?", "Which game?"]
                        .iter()
                        .any(|title| player.screen().starts_with(title))
                );
                player.send(detour);
                player.key(Key::Space);
                assert_eq!(moves(&player), played, "{link} {keys:?} {detour:?}");
            }
        }
    }
}

#[test]
fn enter_in_options_starts_the_chosen_game_once_that_is_confirmed() {
    let mut player = Player::open("");
    make_a_move(&mut player);
    player.types("o6\n");
    player.key(Key::Tab);
    player.key(Key::Enter);
    assert_eq!(player.memory().game.settings.rows, 6);
}

#[test]
fn space_after_a_click_on_back_goes_back_again_even_after_another_window_had_the_focus() {
    let mut player = Player::open("seed=7&lesson");
    player.turn(&[(0, 0), (0, 1), (0, 2)]);
    player.click(Action::Play(Play::Back));
    player.send(&[Event::Leave]);
    player.key(Key::Space);
    let history = player.app.tabs[0].controller.history();
    assert_eq!((history.moves.len(), history.undone.len()), (1, 2));
}

#[test]
fn a_result_that_was_put_away_can_be_brought_back() {
    for (link, keys) in
        [("trials=1&seed=7", "1111\n"), ("trials=1&mode=two-players", "1253\n1111\n")]
    {
        for is_by_key in [false, true] {
            let mut player = Player::open(link);
            player.resize(320.0, 480.0, 2.0);
            player.types(keys);
            player.key(Key::Escape);
            assert!(!player.screen().contains("lost"));
            crate::tests::layout::assert_tidy(&player);
            if is_by_key {
                player.key(Key::Enter)
            } else {
                player.click(Action::Play(Play::Pause))
            }
            player.assert_sees("lost. The code was 1253.");
        }
    }
}
