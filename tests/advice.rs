//! The table of a beginner's mistakes, tried on what the real compiler says.

// It belongs to a kit's tools, which this project cannot depend on.
#[path = "../src/kit/support/tools/compiler/mod.rs"]
mod compiler;

use std::process::Command;
use std::{env, fs};

use compiler::advice::TABLE;
use compiler::warnings::bears_on_step;
use compiler::{Problem, problems};

/// Enough of a kit for the mistakes below. It needs no library, so each compiles in a moment.
const KIT: &str = "#![allow(dead_code, unused_variables, unused_assignments, unused_mut)]
    type Board = Vec<Vec<i32>>;
    type Cell = (usize, usize);
    struct Rect { x: f32, h: f32 }
    enum Turn { FirstClick, SecondClick { first: Cell } }
    fn make_move(board: &mut Board, cell: Cell) {}
    fn draw(x: f32, y: f32) {}
    mod prelude { pub mod rand {} }";
const PARAMETERS: &str = "board: &mut Board, area: Rect, cell: Cell, row: usize, column: usize, \
                          number: i32, y: f32, seconds: f64";

/// Some words of an entry, the type that a function returns, and bodies that make the mistake.
const MISTAKES: &[(&str, &str, &[&str])] = &[
    ("Take the cell apart", "()", &["board[cell] = 1;", "let row = cell[0];"]),
    ("must be a `usize`", "()", &["board[number][0] = 1;", "board[0][y] = 1;"]),
    (
        "whole numbers with fractions",
        "()",
        &["area.h / board.len();", "row * area.h;", "draw(row, row);", "y / area.h as usize;"],
    ),
    ("Write `2.0`", "()", &["draw(2, y);", "if y < 0 {}", "for row in 0..4 { row * area.h; }"]),
    ("two types of fraction", "()", &["area.x + seconds;", "draw(seconds, y);"]),
    (
        "which can be negative",
        "()",
        &["if number < row {}", "board[0].push(row / 2);", "*board = vec![vec![row; 2]; 2];"],
    ),
    (
        "points to a number",
        "()",
        &["for card in &board[0] { if card > 0 {} }", "for card in &board[0] { if card == 0 {} }"],
    ),
    (
        "still points into it",
        "()",
        &[
            "std::mem::swap(&mut board[0][0], &mut board[1][1]);",
            "let kept = &board[0][0]; board[0][0] = 1; board[1][1] = *kept;",
        ],
    ),
    ("by its plain name", "()", &["make_move(&mut board, cell);", "make_move(&board, cell);"]),
    (
        "only to be looked at",
        "()",
        &["let board = &*board; make_move(board, cell);", "let board = &*board; board[0][0] = 1;"],
    ),
    (
        "made with `mut`",
        "()",
        &["let count = 0; count += 1;", "let cards = Vec::new(); cards.push(1);", "row += 1;"],
    ),
    ("Take that semicolon out", "i32", &["number + 1;", "if y > 0.0 { 1; } else { 2 }"]),
    ("before its last line", "bool", &["if number > 0 { false } true"]),
    (
        "without an answer",
        "bool",
        &[
            "let is_over = true;",
            "if number > 0 { return false; }",
            "for _ in 0..4 { return false; }",
        ],
    ),
    ("an arm for every value", "i32", &["match number { 1 => 10, 2 => 20 }"]),
    ("a cell or no cell", "Option<Cell>", &["(row, column)"]),
    ("curly braces", "()", &["Turn::SecondClick(cell);", "Turn::SecondClick { cell };"]),
    ("brackets of their own", "()", &["make_move(board, row, column);"]),
    ("where to start", "()", &["for row in board.len() {}"]),
    ("handed over", "()", &["let cards = vec![1]; for _ in 0..4 { board.push(cards); }"]),
    ("One `=` stores", "()", &["if number = 0 {}"]),
    ("changes nothing", "()", &["board[row][column] == -number;"]),
    ("forgets it", "()", &["-board[row][column];", "board[row][column] * -1;"]),
    (
        "something called `rand`",
        "()",
        &["use prelude::*; rand::rngs::Dice::new();", "use prelude::*; use rand::RngExt;"],
    ),
    ("made from a seed", "()", &["prelude::rand::thread_rng();", "prelude::rand::rng();"]),
    ("src/lib.rs", "()", &["use crate::score::pairs;", "crate::score::pairs();"]),
];

/// What `cargo steps` makes of a function with this body, which is on the file's last line.
fn compile(returns: &str, body: &str) -> Vec<Problem> {
    let folder = tempfile::tempdir().unwrap();
    let source = format!("{KIT}\nfn theirs({PARAMETERS}) -> {returns} {{ {body} }}");
    fs::create_dir(folder.path().join("src")).unwrap();
    fs::write(folder.path().join("src/lib.rs"), source).unwrap();
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2024", "--crate-type=lib", "--emit=metadata", "--error-format=json"]);
    let output = rustc.arg("src/lib.rs").current_dir(&folder).output().unwrap();
    let mut as_cargo_has_it = String::new();
    for message in String::from_utf8(output.stderr).unwrap().lines() {
        // The checks compile the student's files again, so cargo says everything twice.
        let again = message.replace("src/lib.rs", "support/../src/lib.rs");
        as_cargo_has_it += &format!("{{\"message\":{message}}}\n{{\"message\":{again}}}\n");
    }
    problems(&as_cargo_has_it)
}

#[test]
fn each_mistake_gets_its_own_words_once_and_then_the_compilers() {
    assert_eq!(MISTAKES.len(), TABLE.len());
    for ((words, returns, bodies), advice) in MISTAKES.iter().zip(TABLE) {
        assert!(advice.words.contains(words), "{words} is out of the table's order");
        for body in *bodies {
            let found = compile(returns, body);
            let summaries: Vec<&str> = found.iter().map(Problem::summary).collect();
            assert_eq!(summaries, [advice.words], "{body}");
            let shown = found[0].to_string();
            let place = format!("src/lib.rs, line {}:\n", KIT.lines().count() + 1);
            assert!(shown.starts_with(&place) && shown.ends_with(&found[0].rustc), "{shown}");
        }
    }
}

/// An example that needs a library or a file is one of a handout's recipes, which are compiled too.
#[test]
fn each_example_of_the_right_form_compiles() {
    let recipes = include_str!("../assets/kit/IDEAS.md").replace('\r', "");
    for ((_, returns, _), advice) in MISTAKES.iter().zip(TABLE) {
        let found = compile(returns, advice.mended);
        assert!(found.is_empty() || recipes.contains(advice.mended), "{}", found[0]);
    }
}

#[test]
fn an_error_that_is_not_in_the_table_is_shown_as_it_is() {
    for body in ["let text: &str = 1;", "nuber + 1;", "let count = 0 count;", "\"a\" * 2.0;"] {
        let found = compile("()", body);
        assert!(found[0].is_error && found[0].advice.is_none(), "{}", found[0]);
        assert!(found[0].to_string().starts_with("error"), "{}", found[0]);
    }
}

#[test]
fn a_semicolon_after_the_answer_is_placed_on_its_own_line() {
    assert_eq!(compile("i32", "\n\nnumber + 1;")[0].line, KIT.lines().count() + 3);
}

#[test]
fn a_mistake_inside_a_macro_is_placed_on_the_students_line() {
    let found = compile("()", "assert_eq!(number, row);");
    assert_eq!((found[0].file.as_str(), found[0].line), ("src/lib.rs", KIT.lines().count() + 1));
}

#[test]
fn a_warning_is_shown_for_its_own_step_and_one_in_a_helper_for_any_step_of_its_file() {
    let source = "/// Step 3. A\r\npub fn a() {\r\n    1;\r\n}\r\nfn helper() {}\r\n/// Step 6. B\r\nfn b() {}";
    let steps_of = |line| (1..=7).filter(|&step| bears_on_step(source, line, step)).collect();
    let found: [Vec<usize>; 3] = [3, 5, 7].map(steps_of);
    assert_eq!(found, [vec![3], vec![3, 6], vec![6]]);
    assert!(bears_on_step("fn in_a_file_of_their_own() {}", 1, 4));
}
