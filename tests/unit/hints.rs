//! Mastermind's hints, and the computer's reasons. Seed 7 hides 1253.

use macroquad::math::vec2;
use pairs_and_pegs::mastermind::code::labels;

use super::harness::{Player, typed};
use super::layout::assert_tidy;
use crate::app::action::{Action, BOARD, Play};
use crate::app::controller::Controller;
use crate::app::mastermind::words::grouped;
use crate::ui::input::{Event, Key};

#[test]
fn a_hint_fills_the_row_and_says_why_and_whether_it_is_a_probe() {
    let mut player = Player::open("mode=two-players");
    player.types("3632\n");
    for line in [
        "Hint: 1122. 1296 codes fit. This guess leaves at most 256.",
        "Hint: 1344. 256 codes fit. This guess leaves at most 44.",
        "Hint: 3526. 44 codes fit. This guess leaves at most 7.",
        "Hint: 1462. 7 codes fit. This guess leaves at most 1. It is a probe: it cannot be the code.",
        "Hint: 3632. 1 code fits, and this is it.",
    ] {
        player.hint();
        player.assert_heard_last(&[line]);
        player.assert_sees(&line["Hint: 1122. ".len()..]);
        player.types("\n");
    }
    assert!(player.mastermind().game.is_won());
}

#[test]
fn above_the_limit_a_hint_is_labelled_as_only_fitting() {
    let mut player = Player::open("pegs=10&colors=12");
    player.assert_sees("61,917,364,224 codes fit");
    player.types("1122334455\n");
    player.hint();
    player.assert_sees("This one fits every clue.");
}

#[test]
fn thinking_shows_and_new_game_or_a_peg_cancels_it() {
    for interruption in ["n", "n\n", "5"] {
        let mut player = Player::open("pegs=5&colors=9&seed=7");
        player.types("12345\n");
        let keys: Vec<Event> = format!("h{interruption}").chars().map(typed).collect();
        player.send(&keys);
        player.key(Key::Escape);
        assert!(!player.app.is_busy() && !player.mastermind().game.is_row_full());
    }
    let mut player = Player::open("game=mastermind");
    player.mastermind_mut().act(Play::Hint, Default::default(), &mut Default::default());
    player.assert_sees("Thinking…");
}

#[test]
fn the_computer_breaks_a_code_a_guess_at_a_time() {
    let mut player = Player::open("mode=computer");
    player.types("3632\n");
    while player.app.is_busy() {
        player.types("5\n");
        player.wait(0.25);
    }
    let guesses: Vec<String> =
        player.mastermind().game.clues.iter().map(|clue| labels(&clue.guess)).collect();
    assert_eq!(guesses, ["1122", "1344", "3526", "1462", "3632"]);
    assert!(player.now > 10.0);
    assert!(
        player.heard.contains(
            &"The computer tries 3526. 44 codes fit. This guess leaves at most 7.".into()
        )
    );
    player.assert_heard_last(&["The computer won in 5 guesses."]);
}

#[test]
fn long_numbers_are_grouped_on_screen_and_not_in_what_is_printed() {
    assert_eq!(grouped("1296 or 10000, at most 123456."), "1296 or 10,000, at most 123,456.");
    let mut player = Player::open("pegs=5&colors=7");
    player.hint();
    player.assert_sees("16,807 codes fit. This");
    assert!(player.heard.last().unwrap().contains(". 16807 codes fit."));
}

fn settle(player: &mut Player) {
    while player.app.is_busy() {
        player.wait(0.25);
    }
}

#[test]
fn above_the_limit_the_codes_are_counted_once_few_fit() {
    let mut player = Player::open("mode=computer&colors=7&pegs=6&trials=20");
    player.types("765432\n");
    settle(&mut player);
    let game = &player.mastermind().game;
    let reasons = player.heard.iter().filter(|line| line.starts_with("The computer tries"));
    let counts: Vec<usize> = (0..game.clues.len())
        .map(|row| game.settings.size.candidates(&game.clues[..row]).len())
        .collect();
    assert_eq!(reasons.clone().count(), counts.len());
    assert!(counts[0] > 1000 && counts[counts.len() - 1] < 10, "{counts:?}");
    for (reason, count) in reasons.zip(counts) {
        let said = if count > 1000 { ". Over 1000 code".into() } else { format!(". {count} code") };
        assert!(reason.contains(&said), "{count}: {reason}");
    }
}

#[test]
fn a_quick_enter_after_h_tests_the_hint_and_never_the_old_row() {
    for old_row in ["", "66", "6666"] {
        let mut player = Player::open("game=mastermind&seed=7");
        // It is practice already, so H does not ask.
        player.hint();
        player.key(Key::Delete);
        player.types(old_row);
        player.send(&[typed('h'), typed('\n'), typed('\n')]);
        settle(&mut player);
        player.assert_heard_last(&["Guess 1: 1122. 1 exact, 1 misplaced."]);
        assert_eq!(player.mastermind().game.clues.len(), 1);
    }
    // A peg cancels the hint, and the Enter with it.
    let mut player = Player::open("game=mastermind&seed=7");
    player.send(&[typed('h'), typed('\n'), typed('5')]);
    player.hint();
    assert_eq!(player.mastermind().game.clues, []);
}

const REASONS: [&str; 5] = [
    "1296 codes fit. This guess leaves at most 256.",
    "256 codes fit. This guess leaves at most 44.",
    "44 codes fit. This guess leaves at most 7.",
    "7 codes fit. This guess leaves at most 1. It is a probe: it cannot be the code.",
    "1 code fits, and this is it.",
];

#[test]
fn the_computer_waits_while_its_reasons_are_read_even_after_a_restart() {
    let mut player = Player::open("mode=computer");
    player.types("3632\n");
    while player.mastermind().game.clues.len() < 2 {
        player.wait(0.25);
    }
    player = player.restart("");
    player.click(Action::Play(Play::Pause));
    for reason in REASONS[..3].iter().rev() {
        settle(&mut player);
        player.wait(60.0);
        player.assert_sees(reason);
        player.click(Action::Play(Play::Back));
    }
    player.assert_heard_last(&[&format!("For guess 1, it tried 1122. {}", REASONS[0])]);
    assert_eq!(player.mastermind().game.clues.len(), 2);
    player.types("p");
    settle(&mut player);
    player.assert_heard_last(&["The computer won in 5 guesses."]);
}

#[test]
fn after_the_game_every_reason_is_read_by_key_button_or_a_press_on_its_row() {
    for (width, height) in [(1040.0, 720.0), (320.0, 480.0), (640.0, 360.0)] {
        let mut player = Player::open("mode=computer");
        player.resize(width, height, 1.0);
        player.types("3632\n");
        settle(&mut player);
        let end = player.mastermind().game.clone();
        player.assert_sees("Pick a row to read its reason.");
        for reason in REASONS {
            player.key(Key::Arrow(0, 1));
            player.assert_sees(reason);
            assert_tidy(&player);
        }
        for reason in REASONS[..4].iter().rev() {
            player.click(Action::Play(Play::Back));
            player.assert_sees(reason);
        }
        player.key(Key::Escape);
        player.assert_sees("The computer won in 5 guesses.");
        player.click_at(player.rect_of(BOARD).point() + vec2(100.0, 20.0));
        player.assert_sees(REASONS[0]);
        assert_eq!(player.mastermind().game, end);
    }
}

#[test]
fn a_restart_brings_back_a_hints_reason_and_the_row_being_read() {
    let mut player = Player::open("game=mastermind&seed=7");
    player.types("1122");
    player = player.restart("");
    settle(&mut player);
    assert!(!player.screen().contains(REASONS[0]), "a row that the player chose has no reason");
    player.hint();
    player = player.restart("");
    settle(&mut player);
    player.assert_sees(REASONS[0]);

    let mut player = Player::open("mode=computer");
    player.types("3632\n");
    while player.mastermind().game.clues.len() < 3 {
        player.wait(0.25);
    }
    player.send(&[Event::Key(Key::Arrow(0, -1)); 2]);
    player = player.restart("");
    settle(&mut player);
    player.assert_sees(REASONS[1]);
    assert_eq!(player.mastermind().game.clues.len(), 3);
}

#[test]
fn next_takes_the_computer_a_guess_at_a_time_and_stays_under_the_finger() {
    for (width, height) in [(1040.0, 720.0), (390.0, 720.0), (320.0, 480.0), (640.0, 360.0)] {
        let mut player = Player::open("mode=computer");
        player.resize(width, height, 1.0);
        player.types("3632\n");
        let next = player.rect_of(Action::Play(Play::Forward)).center();
        let press_next = |player: &mut Player| {
            player.tap_at(next);
            settle(player);
            player.wait(60.0);
            assert_tidy(player);
        };
        for (tested, reason) in REASONS.iter().enumerate() {
            press_next(&mut player);
            player.assert_sees(reason);
            assert_eq!(player.mastermind().game.clues.len(), tested);
        }
        press_next(&mut player);
        player.assert_sees("The computer won in 5 guesses.");
        press_next(&mut player);
        player.assert_sees(REASONS[0]);
        player.click(Action::Play(Play::Pause));
        player.assert_sees("The computer won in 5 guesses.");
    }
}

#[test]
fn an_earlier_reason_shows_no_later_count_and_outlasts_a_slip_on_n() {
    let mut player = Player::open("mode=computer");
    player.types("3632\n");
    while player.mastermind().game.clues.len() < 2 {
        player.wait(0.25);
    }
    player.assert_sees("44 codes");
    player.key(Key::Arrow(0, -1));
    player.types("n\n");
    assert!(!player.app.is_busy());
    player.assert_sees(REASONS[1]);
    assert!(!player.screen().contains("44 codes"));
}
