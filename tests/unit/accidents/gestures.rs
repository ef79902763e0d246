//! Only a tap is a tap.

use macroquad::math::{Vec2, vec2};

use super::{every_game, moves};
use crate::app::action::{Action, BOARD, Play};
use crate::tests::harness::Player;
use crate::ui::input::Event::{self, Cancel, Lift, Slide, Touch};

fn phone(link: &str) -> Player {
    let mut player = Player::open(link);
    player.resize(360.0, 640.0, 2.0);
    player
}

fn swipe(player: &mut Player, from: Vec2, by: Vec2) {
    player.send(&[Touch(0, from), Slide(0, from + by / 2.0), Slide(0, from + by), Lift(0)]);
}

/// Where a tap makes a move.
fn target(player: &Player) -> Vec2 {
    let layout = player.app.top_layout();
    let control = layout.control_for(Action::Play(Play::AddPeg(1))).or(layout.control_for(BOARD));
    control.unwrap().rect.point() + 20.0
}

#[test]
fn a_finger_acts_when_it_lifts_near_where_it_landed() {
    for link in every_game() {
        let mut player = phone(&link);
        let at = target(&player);
        player.send(&[Touch(0, at), Slide(0, at + 8.0)]);
        assert_eq!(moves(&player).len(), 0);
        player.send(&[Lift(0)]);
        assert_eq!(moves(&player).len(), 1);
    }
}

#[test]
fn swipes_and_pinches_make_no_move_and_go_to_the_browser() {
    for link in every_game() {
        let mut player = phone(&link);
        let (at, far) = (target(&player), vec2(0.0, 90.0));
        for gesture in [
            &[Touch(0, at), Slide(0, at + far), Lift(0)][..],
            &[Touch(0, at), Slide(0, at + far), Slide(0, at), Lift(0)],
            &[Touch(0, at), Slide(0, at + 1.0), Cancel, Lift(0)],
            &[Touch(0, at), Touch(1, at + far), Slide(1, at + 2.0 * far), Lift(0), Lift(1)],
            &[Touch(1, at + far), Slide(1, at), Touch(0, at), Lift(1), Lift(0)],
        ] {
            player.left_to_browser = 0;
            player.send(gesture);
            assert!(moves(&player).is_empty() && player.left_to_browser > 0, "{link} {gesture:?}");
        }
    }
}

#[test]
fn fast_taps_are_all_kept_even_from_two_thumbs() {
    let mut player = phone("pegs=6");
    let color = |player: &Player, color| player.rect_of(Action::Play(Play::AddPeg(color))).center();
    [1, 1, 2, 3].into_iter().for_each(|peg| player.tap_at(color(&player, peg)));
    player.send(&[Touch(0, color(&player, 4)), Touch(1, color(&player, 5)), Lift(0), Lift(1)]);
    assert_eq!(player.mastermind().game.row, [1, 1, 2, 3, 4, 5]);
    player.wait(1.0);
    for place in 0..3 {
        player.tap_at(player.rect_of(Action::Play(Play::RemovePeg(place))).center());
    }
    assert_eq!(player.mastermind().game.row, [0, 0, 0, 3, 4, 5]);
}

#[test]
fn a_drag_from_a_placed_peg_scrolls_and_leaves_the_peg() {
    for is_mouse in [false, true] {
        let mut player = phone("trials=40");
        player.types("12");
        let peg = player.rect_of(Action::Play(Play::RemovePeg(0))).center();
        let to = peg - vec2(0.0, 80.0);
        if is_mouse {
            player.send(&[Event::Press(peg), Event::Move(to), Event::Release]);
        } else {
            swipe(&mut player, peg, to - peg);
        }
        assert_eq!(player.mastermind().game.row, [1, 2, 0, 0]);
        assert!(player.app.top_layout().scrollers[0].has_more_above && player.left_to_browser == 0);
    }
}

#[test]
fn the_browser_gets_whatever_the_rows_cannot_scroll() {
    let mut player = phone("trials=20");
    let middle = player.rect_of(BOARD).center();
    let mut is_left = |gesture: &dyn Fn(&mut Player)| {
        player.left_to_browser = 0;
        gesture(&mut player);
        player.left_to_browser > 0
    };
    assert!(is_left(&|player| swipe(player, middle, vec2(0.0, 60.0))));
    assert!(is_left(&|player| swipe(player, middle, vec2(60.0, -5.0))));
    assert!(is_left(&|player| player.send(&[Event::Wheel(-0.1)])));
    assert!(!is_left(&|player| player.send(&[Event::Wheel(0.1)])));
    assert!(!is_left(&|player| swipe(player, middle, vec2(0.0, -2000.0))));
    assert!(is_left(&|player| swipe(player, middle, vec2(0.0, -60.0))));
    assert!(is_left(&|player| player.send(&[Event::Wheel(1.0)])));
    assert!(!is_left(&|player| player.send(&[Event::Wheel(-1.0)])));
}

#[test]
fn a_double_tap_on_test_that_drifts_leaves_the_result() {
    for (link, keys) in [("pegs=4&seed=7", "1253"), ("mode=two-players", "1253\n1253")] {
        for (width, height) in [(360.0, 640.0), (390.0, 844.0), (640.0, 360.0)] {
            for (across, down) in [(-1.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0), (0.0, -1.0)] {
                let mut player = Player::open(link);
                player.resize(width, height, 2.0);
                player.types(keys);
                let (test, way) = (player.rect_of(Action::Play(Play::Test)), vec2(across, down));
                let edge = test.center() + way * (test.size() / 2.0 - 1.0);
                player.tap_at(edge);
                let result = player.screen();
                player.wait(0.2);
                player.tap_at(edge + way * 20.0);
                assert!(player.mastermind().game.is_won(), "{link} {width} {way}");
                assert!(player.screen() == result || player.screen().starts_with("Options"));
            }
        }
    }
}

#[test]
fn a_double_tap_opens_the_lesson_once_and_closes_it_once() {
    for link in ["game=memory", "game=tictactoe"] {
        let mut player = phone(link);
        for is_open in [true, false] {
            let corner = player.rect_of(Action::Play(Play::Lesson));
            let at = vec2(corner.right() - 20.0, corner.center().y);
            for seconds in [0.2, 1.0] {
                player.tap_at(at);
                player.wait(seconds);
            }
            assert_eq!(
                player.app.tabs[player.app.showing].controller.status().is_lesson_open,
                is_open
            );
        }
    }
}

#[test]
fn in_a_frame_a_long_run_of_empty_rows_leaves_the_swipe_to_the_page() {
    let mut player = Player::framed(&Player::open("").disk, "trials=99&seed=7");
    player.resize(360.0, 640.0, 2.0);
    let is_left = |player: &mut Player, down: f32| {
        player.left_to_browser = 0;
        swipe(player, player.rect_of(BOARD).center(), vec2(0.0, down));
        player.left_to_browser > 0
    };
    assert!(is_left(&mut player, -100.0));
    player.types(&"1111\n".repeat(30));
    let swipes = [-100.0, 100.0, -100.0, -100.0].map(|down| is_left(&mut player, down));
    assert_eq!(swipes, [true, false, false, true]);
}
