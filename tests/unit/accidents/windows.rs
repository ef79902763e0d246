//! A window never writes over moves that it has not seen.

use proptest::prelude::*;

use super::{every_game, make_a_move, moves};
use crate::app::action::{Action, FormAction};
use crate::app::saves::store::Saves;
use crate::app::saves::tab::Tab;
use crate::tests::harness::{Disk, MASTERMIND, MEMORY, Player, typed};
use crate::tests::seeded;
use crate::ui::input::Key;

const CAUGHT_UP: &str = "Caught up with this game’s moves in another window.";

#[test]
fn an_older_window_catches_up_and_says_so_whatever_is_pressed_in_it() {
    for link in every_game() {
        for key in "l1n\nho".chars() {
            let mut one = Player::open(&link);
            make_a_move(&mut one);
            let mut two = one.restart(&link);
            make_a_move(&mut one);
            two.send(&[typed(key)]);
            two.assert_sees(CAUGHT_UP);
            assert!(two.heard.contains(&CAUGHT_UP.into()));
            assert_eq!([moves(&two), moves(&one.reload())], [moves(&one), moves(&one)]);

            make_a_move(&mut two);
            assert_eq!(two.app.notices, [""; 0]);
            one.wait(0.0);
            assert_eq!(moves(&one), moves(&two));
        }
    }
}

#[test]
fn a_matchs_score_survives_a_peg_in_an_older_window() {
    let mut one = Player::open("mode=two-players");
    let mut two = one.restart("mode=two-players");
    one.types("1234\n1111\n1234\n");
    two.types("11");
    assert_eq!(one.reload().mastermind().game.points, [2, 0]);
}

#[test]
fn an_untouched_older_window_asks_before_a_new_game() {
    for link in every_game() {
        let mut one = Player::open(&link);
        let mut two = one.restart(&link);
        make_a_move(&mut one);
        two.types("nn");
        two.assert_sees("Start a new game?");
        assert_eq!(moves(&one.reload()), moves(&one));
    }
}

#[test]
fn an_open_sheet_cannot_end_moves_that_were_made_behind_it() {
    for (key, answer) in [("o", Action::Form(FormAction::Start)), ("n", Action::StartNew)] {
        let mut one = Player::open("seed=7");
        make_a_move(&mut one);
        let mut two = one.restart("seed=7");
        two.types(key);
        make_a_move(&mut one);
        two.click(answer);
        two.assert_sees(CAUGHT_UP);
        assert_eq!(moves(&one.reload()), moves(&one));
    }
}

#[test]
fn of_two_moves_at_the_same_instant_the_first_to_be_saved_stands() {
    let mut one = Player::open("seed=7");
    let mut two = one.restart("seed=7");
    one.turn(&[(0, 0)]);
    // Between the second window's look at the disk and its write.
    two.app.tabs[MEMORY].restart(Default::default(), false, 1);
    two.app.tabs[MEMORY].keep(&mut two.app.saves);
    assert_eq!([moves(&two), moves(&one.reload())], [moves(&one), moves(&one)]);
}

#[test]
fn only_the_window_in_use_makes_the_computers_moves() {
    let mut one = Player::open("seed=7&opponent=sharp");
    let mut two = one.restart("seed=7&opponent=sharp");
    one.turn(&[(0, 0), (0, 1)]);
    for _ in 0..100 {
        two.wait(0.1);
        one.wait(0.1);
    }
    assert!(moves(&one).len() >= 4 && !one.heard.contains(&CAUGHT_UP.into()));

    // When that window closes, the other goes on.
    one.new_game();
    one.turn(&[(0, 0)]);
    let game = &one.memory().game;
    let miss = game.settings.cells().find(|&cell| game.face(cell) != game.face((0, 0))).unwrap();
    one.turn(&[miss]);
    (0..100).for_each(|_| two.wait(0.1));
    assert!(moves(&two).len() >= 4);
}

#[test]
fn an_older_window_shows_the_newest_best_score() {
    let mut one = Player::open("seed=7");
    one.turn(&[(0, 0), (0, 1), (0, 0)]);
    one.win_memory();
    let mut two = one.restart("seed=8");
    two.win_memory();
    one.wait(0.0);
    one.assert_sees("Your best at this size is 8.");
}

#[test]
fn a_code_that_another_window_has_revealed_sets_no_best() {
    for (link, before) in
        [("seed=7&pegs=4", ""), ("seed=7&trials=9", ""), ("seed=7&trials=9", "6666\n")]
    {
        let mut one = Player::open("seed=7&pegs=4");
        let mut two = Player::framed(&one.disk, link);
        two.types(before);
        one.types(&"1111\n".repeat(10));
        one.assert_sees("The code was 1253.");
        two.wait(0.0);
        two.types("1253\n");
        assert!(two.mastermind().game.is_over());
        assert!(two.restart("").app.saves.records.best.is_empty(), "{link} {before}");
    }
}

#[test]
fn frames_with_different_links_each_keep_their_own_game() {
    let links =
        ["", "size=4x4", "seed=7", "seed=7&lesson", "size=6x6&seed=8", "pegs=4", "pegs=4&seed=7"];
    let disk = Disk::default();
    let mut frames = Vec::new();
    for link in links {
        // A frame far down a page loads after those above it have been played.
        let mut frame = Player::framed(&disk, link);
        assert_eq!(moves(&frame), [""; 0], "{link}");
        make_a_move(&mut frame);
        frames.push(frame);
    }
    frames.iter_mut().for_each(make_a_move);
    for (frame, link) in frames.iter_mut().zip(links) {
        let played = moves(frame);
        frame.wait(0.0);
        assert!(!frame.heard.contains(&CAUGHT_UP.into()), "{link}");
        for again in [frame.reload(), Player::framed(&disk, link)] {
            assert!(moves(&again) == played && !again.screen().contains("Which game?"), "{link}");
        }
    }
}

#[test]
fn two_windows_on_different_games_each_get_theirs_back() {
    let mut one = Player::open("");
    make_a_move(&mut one);
    let mut two = one.restart("size=6x6");
    two.click(Action::StartAsked);
    make_a_move(&mut one);
    make_a_move(&mut two);
    assert_eq!(one.restart("").memory().game, one.memory().game);
    assert_eq!(two.restart("size=6x6").memory().game, two.memory().game);
}

#[test]
fn a_question_left_open_does_not_wipe_the_game_that_its_link_has_begun_elsewhere() {
    let mut plain = Player::open("");
    make_a_move(&mut plain);
    let [mut one, mut two] = [(); 2].map(|()| plain.restart("size=6x6"));
    one.click(Action::StartAsked);
    make_a_move(&mut one);
    two.click(Action::StartAsked);
    assert_eq!([moves(&two), moves(&one.reload())], [moves(&one), moves(&one)]);
}

#[test]
fn a_full_shelf_drops_idle_games_before_one_that_is_under_way() {
    let disk = Disk::default();
    let mut first = Player::framed(&disk, "seed=1");
    make_a_move(&mut first);
    for seed in 2..50 {
        Player::framed(&disk, &format!("seed={seed}"));
    }
    assert_eq!(disk.text("memory.json").matches("\"link\"").count(), 20);
    assert_eq!(moves(&first.reload()), moves(&first));
}

proptest! {
    #![proptest_config(seeded(30))]

    /// With no new game asked for, the tests in each saved game only ever grow.
    #[test]
    fn no_order_of_keys_in_three_windows_loses_a_guess(steps in prop::collection::vec((0..3usize, 0..6u8), 0..150)) {
        let links = ["pegs=2&trials=99&mode=two-players", "pegs=2&trials=99&mode=two-players", "pegs=2&trials=98&mode=two-players"];
        let disk = Disk::default();
        let mut windows = links.map(|link| Player::framed(&disk, link));
        let mut guesses = [0; 3];
        for (window, key) in steps {
            windows[window].key([Key::Char('1'), Key::Char('2'), Key::Char('3'), Key::Backspace].get(usize::from(key)).copied().unwrap_or(Key::Enter));
            for (window, guesses) in windows.iter().zip(&mut guesses) {
                let ours = &window.app.tabs[MASTERMIND];
                let mut saved = Tab::open(ours.kind, &mut Saves::open(Box::new(disk.clone())));
                saved.resume(ours.link.clone(), 0);
                let now = saved.controller.history().moves.iter().filter(|made| *made == "test").count();
                prop_assert!(now >= *guesses);
                *guesses = now;
            }
        }
    }
}
