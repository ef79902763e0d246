//! What passes in the kit passes here, however the project is laid out.

use crate::support::{Files, Marked, Work, file, under};
use crate::{NONE, NOT_COMPILED, solved};

const IS_DOWN: &str = "pub fn is_down(card: i32) -> bool {\n    card > 0\n}\n";

fn with(work: Work, more: Files) -> Files {
    let is_kept = |(path, _): &(String, _)| more.iter().all(|(other, _)| other != path);
    work.0.into_iter().filter(is_kept).chain(more.clone()).collect()
}

fn appended(path: &str, more: &str) -> Files {
    let (_, text) = solved().0.into_iter().find(|(own, _)| own == path).unwrap();
    file(path, [&text[..], more.as_bytes()].concat())
}

fn calling(helper: &str) -> Work {
    solved().replace("board.rs", "*number > 0", &format!("{helper}(*number)"))
}

#[test]
fn modules_and_pictures_of_their_own_are_compiled() {
    let below = calling("helpers::is_down").append("board.rs", "mod helpers;");
    let helpers = |text: &str| file("src/memory/board/helpers.rs", text);
    let pictured = solved()
        .append("draw.rs", "const ONE: &[u8] = include_bytes!(\"../../assets/1.png\");")
        .replace("draw.rs", "let rows =", "assert_eq!(ONE, b\"PNG\");\n    let rows =");
    let moved = solved()
        .replace("board.rs", "pub fn make_move", "fn _old")
        .append("board.rs", "mod helpers;\npub use helpers::make_move;");
    let flip = "pub fn make_move(board: &mut super::Board, (row, column): super::Cell) {
    board[row][column] *= -1;\n}\n";
    let own_back = solved().replace("draw.rs", "draw_back(place)", "super::shapes::mine(place)");
    let class = [
        under("below/", with(below.clone(), helpers(IS_DOWN))),
        under("loose/", [below.clone().loose(), file("helpers.rs", IS_DOWN)].concat()),
        under(
            "at the root/",
            with(
                calling("crate::cards::is_down"),
                [appended("src/lib.rs", "\nmod cards;\n"), file("src/cards.rs", IS_DOWN)].concat(),
            ),
        ),
        under("picture/", with(pictured.clone(), file("assets/1.png", "PNG"))),
        under("moved/", with(moved, helpers(flip))),
        under(
            "shapes/",
            with(
                own_back,
                appended("src/memory/shapes.rs", "pub fn mine(at: Rect) { draw_back(at) }"),
            ),
        ),
        under("broken shapes/", with(solved(), appended("src/memory/shapes.rs", "fn f() { 1 }"))),
        under("broken helper/", with(below.clone(), helpers(&IS_DOWN.replace("card >", "crad >")))),
        under(
            "unsafe helper/",
            with(below.clone(), helpers(&IS_DOWN.replace("card > 0", "unsafe { card > 0 }"))),
        ),
        under("no helper/", below.loose()),
        under("no picture/", pictured.loose()),
    ];
    let marked = Marked::of(&under("class/", class.concat()), "class");
    marked.check(&[
        ("below", NONE, ""),
        ("loose", NONE, ""),
        ("at the root", NONE, ""),
        ("picture", NONE, ""),
        ("moved", NONE, ""),
        ("shapes", NONE, ""),
        ("broken shapes", NONE, NOT_COMPILED),
        ("broken helper", &[6], "helpers.rs, line 2"),
        ("unsafe helper", &[6], "helpers.rs, line 2: `unsafe`"),
        ("no helper", &[6], "Step 6 is not judged. It needs helpers.rs"),
        ("no picture", &[5], "Step 5 is not judged. It needs 1.png"),
    ]);
    for name in ["below", "loose", "at the root", "picture", "moved", "shapes"] {
        assert!(!marked.rows[name]["notes"].contains(NOT_COMPILED), "{name}");
    }
}

/// With a mistake beside each, the solution has to stand in around the student's own `Turn`.
#[test]
fn a_changed_turn_costs_nothing_beside_another_mistake() {
    let timed = |kind: &str, now: &str| {
        solved()
            .replace("turn.rs", "second: Cell },", &format!("second: Cell, since: {kind} }},"))
            .replace("turn.rs", "{ first, second } =>", "{ first, second, .. } =>")
            .replace(
                "turn.rs",
                "{ first, second }\n",
                &format!("{{ first, second, since: {now} }}\n"),
            )
    };
    let instant = timed("Instant", "Instant::now()").append("turn.rs", "use std::time::Instant;");
    let renamed = solved().edit("turn.rs", |text| text.replace("Mismatch", "NoMatch"));
    Marked::class(vec![
        ("no flip", timed("f64", "macroquad::time::get_time()").body("board.rs", "make_move", "")),
        ("typo", instant.replace("board.rs", "cards_dealt += 1", "cards_delt += 1")),
        ("renamed", renamed),
        (
            "switched off",
            solved().replace(
                "board.rs",
                "pub fn game_over",
                "#[cfg(any())]\npub fn game_over() {}\npub fn game_over",
            ),
        ),
    ])
    .check(&[
        ("no flip", &[3], ""),
        ("typo", &[1], NOT_COMPILED),
        ("renamed", &[7], NOT_COMPILED),
        ("switched off", NONE, ""),
    ]);
}
