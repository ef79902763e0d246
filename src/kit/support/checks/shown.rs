//! Boards as a student reads them: a line for each row, with the cells that matter marked.

use crate::boards::{Board, Cell, cell_name};
use crate::check::{Attempt, Verdict};

/// It sets a row under the words that follow `Tried:`.
const NEW_ROW: &str = "\n            ";
/// A wrong board can be of any size.
const MOST_SHOWN: usize = 10;

/// Begins with a new line. Clicked cells are in square brackets.
pub fn grid(board: &Board, clicked: &[Cell]) -> String {
    marked_grid(board, clicked, board)
}

/// A star follows each number that `other` does not have in the same cell.
fn marked_grid(board: &Board, clicked: &[Cell], other: &Board) -> String {
    let mut text = String::new();
    for (row, numbers) in board.iter().enumerate().take(MOST_SHOWN) {
        text += NEW_ROW;
        for (column, number) in numbers.iter().enumerate().take(MOST_SHOWN) {
            let (open, close) =
                if clicked.contains(&(row, column)) { ('[', ']') } else { (' ', ' ') };
            let is_alike = other.get(row).and_then(|it| it.get(column)) == Some(number);
            let star = if is_alike { ' ' } else { '*' };
            // Thousands of boards are written, and `{:>3}` is slow in the marker's interpreter.
            let digits = number.to_string();
            text.push(open);
            text += &"   "[digits.len().min(3)..];
            text += &digits;
            text.push(close);
            text.push(star);
        }
        text.truncate(text.trim_end_matches(' ').len());
    }
    text
}

/// Such as "a click on row 0, column 1, then on row 2, column 2, on this board", and the board.
pub fn clicks_on(board: &Board, clicks: &[Cell]) -> String {
    let names: Vec<String> = clicks.iter().copied().map(cell_name).collect();
    let (names, grid) = (names.join(", then on "), grid(board, clicks));
    format!("a click on {names}, on this board, where [ ] marks a click:{grid}")
}

/// Fails if the boards differ, and shows both.
pub fn compare_boards(
    attempt: Attempt,
    got: &Board,
    expected: &Board,
    clicked: &[Cell],
) -> Verdict {
    if got == expected {
        return Ok(());
    }
    let wanted = format!("this board:{}", marked_grid(expected, clicked, got));
    let shown = marked_grid(got, clicked, expected);
    Attempt { expected: &wanted, ..attempt }
        .fail(&format!("this board, where * marks a number that differs:{shown}"))
}

/// Checks that `yours`, which plays in the `clicked` cells, leaves the `expected` board.
pub fn expect_board(
    tried: &str,
    yours: impl FnOnce() -> Board,
    expected: &Board,
    clicked: &[Cell],
    hint: &str,
) -> Verdict {
    let attempt = Attempt { tried, expected: "the board after that move", hint };
    compare_boards(attempt, &attempt.run(yours), expected, clicked)
}
