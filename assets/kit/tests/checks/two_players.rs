//! What games for two players share: a board of 1, -1 and 0, and lines that win.

use crate::boards::{Board, Cell, Layout, Size, board_of, cells, size_of, with};
use crate::check::{Verdict, expect};
use crate::colors;
use crate::picture::{Artist, OTHER_LAYOUTS, Rulings};

pub fn empty(size: Size) -> Board {
    board_of(size, |_| 0)
}

/// A pattern that never has three alike in a line.
pub fn drawn_game((row, column): Cell) -> i32 {
    if (row + column / 2) % 2 == 0 { 1 } else { -1 }
}

pub fn is_full(board: &Board) -> bool {
    board.iter().flatten().all(|number| *number != 0)
}

/// Every straight line of `length` cells.
pub fn lines((rows, columns): Size, length: usize) -> Vec<Vec<Cell>> {
    let mut lines = Vec::new();
    for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
        for (row, column) in cells((rows, columns)) {
            let cell =
                |step| (row + down * step, column.wrapping_add_signed(right * step as isize));
            let (last_row, last_column) = cell(length - 1);
            if last_row < rows && last_column < columns {
                lines.push((0..length).map(cell).collect());
            }
        }
    }
    lines
}

/// The owner of each line that is all one player's.
pub fn owners(board: &Board, lines: &[Vec<Cell>]) -> Vec<i32> {
    let owner = |line: &Vec<Cell>| {
        let first = board[line[0].0][line[0].1];
        (first != 0 && line.iter().all(|&(row, column)| board[row][column] == first))
            .then_some(first)
    };
    lines.iter().filter_map(owner).collect()
}

pub fn new_board(yours: fn(usize, usize) -> Board, sizes: &[Size]) -> Verdict {
    let hint = "There are `rows` lists, and each holds `columns` zeros.";
    for &(rows, columns) in sizes {
        let tried = format!("new_board({rows}, {columns})");
        expect(&tried, || yours(rows, columns), empty((rows, columns)), hint)?;
    }
    Ok(())
}

pub fn number_to_color(artist: &Artist, window: Layout) -> Verdict {
    let hint = "1 and -1 are the two players. Give each its own colour.";
    let board = || artist.draw(empty(window.size), window.area).board_color();
    colors::all_differ(artist.number_to_color, &[1, -1], board, hint)
}

/// `before` gives a board on which a move can be made in a cell.
pub fn draw_board(artist: &Artist, window: Layout, before: fn(Size, Cell) -> Board) -> Verdict {
    let mut rulings = Rulings::default();
    for Layout { size, area } in [window].into_iter().chain(OTHER_LAYOUTS) {
        let start = artist.draw_start(empty(size), area)?;
        // The simplest board that shows a fault explains it best.
        let mut simplest_first: Vec<Cell> = cells(size).collect();
        simplest_first.sort_by_cached_key(|&cell| before(size, cell) != empty(size));
        for cell in simplest_first {
            let before = artist.draw(before(size, cell), area);
            artist.check_move(&before, cell, 1)?;
            artist.check_move(&before, cell, -1)?;
        }
        artist.check_alike(&start, "empty cells")?;
        let nearly_full = with(&board_of(size, drawn_game), (0, 0), 0);
        artist.check_crowded(&start, &artist.draw(nearly_full, area))?;
        artist.check_grid(start, &mut rulings)?;
    }
    Ok(())
}

pub fn game_over(yours: fn(&Board) -> bool, board: &Board, winner: i32) -> Verdict {
    let hint = match (winner, is_full(board)) {
        (0, false) => "Nobody has won, and a cell is still empty, so the game goes on.",
        (0, true) => "A full board is the end of the game, even if nobody has won.",
        _ => "The game is over as soon as either player has won. `winner` tells you.",
    };
    let (rows, columns) = size_of(board);
    let tried = format!("game_over on the {rows} x {columns} board {board:?}");
    expect(&tried, || yours(board), winner != 0 || is_full(board), hint)
}

/// A hint that names the direction of the line that wins, if one does.
pub fn winner_hint(board: &Board, lines: &[Vec<Cell>]) -> String {
    let Some(line) = lines.chunks(1).find(|line| !owners(board, line).is_empty()) else {
        return "Nobody has a whole line here. Empty cells make none, and a line cannot bend, \
                skip a cell or go round the edge."
            .into();
    };
    let (first, last) = (line[0][0], line[0][line[0].len() - 1]);
    let direction = match (first.0 == last.0, first.1 == last.1) {
        (true, _) => "row",
        (_, true) => "column",
        _ => "diagonal",
    };
    format!("Look along the {direction} from cell {first:?} to cell {last:?}. Return its number.")
}
