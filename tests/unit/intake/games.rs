//! The teacher has named the game.

use super::support::*;
use crate::grade::intake::Finding;
use crate::kit::KITS;
use crate::kit::assignment::Kit;

const SNAKE: &str = "use macroquad::prelude::*;
#[macroquad::main(\"Snake\")]
async fn main() { loop { next_frame().await } }
";

fn three_files(kit: &Kit, steps_done: usize) -> Files {
    let mut files = whole_kit(kit.name, steps_done);
    files.retain(|(path, _)| kit.handed_in.iter().any(|(own, _)| own == path));
    files
}

/// The game that a finding says it is.
fn named(row: &Row) -> Option<&str> {
    row.findings.iter().find_map(|finding| match finding {
        Finding::WrongGame { found, .. } | Finding::MayBeOtherGame { found, .. } => Some(&**found),
        _ => None,
    })
}

#[test]
fn work_for_another_game_waits_and_is_named() {
    for kit in KITS.iter() {
        for steps in [0, kit.steps.len()] {
            let loose = flat(three_files(kit, steps));
            for wanted in KITS.iter() {
                let pasted = under(&format!("src/{}/", wanted.module), loose.clone());
                for files in [three_files(kit, steps), loose.clone(), pasted] {
                    let case = format!("{} as {}, in {}", kit.name, wanted.name, files[0].0);
                    let row = row_for(wanted.name, &[files]);
                    if kit.name == wanted.name {
                        assert_eq!((row.game, row.said()), (kit.name, "".into()), "{case}");
                    } else {
                        assert_eq!(
                            (named(&row), row.is_final()),
                            (Some(kit.title), false),
                            "{case}"
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn the_worked_example_is_never_the_work() {
    let mut emptied = whole_kit("memory", 0);
    let three = three_files(&KITS[0], 0);
    emptied.retain(|file| !three.contains(file));
    for kit in KITS.iter() {
        let row = row_for(kit.name, &[emptied.clone()]);
        assert_eq!(row.findings, [Finding::NoWork(Vec::new())], "{}", kit.name);
    }
    assert_eq!(named(&row_for("tictactoe", &[whole_kit("memory", 0)])), Some(KITS[0].title));
}

#[test]
fn a_game_of_their_own_may_lie_wholly_in_main() {
    let mut in_memorys_kit = whole_kit("memory", 0);
    in_memorys_kit.retain(|(path, _)| path != "src/main.rs");
    for files in [
        [file("snake/src/main.rs", SNAKE), file("snake/assets/1.png", "PNG")].concat(),
        [file("Main (1).rs.txt", SNAKE), file("1.png", "PNG")].concat(),
        [in_memorys_kit, file("src/main.rs", SNAKE), file("assets/1.png", "PNG")].concat(),
    ] {
        let row = row_for("own", &[files]);
        assert_eq!((row.game, row.said()), ("own", "".into()));
        assert_eq!(row.extras["src/main.rs"], SNAKE.as_bytes());
        assert_eq!(row.extras["assets/1.png"], b"PNG");
    }
    let twice = [file("a/main.rs", SNAKE), file("b/main.rs", "fn main() {}")];
    assert!(row_for("own", &twice).said().starts_with("Copies of main.rs differ, and nothing"));

    let row = row_for("memory", &[file("src/main.rs", SNAKE)]);
    assert!(!row.is_final() && row.said().contains("a game of their own in main.rs"));
}
