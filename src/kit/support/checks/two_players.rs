//! What games for two players share: a board of 1, -1 and 0, and turns.

use std::fmt::Debug;

use crate::boards::{Board, Cell, Layout, Size, board_of, cells, with};
use crate::check::{Attempt, List, Verdict, expect};
use crate::colors;
use crate::picture::{Artist, Frame, Scenes};
use crate::shown::{clicks_on, expect_board};

pub fn empty(size: Size) -> Board {
    board_of(size, |_| 0)
}

/// A pattern that never has three alike in a line.
pub fn drawn_game((row, column): Cell) -> i32 {
    if (row + column / 2) % 2 == 0 { 1 } else { -1 }
}

/// The first of `sizes` is the game's own.
pub fn new_board(
    list: &mut List,
    yours: fn(usize, usize) -> Board,
    sizes: &[Size],
    points: [u32; 2],
) {
    let check = |&(rows, columns): &Size| {
        let hint = "There are `rows` lists, and each holds `columns` zeros.";
        let tried = format!("new_board({rows}, {columns})");
        expect(&tried, || yours(rows, columns), empty((rows, columns)), hint)
    };
    list.add(points[0], "The board is rows of zeros", || check(&sizes[0]));
    list.add(points[1], "Boards of other sizes are made too", || {
        sizes[1..].iter().try_for_each(check)
    });
}

pub fn number_to_color(list: &mut List, artist: &Artist, window: Layout, points: [u32; 2]) {
    let hint = "1 and -1 are the two players. Give each its own colour.";
    let (yours, players) = (artist.number_to_color, &[1, -1]);
    list.add(points[0], "Both colours show on the board", || {
        let board = || artist.draw(empty(window.size), window.area).board_color();
        colors::all_show(yours, players, board, hint)
    });
    list.add(points[1], "Each player has a colour of their own", || {
        colors::differ(yours, players, 2, hint)
    });
}

/// The first of `layouts` is the window. `before` gives a board on which a move can be made in a cell.
pub fn draw_board(
    list: &mut List,
    artist: &Artist,
    layouts: &[Layout],
    before: fn(Size, Cell) -> Board,
    points: [u32; 4],
) {
    let moves = |start: &Frame| {
        let Layout { size, area } = start.layout;
        // The simplest board that shows a fault explains it best.
        let mut simplest_first: Vec<Cell> = cells(size).collect();
        simplest_first.sort_by_cached_key(|&cell| before(size, cell) != empty(size));
        simplest_first.into_iter().try_for_each(|cell| {
            let before = artist.draw(before(size, cell), area);
            artist.check_move(&before, cell, 1)?;
            artist.check_move(&before, cell, -1)
        })
    };
    let scenes = Scenes {
        artist,
        window: layouts[0],
        others: &layouts[1..],
        start: empty,
        crowded: |size| with(&board_of(size, drawn_game), (0, 0), 0),
        moves: &moves,
        alike: &|start| artist.check_alike(start, "empty cells"),
    };
    scenes.list(
        list,
        ["Each move shows in its cell and its colour", "Empty cells all look alike"],
        points,
    );
}

pub type PlayClick<Turn> = fn(&mut Board, Turn, Cell) -> Turn;

/// A click, and the board and the turn that it must lead to.
pub struct Click<Turn> {
    pub before: Board,
    pub turn: Turn,
    pub cell: Cell,
    pub after: Board,
    pub next: Turn,
}

impl<Turn: Copy + Debug + PartialEq> Click<Turn> {
    pub fn check_board(&self, yours: PlayClick<Turn>, hint: &str) -> Verdict {
        expect_board(&self.tried(), || self.play(yours).0, &self.after, &[self.cell], hint)
    }

    pub fn check_turn(&self, yours: PlayClick<Turn>, hint: &str) -> Verdict {
        let expected = format!("Turn::{:?} as the next turn", self.next);
        let attempt = Attempt { tried: &self.tried(), expected: &expected, hint };
        let next = attempt.run(|| self.play(yours).1);
        if next == self.next { Ok(()) } else { attempt.fail(&format!("Turn::{next:?}")) }
    }

    fn tried(&self) -> String {
        let Self { before, turn, cell, .. } = self;
        format!("play_click with Turn::{turn:?} and {}", clicks_on(before, &[*cell]))
    }

    fn play(&self, yours: PlayClick<Turn>) -> (Board, Turn) {
        let mut board = self.before.clone();
        let next = yours(&mut board, self.turn, self.cell);
        (board, next)
    }
}
