//! What a click did, for the lesson panel: the source that ran, with this click's values.

use pairs_and_pegs::tictactoe::board::{Board, Cell, game_over, make_move, number_at, winner};
use pairs_and_pegs::tictactoe::turn::Turn;

use super::game::Game;
use super::words::mark;
use crate::app::grid::click::{Click, Pixel};
use crate::app::lesson::source::File;
use crate::app::lesson::trace::{Line, Step, Trace, list, list_of_rows, signed};
use crate::ui::text::count;

const BOARD: File =
    File { path: "src/tictactoe/board.rs", text: include_str!("../../tictactoe/board.rs") };
const DRAW: File =
    File { path: "src/tictactoe/draw.rs", text: include_str!("../../tictactoe/draw.rs") };
const TURN: File =
    File { path: "src/tictactoe/turn.rs", text: include_str!("../../tictactoe/turn.rs") };

pub fn trace(game: &Game, ignored: Option<Click>) -> Trace {
    let (board, click) = (&game.board, ignored.or(game.moves.last().copied()));
    let changed = click.filter(|_| ignored.is_none()).map(|click| click.cell);
    let is_computers = changed.is_some() && game.turn == Turn::X && game.is_computer(Turn::O);
    let moving = match ignored {
        Some(click) => refusing(game, click.cell),
        None => moving(board, changed),
    };
    let first = click.map_or(4, |click| usize::from(click.pixel.is_none()));
    Trace {
        board: board.clone(),
        changed: changed.into_iter().collect(),
        key: "1 is X, −1 is O, 0 is empty.",
        stands_out: |number| number != 0,
        steps: vec![finding(click, is_computers), moving, judging(board), drawing(board, changed)],
        ran: (first..4).collect(),
        opening: opening(board),
    }
}

fn step(name: &'static str, result: String, about: String, lines: Vec<Line>) -> Step {
    Step { name, result, about, lines, measures: false }
}

fn opening(board: &Board) -> Step {
    let values = [
        ("pub fn", "3, 3".into()),
        ("board.push", list(&board[0])),
        ("board", list_of_rows(board)),
    ];
    let about =
        "new_board made the board. Click a cell, and then step through what the program did.";
    step("new_board", String::new(), about.into(), BOARD.function("new_board", &values))
}

fn finding(click: Option<Click>, is_computers: bool) -> Step {
    let Some(Click { cell: (row, column), pixel: Some(pixel) }) = click else {
        let about = match click {
            None => "It turns the pixel of a click into a row and a column.",
            Some(_) if is_computers => "Not called: the computer chose a cell, and has no pixel.",
            Some(_) => "Not called: the keyboard chose a cell, and has no pixel.",
        };
        let lines = DRAW.uncalled("click_to_cell");
        return step("click_to_cell", "not called".into(), about.into(), lines);
    };
    let Pixel { cell_size: size, corner, .. } = pixel;
    let (left, top) = corner.unwrap_or_default();
    let (x, y) = (left + pixel.x, top + pixel.y);
    let cell = format!("({row}, {column})");
    let values = [
        ("pub fn", format!("x = {x}, y = {y}")),
        ("if x <", "false".into()),
        ("let cell_width", format!("{} ÷ 3 = {size}", 3 * size)),
        ("let cell_height", format!("{} ÷ 3 = {size}", 3 * size)),
        ("let row", format!("{} ÷ {size} → {row}", pixel.y)),
        ("let column", format!("{} ÷ {size} → {column}", pixel.x)),
        ("if row >=", "false".into()),
        ("Some(", format!("Some({cell})")),
    ];
    let about = format!(
        "The click was at pixel ({x}, {y}). From the board’s corner at ({left}, {top}), that is \
        {} across and {} down: row {row}, column {column}.",
        pixel.x, pixel.y
    );
    let lines = DRAW.function("click_to_cell", &values);
    Step { measures: true, ..step("click_to_cell", cell, about, lines) }
}

fn moving(board: &Board, changed: Option<Cell>) -> Step {
    let Some(cell @ (row, column)) = changed else {
        let about = "It puts a player’s number into one cell.".into();
        return step("make_move", "not called".into(), about, BOARD.uncalled("make_move"));
    };
    let player = signed(number_at(board, cell));
    let values = [
        ("pub fn", format!("player = {player}")),
        ("let (row, column)", format!("({row}, {column})")),
        ("board[row][column]", format!("board[{row}][{column}] was 0, is now {player}")),
    ];
    let mut before = board.clone();
    make_move(&mut before, cell, 0);
    let mut lines = BOARD.function("make_move", &values);
    lines.extend([
        Line::title("The whole board"),
        Line::words("Before", list_of_rows(&before)),
        Line::words("After", list_of_rows(board)),
    ]);
    let about = format!(
        "{}’s move changes one number: board[{row}][{column}] was 0, and is now {player}. \
        Nothing is drawn here.",
        mark(number_at(board, cell))
    );
    step("make_move", format!("0 → {player}"), about, lines)
}

fn refusing(game: &Game, cell: Cell) -> Step {
    let number = signed(number_at(&game.board, cell));
    let values = [
        ("if number_at", format!("{number} != 0 is true")),
        ("return turn", if game.turn == Turn::X { "Turn::X" } else { "Turn::O" }.into()),
    ];
    let about =
        format!("Not called: the cell holds {number} already, so play_click returns early.");
    step("make_move", "not called".into(), about, TURN.function("play_click", &values))
}

fn judging(board: &Board) -> Step {
    let (winner, is_over) = (winner(board), game_over(board).to_string());
    let open_row = board.iter().find(|row| row.contains(&0));
    let values = [
        ("if winner", format!("{} != 0 is {}", signed(winner), winner != 0)),
        ("return true", is_over.clone()),
        ("if row.contains", open_row.map_or("always false".into(), |row| list(row) + " does")),
        ("return false", is_over.clone()),
        ("true", is_over.clone()),
    ];
    let sum =
        |cell: &dyn Fn(usize) -> Cell| (0..3).map(|at| number_at(board, cell(at))).sum::<i32>();
    let rows = [0, 1, 2].map(|row| sum(&|column| (row, column)));
    let columns = [0, 1, 2].map(|column| sum(&|row| (row, column)));
    let diagonals = [sum(&|at| (at, at)), sum(&|at| (at, 2 - at))];
    let about = match open_row {
        _ if winner != 0 => {
            let (sum, winner, mark) = (signed(3 * winner), signed(winner), mark(winner));
            let full = rows.iter().chain(&columns).chain(&diagonals).filter(|sum| sum.abs() == 3);
            let lines = if full.count() == 1 { "One line adds" } else { "Two lines add" };
            format!("{lines} up to {sum}, so winner gives {winner}: {mark} has won.")
        }
        Some(_) => "No line adds up to 3 or −3, and a cell is empty, so the loop goes on.".into(),
        None => "No line adds up to 3 or −3, and no cell is empty: a draw.".into(),
    };
    let mut lines = BOARD.function("game_over", &values);
    lines.extend([
        Line::title("The sums that winner looks at"),
        Line::words("Rows", list(&rows)),
        Line::words("Columns", list(&columns)),
        Line::words("Diagonals", list(&diagonals)),
    ]);
    step("game_over", is_over, about, lines)
}

fn drawing(board: &Board, changed: Option<Cell>) -> Step {
    let mut values = vec![("for row", "0, 1, 2".into()), ("for column", "0, 1, 2".into())];
    if let Some((row, column)) = changed {
        let number = board[row][column];
        values.push((
            "draw_mark",
            format!("[{row}][{column}] is {}: {}", signed(number), mark(number)),
        ));
    }
    let [x, o] = [1, -1].map(|player| board.concat().iter().filter(|&&it| it == player).count());
    let about = format!(
        "Each frame draws all nine cells again, from the numbers alone: {x} X, {o} O and {} empty.",
        9 - x - o
    );
    step("draw_board", count(x + o, "mark", "marks"), about, DRAW.function("draw_board", &values))
}
