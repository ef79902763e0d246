//! The checks of tic-tac-toe.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};

use crate::boards::{Board, Cell, Layout, Size, board_of, cells, with};
use crate::check::{Assignment, List, Moment, Verdict, elsewhere};
use crate::clicks::{self, ClickToCell};
use crate::picture::{Artist, OTHER_LAYOUTS};
use crate::shown::{clicks_on, expect_board};
use crate::stand_in::shapes::{draw_circle_lines, draw_line};
use crate::two_players::{self, Click, PlayClick, drawn_game, empty};
use crate::wins::{Position, Wins, lines};

pub struct Functions {
    pub new_board: fn(usize, usize) -> Board,
    pub make_move: fn(&mut Board, Cell, i32),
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
    X,
    O,
    /// One that the student has added.
    Other,
}

impl Assignment for Functions {
    fn list(&self, list: &mut List) {
        let (artist, layouts) = (artist(self), [&[WINDOW][..], &OTHER_LAYOUTS].concat());
        let Self { winner, game_over, .. } = *self;
        let wins = Wins { winner, game_over, positions, size: WINDOW.size, other_sizes: &[] };
        two_players::new_board(list.about(1, "new_board"), self.new_board, &SIZES, [7, 3]);
        make_move(list.about(2, "make_move"), self);
        two_players::number_to_color(list.about(3, "number_to_color"), &artist, WINDOW, [4, 6]);
        clicks::list(list.about(4, "click_to_cell"), self.click_to_cell, WINDOW, [5, 3, 2, 2, 3]);
        let list = list.about(4, "draw_board");
        two_players::draw_board(list, &artist, &layouts, |size, _| empty(size), [7, 1, 4, 3]);
        wins.list_winner(list.about(5, "winner"), [3, 3, 2, 2], 4, 3);
        wins.list_game_over(list.about(5, "game_over"), [3, 3, 2], true);
        play_click(list.about(6, "play_click"), self.play_click);
    }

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

fn make_move(list: &mut List, yours: &Functions) {
    let hint = "Put `player` in board[row][column], and change no other cell. The row comes first.";
    let marks = |size, player| {
        for cell in cells(size) {
            for before in [empty(size), with(&board_of(size, drawn_game), cell, 0)] {
                let moved = || {
                    let mut board = before.clone();
                    (yours.make_move)(&mut board, cell, player);
                    board
                };
                let tried =
                    format!("make_move for player {player} and {}", clicks_on(&before, &[cell]));
                expect_board(&tried, moved, &with(&before, cell, player), &[cell], hint)?;
            }
        }
        Ok(())
    };
    list.add(4, "An X goes into its cell and no other", || marks(SIZES[0], 1));
    list.add(4, "An O goes into its cell and no other", || marks(SIZES[0], -1));
    list.add(2, "Marks go onto boards of other sizes too", || {
        SIZES[1..].iter().try_for_each(|&size| marks(size, 1))?;
        elsewhere(SIZES[0], &SIZES[1..], |size| marks(size, -1))
    });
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

/// Every board that a game can come to, the emptiest first.
fn positions(size: Size) -> Vec<Position> {
    let lines = lines(size, 3);
    let mut found = Vec::new();
    // A bit for each cell of each player's. That is quick enough for every check to do afresh.
    let mut boards = vec![0_u32];
    for first_bit in [0, 9].repeat(5) {
        let mut next = Vec::new();
        for bits in boards {
            let number =
                |index: usize| (bits >> index & 1) as i32 - (bits >> (index + 9) & 1) as i32;
            let board = board_of(size, |(row, column)| number(row * 3 + column));
            let position = Position::of(board, &lines).expect("a game ends at the first win");
            let free = (0..9).filter(|&index| position.winner == 0 && number(index) == 0);
            next.extend(free.map(|index| bits | 1 << (index + first_bit)));
            found.push(position);
        }
        next.sort_unstable();
        next.dedup();
        boards = next;
    }
    found
}

/// The first four moves of games, which cannot end one, and clicks on the cells that they took.
fn openings(size: Size) -> [Vec<Click<Turn>>; 2] {
    let all: Vec<Cell> = cells(size).collect();
    let (mut free, mut taken) = (Vec::new(), Vec::new());
    for first in 0..all.len() {
        let turns = [(Turn::X, 1, Turn::O), (Turn::O, -1, Turn::X)].repeat(2);
        let mut board = empty(size);
        for (&cell, (turn, player, next)) in all.iter().cycle().skip(first).zip(turns) {
            for &cell in all.iter().filter(|(row, column)| board[*row][*column] != 0) {
                taken.push(Click {
                    before: board.clone(),
                    turn,
                    cell,
                    after: board.clone(),
                    next: turn,
                });
            }
            let after = with(&board, cell, player);
            free.push(Click { before: board, turn, cell, after: after.clone(), next });
            board = after;
        }
    }
    [free, taken]
}

fn play_click(list: &mut List, yours: PlayClick<Turn>) {
    let hints = [
        "X puts down 1 and O puts down -1, and then it is the other player's turn.",
        "That cell is taken. Change nothing, and let the same player click again.",
    ];
    let [free, taken] = [0, 1];
    let boards = |size, kind: usize| -> Verdict {
        openings(size)[kind].iter().try_for_each(|click| click.check_board(yours, hints[kind]))
    };
    let turns = |size, kind: usize| -> Verdict {
        openings(size)[kind].iter().try_for_each(|click| click.check_turn(yours, hints[kind]))
    };
    let (own, others) = (SIZES[0], &SIZES[1..]);
    list.add(5, "A click puts down the mark of the player whose turn it is", || boards(own, free));
    list.add(5, "Then it is the other player's turn", || turns(own, free));
    list.add(2, "A click on a taken cell changes no mark", || {
        openings(own)[free][0].check_board(yours, hints[free])?;
        boards(own, taken)
    });
    list.add(2, "A click on a taken cell does not use up the turn", || {
        turns(own, free)?;
        turns(own, taken)
    });
    list.add(1, "Turns are played on boards of other sizes too", || {
        others.iter().try_for_each(|&size| boards(size, free).and_then(|()| turns(size, free)))?;
        elsewhere(own, others, |size| boards(size, taken))?;
        elsewhere(own, others, |size| turns(size, taken))
    });
}
