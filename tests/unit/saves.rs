//! Saving, resuming and best scores.

use std::thread;

use proptest::prelude::*;

use super::harness::{Disk, MASTERMIND, MEMORY, Player, state};
use super::options::assert_sentence;
use super::seeded;
use crate::app::action::Action;
use crate::app::grid::click::{Click, Pixel};
use crate::app::mastermind::{game::Move, state::State as Pegs};
use crate::app::memory::state::State as Cards;
use crate::app::saves::store::Saves;
use crate::app::saves::tab::Tab;
use crate::platform::files::Folder;
use crate::platform::{LARGEST_SAVE, Storage};
use crate::ui::input::Key;

/// These files stay as they are for ever: every later release must open them.
const VERSION_1: [(&str, &str); 3] = [
    ("memory.json", include_str!("../saves/v1/memory.json")),
    ("mastermind.json", include_str!("../saves/v1/mastermind.json")),
    ("records.json", include_str!("../saves/v1/records.json")),
];

fn open_with(files: &[(&str, impl AsRef<[u8]>)], query: &str) -> Player {
    let disk = Disk::default();
    for (name, bytes) in files {
        disk.put(name, bytes.as_ref());
    }
    Player::on(disk, query)
}

#[test]
fn version_1_opens_whole() {
    let player = open_with(&VERSION_1, "");
    let (cards, pegs) = (&player.memory().game, &player.mastermind().game);
    assert_eq!(cards.board, [[-5, -2, 3, 6], [1, -7, 3, 4], [6, 4, 7, 8], [2, 1, 8, -5]]);
    assert_eq!(
        (
            cards.player,
            &cards.taken[0][..],
            player.memory().undone.len(),
            player.app.tabs[MEMORY].practice
        ),
        (1, &[5][..], 2, true)
    );
    assert_eq!(
        cards.moves[0].click.pixel,
        Some(Pixel { x: 58, y: 61, cell_size: 128, corner: None })
    );
    assert_eq!((&pegs.secret, &pegs.row[..]), (&Some(vec![10, 1, 1, 4]), &[1, 0, 10, 0][..]));
    assert_eq!((pegs.points, pegs.maker, pegs.clues.len()), ([2, 0], 1, 1));
    assert_eq!(player.app.saves.records.best["memory 4x4"], 14);
    assert_eq!((player.app.showing, player.app.notices.len()), (MASTERMIND, 0));
}

#[test]
fn version_1_with_the_games_of_several_links_opens_whole() {
    let player =
        open_with(&[("memory.json", include_str!("../saves/v1/memory.with-links.json"))], "");
    let cards = &player.memory().game;
    assert_eq!((cards.settings.seed, cards.moves.len()), (8, 1));
    assert!(player.app.tabs[MEMORY].controller.status().is_lesson_open);
    assert_eq!(Player::framed(&player.disk, "").memory().game.taken[0], [5]);
}

#[test]
fn version_1_with_a_random_seed_opens_whole() {
    let text = include_str!("../saves/v1/memory.random-seed.json");
    let player = open_with(&[("memory.json", text)], "");
    assert_eq!(player.memory().game.settings.seed, 7);
    assert!(player.app.tabs[MEMORY].can_deal_again());
}

#[test]
fn an_option_that_a_save_lacks_gets_its_default() {
    let older =
        r#"{"version":1,"options":{"size":"2x4"},"seed":7,"practice":false,"moves":["0 0"]}"#;
    let player = open_with(&[("memory.json", older)], "");
    assert!(player.app.notices.is_empty());
    assert!(player.app.tabs[MEMORY].controller.is_scored());
    assert_eq!((player.memory().game.settings.rows, player.memory().game.moves.len()), (2, 1));
}

#[test]
fn an_editors_marks_make_no_difference() {
    let (name, text) = VERSION_1[0];
    let edited = format!("\u{FEFF}{}", text.replace(',', ",\r\n\t"));
    let little: Vec<u8> = edited.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = edited.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let unmarked = little[2..].to_vec();
    for bytes in [edited.into_bytes(), little, big, unmarked] {
        let opened = open_with(&[(name, bytes)], "");
        let plain = open_with(&[(name, text)], "");
        assert_eq!(opened.memory().game, plain.memory().game);
        assert!(opened.app.tabs[MEMORY].practice && !opened.memory().game.moves.is_empty());
    }
}

#[test]
fn options_resume_the_game_that_they_name_and_ask_about_any_other() {
    let mut player = Player::open("size=6x6&seed=7");
    player.turn(&[(0, 0)]);
    let game = player.memory().game.clone();
    for query in ["", "game=memory", "size=6", "size=6x6&seed=7&opponent=solo"] {
        player = player.restart(query);
        assert!(
            player.memory().game == game && !player.screen().contains("Which game?"),
            "{query}"
        );
    }
    for query in ["size=6x6&seed=8", "size=4x4", "size=6&opponent=easy"] {
        player = player.restart(query);
        player.assert_sees("Which game?");
        player.key(Key::Escape);
        assert_eq!(player.memory().game, game);
    }
    player = player.restart("seed=8&lesson");
    player.click(Action::StartAsked);
    player.assert_sees("The board is a list of rows");
    let settings = player.restart("").memory().game.settings;
    assert_eq!((settings.rows, settings.seed), (4, 8));
}

#[test]
fn a_window_that_makes_no_move_leaves_the_save_alone() {
    let mut idle = Player::open("seed=7");
    let mut busy = idle.restart("seed=7");
    busy.turn(&[(0, 0)]);
    idle.types("llmm?");
    assert_eq!(idle.restart("").memory().game, busy.memory().game);
}

#[test]
fn new_game_asks_first_and_offers_the_same_deal() {
    let mut player = Player::open("seed=7");
    for (answer, moves, same_seed) in
        [(Action::CloseSheet, 1, true), (Action::StartAgain, 0, true), (Action::StartNew, 0, false)]
    {
        player.turn(&[(0, 0)]);
        player.click(Action::NewGame);
        player.click(answer);
        let game = &player.memory().game;
        assert_eq!((game.moves.len(), game.settings.seed == 7), (moves, same_seed));
    }
}

#[test]
fn best_scores_are_kept_per_game_and_size() {
    let mut player = Player::open("seed=7");
    player.turn(&[(0, 0), (0, 1), (0, 0)]);
    player.win_memory();
    player.assert_sees("Your best at this size is 9.");
    for (query, best) in [("seed=8", 8), ("seed=9&size=2x2", 2)] {
        player = player.restart(query);
        player.win_memory();
        player.assert_sees(&format!("Your best at this size is {best}."));
    }
    player = player.restart("game=mastermind&seed=7");
    player.types("1111\n1253\n");
    let best = player.restart("").app.saves.records.best;
    assert_eq!(
        format!("{best:?}"),
        r#"{"mastermind 4 pegs 6 colors": 2, "memory 2x2": 2, "memory 4x4": 8}"#
    );
}

#[test]
fn a_hint_the_lesson_or_a_repeated_deal_sets_no_best_even_after_a_restart() {
    let mut player = Player::open("seed=7");
    player.types("l");
    player.agree();
    player.types("l");
    player = player.restart("");
    player.win_memory();
    player.assert_sees("Practice sets no best score.");

    player = player.restart("seed=8");
    player.turn(&[(0, 0)]);
    player.new_game();
    player = player.restart("seed=8");
    player.win_memory();

    player = player.restart("game=mastermind&seed=7");
    player.hint();
    player = player.restart("");
    player.key(Key::Delete);
    player.types("1253\n");
    player.assert_sees("You won in 1 guess.");
    assert!(player.app.saves.records.best.is_empty());
}

#[test]
fn a_bad_save_is_kept_aside_and_play_goes_on() {
    let good = VERSION_1[0].1;
    let padded = format!("{good}{}", " ".repeat(LARGEST_SAVE));
    let impossible = [
        ("\"3 3\"", "\"0 0\""),
        ("\"3 3\"", "\"4 3\""),
        ("58 61", "580 61"),
        ("4x4", "5x5"),
        ("size", "sise"),
    ];
    let impossible = impossible.map(|(right, wrong)| good.replace(right, wrong));
    for bad in [&good[..40], "", "[]", VERSION_1[1].1, &padded]
        .into_iter()
        .chain(impossible.iter().map(String::as_str))
    {
        let mut player = open_with(&[("memory.json", bad), ("memory.damaged-1.json", "older")], "");
        player.assert_sees("It is kept as memory.damaged-2.json.");
        player.turn(&[(0, 0)]);
        assert_eq!(player.disk.text("memory.damaged-2.json"), bad);
        assert_eq!(player.disk.text("memory.damaged-1.json"), "older");
        assert_eq!(player.restart("").memory().game.moves.len(), 1);
    }
}

#[test]
fn a_newer_save_is_never_overwritten() {
    let newer = r#"{"version": 2, "anything": []}"#;
    let mut player = open_with(&[("memory.json", newer), ("records.json", newer)], "");
    player.win_memory();
    player.types("m");
    player.disk.put("mastermind.json", newer.as_bytes());
    player.types("12");
    assert_eq!(player.app.notices.len(), 3);
    for (name, _) in VERSION_1 {
        assert_eq!(player.disk.text(name), newer);
    }
}

#[test]
fn a_full_disk_is_mentioned_once_and_costs_no_old_save() {
    let mut player = Player::open("seed=7");
    player.turn(&[(0, 0)]);
    player.disk.is_full.set(true);
    player.win_memory();
    player.types("m12");
    assert_eq!(player.app.notices, ["The game cannot save: the disk is full. You can play on."]);
    assert_eq!(player.restart("").memory().game.moves.len(), 1);

    // A bad save that could not be moved at the start is still not written over.
    for (bad, found_in) in
        [("damaged", "memory.damaged-1.json"), (VERSION_1[1].1, "memory.damaged-2.json")]
    {
        player.disk.is_full.set(true);
        player.disk.put("memory.json", bad.as_bytes());
        player = player.restart("game=memory");
        player.disk.is_full.set(false);
        player.turn(&[(0, 0)]);
        assert_eq!(player.disk.text(found_in), bad);
    }
}

#[test]
fn windows_at_once_corrupt_no_file_and_lose_no_best_score() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = || Box::new(Folder(Some(scratch.path().join("new folder"))));
    thread::scope(|windows| {
        for window in 0..4 {
            windows.spawn(move || {
                let mut saves = Saves::open(folder());
                for size in 0..50 {
                    saves.record(|records| _ = records.best.insert(format!("{window} {size}"), 1));
                }
                assert_eq!([saves.warnings(), saves.news].concat(), [""; 0]);
            });
        }
    });
    assert_eq!(Saves::open(folder()).records.best.len(), 200);
}

#[test]
fn a_data_folder_that_cannot_be_made_is_an_error_and_no_crash() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for folder in [Folder(Some(file.path().join("inside a file"))), Folder(None)] {
        assert!(folder.write("memory.json", "{}").is_err() && folder.lock().is_none());
    }
}

fn fresh(game: usize, query: &str, seed: u64) -> Tab {
    Player::open(&format!("{query}&seed={seed}")).app.tabs.swap_remove(game)
}

/// Through a real save, as a second window follows the game, so that a finished one loads too.
fn reloaded(tab: &mut Tab) -> Tab {
    let disk = Disk::default();
    let [mut ours, mut theirs] = [(); 2].map(|()| Saves::open(Box::new(disk.clone())));
    let [mut writer, mut reader] = [(); 2].map(|()| Tab::open(tab.kind, &mut ours));
    writer.options = tab.options.clone();
    std::mem::swap(&mut writer.controller, &mut tab.controller);
    writer.keep(&mut ours);
    tab.controller = writer.controller;
    assert!(reader.catch_up(&mut theirs) == Ok(true));
    reader
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn memory_loads_as_it_was_saved(
        query in "size=[24]x[234]&opponent=(solo|human|expert)",
        seed: u64,
        steps in prop::collection::vec((0..4usize, 0..4usize, 0..8), 0..80),
    ) {
        let mut tab = fresh(MEMORY, &query, seed);
        for (row, column, kind) in steps {
            let pixel = (kind % 2 == 0).then_some(Pixel { x: column * 50 + 7, y: row * 50, cell_size: 50, corner: None });
            let cards: &mut Cards = (tab.controller.as_mut() as &mut dyn std::any::Any).downcast_mut().unwrap();
            match kind {
                0 => cards.back(),
                1 => cards.forward(),
                _ => _ = cards.play(Click { cell: (row, column), pixel }),
            }
            let loaded = reloaded(&mut tab);
            let [saved, loaded] = [&tab, &loaded].map(state::<Cards>);
            prop_assert_eq!((&loaded.game, &loaded.undone), (&saved.game, &saved.undone));
        }
    }

    #[test]
    fn mastermind_loads_as_it_was_saved(
        query in "pegs=2&colors=(2|12)&trials=[1-4]&mode=(solo|two-players|computer)",
        seed: u64,
        steps in prop::collection::vec((prop::collection::vec(prop_oneof![0..3u8, 0..13u8], 2), 0..5), 0..80),
    ) {
        let mut tab = fresh(MASTERMIND, &query, seed);
        let mut game = state::<Pegs>(&tab).game.clone();
        for (row, kind) in steps {
            game.apply([Move::Swap, Move::Test, Move::Test].get(kind as usize).cloned().unwrap_or(game.placing(row)));
            tab.controller = Box::new(Pegs::new(game.clone()));
            prop_assert_eq!(state::<Pegs>(&reloaded(&mut tab)).game.clone(), game.clone());
        }
    }

    #[test]
    fn any_text_in_a_save_gives_a_game_or_a_sentence(
        file in 0..3usize,
        at: prop::sample::Index,
        removed in prop_oneof![0..3usize, Just(999)],
        inserted in "[0-9A-C]{0,2}|(?s).{0,20}",
    ) {
        let (name, text) = VERSION_1[file];
        let at = at.index(text.len());
        let changed = format!("{}{inserted}{}", &text[..at], text.get(at + removed..).unwrap_or(""));
        let mut player = open_with(&[(name, &changed)], "");
        player.app.notices.iter().for_each(|notice| assert_sentence(notice));
        let aside = player.disk.text(&name.replace(".json", ".damaged-1.json"));
        prop_assert!(aside == changed || player.disk.text(name) == changed);
        player.types("m1\nm\n");
    }
}

#[test]
fn every_best_score_is_listed() {
    let mut player = Player::open("");
    player.resize(320.0, 480.0, 2.0);
    let sizes = super::board_sizes().into_iter().map(|(rows, columns)| format!("{rows}x{columns}"));
    let sizes: Vec<String> = sizes.take(17).collect();
    player.app.saves.records.best.extend(sizes.iter().map(|size| (format!("memory {size}"), 40)));
    player.types("?");
    let mut seen = String::new();
    for page in [0, 1, 2, 0] {
        player.click(Action::BestScores(page));
        player.assert_sees(&format!("Best scores, {} of 3", page + 1));
        super::layout::assert_tidy(&player);
        seen += &player.screen();
    }
    assert!(sizes.iter().all(|size| seen.contains(&format!("Memory {size}: 40."))), "{seen}");
}
