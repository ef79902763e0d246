//! The checks of Connect Four.

use std::ops::Range;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};

use crate::boards::{Board, Cell, Layout, Size, board_of, cells, with};
use crate::check::{Assignment, List, Moment, Verdict, elsewhere, expect, unless_explained};
use crate::clicks::{self, ClickToCell};
use crate::picture::{Artist, OTHER_LAYOUTS};
use crate::shown::{expect_board, grid};
use crate::stand_in::shapes::draw_poly;
use crate::two_players::{self, Click, PlayClick, drawn_game, empty};
use crate::wins::{Position, Wins, lines, owners};

pub struct Functions {
    pub new_board: fn(usize, usize) -> Board,
    pub make_move: fn(&mut Board, usize, i32) -> bool,
    pub number_to_color: fn(i32) -> Color,
    pub click_to_cell: ClickToCell,
    pub draw_board: fn(&Board, Rect),
    pub winner: fn(&Board) -> i32,
    pub game_over: fn(&Board) -> bool,
    pub play_click: PlayClick<Turn>,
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
    fn list(&self, list: &mut List) {
        let (artist, layouts) =
            (artist(self), [&[WINDOW, SMALL_WINDOW][..], &OTHER_LAYOUTS].concat());
        let Self { winner, game_over, .. } = *self;
        let wins = Wins { winner, game_over, positions, size: SIZES[0], other_sizes: &SIZES[1..] };
        two_players::new_board(list.about(1, "new_board"), self.new_board, &SIZES, [3, 2]);
        make_move(list.about(2, "make_move"), self);
        two_players::number_to_color(list.about(3, "number_to_color"), &artist, WINDOW, [2, 3]);
        clicks::list(list.about(4, "click_to_cell"), self.click_to_cell, WINDOW, [3, 2, 1, 2, 2]);
        two_players::draw_board(
            list.about(4, "draw_board"),
            &artist,
            &layouts,
            under,
            [5, 1, 2, 2],
        );
        wins.list_winner(list.about(5, "winner"), [4; 4], 4, 5);
        wins.list_reach(list, 3, 2);
        wins.list_game_over(list.about(6, "game_over"), [2, 1, 1], false);
        wins.list_game_over_elsewhere(list, 1);
        play_click(list.about(7, "play_click"), self.play_click);
    }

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

const WINDOW: Layout = Layout::new((6, 7), 20.0, 20.0, 560.0, 480.0);
const SMALL_WINDOW: Layout = Layout::new((6, 7), 20.0, 20.0, 490.0, 420.0);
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

/// The board and the answer after `make_move`.
fn dropped(yours: &Functions, before: &Board, column: usize, player: i32) -> (Board, bool) {
    let mut board = before.clone();
    let has_dropped = (yours.make_move)(&mut board, column, player);
    (board, has_dropped)
}

fn make_move(list: &mut List, yours: &Functions) {
    let tried = |before: &Board, column, player, what| {
        let board = grid(before, &[]);
        format!(
            "{what} of make_move in column {column}, for player {player}, on this board:{board}"
        )
    };
    // Tries each piece that falls into one of `rows`.
    let each = |size: Size, rows: Range<usize>, check: &dyn Fn(&Board, Cell, i32) -> Verdict| {
        for player in [1, -1] {
            for cell in cells(size).rev().filter(|cell| rows.contains(&cell.0)) {
                ready_for(size, cell).iter().try_for_each(|before| check(before, cell, player))?;
            }
        }
        Ok(())
    };
    let falls = |before: &Board, cell: Cell, player| {
        let hint = "Row 0 is the top. The piece goes into the lowest empty cell of its column, and no other.";
        let board = || dropped(yours, before, cell.1, player).0;
        let tried = tried(before, cell.1, player, "the result");
        expect_board(&tried, board, &with(before, cell, player), &[], hint)
    };
    let answers = |before: &Board, cell: Cell, player| {
        let hint = "Return true once the piece is in the board.";
        let answer = || {
            let (board, answer) = dropped(yours, before, cell.1, player);
            (board != *before, answer)
        };
        expect(
            &tried(before, cell.1, player, "(whether the board changed, the answer)"),
            answer,
            (true, true),
            hint,
        )
    };
    let refuses = |size: Size| {
        let hint = "That column is full, so nothing changes and the answer is false.";
        for (column, player) in (0..size.1).flat_map(|column| [(column, 1), (column, -1)]) {
            let before = full_column(size, column);
            let moved = || {
                let (board, answer) = dropped(yours, &before, column, player);
                (board != before, answer)
            };
            let tried = tried(&before, column, player, "(whether the board changed, the answer)");
            expect(&tried, moved, (false, false), hint)?;
        }
        Ok(())
    };
    let says_so = |size: Size| each(size, 1..size.0, &answers);
    let fills = |size: Size| each(size, 0..1, &falls).and_then(|()| each(size, 0..1, &answers));

    let (own, others) = (SIZES[0], &SIZES[1..]);
    let bottom = own.0 - 1;
    list.add(3, "A piece falls to the foot of an empty column", || {
        each(own, bottom..own.0, &falls)
    });
    list.add(7, "A piece lands on the one below it", || each(own, 1..bottom, &falls));
    list.add(3, "The answer is true when a piece has fallen", || says_so(own));
    list.add(2, "The top row can be filled", || {
        each(own, 0..1, &falls)?;
        unless_explained(|| each(own, 0..1, &answers), || says_so(own))
    });
    list.add(3, "A full column takes no piece, and the answer is false", || {
        answers(&empty(own), (bottom, 0), 1).or_else(|_| falls(&empty(own), (bottom, 0), 1))?;
        refuses(own)
    });
    list.add(2, "Pieces fall on boards of other sizes too", || {
        others.iter().try_for_each(|&size| each(size, 1..size.0, &falls))?;
        elsewhere(own, others, says_so)?;
        elsewhere(own, others, fills)?;
        elsewhere(own, others, refuses)
    });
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
fn positions(size @ (rows, columns): Size) -> Vec<Position> {
    let fours = &lines(size, 4);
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
    boards.into_iter().filter_map(|board| Position::of(board, fours)).collect()
}

/// A click for each cell that a piece can land in, made in the row that `clicked_row` gives for it.
fn drops(size: Size, clicked_row: impl Fn(usize) -> usize) -> Vec<Click<Turn>> {
    let mut clicks = Vec::new();
    for (turn, player, next) in [(Turn::First, 1, Turn::Second), (Turn::Second, -1, Turn::First)] {
        for cell @ (row, column) in cells(size).rev() {
            let before = under(size, cell);
            let after = with(&before, cell, player);
            clicks.push(Click { before, turn, cell: (clicked_row(row), column), after, next });
        }
    }
    clicks
}

fn play_click(list: &mut List, yours: PlayClick<Turn>) {
    let hint = "Only the column of the click matters. First drops 1 and Second drops -1, \
                and then it is the other player's turn.";
    let boards =
        |clicks: &[Click<Turn>]| clicks.iter().try_for_each(|it| it.check_board(yours, hint));
    let turns =
        |clicks: &[Click<Turn>]| clicks.iter().try_for_each(|it| it.check_turn(yours, hint));
    let lands = |size| boards(&drops(size, |row| row));
    let passes = |size| turns(&drops(size, |row| row));
    let in_any_row = |size: Size| {
        [0, size.0 - 1].into_iter().try_for_each(|row| {
            let clicks = drops(size, |_| row);
            boards(&clicks)?;
            unless_explained(|| turns(&clicks), || passes(size))
        })
    };
    let refuses = |size| {
        let hint = "That column is full. Change nothing, and let the same player click again.";
        for Click { turn, cell, .. } in drops(size, |row| row) {
            let before = full_column(size, cell.1);
            let click = Click { after: before.clone(), before, turn, cell, next: turn };
            click.check_board(yours, hint)?;
            click.check_turn(yours, hint)?;
        }
        Ok(())
    };

    let (own, others) = (SIZES[0], &SIZES[1..]);
    list.add(5, "A click drops a piece of the player whose turn it is", || lands(own));
    list.add(5, "Then it is the other player's turn", || passes(own));
    list.add(2, "A click anywhere in a column will do", || in_any_row(own));
    list.add(2, "A click on a full column does not use up the turn", || {
        turns(&drops(own, |row| row)[..1])?;
        refuses(own)
    });
    list.add(1, "Turns are played on boards of other sizes too", || {
        others.iter().try_for_each(|&size| lands(size).and_then(|()| passes(size)))?;
        elsewhere(own, others, in_any_row)?;
        elsewhere(own, others, refuses)
    });
}
