//! A reload brings back what the player last chose.

use super::{every_game, make_a_move, moves};
use crate::app::action::{Action, FormAction, Play};
use crate::tests::harness::{MASTERMIND, MEMORY, Player};
use crate::tests::tictactoe::mark;
use crate::ui::input::Key;

/// One of each ending, by its link.
fn endings() -> Vec<(&'static str, Player)> {
    let memory: fn(&mut Player) = Player::win_memory;
    let three_in_a_row: fn(&mut Player) = |player| {
        mark(player, &[(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)]);
        player.types("s");
    };
    let row: fn(&mut Player) = |player| player.types("1253\n");
    let reasons: fn(&mut Player) = |player| {
        player.types("1253\n");
        settle(player);
        player.key(Key::Arrow(0, -1));
    };
    let all = [
        ("game=memory", memory),
        ("size=2x3&seed=7", memory),
        ("size=2x3&opponent=human", memory),
        ("game=tictactoe&lesson", three_in_a_row),
        ("game=mastermind&seed=7", row),
        ("trials=1&seed=8", row),
        ("mode=computer&trials=2", reasons),
    ];
    let play = |(link, finish): (&'static str, fn(&mut Player))| {
        let mut player = Player::open(link);
        finish(&mut player);
        settle(&mut player);
        assert!(player.app.tabs[player.app.showing].controller.status().is_finished, "{link}");
        (link, player)
    };
    all.into_iter().map(play).collect()
}

fn settle(player: &mut Player) {
    while player.app.is_busy() {
        player.wait(0.5);
    }
}

#[test]
fn a_finished_game_stays_until_another_is_started_or_named() {
    for (link, mut player) in endings() {
        for mut next in [player.restart(link), player.restart(""), player.reload()] {
            settle(&mut next);
            assert_eq!(next.screen(), player.screen(), "{link}");
        }
        let played = moves(&player);
        let mut other = player.restart(&format!("{link}&seed=123456"));
        assert!(moves(&other).is_empty() && !other.screen().contains("Which game?"), "{link}");
        other.key(Key::Enter);
        assert_eq!(moves(&player.reload()), played, "{link}");
        player.types("n");
        assert!(moves(&player.reload()).is_empty(), "{link}");
    }
}

#[test]
fn a_links_finished_game_stays_in_a_frame_and_beside_another_links() {
    let mut frame = Player::framed(&Player::open("").disk, "seed=7");
    frame.win_memory();
    make_a_move(&mut frame.restart("seed=8"));
    for next in [frame.reload(), Player::framed(&frame.disk, "seed=7"), frame.restart("seed=7")] {
        next.assert_sees("Your best at this size is 8.");
    }
}

#[test]
fn a_reload_of_a_link_keeps_newer_options_and_asks_nothing() {
    for has_moved in [false, true] {
        let mut player = Player::open("size=6x6&seed=7");
        player.types("o2\n");
        if has_moved {
            make_a_move(&mut player);
        }
        let reloaded = player.reload().reload();
        assert_eq!(reloaded.memory().game, player.memory().game);
        assert!(!reloaded.screen().contains("Which game?"));

        // To follow the link afresh is to ask for its game.
        let afresh = player.restart("size=6x6&seed=7");
        assert_eq!(afresh.screen().contains("Which game?"), has_moved);
        assert_eq!(afresh.memory().game.settings.rows, if has_moved { 2 } else { 6 });
    }
}

#[test]
fn a_links_question_is_asked_until_it_is_answered_and_no_longer() {
    let mut player = Player::open("");
    make_a_move(&mut player);
    let played = moves(&player);
    player = player.restart("size=6x6").reload();
    player.assert_sees("Which game?");
    player.key(Key::Escape);
    player = player.reload();
    assert!(moves(&player) == played && !player.screen().contains("Which game?"));
}

#[test]
fn a_reload_keeps_the_tab_and_whether_the_lesson_is_open() {
    let is_open = |player: &Player| player.app.tabs[MEMORY].controller.status().is_lesson_open;
    for link in ["", "lesson", "seed=7&lesson"] {
        let mut player = Player::open(link);
        for _ in 0..2 {
            player.types("l");
            assert_eq!(is_open(&player.reload()), is_open(&player), "{link}");
        }
        player.types("m");
        assert_eq!(player.reload().app.showing, MASTERMIND);
    }
}

#[test]
fn options_after_a_finished_game_deal_afresh() {
    let mut player = Player::open("seed=777777");
    player.win_memory();
    player.types("o");
    player.assert_sees("The last game had seed 777777.");
    player.click(Action::Form(FormAction::Start));
    assert_ne!(player.memory().game.settings.seed, 777777);

    player = Player::open("trials=1&seed=777777");
    player.types("1111\no\n");
    assert_ne!(player.mastermind().game.settings.seed, 777777);
}

#[test]
fn a_links_error_shows_over_the_game_that_it_is_about() {
    for link in ["pegs=99", "mode=chess", "seed=7&colors=1"] {
        let player = Player::open(link);
        assert_eq!((player.app.showing, player.app.notices.len()), (MASTERMIND, 1), "{link}");
    }
}

#[test]
fn a_lesson_link_asks_before_it_makes_a_scored_game_practice() {
    let mut player = Player::open("");
    make_a_move(&mut player);
    player = player.restart("lesson");
    player.assert_sees("would become practice");
    player.key(Key::Enter);
    assert!(!player.reload().app.tabs[MEMORY].practice);

    player = player.restart("lesson");
    player.click(Action::Spoil(Play::Lesson));
    assert!(player.app.tabs[MEMORY].controller.status().is_lesson_open);
    player.assert_sees("Practice");
}

#[test]
fn a_link_resumes_its_game_from_a_save_that_knows_no_links() {
    for link in every_game() {
        let mut player = Player::open(&format!("{link}&seed=7"));
        make_a_move(&mut player);
        let name = format!("{}.json", player.app.tabs[player.app.showing].kind.name);
        let text = player.disk.text(&name);
        assert!(text.contains(r#","link":"seed=7""#));
        player.disk.put(&name, text.replace(r#","link":"seed=7""#, "").as_bytes());
        let link = format!("{link}&seed=7");
        assert_eq!(moves(&player.restart(&link)), moves(&player));
        let mut frame = Player::framed(&player.disk, &link);
        assert_eq!([moves(&frame), moves(&frame.reload())], [moves(&player), moves(&player)]);
        frame.key(Key::Arrow(1, 0));
        make_a_move(&mut frame);
        assert_eq!(moves(&Player::framed(&player.disk, &link)), moves(&frame));
    }
}
