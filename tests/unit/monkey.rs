//! 100,000 random events through the real update code.

use std::collections::BTreeSet;

use macroquad::math::vec2;
use pairs_and_pegs::mastermind::code::{fits, score};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::harness::{Player, typed};
use super::layout::assert_tidy;
use crate::app::mastermind::game as mastermind;
use crate::app::memory::game as memory;
use crate::app::memory::opponent::Opponent;
use crate::app::saves::store::Saves;
use crate::app::saves::tab::Tab;
use crate::ui::input::{Event, Key};

const LINKS: [&str; 11] = [
    "",
    "size=2x2",
    "size=2x3&opponent=expert&lesson",
    "size=3x2&opponent=easy",
    "size=8x8&opponent=human",
    "size=5x5",
    "pegs=2&colors=2&trials=2",
    "pegs=2&colors=3&trials=2&mode=two-players",
    "game=tictactoe&opponent=easy&lesson",
    "pegs=3&mode=computer",
    "pegs=10&colors=12&trials=99",
];
const KEYS: [Key; 11] = [
    Key::Enter,
    Key::Space,
    Key::Escape,
    Key::Backspace,
    Key::Delete,
    Key::Tab,
    Key::BackTab,
    Key::Arrow(1, 0),
    Key::Arrow(-1, 0),
    Key::Arrow(0, 1),
    Key::Arrow(0, -1),
];

fn assert_memory_holds(game: &memory::Game) {
    let dealt = memory::Game::new(game.settings);
    let chosen = game.chosen();
    for cell in game.settings.cells() {
        assert_eq!(game.face(cell), dealt.face(cell));
        assert_eq!(!game.is_face_down(cell), game.taker(cell).is_some() || chosen.contains(&cell));
        assert!(game.taker(cell).is_none() || !chosen.contains(&cell));
    }
    assert!(game.turns >= game.taken.concat().len());
    assert!(game.player == 0 || game.settings.opponent != Opponent::Solo);
}

fn assert_mastermind_holds(game: &mastermind::Game) {
    let size = game.settings.size;
    assert!(game.clues.len() <= game.settings.trials);
    assert!(
        game.row.len() == size.pegs && game.row.iter().all(|&peg| usize::from(peg) <= size.colors)
    );
    match &game.secret {
        None => assert!(game.clues.is_empty()),
        Some(secret) => {
            assert!(fits(secret, &game.clues) && !secret.contains(&mastermind::HOLE));
            assert!(
                game.clues
                    .iter()
                    .rev()
                    .skip(1)
                    .all(|clue| score(secret, &clue.guess).exact < size.pegs)
            );
        }
    }
}

/// Kills the game and follows a link. Nothing that was under way may be lost: it shows again, or
/// waits on the shelf while the link's own game does.
fn restart(before: &Player, link: &str) -> Player {
    let after = before.restart(link);
    let notices = &after.app.notices;
    assert!(notices.iter().all(|notice| notice.contains("link")), "{notices:?}");
    for (old, new) in before.app.tabs.iter().zip(&after.app.tabs) {
        let mut shelved = Tab::open(old.kind, &mut Saves::open(Box::new(after.disk.clone())));
        shelved.resume(old.link.clone(), 0);
        let found = if new.link == old.link { new } else { &shelved };
        if old.controller.status().is_under_way {
            let context =
                format!("{:?} opened as {link:?}, showing {:?}", old.link, old.controller.view());
            assert_eq!(found.controller.history(), old.controller.history(), "{context}");
            assert_eq!(found.options, old.options);
            // A link's lesson opens unasked over a game that has no score to lose.
            assert!(found.practice == old.practice || !old.controller.is_scored());
        }
    }
    assert_eq!(after.app.saves.records.best, before.app.saves.records.best);
    after
}

fn is_mastermind_at_work(player: &Player) -> bool {
    player.app.is_busy() && player.app.tabs[player.app.showing].kind.name == "mastermind"
}

#[test]
fn a_monkey_breaks_nothing() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(2026);
    let mut player = Player::open("");
    let mut heard = BTreeSet::new();
    for event in 0..100_000 {
        let window = player.app.window();
        let anywhere =
            vec2(dice.random_range(-0.1..1.1), dice.random_range(-0.1..1.1)) * window.size();
        let controls = player.app.top_layout().controls;
        // The main control is the board, which deserves more than its share.
        let rect =
            [&controls[0], controls.choose(&mut dice).unwrap()].choose(&mut dice).unwrap().rect;
        let on_control = rect.point() + rect.size() * vec2(dice.random(), dice.random());
        player.now += [0.0, 0.1, 0.6, 2.0].choose(&mut dice).unwrap();
        match dice.random_range(0..200) {
            0 => player = restart(&player, LINKS.choose(&mut dice).unwrap()),
            1..4 => {
                let mut side = || dice.random_range(0.0f32..12.0).exp2().floor();
                player.resize(side(), side(), 1.0);
            }
            4..10 => player.send(&[Event::Wheel(dice.random_range(-1.0..1.0)), Event::Release]),
            10..20 => player.send(&[Event::Move(anywhere)]),
            20..22 => player.send(&[Event::Leave]),
            22..40 => player.send(&[Event::Press(anywhere)]),
            40..44 => player.send(&[Event::Touch(0, on_control), Event::Slide(0, anywhere)]),
            44..48 => player.send(&[Event::Lift(0)]),
            48..60 => player.tap_at(on_control),
            60..110 => player.send(&[Event::Press(on_control), Event::Release]),
            110..155 => player.key(*KEYS.choose(&mut dice).unwrap()),
            _ => player.send(&[typed(char::from(
                *b"1112223456789abcbfflhhmnops?0z\n\n".choose(&mut dice).unwrap(),
            ))]),
        }
        // The solver works by the real clock, which must not steer the monkey.
        while player.mastermind().thinking.is_some() && is_mastermind_at_work(&player) {
            player.send(&[]);
        }
        assert_memory_holds(&player.memory().game);
        assert_mastermind_holds(&player.mastermind().game);
        if event % 10 == 0 {
            assert_tidy(&player);
        }
        heard.extend(player.heard.drain(..));
    }
    for sign_of_play in [
        "turns.",
        "guesses.",
        "lost.",
        "Computer won",
        "The computer won",
        "Player 2, set",
        "Hint:",
        "Which game?",
        "Click 1 of 2",
    ] {
        assert!(
            heard.iter().any(|line| line.contains(sign_of_play)),
            "the monkey never reached {sign_of_play:?}"
        );
    }
}
