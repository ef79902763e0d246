//! The checks of tic-tac-toe.

use std::collections::BTreeSet;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};

use crate::boards::{Board, Cell, Layout, Size, board_of, cells, with};
use crate::check::{Assignment, Moment, Named, Verdict, expect};
use crate::clicks::{self, ClickToCell};
use crate::picture::Artist;
use crate::stand_in::shapes::{draw_circle_lines, draw_line};
use crate::two_players::{self, drawn_game, empty, lines, owners, winner_hint};

pub struct Functions {
    pub new_board: fn(usize, usize) -> Board,
    pub make_move: fn(&mut Board, Cell, i32),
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
    X,
    O,
    /// One that the student has added.
    Other,
}

impl Assignment for Functions {
    const CHECKS: &[Named<Self>] = &[
        (1, 10, "new_board", "The board is rows of zeros", |it| two_players::new_board(it.new_board, &SIZES)),
        (2, 10, "make_move", "make_move marks one cell", make_move),
        (3, 10, "number_to_color", "Each player has a colour", |it| two_players::number_to_color(&artist(it), WINDOW)),
        (4, 10, "click_to_cell", "A click finds its cell", |it| clicks::finds_its_cell(it.click_to_cell)),
        (4, 5, "click_to_cell", "A click off the board finds none", |it| {
            clicks::finds_none_off_the_board(it.click_to_cell)
        }),
        (4, 15, "draw_board", "The picture shows the grid and every mark", draw_board),
        (5, 15, "winner", "Three in a line wins", winner),
        (5, 10, "game_over", "A win or a full board ends the game", game_over),
        (6, 15, "play_click", "The players take turns at empty cells", play_click),
    ];

    fn picture_at(&self, moment: Moment) -> String {
        let rows = match moment {
            Moment::Start => [[0; 3]; 3],
            Moment::AfterATurn => [[0, 0, -1], [0, 1, 0], [0, 0, 0]],
            Moment::End => [[1, -1, -1], [0, 1, 0], [-1, 1, 1]],
        };
        artist(self).svg(rows.map(Vec::from).into(), WINDOW.area)
    }
}

const WINDOW: Layout = Layout::new((3, 3), 20.0, 20.0, 480.0, 480.0);
/// The game's own, wide, tall and large.
const SIZES: [Size; 4] = [(3, 3), (3, 5), (5, 3), (6, 6)];

fn make_move(yours: &Functions) -> Verdict {
    let hint = "Put `player` in board[row][column], and change no other cell. The row comes first.";
    for size in SIZES {
        for cell in cells(size) {
            for before in [empty(size), with(&board_of(size, drawn_game), cell, 0)] {
                for player in [1, -1] {
                    let moved = || {
                        let mut board = before.clone();
                        (yours.make_move)(&mut board, cell, player);
                        board
                    };
                    let tried =
                        format!("make_move on {before:?} at cell {cell:?}, for player {player}");
                    expect(&tried, moved, with(&before, cell, player), hint)?;
                }
            }
        }
    }
    Ok(())
}

fn artist(yours: &Functions) -> Artist {
    Artist {
        draw_board: yours.draw_board,
        number_to_color: yours.number_to_color,
        noun: |number| if number > 0 { "X" } else { "O" },
        colored_as: |number| if number == 0 { vec![] } else { vec![number] },
        model: |number, place, color| {
            let (Vec2 { x, y }, reach) = (place.center(), place.size().min_element() / 4.0);
            if number > 0 {
                draw_line(x - reach, y - reach, x + reach, y + reach, 10.0, color);
                draw_line(x - reach, y + reach, x + reach, y - reach, 10.0, color);
            } else if number < 0 {
                draw_circle_lines(x, y, reach - 5.0, 10.0, color);
            }
        },
    }
}

fn draw_board(yours: &Functions) -> Verdict {
    two_players::draw_board(&artist(yours), WINDOW, |size, _| empty(size))
}

/// Every board that a game can come to, the emptiest first, with its winner.
fn positions() -> Vec<(Board, i32)> {
    let lines = lines(WINDOW.size, 3);
    let mut found = Vec::new();
    let mut boards = BTreeSet::from([[0; 9]]);
    for player in [1, -1].repeat(5) {
        let mut next = BTreeSet::new();
        for numbers in boards {
            let board: Board = numbers.chunks(3).map(Vec::from).collect();
            let winner = owners(&board, &lines).pop().unwrap_or(0);
            for index in (0..9).filter(|&index| winner == 0 && numbers[index] == 0) {
                let mut moved = numbers;
                moved[index] = player;
                next.insert(moved);
            }
            found.push((board, winner));
        }
        boards = next;
    }
    found
}

fn winner(yours: &Functions) -> Verdict {
    let lines = lines(WINDOW.size, 3);
    positions().iter().try_for_each(|(board, winner)| {
        let hint = winner_hint(board, &lines);
        expect(&format!("winner on {board:?}"), || (yours.winner)(board), *winner, &hint)
    })
}

fn game_over(yours: &Functions) -> Verdict {
    positions()
        .iter()
        .try_for_each(|(board, winner)| two_players::game_over(yours.game_over, board, *winner))
}

fn play_click(yours: &Functions) -> Verdict {
    let free = "X puts down 1 and O puts down -1, and then it is the other player's turn.";
    let taken = "That cell is taken. Change nothing, and let the same player click again.";
    for size in SIZES {
        let all: Vec<Cell> = cells(size).collect();
        for first in 0..all.len() {
            // Four marks cannot end a game.
            let moves = all.iter().cycle().skip(first).take(4);
            let mut board = empty(size);
            for (&cell, &(turn, player, next)) in
                moves.zip([(Turn::X, 1, Turn::O), (Turn::O, -1, Turn::X)].iter().cycle())
            {
                let click = |cell: Cell, expected, hint| {
                    let played = || {
                        let mut board = board.clone();
                        let turn = (yours.play_click)(&mut board, turn, cell);
                        (board, turn)
                    };
                    let tried = format!(
                        "play_click on {board:?} with Turn::{turn:?} at cell {cell:?}, for (board, next turn)"
                    );
                    expect(&tried, played, expected, hint)
                };
                click(cell, (with(&board, cell, player), next), free)?;
                for &marked in all.iter().filter(|(row, column)| board[*row][*column] != 0) {
                    click(marked, (board.clone(), turn), taken)?;
                }
                board = with(&board, cell, player);
            }
        }
    }
    Ok(())
}
