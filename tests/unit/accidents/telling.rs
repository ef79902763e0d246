//! What is on the screen is also spoken, the rules are in the game, and any keyboard works.

use macroquad::input::KeyCode;

use super::{every_game, make_a_move};
use crate::app::action::{Action, FormAction};
use crate::app::games::GAMES;
use crate::app::outbox::Output;
use crate::tests::harness::Player;
use crate::tests::layout::assert_tidy;
use crate::ui::input::{Event, Key};
use crate::ui::keys::{american, meaning};

fn has_heard(player: &Player, text: &str) -> bool {
    player.heard.iter().any(|line| line.contains(text))
}

#[test]
fn options_says_that_start_ends_the_game_and_the_keypad_says_its_value() {
    let mut player = Player::open("");
    make_a_move(&mut player);
    player.types("o");
    assert!(has_heard(&player, "Start ends the game under way."));
    player.click(Action::Form(FormAction::Field(1)));
    player.assert_heard_last(&["Keypad. Columns, 4. Type a number, and then Enter."]);
    player.types("6");
    player.heard.clear();
    player.key(Key::Enter);
    assert_eq!(player.heard, ["Columns, 6."]);
}

#[test]
fn tab_stays_in_a_sheet_and_may_leave_only_the_game() {
    for (keys, may_leave) in [("", true), ("?", false), ("o", false)] {
        let mut player = Player::open("");
        player.types(keys);
        let outputs = player.app.update(&[Event::Key(Key::Tab); 30], 0.0);
        assert_eq!(outputs.iter().any(|output| matches!(output, Output::WentRound(_))), may_leave);
    }
}

#[test]
fn help_has_keys_on_a_desktop_and_none_under_a_finger() {
    for link in every_game() {
        let mut player = Player::open(&link);
        player.types("?");
        player.assert_sees("N is a new game");
        player.resize(320.0, 480.0, 2.0);
        player.click(Action::Keys);
        player.assert_sees("N is a new game");
        assert_tidy(&player);

        player.key(Key::Escape);
        player.heard.clear();
        player.tap_at(player.rect_of(Action::Help).center());
        assert!(has_heard(&player, "How to play") && !has_heard(&player, "N is a new game"));
        assert!(!player.screen().contains("Keys"));
    }
}

#[test]
fn the_header_shows_the_best_score_or_that_the_game_is_practice() {
    let windows = [(320.0, 480.0), (390.0, 844.0), (640.0, 360.0), (1040.0, 720.0)];
    for (width, height) in windows {
        let mut player = Player::open("seed=7");
        player.resize(width, height, 1.0);
        player.win_memory();
        player.new_game();
        player.assert_sees("Best: 8");
        assert_tidy(&player);

        player.types("\nl");
        player.agree();
        player.types("l");
        player.assert_sees("Practice");
        assert!(has_heard(&player, "practice now") && has_heard(&player.reload(), "is practice"));
        assert_tidy(&player);
    }
}

#[test]
fn a_tap_on_the_best_score_lists_them_all_in_any_window() {
    for width in [320.0, 360.0, 390.0, 480.0, 640.0, 1040.0] {
        // A refused link puts a notice in the header.
        for link in ["", "size=99"] {
            let mut player = Player::open("seed=7");
            player.win_memory();
            player = player.restart(link);
            player.resize(width, 720.0, 2.0);
            if width < 900.0 {
                player.key(Key::Escape);
            }
            let labels = player.app.top_layout().labels;
            let best = labels.iter().find(|label| label.text.starts_with("Best:")).unwrap();
            player.tap_at(best.rect.center());
            player.assert_sees("Memory 4x4: 8.");
        }
    }
}

#[test]
fn best_scores_are_listed_with_this_games_first() {
    let mut player = Player::open("size=8x8");
    player.resize(320.0, 480.0, 1.0);
    player.app.saves.record(|records| {
        for size in 2..=10 {
            records.best.insert(format!("mastermind {size} pegs 12 colors"), 10);
        }
        records.best.extend([("memory 2x2".into(), 2), ("memory 8x8".into(), 70)]);
    });
    player.types("?");
    player.click(Action::BestScores(0));
    player.assert_sees("Memory 8x8: 70. Memory 2x2: 2. Mastermind 10 pegs 12 colours: 10.");
    assert_tidy(&player);
}

#[test]
fn m_goes_round_the_tabs() {
    let mut player = Player::open("");
    for step in 1..=GAMES.len() {
        player.types("m");
        assert_eq!(player.app.showing, step % GAMES.len());
    }
}

#[test]
fn a_key_means_what_it_types_or_else_what_stands_in_its_place() {
    for (typed, code, shift, expected) in [
        ('р', KeyCode::H, false, Some('h')),
        ('Щ', KeyCode::O, true, Some('o')),
        ('η', KeyCode::H, false, Some('h')),
        ('&', KeyCode::Key1, false, Some('1')),
        ('ě', KeyCode::Key2, false, Some('2')),
        ('2', KeyCode::Key2, true, Some('2')),
        ('a', KeyCode::Q, false, Some('a')),
        (',', KeyCode::M, false, Some(',')),
        ('?', KeyCode::M, true, Some('?')),
        ('!', KeyCode::Key1, true, Some('!')),
        ('ü', KeyCode::LeftBracket, false, None),
        ('\r', KeyCode::Enter, false, None),
    ] {
        assert_eq!(meaning(typed, american(code, shift)), expected, "{typed}");
    }
}
