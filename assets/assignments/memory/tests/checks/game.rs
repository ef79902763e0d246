//! The checks of Memory.

use macroquad::color::Color;
use macroquad::math::Rect;

use crate::boards::{
    Board, Cell, Layout, Size, board_of, cells, row_lengths, size_of, sorted, with,
};
use crate::check::{Assignment, Attempt, Moment, Named, Verdict, expect};
use crate::clicks::{self, ClickToCell};
use crate::colors::{self, color_of};
use crate::picture::{Artist, OTHER_LAYOUTS, Rulings, inset};
use crate::shuffles::{self, Shuffle};
use crate::stand_in::shapes::draw_rectangle;

pub struct Functions {
    pub new_board: fn(usize, usize) -> Board,
    pub shuffle: Shuffle,
    pub make_move: fn(&mut Board, Cell),
    pub number_to_color: fn(i32) -> Color,
    pub click_to_cell: ClickToCell,
    pub draw_board: fn(&Board, Rect),
    pub game_over: fn(&Board) -> bool,
    pub play_click: fn(&mut Board, Turn, Cell) -> Turn,
}

/// The game's `Turn`, which this crate cannot name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turn {
    FirstClick,
    SecondClick {
        first: Cell,
    },
    Mismatch {
        first: Cell,
        second: Cell,
    },
    /// One that the student has added.
    Other,
}

impl Assignment for Functions {
    const CHECKS: &[Named<Self>] = &[
        (1, 10, "new_board", "The board is rows of face down pairs", new_board),
        (2, 15, "shuffle", "A shuffle keeps every card and sends it anywhere", |it| {
            shuffles::is_fair(it.shuffle)
        }),
        (3, 5, "make_move", "make_move turns one card either way", make_move),
        (
            4,
            10,
            "number_to_color",
            "Each number has its own colour face up or down",
            number_to_color,
        ),
        (5, 8, "click_to_cell", "A click finds its cell", |it| {
            clicks::finds_its_cell(it.click_to_cell)
        }),
        (5, 4, "click_to_cell", "A click off the board finds none", |it| {
            clicks::finds_none_off_the_board(it.click_to_cell)
        }),
        (5, 13, "draw_board", "The picture shows the grid and every card", draw_board),
        (6, 10, "game_over", "The game is over when no card is face down", game_over),
        (7, 25, "play_click", "A turn is first click second click compare", play_click),
    ];

    fn picture_at(&self, moment: Moment) -> String {
        let deal = [[5, 2, 3, 6], [1, 7, 3, 4], [6, 4, 7, 8], [2, 1, 8, 5]];
        let board = board_of(WINDOW.size, |cell @ (row, column)| match (moment, cell) {
            (Moment::End, _) | (Moment::AfterATurn, (0, 1) | (2, 3)) => -deal[row][column],
            _ => deal[row][column],
        });
        artist(self).svg(board, WINDOW.area)
    }
}

const WINDOW: Layout = Layout::new((4, 4), 20.0, 20.0, 480.0, 480.0);
/// Small, the game's own, tall, wide and large.
const SIZES: [Size; 5] = [(2, 3), (4, 4), (5, 2), (3, 8), (6, 6)];

/// Face-down pairs, with twins at all sorts of distances.
fn deal((rows, columns): Size) -> Board {
    board_of((rows, columns), |(row, column)| {
        ((row * columns + column) * 7 % (rows * columns) / 2 + 1) as i32
    })
}

fn turned(board: &Board, cells: impl IntoIterator<Item = Cell>) -> Board {
    let mut board = board.clone();
    for (row, column) in cells {
        board[row][column] *= -1;
    }
    board
}

fn new_board(yours: &Functions) -> Verdict {
    for (rows, columns) in SIZES.into_iter().chain([(8, 5), (10, 10)]) {
        let call = format!("new_board({rows}, {columns})");
        let board = || (yours.new_board)(rows, columns);
        let hint = "Make one list for each row, and push `columns` cards into each.";
        let tried = format!("the length of each row of {call}");
        expect(&tried, || row_lengths(&board()), vec![columns; rows], hint)?;

        let pairs = (1..=(rows * columns / 2) as i32).flat_map(|face| [face, face]).collect();
        let hint =
            "Count the cards as you deal. Cards 0 and 1 are both 1, cards 2 and 3 are both 2.";
        expect(&format!("the cards of {call}, sorted"), || sorted(&board()), pairs, hint)?;
    }
    Ok(())
}

fn make_move(yours: &Functions) -> Verdict {
    let up = "Change the sign of board[row][column], and of no other card. The row comes first.";
    let down = "It must also turn a face-up card back down. What does a minus sign do to -3?";
    for size in SIZES {
        let (all_down, all_up) = (deal(size), turned(&deal(size), cells(size)));
        for cell in cells(size) {
            let one_up = turned(&all_down, [cell]);
            for (before, hint) in [(&all_down, up), (&one_up, down), (&all_up, down)] {
                let moved = || {
                    let mut board = before.clone();
                    (yours.make_move)(&mut board, cell);
                    board
                };
                let tried = format!("make_move on {before:?} at cell {cell:?}");
                expect(&tried, moved, turned(before, [cell]), hint)?;
            }
        }
    }
    Ok(())
}

fn number_to_color(yours: &Functions) -> Verdict {
    let hint = "Give each of 1 to 8 its own arm in a match, and its own colour.";
    let board = || artist(yours).draw(deal(WINDOW.size), WINDOW.area).board_color();
    colors::all_differ(yours.number_to_color, &[1, 2, 3, 4, 5, 6, 7, 8], board, hint)?;
    for number in 1..=8 {
        let hint = format!(
            "-{number} is card {number} face up, so it has the same colour. Try number.abs()."
        );
        let [down, up] = [number, -number].map(|it| color_of(yours.number_to_color, it, &hint));
        if up != down {
            let tried = format!("number_to_color(-{number})");
            return Attempt { tried: &tried, expected: &colors::name(down), hint: &hint }
                .fail(&colors::name(up));
        }
    }
    Ok(())
}

fn artist(yours: &Functions) -> Artist {
    Artist {
        draw_board: yours.draw_board,
        number_to_color: yours.number_to_color,
        noun: |_| "card",
        colored_as: |number| if number < 0 { vec![number, -number] } else { vec![] },
        model: |number, place, color| {
            let Rect { x, y, w, h } = inset(place, 0.08);
            draw_rectangle(x, y, w, h, if number < 0 { color } else { Color::from_hex(0x27324D) });
        },
    }
}

fn draw_board(yours: &Functions) -> Verdict {
    let artist = artist(yours);
    let mut rulings = Rulings::default();
    for Layout { size, area } in [WINDOW].into_iter().chain(OTHER_LAYOUTS) {
        // Step 4 asks for eight colours, so a large board repeats its numbers.
        let from = |first| {
            board_of(size, |(row, column)| ((first + row * size.1 + column) % 8 + 1) as i32)
        };
        let board = from(0);
        let start = artist.draw_start(board.clone(), area)?;
        for cell @ (row, column) in cells(size) {
            artist.check_move(&start, cell, -board[row][column])?;
        }
        for first in 1..if size == WINDOW.size { 8 } else { 2 } {
            artist.check_hidden(&start, &artist.draw(from(first), area))?;
        }
        artist.check_alike(&start, "face-down cards")?;
        let nearly_won = turned(&from(3), cells(size).skip(1));
        artist.check_crowded(&start, &artist.draw(nearly_won, area))?;
        artist.check_grid(start, &mut rulings)?;
    }
    Ok(())
}

fn game_over(yours: &Functions) -> Verdict {
    let check = |board: &Board, is_over, hint| {
        expect(&format!("game_over on {board:?}"), || (yours.game_over)(board), is_over, hint)
    };
    let goes_on =
        "Look at every card of every row. Return true only after both loops have finished.";
    for size in SIZES {
        let all_down = deal(size);
        let all_up = turned(&all_down, cells(size));
        check(&all_up, true, "If the loops find no positive number, the game is over.")?;
        check(&all_down, false, goes_on)?;
        for cell @ (row, column) in cells(size) {
            check(&with(&all_up, cell, all_down[row][column]), false, goes_on)?;
            check(&turned(&all_up, [cell, twin_of(&all_down, cell)]), false, goes_on)?;
        }
    }
    Ok(())
}

fn twin_of(board: &Board, cell: Cell) -> Cell {
    let is_twin = |other: &Cell| *other != cell && board[other.0][other.1] == board[cell.0][cell.1];
    cells(size_of(board)).find(is_twin).expect("a deal is pairs")
}

fn play_click(yours: &Functions) -> Verdict {
    for size in SIZES {
        let board = deal(size);
        let start = format!("starting from {board:?}, for (board, next turn)");
        let check = |clicks: &[Cell], face_up: &[Cell], turn: Turn, hint: &str| {
            let played = || {
                let mut board = board.clone();
                let click = |turn, &cell| (yours.play_click)(&mut board, turn, cell);
                match clicks.iter().fold(Turn::FirstClick, click) {
                    // Both cards are turned back, so their order makes no difference to the game.
                    Turn::Mismatch { first, second }
                        if turn == (Turn::Mismatch { first: second, second: first }) =>
                    {
                        (board, turn)
                    }
                    got => (board, got),
                }
            };
            let expected = (turned(&board, face_up.iter().copied()), turn);
            expect(&format!("clicks on {clicks:?}, {start}"), played, expected, hint)
        };
        for one in cells(size) {
            turns_from(&board, one, &check)?;
        }
        let mut in_pairs: Vec<Cell> = cells(size).collect();
        in_pairs.sort_by_key(|&(row, column)| board[row][column]);
        check(&in_pairs, &in_pairs, Turn::FirstClick, "Every match stays up, the last one too.")?;
    }
    Ok(())
}

/// Takes clicks, and the face-up cells and the turn that they must lead to, and a hint.
type CheckTurn<'a> = dyn Fn(&[Cell], &[Cell], Turn, &str) -> Verdict + 'a;

/// Every kind of turn that begins with a click on `one`.
fn turns_from(board: &Board, one: Cell, check: &CheckTurn) -> Verdict {
    use Turn::{FirstClick, Mismatch, SecondClick};
    let twin = twin_of(board, one);
    let mut others: Vec<Cell> =
        cells(size_of(board)).filter(|it| ![one, twin].contains(it)).collect();
    let turns = others.partition_point(|other| *other < one);
    others.rotate_left(turns);
    let (two, its_twin) = (others[0], twin_of(board, others[0]));
    let three = if others[1] == its_twin { others[2] } else { others[1] };

    let hint = "first_click turns the card up, and remembers it in the Turn that it returns.";
    check(&[one], &[one], SecondClick { first: one }, hint)?;
    let hint =
        "A card cannot match itself. second_click returns false for a face-up card, and leaves it.";
    check(&[one, one], &[one], SecondClick { first: one }, hint)?;
    let hint =
        "second_click turns the card up. compare looks at the two numbers, not the two cells.";
    check(&[one, twin], &[one, twin], FirstClick, hint)?;
    let hint = "A matched card stays up. first_click must ignore a face-up card.";
    check(&[one, twin, one], &[one, twin], FirstClick, hint)?;
    let hint = "A matched card stays up. second_click must ignore a face-up card.";
    check(&[one, twin, two, one], &[one, twin, two], SecondClick { first: two }, hint)?;

    let hint = "The numbers differ, so compare returns Turn::Mismatch. \
                Leave both cards up, for the player has to see them.";
    for &other in &others {
        check(&[one, other], &[one, other], Mismatch { first: one, second: other }, hint)?;
    }
    let hint =
        "turn_back turns both cards down. A click on a face-down card is also a first click.";
    for next in [three, twin, its_twin] {
        check(&[one, two, next], &[next], SecondClick { first: next }, hint)?;
    }
    let hint =
        "That card was face up when it was clicked. Look at it before you turn the two back.";
    for next in [two, one] {
        check(&[one, two, next], &[], FirstClick, hint)?;
    }
    let hint = "turn_back turns down the mismatched cards only. A matched card stays up.";
    check(&[one, twin, two, three, one], &[one, twin], FirstClick, hint)?;
    check(
        &[one, twin, two, three, its_twin],
        &[one, twin, its_twin],
        SecondClick { first: its_twin },
        hint,
    )
}
