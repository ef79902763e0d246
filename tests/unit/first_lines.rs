//! Which first lines a kit takes to have changed.

use crate::kit::KITS;
use crate::kit::cut::files;
use crate::kit::support::marking::first_line::changed;

const RIGHT: &str = "pub fn turn(board: &mut Board, cell: Cell) -> Option<Cell>";

#[test]
fn no_stage_of_any_kit_has_a_changed_first_line() {
    for kit in KITS.iter().filter(|kit| !kit.steps.is_empty()) {
        for steps_done in 0..=kit.steps.len() {
            let files = files(kit, steps_done);
            let text = |path: &str| &files.iter().find(|file| file.0 == path).unwrap().1;
            for line in text("support/first_lines.txt").lines() {
                let (path, right) = line.split_once(": ").unwrap();
                assert_eq!(changed(text(path), right), None);
                assert!(changed(&text(path).replace(right, "pub fn other()"), right).is_some());
            }
        }
    }
}

#[test]
fn a_change_of_type_count_or_name_is_named() {
    for source in [
        "pub fn turn(board: &Board, cell: Cell) -> Option<Cell> {",
        "pub fn turn(mut board: Board, cell: Cell) -> Option<Cell> {",
        "pub fn turn(board: &mut Board, row: usize, column: usize) -> Option<Cell> {",
        "pub fn turn(board: &mut Board, cell: (i32, i32)) -> Option<Cell> {",
        "pub fn turn(cell: Cell, board: &mut Board) -> Option<Cell> {",
        "pub fn turn(board: &mut Board, cell: Cell) -> Cell {",
        "pub fn turn(board: &mut Board, cell: Cell) {",
        "pub fn turn(board: &mut Board, cell: Cell -> Option<Cell> {",
        "pub fn turn() -> Option<Cell> {",
        "fn turn(board: &mut Board, cell: Cell) -> Option<Cell> {",
        "pub fn turn_it(board: &mut Board, cell: Cell) -> Option<Cell> {",
        "// pub fn turn(board: &mut Board, cell: Cell) -> Option<Cell> {",
        "",
    ] {
        assert!(changed(source, RIGHT).is_some_and(|it| it.contains(RIGHT)), "{source}");
    }
}

#[test]
fn another_spelling_or_any_doubt_is_left_to_the_compiler() {
    for source in [
        "pub fn turn(mut b: &mut Vec<Vec<i32>>, (r, c): (usize, usize))->Option<(usize,usize)>{",
        "pub fn turn(\r\n\tboard: &mut [Vec<i32>], // (the rows\r\n\t_: Cell,\r\n) -> Option<Cell>\r\n{",
        "pub const fn turn(brätt: &'_ mut Board, cell: Cell) -> Option<Cell> {",
        "pub fn turn<'a>(board: &'a mut Board, cell: Cell) -> Option<Cell> {",
        "pub fn turn(board: &mut Grid, cell: super::board::Cell) -> Option<Cell> {",
        "pub fn turn(board: &mut Board, /* a, b */ cell: Cell) -> Option<Cell> {",
        "/* fn turn() {} */ pub fn turn(board: &mut Board, cell: Cell) -> Option<Cell> {",
        "pub fn turn(board, cell) {",
        "pub use super::mine::turn;",
        "fn a() { print(\"open); }\npub fn turn(board: &mut Board, cell: Cell) -> Option<Cell> {",
        "/* open\npub fn turn(board: &mut Board, cell: Cell) -> Option<Cell> {",
    ] {
        assert_eq!(changed(source, RIGHT), None, "{source}");
    }
}
