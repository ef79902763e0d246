//! One mistake costs one step, and an unusual right answer costs none.

use crate::support::{Marked, Work};
use crate::{ALL, NONE, NOT_COMPILED, solved};

#[test]
fn a_mistake_that_does_not_compile_costs_one_step() {
    let flip = "-board[row][column];\n}";
    let shared = |helper: &str| {
        solved()
            .append("board.rs", helper)
            .replace("board.rs", "let rows = board.len();", "let rows = height(board);")
            .replace("board.rs", "*number > 0", "*number > 0 && height(board) > 0")
    };
    let new_first_line = solved()
        .replace(
            "board.rs",
            "make_move(board: &mut Board, cell: Cell",
            "make_move(cell: Cell, board: &mut Board",
        )
        .edit("turn.rs", |text| {
            let swapped = |text: String, cell| {
                text.replace(
                    &format!("make_move(board, {cell})"),
                    &format!("make_move({cell}, board)"),
                )
            };
            ["cell", "first", "second"].into_iter().fold(text.to_owned(), swapped)
        });
    let marked = Marked::class(vec![
        (
            "semicolon",
            solved().replace("board.rs", "let mut cards_dealt = 0;", "let mut cards_dealt = 0"),
        ),
        ("no value", solved().replace("board.rs", "    board\n}", "    board;\n}")),
        ("last brace", solved().replace("board.rs", flip, "-board[row][column];")),
        ("inner brace", solved().replace("board.rs", "= card_a;\n    }", "= card_a;")),
        ("extra brace", solved().replace("board.rs", flip, "-board[row][column];\n}\n}")),
        ("open quote", solved().body("board.rs", "make_move", "println!(\"here);")),
        ("last quote", solved().body("draw.rs", "number_to_color", "println!(\"here);\n    WHITE")),
        ("curly quote", solved().body("board.rs", "game_over", "println!(“over”);\n    true")),
        (
            "types",
            solved().body("turn.rs", "compare", "7").body("board.rs", "shuffle", "let a = *board;"),
        ),
        ("misspelt", solved().replace("board.rs", "fn game_over", "fn gameover")),
        ("import", solved().replace("turn.rs", "number_at};", "number_at}")),
        (
            "shared helper",
            shared("fn height(board: &Board) -> usize {\n    let rows = board.len()\n    rows\n}"),
        ),
        ("given helper", solved().replace("draw.rs", "draw_back(place);", "draw_back(plaice);")),
        ("unused helper", solved().append("draw.rs", "fn spare() -> i32 {\n    \"one\"\n}")),
        ("first line", new_first_line),
        (
            "helper brace",
            shared(
                "fn height(board: &Board) -> usize {\n    let mut rows = 0;\n    for _ in board {\n        rows += 1;\n    rows\n}",
            ),
        ),
        ("open comment", solved().replace("board.rs", "/// Step 2.", "/* Step 2.")),
        (
            "constant",
            solved()
                .replace("board.rs", "/// Step 1.", "const ONE: i32 = 1\n\n///")
                .replace("board.rs", "+= 1", "+= ONE")
                .replace("board.rs", "*number > 0", "*number >= ONE"),
        ),
    ]);
    marked.check(&[
        ("semicolon", &[1], "The whole program did not compile: board.rs, line"),
        ("no value", &[1], NOT_COMPILED),
        ("last brace", &[3], NOT_COMPILED),
        ("inner brace", &[2], NOT_COMPILED),
        ("extra brace", &[3], NOT_COMPILED),
        ("open quote", &[3], "a quote is not closed"),
        ("last quote", &[4], NOT_COMPILED),
        ("curly quote", &[6], "has no meaning in Rust"),
        ("types", &[2, 7], NOT_COMPILED),
        ("misspelt", &[6], NOT_COMPILED),
        ("import", NONE, NOT_COMPILED),
        ("shared helper", &[2], NOT_COMPILED),
        ("given helper", &[5], "plaice"),
        ("unused helper", NONE, NOT_COMPILED),
        ("first line", &[3], NOT_COMPILED),
        ("helper brace", &[2], NOT_COMPILED),
        ("open comment", NONE, NOT_COMPILED),
        ("constant", &[1], NOT_COMPILED),
    ]);
    for name in ["semicolon", "last brace", "inner brace", "extra brace", "no value"]
        .iter()
        .chain(&["shared helper", "helper brace", "constant"])
    {
        assert_eq!(marked.rows[*name]["total"], "98", "{name}");
    }
    assert!(marked.page("semicolon").contains("<pre>let mut cards_dealt = 0</pre>"));
    assert!(
        marked.page("first-line").contains("must be <code>pub fn make_move(board: &#38;mut Board")
    );
}

#[test]
fn a_slip_in_a_helper_is_not_charged_to_its_namesake() {
    let sound = "fn height(board: &Board) -> usize {\n    board.len()\n}";
    let slip = "fn height(board: &Board) -> usize {\n    let rows = board.len()\n    rows\n}";
    let in_shuffle = |call: &str| solved().replace("board.rs", "let rows = board.len();", call);
    let with_slip_in_draw = |work: Work| {
        work.append("draw.rs", slip).replace("draw.rs", "= board.len()", "= height(board)")
    };
    let imported = in_shuffle("let rows = super::turn::height(board);")
        .append("turn.rs", &format!("pub {sound}"));
    let marked = Marked::class(vec![
        (
            "own",
            with_slip_in_draw(in_shuffle("let rows = height(board);").append("board.rs", sound)),
        ),
        ("imported", with_slip_in_draw(imported)),
        (
            "variable",
            with_slip_in_draw(in_shuffle("let height = board.len();\n    let rows = height;")),
        ),
    ]);
    marked.check(&[
        ("own", &[5], NOT_COMPILED),
        ("imported", &[5], NOT_COMPILED),
        ("variable", &[5], NOT_COMPILED),
    ]);
    assert!(marked.rows.values().all(|row| row["total"] == "98"));
}

#[test]
fn a_wrong_answer_costs_its_own_step() {
    let marked = Marked::class(vec![
        ("starter", Work::starter(&[])),
        ("three done", Work::starter(&["--steps-done", "3"])),
        ("no flip", solved().body("board.rs", "make_move", "")),
        ("ten swaps", solved().replace("board.rs", "0..1000", "0..10")),
        ("no picture", solved().body("draw.rs", "draw_board", "")),
        ("grey", solved().body("draw.rs", "number_to_color", "Color::from_hex(0x808080)")),
        (
            "clock",
            solved().replace(
                "board.rs",
                "let mut cards_dealt",
                "std::time::SystemTime::now();\nlet mut cards_dealt",
            ),
        ),
        ("unseen", solved().body("draw.rs", "draw_board", "panic!(\"THREAD_ID.is_some()\")")),
        ("crash", solved().body("board.rs", "game_over", "board[99][0] < 0")),
    ]);
    marked.check(&[
        ("starter", ALL, "Identical to the starter kit"),
        ("three done", &[4, 5, 6, 7], ""),
        ("no flip", &[3], ""),
        ("ten swaps", &[2], ""),
        ("no picture", &[5], ""),
        ("grey", &[4], ""),
        ("clock", &[1], "Step 1 is not judged. It needs a clock"),
        ("unseen", &[5], "Step 5 is not judged. The checks cannot see"),
        ("crash", &[6], "index out of bounds"),
    ]);
    assert!(marked.page("crash").contains("(board.rs, line "));
    assert!(marked.rows.values().all(|row| !row["notes"].contains("32 bits")));
}

#[test]
fn an_unusual_right_answer_has_full_marks() {
    let helpers = solved()
        .replace("board.rs", "use rand::rngs", "use std::collections::HashSet;\nuse rand::rngs")
        .append("board.rs", "const SWAPS: usize = 300;\nconst DOWN: &str = \"down\";")
        .append("board.rs", "macro_rules! seen { ($what:expr) => { dbg!($what) }; }")
        .append("board.rs", "pub fn is_down(card: i32) -> bool { print!(\"{DOWN}\"); seen!(card) > 0 }")
        .append("board.rs", "#[cfg(test)]\nmod tests {\n    #[test]\n    fn mine() {}\n}")
        .replace("board.rs", "0..1000 {", "0..SWAPS {\n        println!(\"{board:?}\");")
        .body("board.rs", "game_over", "let env: HashSet<i32> = board.concat().into_iter().collect();\n    !env.into_iter().any(is_down)")
        .replace("turn.rs", "number_at(board, cell) > 0", "super::board::is_down(number_at(board, cell))")
        .replace("draw.rs", "draw_back(place);", "crate::memory::shapes::draw_back(place); // not unsafe");
    let method = solved()
        .append(
            "turn.rs",
            "impl Turn {\n    fn start() -> Turn {\n        Turn::FirstClick\n    }\n}",
        )
        .replace("turn.rs", "return Turn::FirstClick;", "return Turn::start();");
    let circles = solved()
        .replace("draw.rs", "use macroquad::shapes::", "use macroquad::prelude::*;\nuse macroquad::shapes::")
        .body("draw.rs", "draw_card", "if number < 0 {\n        draw_circle(place.center().x, place.center().y, place.w.min(place.h) / 3.0, number_to_color(number));\n    }");
    // The helper is right, and so is the step that uses it, whatever happens to the rest.
    let beside_a_typo =
        helpers.clone().replace("board.rs", "cards_dealt += 1;", "cards_delt += 1;");
    let marked = Marked::class(vec![
        ("helpers", helpers),
        ("method", method),
        ("circles", circles),
        ("beside a typo", beside_a_typo),
    ]);
    marked.check(&[
        ("helpers", NONE, ""),
        ("method", NONE, ""),
        ("circles", NONE, ""),
        ("beside a typo", &[1], NOT_COMPILED),
    ]);
    for name in ["helpers", "method", "circles"] {
        assert_eq!(marked.rows[name]["notes"], "", "{name}");
    }
}

#[test]
fn a_generator_that_needs_64_bits_is_pointed_out() {
    let own = |next: &str| {
        let swaps = "let (mut state, columns) = (seed as usize, board[0].len());
            let mut cards = board.concat();
            for _ in 0..1000 {
                let (a, b) = (next(&mut state) % cards.len(), next(&mut state) % cards.len());
                cards.swap(a, b);
            }
            *board = cards.chunks(columns).map(<[i32]>::to_vec).collect();";
        let next = format!("fn next(state: &mut usize) -> usize {{\n    {next}\n}}");
        solved().body("board.rs", "shuffle", swaps).append("board.rs", &next)
    };
    let grow = "*state = state.wrapping_mul(6364136223846793005).wrapping_add(1);";
    let marked = Marked::class(vec![
        ("crash", own(&format!("{grow} *state >> 33"))),
        ("constant", own(&format!("const HALF: usize = 1 << 32; {grow} *state / HALF"))),
        ("silent", own(&format!("{grow} (*state as u64 >> 33) as usize"))),
    ]);
    let why = "Step 2 is not judged. It works with large numbers";
    marked.check(&[("crash", &[2], why), ("constant", &[2], why), ("silent", &[2], why)]);
}

#[test]
fn each_game_is_told_from_its_files() {
    let (tictactoe, four) = (Work::solved("tictactoe"), Work::solved("connect-four"));
    let marked = Marked::class(vec![
        ("four", four.clone()),
        ("four unwritten", Work::starter(&["--game", "connect-four"])),
        ("four no winner", four.body("board.rs", "winner", "0")),
        ("three", tictactoe.clone()),
        ("three typo", tictactoe.replace("board.rs", "= player;", "= playr;")),
    ]);
    marked.check(&[
        ("four", NONE, "Identical to the published solution"),
        ("four unwritten", ALL, "Identical to the starter kit"),
        ("four no winner", &[5], ""),
        ("three", NONE, "The class handed in Tic-tac-toe and Connect Four"),
        ("three typo", &[2], NOT_COMPILED),
    ]);
    assert_eq!(marked.rows["three"]["step_7"], "");

    std::fs::remove_dir_all(marked.path("")).unwrap();
    let marked = Marked::run(marked.folder, &["class/three", "--game", "memory"]);
    marked.check(&[("three", ALL, "not Memory")]);
}

/// The first kit had no names line, and kept more of its drawing in shapes.rs.
#[test]
fn work_from_the_first_kit_is_marked() {
    let unnamed = |work: Work, name| work.replace(name, "// Names:\n\n", "");
    let old = ["board.rs", "turn.rs", "draw.rs"]
        .into_iter()
        .fold(solved(), unnamed)
        .replace("draw.rs", "use super::shapes::", "use super::shapes::{CARD_BACK, INK, PAPER, fill, fill_between, ink_on, rounded};\nuse super::shapes::")
        .replace("draw.rs", "draw_back(place);", "fill(&rounded(Rect::new(place.x + 6.0, place.y + 6.0, place.w - 12.0, place.h - 12.0), 4.0), CARD_BACK);");
    let marked = Marked::class(vec![("first", old)]);
    marked.check(&[("first", NONE, "")]);
    assert_eq!([&marked.rows["first"]["names"], &marked.rows["first"]["notes"]], ["", ""]);
}
