use std::collections::BTreeSet;

use super::support::{own_code, solution_with, summary};
use crate::grade::answers::groups::{self, FirstWordings};
use crate::grade::source::shapes::shape;
use crate::grade::summary::own_code::Answer;

fn hash(body: &str) -> u64 {
    shape(&[&format!("fn f(board: &Board) {{ {body} }}")], &BTreeSet::new()).hash
}

fn answer(function: &str, files: &[String]) -> Answer {
    let mut answers = own_code(files, 0).answers.into_iter();
    answers.find(|answer| answer.function_name() == function).unwrap()
}

#[test]
fn layout_comments_and_chosen_names_are_set_aside() {
    for (one, other) in [
        ("let a = 1; a + 2", "let\r\n\ttotal=1; /* sum */ total+2 // done\n"),
        ("let Row = 1; g(Row)", "let größe = 1; g(größe)"),
        ("let n: usize = 1; 0..n", "let rows: usize = 1; 0..rows"),
        ("for i in a {g(i)} for i in b {g(i)}", "for row in a {g(row)} for col in b {g(col)}"),
        ("g(1, 2,)", "g(1, 2)"),
        ("match a { 1 => { g() }, _ => 2, }", "match a { 1 => { g() } _ => 2 }"),
        ("let x = area.x; x != 1", "let left = area.x; left != 1"),
        ("board.iter().all(|a| *a < 0)", "board.iter().all(|card| *card < 0)"),
        ("let first = 1; Turn::A1b { first }", "let one = 1; Turn::A1b { first: one }"),
        ("let len = board.len(); len", "let rows = board.len(); rows"),
        ("const N: i32 = 1; g(N)", "const SWAPS: i32 = 1; g(SWAPS)"),
    ] {
        assert_eq!(hash(one), hash(other), "{one}");
    }
}

#[test]
fn whatever_changes_the_meaning_changes_the_shape() {
    for (one, other) in [
        ("let (a, b) = c; board[a][b]", "let (a, b) = c; board[b][a]"),
        ("area.x", "area.y"),
        ("a < 0", "a <= 0"),
        ("0..4", "0..5"),
        ("first_click(board)", "second_click(board)"),
        ("Turn::FirstClick", "Turn::Other"),
        ("g(RED)", "g(BLUE)"),
        ("a as f32", "a as i32"),
        ("let a: Cell = g();", "let a: Rect = g();"),
        ("true", "false"),
        ("print!(\"a\")", "panic!(\"a\")"),
        ("Pair { first: a, second: b }", "Pair { second: a, first: b }"),
        ("a.map(i32::abs)", "a.map(i32::signum)"),
    ] {
        assert_ne!(hash(one), hash(other), "{one}");
    }
}

#[test]
fn a_helper_is_part_of_the_answer_that_uses_it() {
    let with = |name: &str, test: &str| {
        let helper = format!("\nfn {name}(card: i32) -> bool {{ card {test} 0 }}");
        answer("game_over", &solution_with("game_over", &format!("{name}(board[0][0])"), &helper))
    };
    assert_eq!(with("is_up", "<").shape, with("f", "<").shape);
    assert_ne!(with("is_up", "<").shape, with("is_up", ">").shape);
    assert_eq!(with("is_up", "<").names, "is_up card");
}

#[test]
fn only_what_the_student_wrote_is_an_answer() {
    let mut files = solution_with("game_over", "true // for now", "\nfn unused() {}");
    let functions = |files: &[String], steps_done| -> Vec<&str> {
        own_code(files, steps_done).answers.iter().map(Answer::function_name).collect()
    };
    assert_eq!(functions(&files, 7), ["game_over", "other"]);
    assert_eq!(functions(&files, 0).len(), 12);
    assert!(own_code(&files, 0).comments.contains(&"// for now".into()));
    files = solution_with("draw_card", "draw_back(place);", "");
    assert_eq!(functions(&files, 7), ["other"]);
}

#[test]
fn an_earlier_kits_given_functions_move_nobody_to_another_group() {
    let shapes = |files: &[String]| -> Vec<u64> {
        own_code(files, 0).answers.iter().map(|answer| answer.shape).collect()
    };
    let todays = solution_with("no function", "", "");
    let plain: Vec<String> = todays.iter().map(|it| it.replace("#[track_caller]", "")).collect();
    assert_eq!(shapes(&plain), shapes(&todays));
    let reworded = solution_with("number_at", "board[cell.0][cell.1]", "");
    assert!(shapes(&reworded).starts_with(&shapes(&todays)));
}

#[test]
fn broken_code_has_a_shape_too() {
    for body in ["{{{ (", "}}} ]", "\"never closed", "let : :: , é€ '", "/* open", ""] {
        assert!(!own_code(&solution_with("shuffle", body, ""), 0).answers.is_empty());
    }
}

/// Teachers' sheets hold these names. Another would part their comments from their groups.
#[test]
fn a_group_has_the_same_name_in_every_release() {
    let class = [summary(1, "ann", &solution_with("game_over", "let a = board; a[0][0] < 0", ""))];
    let groups = groups::of(&class, &FirstWordings::default());
    let group = groups.iter().find(|group| group.function_name() == "game_over").unwrap();
    assert_eq!(group.id, "game_over-4948e969b1");
}
