//! What a click did, for the lesson panel. It gives numbers, and never source: that is the answer.

use pairs_and_pegs::memory::board::{Cell, game_over, number_at};
use pairs_and_pegs::memory::turn::Turn;

use super::game::{Game, Outcome};
use crate::app::grid::click::{Click, Pixel};
use crate::app::lesson::trace::{Line, Step, Trace, signed};
use crate::ui::text::count;

const FIRST: usize = 0;
const SECOND: usize = 1;
const COMPARE: usize = 2;
const TURN_BACK: usize = 3;
const GAME_OVER: usize = 4;
const DRAW: usize = 5;

/// Each step's name, a hint under it, and what it does.
const LOOP: [(&str, &str, &str); 6] = [
    ("First click", "show a card", "The first click shows a card."),
    ("Second click", "show another", "The second click shows another."),
    ("Compare", "the two cards", "Equal numbers are a pair, and stay up."),
    ("Turn back", "a mismatch", "The next click turns a mismatch back."),
    ("game_over", "all face up?", "The game is over when nothing is positive."),
    ("draw_board", "every card", "Each frame is drawn from the numbers."),
];

pub fn trace(game: &Game, ignored: Option<Click>) -> Trace {
    let step = |(name, hint, about): (&'static str, &str, &str)| Step {
        name,
        result: hint.into(),
        about: about.into(),
        lines: vec![Line::words("The last click did not run this.", String::new())],
        measures: false,
    };
    let mut trace = Trace {
        board: game.board.clone(),
        changed: Vec::new(),
        key: "Positive: face down. Negative: face up.",
        stands_out: |number| number < 0,
        steps: LOOP.map(step).into(),
        ran: Vec::new(),
        opening: Step {
            name: "A new deal",
            about: "new_board made the numbers, and shuffle mixed them. Click a card, and then \
                step through what the program did."
                .into(),
            ..Step::default()
        },
    };
    match (ignored, game.moves.last()) {
        (Some(click), _) => refusal(game, click, &mut trace),
        (None, Some(made)) => {
            let (back, shown) = made.turned.split_at(made.turned.len() / 2 * 2);
            trace.changed = made.turned.clone();
            if !back.is_empty() {
                turning(game, TURN_BACK, back, &mut trace);
            }
            match made.outcome {
                Outcome::TurnedBack => {}
                Outcome::FirstCard => turning(game, FIRST, shown, &mut trace),
                Outcome::Match | Outcome::Mismatch => {
                    turning(game, SECOND, shown, &mut trace);
                    comparison(game, &mut trace);
                }
            }
            finding_the_cell(made.click, game.is_computer(made.player), &mut trace);
        }
        (None, None) => return trace,
    }
    ending(game, &mut trace);
    trace
}

fn run(step: usize, result: String, lines: Vec<Line>, trace: &mut Trace) {
    trace.ran.push(step);
    (trace.steps[step].result, trace.steps[step].lines) = (result, lines);
}

fn named((row, column): Cell) -> String {
    format!("board[{row}][{column}]")
}

/// Whichever step the click began with, it began by finding the cell.
fn finding_the_cell(
    Click { cell: (row, column), pixel }: Click,
    is_computer: bool,
    trace: &mut Trace,
) {
    let title = pixel.map_or("click_to_cell", |_| "click_to_cell, in screen pixels");
    let mut lines = vec![Line::title(title)];
    if let Some(Pixel { x, y, cell_size, .. }) = pixel {
        lines.extend([
            Line::words("From the board’s corner", format!("x {x}, y {y}")),
            Line::words("row = y ÷ cell height", format!("{y} ÷ {cell_size} → {row}")),
            Line::words("column = x ÷ cell width", format!("{x} ÷ {cell_size} → {column}")),
        ]);
    } else if trace.ran == [TURN_BACK] {
        // A key, a click beside the board and the computer all do this without choosing a card.
        lines.push(Line::words("Not needed to turn cards back", String::new()));
    } else {
        let who = if is_computer { "computer" } else { "keyboard" };
        lines.push(Line::words(&format!("Not called: the {who} chose"), named((row, column))));
    }
    let step = &mut trace.steps[trace.ran[0]];
    lines.append(&mut step.lines);
    (step.lines, step.measures) = (lines, true);
}

fn refusal(game: &Game, click: Click, trace: &mut Trace) {
    let step = if game.turn == Turn::FirstClick { FIRST } else { SECOND };
    let why = format!("{} is {}", named(click.cell), signed(number_at(&game.board, click.cell)));
    let lines = vec![Line::title("make_move"), Line::words("Not called: face up", why)];
    run(step, "no change".into(), lines, trace);
    finding_the_cell(click, false, trace);
}

fn turning(game: &Game, step: usize, cells: &[Cell], trace: &mut Trace) {
    let mut lines = vec![Line::title("make_move")];
    let mut result = String::new();
    for &cell in cells {
        let now = number_at(&game.board, cell);
        let (was, now) = (signed(-now), signed(now));
        lines.push(Line::words(&named(cell), format!("was {was}, is now {now}")));
        result = if cells.len() == 1 { format!("{was} → {now}") } else { "both down".into() };
    }
    run(step, result, lines, trace);
}

fn comparison(game: &Game, trace: &mut Trace) {
    let [.., first, second] = &game.moves[..] else { return };
    let mut lines = vec![Line::title("compare")];
    let [one, other] = [first, second].map(|made| {
        let number = signed(number_at(&game.board, made.click.cell));
        lines.push(Line::words(&named(made.click.cell), number.clone()));
        number
    });
    let (verdict, next) = match second.outcome {
        Outcome::Match => ("match", "1 First click"),
        _ => ("differ", "4 Turn back"),
    };
    lines.push(Line::words(&format!("They {verdict}, so the next click is"), next.into()));
    run(COMPARE, format!("{one}, {other} {verdict}"), lines, trace);
}

fn ending(game: &Game, trace: &mut Trace) {
    let down = game.settings.cells().filter(|&cell| game.is_face_down(cell)).count();
    let up = 2 * game.settings.pairs() - down;
    let is_over = game_over(&game.board).to_string();
    let lines = vec![
        Line::title("game_over"),
        Line::words("Positive numbers", down.to_string()),
        Line::words("So it returns", is_over.clone()),
    ];
    run(GAME_OVER, is_over, lines, trace);
    let lines = vec![
        Line::title("draw_board"),
        Line::words("A back for each positive number", down.to_string()),
        Line::words("A face for each negative number", up.to_string()),
    ];
    run(DRAW, count(up, "face", "faces"), lines, trace);
}
