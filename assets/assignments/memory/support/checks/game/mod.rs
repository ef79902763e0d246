//! The checks of Memory.

mod cards;
mod turns;

use macroquad::color::Color;
use macroquad::math::Rect;

use self::cards::{GAME, OTHER_SIZES, deal, turned, twin_of};
pub use self::turns::{Player, Turn};
use crate::boards::{Board, Cell, Layout, Size, board_of, cells, row_lengths, sorted};
use crate::check::{Assignment, Attempt, List, Moment, elsewhere, expect};
use crate::clicks::{self, ClickToCell};
use crate::colors::{self, color_of};
use crate::picture::{Artist, Frame, OTHER_LAYOUTS, Scenes, inset};
use crate::shown::{clicks_on, expect_board, grid};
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
    pub new_game: fn() -> Player,
}

impl Assignment for Functions {
    fn list(&self, list: &mut List) {
        new_board(list.about(1, "new_board"), self.new_board);
        shuffles::list(list.about(2, "shuffle"), self.shuffle);
        make_move(list.about(3, "make_move"), self.make_move);
        number_to_color(list.about(4, "number_to_color"), &artist(self));
        clicks::list(list.about(5, "click_to_cell"), self.click_to_cell, WINDOW, [4, 2, 2, 2, 2]);
        draw_board(list.about(5, "draw_board"), &artist(self));
        game_over(list.about(6, "game_over"), self.game_over);
        turns::list(list, 7, self.new_game);
    }

    fn picture_at(&self, moment: Moment) -> String {
        let deal = [[5, 2, 3, 6], [1, 7, 3, 4], [6, 4, 7, 8], [2, 1, 8, 5]];
        let board = board_of(WINDOW.size, |cell @ (row, column)| match (moment, cell) {
            (Moment::End, _) | (Moment::AfterATurn, (0, 1) | (2, 3)) => -deal[row][column],
            _ => deal[row][column],
        });
        artist(self).svg(board, WINDOW.area)
    }
}

const WINDOW: Layout = Layout::new(GAME, 20.0, 20.0, 480.0, 480.0);

fn new_board(list: &mut List, yours: fn(usize, usize) -> Board) {
    let hint = "Count the cards as you deal. Cards 0 and 1 are both 1, cards 2 and 3 are both 2.";
    let numbered = |(rows, columns): Size| {
        let pairs = (1..=(rows * columns / 2) as i32).flat_map(|face| [face, face]).collect();
        let tried = format!("the cards of new_board({rows}, {columns}), sorted");
        expect(&tried, || sorted(&yours(rows, columns)), pairs, hint)
    };
    // How many cards there are of each number, if there is more than one number.
    let counts = |size @ (rows, columns): Size| {
        let tried = format!("new_board({rows}, {columns})");
        let cards = sorted(
            &Attempt { tried: &tried, expected: "a board", hint }.run(|| yours(rows, columns)),
        );
        let counts: Vec<usize> = cards.chunk_by(|a, b| a == b).map(<[i32]>::len).collect();
        if counts.len() > 1 { Ok(counts) } else { numbered(size).map(|()| counts) }
    };
    let shaped = |size @ (rows, columns): Size| {
        let hint = "Make one list for each row, and push `columns` cards into each.";
        let tried = format!("the length of each row of new_board({rows}, {columns})");
        expect(&tried, || row_lengths(&yours(rows, columns)), vec![columns; rows], hint)?;
        counts(size).map(drop)
    };
    list.add(2, "The board is 4 rows of 4 cards", || shaped(GAME));
    list.add(3, "The cards come in pairs", || {
        if counts(GAME)?.iter().all(|count| *count == 2) { Ok(()) } else { numbered(GAME) }
    });
    list.add(3, "The pairs are numbered 1 to 8", || numbered(GAME));
    list.add(2, "Boards of other sizes are dealt too", || {
        let others = [&OTHER_SIZES[..], &[(8, 5), (10, 10)]].concat();
        others.iter().copied().try_for_each(shaped)?;
        elsewhere(GAME, &others, numbered)
    });
}

fn make_move(list: &mut List, yours: fn(&mut Board, Cell)) {
    let turns = |before: Board, cell, hint| {
        let moved = || {
            let mut board = before.clone();
            yours(&mut board, cell);
            board
        };
        let tried = format!("make_move for {}", clicks_on(&before, &[cell]));
        expect_board(&tried, moved, &turned(&before, [cell]), &[cell], hint)
    };
    let up = |size| {
        let hint =
            "Change the sign of board[row][column], and of no other card. The row comes first.";
        cells(size).try_for_each(|cell| turns(deal(size), cell, hint))
    };
    let down = |size| {
        let hint = "It must also turn a face-up card back down. What does a minus sign do to -3?";
        cells(size).try_for_each(|cell| {
            turns(turned(&deal(size), [cell]), cell, hint)?;
            turns(turned(&deal(size), cells(size)), cell, hint)
        })
    };
    list.add(2, "A move turns one card up", || up(GAME));
    list.add(2, "A move turns one card back down", || down(GAME));
    list.add(1, "Cards turn on boards of other sizes too", || {
        OTHER_SIZES.into_iter().try_for_each(up)?;
        elsewhere(GAME, &OTHER_SIZES, down)
    });
}

fn number_to_color(list: &mut List, artist: &Artist) {
    let yours = artist.number_to_color;
    let hint = "Give each of 1 to 8 its own arm in a match, and its own colour.";
    let face_down = [1, 2, 3, 4, 5, 6, 7, 8];
    // Colours for face-up cards alone lose only the points for the sign.
    let numbers = || {
        let mut signs = [face_down, face_down.map(|number| -number)].into_iter();
        signs.find(|numbers| colors::differ(yours, numbers, 2, hint).is_ok()).unwrap_or(face_down)
    };
    list.add(1, "Every colour shows on the board", || {
        let board = || artist.draw(deal(GAME), WINDOW.area).board_color();
        colors::all_show(yours, &numbers(), board, hint)
    });
    list.add(3, "Most numbers have a colour of their own", || {
        colors::differ(yours, &numbers(), 5, hint)
    });
    list.add(2, "No two colours look alike", || colors::differ(yours, &numbers(), 8, hint));
    list.add(4, "A card has the same colour face up and face down", || {
        for number in face_down {
            let hint = format!(
                "-{number} is card {number} face up, so it has the same colour. Try number.abs()."
            );
            let [down, up] = [number, -number].map(|it| color_of(yours, it, &hint));
            if up != down {
                let tried = format!("number_to_color(-{number})");
                return Attempt { tried: &tried, expected: &colors::name(down), hint: &hint }
                    .fail(&colors::name(up));
            }
        }
        colors::differ(yours, &face_down, 2, hint)
    });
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

/// Face-down cards. Step 4 asks for eight colours, so a large board repeats its numbers.
fn counting_from(first: usize, size: Size) -> Board {
    board_of(size, |(row, column)| ((first + row * size.1 + column) % 8 + 1) as i32)
}

fn draw_board(list: &mut List, artist: &Artist) {
    let moves = |start: &Frame| {
        let turn_up = |cell: Cell| artist.check_move(start, cell, -start.board[cell.0][cell.1]);
        cells_to_turn(start.layout.size).into_iter().try_for_each(turn_up)
    };
    let alike = |start: &Frame| {
        let Layout { size, area } = start.layout;
        for first in 1..if size == GAME { 8 } else { 2 } {
            artist.check_hidden(start, &artist.draw(counting_from(first, size), area))?;
        }
        artist.check_alike(start, "face-down cards")
    };
    let scenes = Scenes {
        artist,
        window: WINDOW,
        others: &OTHER_LAYOUTS,
        start: |size| counting_from(0, size),
        crowded: |size| turned(&counting_from(3, size), cells(size).skip(1)),
        moves: &moves,
        alike: &alike,
    };
    let names = ["A face-up card shows its colour in its cell", "Face-down cards all look alike"];
    scenes.list(list, names, [6, 3, 2, 2]);
}

/// Each move draws the whole board again. So the other sizes get a move in each row, each column
/// and each corner, and their remaining cards are seen on the crowded board.
fn cells_to_turn(size @ (rows, columns): Size) -> Vec<Cell> {
    let mut chosen = Vec::new();
    for (row, column) in cells(size) {
        let is_on_a_diagonal = row.abs_diff(column) % rows.min(columns) == 0;
        let is_corner = [0, rows - 1].contains(&row) && [0, columns - 1].contains(&column);
        if size == GAME || is_on_a_diagonal || is_corner {
            chosen.push((row, column));
        }
    }
    chosen
}

fn game_over(list: &mut List, yours: fn(&Board) -> bool) {
    let check = |size, face_down: &[Cell]| {
        let board = turned(&deal(size), cells(size).filter(|cell| !face_down.contains(cell)));
        let hint = if face_down.is_empty() {
            "If the loops find no positive number, the game is over."
        } else {
            "Look at every card of every row. Return true only after both loops have finished."
        };
        let tried = format!("game_over on this board:{}", grid(&board, &[]));
        expect(&tried, || yours(&board), face_down.is_empty(), hint)
    };
    let ends = |size| check(size, &[]).and_then(|()| check(size, &Vec::from_iter(cells(size))));
    let sees_pairs =
        |size| cells(size).try_for_each(|it| check(size, &[it, twin_of(&deal(size), it)]));
    let sees_cards = |size| cells(size).try_for_each(|cell| check(size, &[cell]));
    list.add(2, "The game is over when every card is up, and not at the start", || ends(GAME));
    list.add(3, "It goes on while a pair is face down", || {
        ends(GAME).and_then(|()| sees_pairs(GAME))
    });
    list.add(3, "It goes on while any one card is face down", || {
        ends(GAME).and_then(|()| sees_cards(GAME))
    });
    list.add(2, "Games end on boards of other sizes too", || {
        OTHER_SIZES.into_iter().try_for_each(ends)?;
        elsewhere(GAME, &OTHER_SIZES, sees_pairs)?;
        elsewhere(GAME, &OTHER_SIZES, sees_cards)
    });
}
