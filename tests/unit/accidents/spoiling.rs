//! No one key costs a score or shows a secret.

use super::moves;
use crate::app::action::{Action, Play};
use crate::tests::harness::{Disk, MEMORY, Player};
use crate::tests::layout::assert_tidy;
use crate::ui::input::Key;

fn is_asking(player: &Player) -> bool {
    player.screen().contains("Keep playing")
}

#[test]
fn the_lesson_and_a_hint_ask_once_and_escape_changes_nothing() {
    for (link, keys, help, key) in [
        ("seed=88", "\n", Play::Lesson, "l"),
        ("seed=88", "", Play::Lesson, "l"),
        ("opponent=human", "\n", Play::Lesson, "l"),
        ("opponent=human&seed=88", "", Play::Lesson, "l"),
        ("game=mastermind", "12", Play::Hint, "h"),
        ("game=mastermind", "1111\n", Play::Hint, "h"),
        ("mode=two-players", "1234\n12", Play::Hint, "h"),
    ] {
        let mut player = Player::open(link);
        player.resize(320.0, 480.0, 2.0);
        player.types(keys);
        let stored = |player: &Player| {
            ["memory.json", "mastermind.json", "records.json"].map(|name| player.disk.text(name))
        };
        let before = (player.screen(), stored(&player));
        for refusal in [Key::Escape, Key::Enter, Key::Space] {
            match refusal {
                Key::Space => player.click(Action::Play(help)),
                _ => player.types(key),
            }
            assert!(is_asking(&player), "{link}");
            assert_tidy(&player);
            player.types(key);
            player.key(refusal);
            player.wait(1.0);
            assert_eq!((player.screen(), stored(&player)), before, "{link}");
        }
        player.types(key);
        player.click(Action::Spoil(help));
        assert!(player.app.tabs[player.app.showing].practice, "{link}");
        player.key(Key::Escape);
        player.types(key);
        assert!(!is_asking(&player), "{link}");
    }
}

#[test]
fn with_nothing_to_lose_nothing_is_asked() {
    for (link, keys) in [
        ("", "l"),
        ("opponent=human", "l"),
        ("game=mastermind", "h"),
        ("seed=88&lesson", "ll"),
        ("game=tictactoe", "\nl"),
        ("mode=two-players", "12h"),
        ("mode=two-players", "1234\nh"),
        ("mode=computer", "1234\nh"),
        ("game=mastermind&seed=7", "1253\nh"),
    ] {
        let mut player = Player::open(link);
        player.types(keys);
        assert!(!is_asking(&player), "{link} {keys:?}");
    }
}

fn seed(player: &Player) -> u64 {
    player.memory().game.settings.seed
}

fn is_lesson_open(player: &Player) -> bool {
    player.app.tabs[player.app.showing].controller.status().is_lesson_open
}

#[test]
fn a_new_deal_closes_the_lesson_and_is_scored() {
    for (link, wins, keys) in [
        ("", true, "ln"),
        ("seed=7", true, "lbbn"),
        ("", true, "lo\n"),
        ("lesson", true, "n"),
        ("lesson", false, "n"),
    ] {
        let mut player = Player::open(link);
        if wins {
            player.win_memory();
        }
        player.types(keys);
        assert!(!is_lesson_open(&player) && !is_asking(&player), "{link} {keys:?}");
        player.win_memory();
        player.assert_sees("Your best at this size is 8.");
    }
}

#[test]
fn a_new_deal_is_never_one_that_was_played() {
    // The harness's dice depend only on the length of what is stored.
    let new_game_after = |played: u64| {
        let records =
            format!(r#"{{"version":1,"best":{{}},"played":["memory 4x4 {played}"],"tab":""}}"#);
        let disk = Disk::default();
        disk.put("records.json", format!("{records:99}").as_bytes());
        let mut player = Player::on(disk, "");
        player.new_game();
        player
    };
    let first_choice = seed(&new_game_after(0));
    let player = new_game_after(first_choice);
    assert!(seed(&player) != first_choice && !player.app.tabs[MEMORY].practice);
}

#[test]
fn the_lesson_stays_open_where_it_gives_nothing_away() {
    let mut player = Player::open("game=tictactoe&lesson");
    player.types("\n");
    player.new_game();
    assert!(is_lesson_open(&player));

    let mut player = Player::open("lesson");
    player.types("\nn");
    player.click(Action::StartAgain);
    assert!(is_lesson_open(&player));
}

#[test]
fn a_look_at_the_lesson_before_the_first_move_gives_a_new_deal_that_is_scored() {
    for (link, keys) in [("", "l"), ("", "nl"), ("size=4x4", "l"), ("lesson", "")] {
        for reloads in [false, true] {
            let mut player = Player::open(link);
            player.types(keys);
            let shown = seed(&player);
            if reloads {
                player = player.reload();
            }
            player.key(Key::Escape);
            assert_ne!(seed(&player), shown, "{link} {keys:?}");
            assert_eq!(seed(&player.reload()), seed(&player));
            player.win_memory();
            player.assert_sees("Your best at this size is 8.");
        }
    }
}

#[test]
fn closing_the_lesson_keeps_a_deal_that_was_named_or_begun() {
    for (link, keys) in [("seed=7&lesson", "l"), ("lesson", "\nl"), ("lesson", "\nbl")] {
        let mut player = Player::open(link);
        let shown = seed(&player);
        player.types(keys);
        assert!(!is_lesson_open(&player) && seed(&player) == shown, "{link} {keys:?}");
        player.assert_sees("Practice");
    }
}

#[test]
fn looking_back_over_a_win_is_no_practice_but_playing_on_from_there_is() {
    let mut player = Player::open("size=2x3&seed=7");
    player.win_memory();
    // Even if the deal has been played again since.
    Player::framed(&player.disk, "size=2x3&seed=7&opponent=human").turn(&[(0, 0)]);
    for keys in ["lb", "lbbbbbb"] {
        player.types(keys);
        player = player.reload();
        player.types("fl");
        player.assert_sees("Your best at this size is 3.");
    }
    player.types("lbbbbbb");
    player.win_memory();
    player.assert_sees("Practice sets no best score.");
}

#[test]
fn a_frames_lesson_counts_only_once_it_is_touched() {
    for (link, has_begun) in [("", true), ("seed=7", true), ("seed=7", false)] {
        let mut player = Player::open(link);
        let seed = player.memory().game.settings.seed;
        if has_begun {
            player.turn(&[(0, 0)]);
        }
        let mut frame = Player::framed(&player.disk, &format!("seed={seed}&lesson")).reload();
        frame.key(Key::Tab);
        assert!(is_asking(&frame) || frame.screen().contains("shuffle mixed them"));
        player.wait(1.0);
        player.win_memory();
        player.assert_sees("Your best at this size is 8.");
    }
    let mut player = Player::open("");
    player.turn(&[(0, 0)]);
    let seed = player.memory().game.settings.seed;
    let mut frame = Player::framed(&player.disk, &format!("seed={seed}&lesson"));
    frame.turn(&[(1, 1)]);
    assert_eq!(moves(&frame.reload()).len(), 1);
    player.turn(&[(0, 1)]);
    assert!(player.app.tabs[MEMORY].practice);
}
