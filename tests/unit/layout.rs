//! Every screen, at every size: nothing clipped, overlapping, tiny or out of the keyboard's reach.

use macroquad::math::{Rect, vec2};
use pairs_and_pegs::mastermind::solver::{Advice, Reason};
use proptest::prelude::*;
use proptest::sample::select;

use super::harness::Player;
use super::{board_sizes, seeded};
use crate::app::action::{Action, BOARD, Play};
use crate::ui::input::Key;
use crate::ui::layout::inset;

const NAMED_WINDOWS: [(f32, f32, f32); 8] = [
    (320.0, 480.0, 1.0),
    (390.0, 844.0, 3.0),
    (844.0, 390.0, 1.0),
    (640.0, 360.0, 2.0),
    (400.0, 300.0, 2.0),
    (1040.0, 720.0, 1.25),
    (1280.0, 720.0, 1.0),
    (3840.0, 2160.0, 1.0),
];

fn overlap(a: Rect, b: Rect) -> bool {
    inset(a, 0.3, 0.3).overlaps(&inset(b, 0.3, 0.3))
}

fn holds(outer: Rect, inner: Rect) -> bool {
    let outer = inset(outer, -0.6, -0.6);
    inner.w >= 0.0
        && inner.h >= 0.0
        && outer.contains(inner.point())
        && outer.contains(inner.point() + inner.size())
}

#[track_caller]
pub fn assert_tidy(player: &Player) {
    let (layout, window) = (player.app.top_layout(), player.app.window());
    let place = format!("in {} x {} showing {:?}", window.w, window.h, player.screen());
    for tile in &layout.tiles {
        assert!(holds(window, tile.rect), "a tile at {:?} is clipped {place}", tile.rect);
    }
    for (index, label) in layout.labels.iter().enumerate() {
        let text = &label.text;
        assert!(holds(window, label.rect), "{text:?} is clipped {place}");
        assert!(label.style.size >= 11.0, "{text:?} has size {} {place}", label.style.size);
        for other in &layout.labels[..index] {
            assert!(!overlap(label.rect, other.rect), "{text:?} overlaps {:?} {place}", other.text);
        }
        for control in &layout.controls {
            let straddles = overlap(control.rect, label.rect) && !holds(control.rect, label.rect);
            assert!(!straddles, "{text:?} runs over {:?} {place}", control.action);
        }
    }
    for (index, control) in layout.controls.iter().enumerate() {
        let action = control.action;
        assert!(holds(window, control.rect), "{action:?} is clipped {place}");
        let least = match action {
            // Cards have a test of their own.
            BOARD => vec2(0.0, 0.0),
            // Ten pegs have to share the width of a phone.
            Action::Play(Play::RemovePeg(_)) => vec2(22.0, 43.9),
            _ => vec2(43.9, 43.9),
        };
        let big_enough = control.rect.size().cmpge(least).all();
        assert!(big_enough, "{action:?} is {} {place}", control.rect.size());
        for other in &layout.controls[..index] {
            assert!(
                !overlap(control.rect, other.rect)
                    || other.action == BOARD && holds(other.rect, control.rect),
                "{action:?} overlaps {:?} {place}",
                other.action
            );
            assert_ne!(action, other.action, "two controls would share the focus {place}");
        }
    }
}

/// Calls `check` on each of Memory's screens.
fn tour_memory(player: &mut Player, check: &mut impl FnMut(&mut Player)) {
    check(player);
    player.types("?");
    check(player);
    player.key(Key::Escape);
    player.turn(&[(0, 0), (0, 1)]);
    check(player);
    tour_lesson(player, check);
    player.types("o");
    check(player);
    player.key(Key::BackTab);
    player.key(Key::BackTab);
    player.key(Key::BackTab);
    player.types("99999999999999999999");
    check(player);
    player.key(Key::Space);
    check(player);
    player.key(Key::Escape);
    player.key(Key::Escape);
    player.turn(&[(0, 0)]);
    player.win_memory();
    assert!(player.memory().game.is_over());
    check(player);
    tour_lesson(player, check);
}

fn tour_lesson(player: &mut Player, check: &mut impl FnMut(&mut Player)) {
    const MORE: Action = Action::Play(Play::NextPage);
    player.types("l");
    player.agree();
    for _ in 0..3 {
        check(player);
        if player.app.top_layout().control_for(MORE).is_some() {
            player.click(MORE);
        }
    }
    player.types("l");
}

fn tour_mastermind(player: &mut Player, check: &mut impl FnMut(&mut Player)) {
    let row = "2".repeat(player.mastermind().game.row.len());
    for (keys, escape) in [("?", true), (&row, false), ("n", true), ("o", true), ("\n", false)] {
        check(player);
        player.types(keys);
        check(player);
        if escape {
            player.key(Key::Escape);
        }
    }
    let reason = Some(Reason { fit: 59_049, worst: 10_000, is_probe: true });
    let row_now = player.mastermind().game.clues.len();
    player.mastermind_mut().advice = vec![(row_now, Advice { guess: vec![], reason })];
    check(player);
    while player.mastermind().game.is_open() {
        player.types(&format!("{}\n", row.replace('2', "1")));
    }
    check(player);
    player.key(Key::Escape);
    check(player);
}

/// Colours, pegs and trials.
type Pegs = (usize, usize, usize);

fn tour(
    window: (f32, f32, f32),
    (rows, columns): (usize, usize),
    (colors, pegs, trials): Pegs,
    mut check: impl FnMut(&mut Player),
) {
    let open = |query: &str| {
        let mut player = Player::open(query);
        player.resize(window.0, window.1, window.2);
        player
    };
    for opponent in ["solo", "human"] {
        tour_memory(
            &mut open(&format!("size={rows}x{columns}&opponent={opponent}&seed=7")),
            &mut check,
        );
    }
    check(&mut open(&format!("size={rows}x{columns}&opponent=expert&lesson")));
    for mode in ["solo", "two-players"] {
        let mut player = open(&format!("colors={colors}&pegs={pegs}&trials={trials}&mode={mode}"));
        tour_mastermind(&mut player, &mut check);
        player = player.restart("mode=computer&seed=18446744073709551615");
        player.resize(window.0, window.1, window.2);
        check(&mut player);
    }
    check(&mut open("size=WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"));
}

#[test]
fn every_screen_is_tidy_in_the_named_windows() {
    for window in NAMED_WINDOWS {
        let games = [(2, 2, 1), (6, 4, 10), (12, 10, 99), (3, 10, 2), (12, 2, 10)];
        for (size, pegs) in [(2, 2), (4, 4), (8, 8), (2, 8), (8, 2)].into_iter().zip(games) {
            tour(window, size, pegs, |player| assert_tidy(player));
        }
    }
}

#[test]
fn cards_are_square_and_large_enough_to_tap() {
    for (width, height, ratio) in NAMED_WINDOWS {
        for (side, smallest) in [(4, 64.0), (8, 32.0)] {
            let mut player = Player::open(&format!("size={side}"));
            player.resize(width, height, ratio);
            let board = player.rect_of(BOARD);
            assert_eq!(board.w, board.h);
            assert!(board.w / side as f32 >= smallest, "{board:?} in {width} x {height}");
        }
    }
}

#[test]
fn the_lesson_is_large_on_a_projector_and_leaves_cards_to_tap_on_a_phone() {
    let mut player = Player::open("lesson");
    player.turn(&[(0, 0), (0, 1), (0, 2)]);
    for (width, height) in [(1024.0, 768.0), (1280.0, 720.0), (1920.0, 1080.0), (3840.0, 2160.0)] {
        player.resize(width, height, 1.0);
        player.assert_sees("While the game is not over");
        for label in player.app.top_layout().labels {
            assert!(label.style.size >= 16.0, "{:?} in {width} x {height}", label.text);
        }
    }
    for (width, height, ratio) in NAMED_WINDOWS {
        player.resize(width, height, ratio);
        assert!(player.rect_of(BOARD).w >= 4.0 * 44.0, "in {width} x {height}");
    }
}

#[test]
fn tab_visits_every_named_control_and_says_its_name() {
    tour(NAMED_WINDOWS[0], (4, 4), (6, 4, 10), |player| {
        let controls = player.app.top_layout().controls;
        let mut names: Vec<String> = controls.into_iter().map(|control| control.name).collect();
        names.retain(|name| !name.is_empty());
        player.heard.clear();
        names.iter().for_each(|_| player.key(Key::Tab));
        names.sort();
        player.heard.sort();
        assert_eq!(player.heard, names);
    });
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn every_screen_is_tidy_in_any_window(
        width in prop_oneof![1..4000, 300..1100],
        height in prop_oneof![1..2200, 300..900],
        ratio in select(vec![1.0, 1.25, 2.0, 3.0]),
        size in select(board_sizes()),
        pegs in (2..=12usize, 2..=10usize, 1..=20usize),
    ) {
        tour((width as f32, height as f32, ratio), size, pegs, |player| assert_tidy(player));
    }
}
