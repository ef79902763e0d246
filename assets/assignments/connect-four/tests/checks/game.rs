//! The checks of Connect Four.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};

use crate::boards::{Board, Cell, Layout, Size, board_of, cells, with};
use crate::check::{Assignment, Moment, Named, Verdict, expect};
use crate::clicks::{self, ClickToCell};
use crate::picture::Artist;
use crate::stand_in::shapes::draw_poly;
use crate::two_players::{self, drawn_game, empty, lines, owners, winner_hint};

pub struct Functions {
    pub new_board: fn(usize, usize) -> Board,
    pub make_move: fn(&mut Board, usize, i32) -> bool,
    pub number_to_color: fn(i32) -> Color,
    pub click_to_cell: ClickToCell,
    pub draw_board: fn(&Board, Rect),
    pub winner: fn(&Board) -> i32,
    pub game_over: fn(&Board) -> bool,
    pub play_click: fn(&mut Board, Turn, Cell) -> Turn,
}

/// The game's `Turn`, which this crate cannot name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turn {
    First,
    Second,
    /// One that the student has added.
    Other,
}

impl Assignment for Functions {
    const CHECKS: &[Named<Self>] = &[
        (1, 5, "new_board", "The board is rows of zeros", |it| two_players::new_board(it.new_board, &SIZES)),
        (2, 20, "make_move", "A piece falls to the lowest empty cell", make_move),
        (3, 5, "number_to_color", "Each player has a colour", |it| two_players::number_to_color(&artist(it), WINDOW)),
        (4, 7, "click_to_cell", "A click finds its cell", |it| clicks::finds_its_cell(it.click_to_cell)),
        (4, 3, "click_to_cell", "A click off the board finds none", |it| {
            clicks::finds_none_off_the_board(it.click_to_cell)
        }),
        (4, 10, "draw_board", "The picture shows the grid and every piece", draw_board),
        (5, 30, "winner", "Four in a row wins in every direction", winner),
        (6, 5, "game_over", "A win or a full board ends the game", game_over),
        (7, 15, "play_click", "The players take turns at columns with room", play_click),
    ];

    fn picture_at(&self, moment: Moment) -> String {
        let game = [
            (5, 2),
            (5, 3),
            (4, 3),
            (5, 4),
            (5, 5),
            (4, 4),
            (3, 4),
            (4, 5),
            (3, 5),
            (5, 1),
            (2, 5),
        ];
        let moves = match moment {
            Moment::Start => 0,
            Moment::AfterATurn => 2,
            Moment::End => game.len(),
        };
        let mut board = empty(WINDOW.size);
        for (&(row, column), player) in game[..moves].iter().zip([1, -1].repeat(game.len())) {
            board[row][column] = player;
        }
        artist(self).svg(board, WINDOW.area)
    }
}

const WINDOW: Layout = Layout::new((6, 7), 20.0, 20.0, 490.0, 420.0);
/// The game's own, the smallest that has every direction, wide and tall.
const SIZES: [Size; 4] = [(6, 7), (4, 4), (5, 9), (8, 5)];

/// A board that is empty but for the pieces that hold up `cell`.
fn under(size: Size, cell: Cell) -> Board {
    board_of(size, |it| if it.1 == cell.1 && it.0 > cell.0 { drawn_game(it) } else { 0 })
}

/// Boards on which the next piece in the column of `cell` falls to `cell`.
fn ready_for(size: Size, cell: Cell) -> [Board; 2] {
    let others_full =
        board_of(size, |it| if it.1 == cell.1 && it.0 <= cell.0 { 0 } else { drawn_game(it) });
    [under(size, cell), others_full]
}

fn full_column(size: Size, column: usize) -> Board {
    board_of(size, |cell| if cell.1 == column { drawn_game(cell) } else { 0 })
}

fn make_move(yours: &Functions) -> Verdict {
    let falls =
        "Row 0 is the top. The piece goes into the lowest empty cell of its column, and no other.";
    let is_full = "That column is full, so nothing changes and the answer is false.";
    let check = |before: &Board, column, player, expected, hint| {
        let moved = || {
            let mut board = before.clone();
            let has_dropped = (yours.make_move)(&mut board, column, player);
            (board, has_dropped)
        };
        let tried = format!(
            "make_move on {before:?} in column {column}, for player {player}, for (board, answer)"
        );
        expect(&tried, moved, expected, hint)
    };
    for size in SIZES {
        for player in [1, -1] {
            for cell in cells(size).rev() {
                for before in ready_for(size, cell) {
                    check(&before, cell.1, player, (with(&before, cell, player), true), falls)?;
                }
            }
            for column in 0..size.1 {
                let before = full_column(size, column);
                check(&before, column, player, (before.clone(), false), is_full)?;
            }
        }
    }
    Ok(())
}

fn artist(yours: &Functions) -> Artist {
    Artist {
        draw_board: yours.draw_board,
        number_to_color: yours.number_to_color,
        noun: |_| "piece",
        colored_as: |number| if number == 0 { vec![] } else { vec![number] },
        model: |number, place, color| {
            let Vec2 { x, y } = place.center();
            if number != 0 {
                draw_poly(x, y, 48, place.size().min_element() * 0.4, 0.0, color);
            }
        },
    }
}

fn draw_board(yours: &Functions) -> Verdict {
    two_players::draw_board(&artist(yours), WINDOW, under)
}

/// `player` in the cells of `line`, held up by pieces that make as few fours as they can.
fn held_up(size: Size, line: &[Cell], player: i32, fours: &[Vec<Cell>]) -> Board {
    let mut tops = vec![size.0; size.1];
    for &(row, column) in line {
        tops[column] = tops[column].min(row);
    }
    let boards = [(0, 0), (1, 0), (0, 1)].map(|(down, right)| {
        board_of(size, |cell @ (row, column)| match row >= tops[column] {
            true if line.contains(&cell) => player,
            true => drawn_game((row + down, column + right)),
            false => 0,
        })
    });
    boards.into_iter().min_by_key(|board| owners(board, fours).len()).expect("there are three")
}

/// Wins, near wins, and full and nearly full boards. No piece floats.
fn positions(size @ (rows, columns): Size, fours: &[Vec<Cell>]) -> Vec<Board> {
    let mut boards = vec![empty(size)];
    for (index, four) in fours.iter().enumerate() {
        for player in [1, -1] {
            let won = held_up(size, four, player, fours);
            // The other player has one cell of the line, or the last piece has yet to fall.
            let blocked = with(&won, four[(index + usize::from(player > 0)) % 4], -player);
            let unfinished = with(&won, four[0], 0);
            boards.extend([won, blocked, unfinished]);
        }
    }
    for (five, player) in lines(size, 5).iter().zip([1, -1].into_iter().cycle()) {
        let won = held_up(size, five, player, fours);
        boards.extend([with(&won, five[2], -player), won]);
    }
    // These only seem to be lines, to a count that runs on from one row or column into the next.
    for row in 1..rows {
        let line = [(row - 1, columns - 2), (row - 1, columns - 1), (row, 0), (row, 1)];
        boards.push(held_up(size, &line, 1, fours));
        boards.push(held_up(size, &line.map(|(_, column)| (row, column)), -1, fours));
    }
    for column in 1..columns {
        let line = [(rows - 2, column - 1), (rows - 1, column - 1), (0, column), (1, column)];
        boards.push(held_up(size, &line, 1, fours));
    }
    let drawn = board_of(size, drawn_game);
    for column in 0..columns {
        boards.extend([full_column(size, column), with(&drawn, (0, column), 0)]);
    }
    boards.push(board_of(
        size,
        |cell @ (row, column)| if row == 0 && column < 4 { 1 } else { drawn_game(cell) },
    ));
    boards.push(drawn);
    boards
}

/// Calls `check` with each position in which at most one player has won, and with that player.
fn for_each_position(check: impl Fn(&Board, i32, &[Vec<Cell>]) -> Verdict) -> Verdict {
    for size in SIZES {
        let fours = lines(size, 4);
        for board in positions(size, &fours) {
            let winners = owners(&board, &fours);
            if winners.iter().all(|winner| *winner == winners[0]) {
                check(&board, winners.first().copied().unwrap_or(0), &fours)?;
            }
        }
    }
    Ok(())
}

fn winner(yours: &Functions) -> Verdict {
    for_each_position(|board, winner, fours| {
        let hint = winner_hint(board, fours);
        expect(&format!("winner on {board:?}"), || (yours.winner)(board), winner, &hint)
    })
}

fn game_over(yours: &Functions) -> Verdict {
    for_each_position(|board, winner, _| two_players::game_over(yours.game_over, board, winner))
}

fn play_click(yours: &Functions) -> Verdict {
    let has_room = "Only the column of the click matters. First drops 1 and Second drops -1, \
                    and then it is the other player's turn.";
    let is_full = "That column is full. Change nothing, and let the same player click again.";
    let click = |before: &Board, turn: Turn, cell: Cell, expected, hint| {
        let played = || {
            let mut board = before.clone();
            let turn = (yours.play_click)(&mut board, turn, cell);
            (board, turn)
        };
        let tried = format!(
            "play_click on {before:?} with Turn::{turn:?} at cell {cell:?}, for (board, next turn)"
        );
        expect(&tried, played, expected, hint)
    };
    for size in SIZES {
        for (turn, player, next) in
            [(Turn::First, 1, Turn::Second), (Turn::Second, -1, Turn::First)]
        {
            for cell @ (row, column) in cells(size).rev() {
                let before = under(size, cell);
                for clicked_row in [row, 0, size.0 - 1] {
                    let expected = (with(&before, cell, player), next);
                    click(&before, turn, (clicked_row, column), expected, has_room)?;
                }
                let before = full_column(size, column);
                click(&before, turn, cell, (before.clone(), turn), is_full)?;
            }
        }
    }
    Ok(())
}
