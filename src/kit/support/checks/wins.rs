//! The checks of `winner` and `game_over`, in a game that is won by a line.

use crate::boards::{Board, Cell, Size, cells, size_of, with};
use crate::check::{List, Verdict, elsewhere, expect, unless_explained};
use crate::shown::grid;

/// A step along a line: down, and to the right.
type Direction = (usize, isize);

const DIRECTIONS: [Direction; 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];
const DIRECTION_NAMES: [&str; 4] = [
    "A line across wins",
    "A line down wins",
    "A diagonal that goes down to the right wins",
    "A diagonal that goes down to the left wins",
];

/// Every straight line of `length` cells.
pub fn lines((rows, columns): Size, length: usize) -> Vec<Vec<Cell>> {
    let mut lines = Vec::new();
    for (down, right) in DIRECTIONS {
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

/// Each line that is all one player's, and that player.
pub fn owners<'a>(board: &Board, lines: &'a [Vec<Cell>]) -> Vec<(&'a [Cell], i32)> {
    let owner = |line: &'a Vec<Cell>| {
        let first = board[line[0].0][line[0].1];
        (first != 0 && line.iter().all(|&(row, column)| board[row][column] == first))
            .then_some((&line[..], first))
    };
    lines.iter().filter_map(owner).collect()
}

pub struct Position {
    board: Board,
    pub winner: i32,
    /// The two ends of a line that wins.
    ends: Option<[Cell; 2]>,
}

impl Position {
    /// There is none if both players have a line.
    pub fn of(board: Board, lines: &[Vec<Cell>]) -> Option<Self> {
        let owned = owners(&board, lines);
        let winner = owned.first().map_or(0, |(_, owner)| *owner);
        let ends = owned.first().map(|(line, _)| [line[0], line[line.len() - 1]]);
        owned.iter().all(|(_, owner)| *owner == winner).then_some(Self { board, winner, ends })
    }

    fn direction(&self) -> Option<Direction> {
        self.ends.map(|[from, to]| (usize::from(to.0 > from.0), to.1.cmp(&from.1) as isize))
    }

    /// Whether its line touches an edge of a board that has room for lines that do not.
    fn is_at_an_edge(&self) -> bool {
        let (rows, columns) = size_of(&self.board);
        let is_outer = |&(row, column): &Cell| row % (rows - 1) == 0 || column % (columns - 1) == 0;
        rows > 3 && self.ends.iter().flatten().any(is_outer)
    }

    fn is_full(&self) -> bool {
        self.board.iter().flatten().all(|number| *number != 0)
    }

    fn is_over(&self) -> bool {
        self.winner != 0 || self.is_full()
    }

    fn check_winner(&self, yours: impl Fn(&Board) -> i32) -> Verdict {
        let hint = match self.ends.zip(self.direction()) {
            None => "Nobody has a whole line here. Empty cells make none, and a line cannot bend, \
                     skip a cell or go round the edge."
                .into(),
            Some(([first, last], direction)) => {
                let line = match direction {
                    (0, _) => "row",
                    (_, 0) => "column",
                    _ => "diagonal",
                };
                format!(
                    "Look along the {line} from cell {first:?} to cell {last:?}. Return its number."
                )
            }
        };
        let tried = format!("winner on this board:{}", grid(&self.board, &[]));
        expect(&tried, || yours(&self.board), self.winner, &hint)
    }

    fn check_over(&self, yours: fn(&Board) -> bool) -> Verdict {
        let hint = match (self.winner, self.is_full()) {
            (0, false) => "Nobody has won, and a cell is still empty, so the game goes on.",
            (0, true) => "A full board is the end of the game, even if nobody has won.",
            _ => "The game is over as soon as either player has won. `winner` tells you.",
        };
        let (board, (rows, columns)) = (&self.board, size_of(&self.board));
        let tried = format!("game_over on this {rows} x {columns} board:{}", grid(board, &[]));
        expect(&tried, || yours(board), self.is_over(), hint)
    }
}

pub struct Wins<'a> {
    pub winner: fn(&Board) -> i32,
    pub game_over: fn(&Board) -> bool,
    /// The positions to try on a board of a size. The first is the empty board.
    pub positions: fn(Size) -> Vec<Position>,
    pub size: Size,
    pub other_sizes: &'a [Size],
}

impl Wins<'_> {
    pub fn list_winner(&self, list: &mut List, directions: [u32; 4], either: u32, nobody: u32) {
        for (index, direction) in DIRECTIONS.into_iter().enumerate() {
            list.add(directions[index], DIRECTION_NAMES[index], || {
                let all = (self.positions)(self.size);
                // A `winner` that sees a win after one move has not found this one.
                let board = with(&all[0].board, (self.size.0 - 1, self.size.1 / 2), 1);
                Position { board, winner: 0, ends: None }.check_winner(self.winner)?;
                self.finds(&all, direction, false)
            });
        }
        list.add(either, "Either player can win, and the answer is their number", || {
            let all = self.mostly_works()?;
            DIRECTIONS.into_iter().try_for_each(|it| {
                unless_explained(|| self.names(&all, Some(it)), || self.finds(&all, it, true))
            })
        });
        list.add(nobody, "Nobody wins without a whole line", || {
            let all = (self.positions)(self.size);
            at_least(1, all.iter().filter(|it| WON(it)).map(|it| self.sees(it)))?;
            self.names(&all, None)
        });
    }

    /// For a game whose board is larger than a line.
    pub fn list_reach(&self, list: &mut List, edges: u32, sizes: u32) {
        list.add(edges, "A line that reaches an edge counts too", || {
            let all = self.mostly_works()?;
            DIRECTIONS.into_iter().try_for_each(|it| {
                unless_explained(|| self.finds(&all, it, true), || self.finds(&all, it, false))
            })
        });
        list.add(sizes, "Wins are found on boards of other sizes too", || {
            let (own, others) = (self.mostly_works()?, self.on_other_sizes());
            let mut kinds = DIRECTIONS.map(Some).into_iter().chain([None]);
            kinds.try_for_each(|kind| elsewhere(&own, &[&others], |all| self.names(all, kind)))
        });
    }

    /// `spares` lets off a position that `winner` gets wrong, for a step that holds both functions.
    pub fn list_game_over(&self, list: &mut List, [win, draw, goes_on]: [u32; 3], spares: bool) {
        let check = |kind: Kind, some_end: Kind| {
            let all = self.tells_ends(some_end)?;
            all.iter().filter(|it| kind(it)).try_for_each(|it| {
                let cause = || if spares { it.check_winner(self.winner) } else { Ok(()) };
                unless_explained(|| it.check_over(self.game_over), cause)
            })
        };
        list.add(win, "A win ends the game", || check(WON, |it| WON(it) && !it.is_full()));
        list.add(draw, "A full board ends the game", || check(DRAWN, DRAWN));
        list.add(goes_on, "Until then the game goes on", || check(OPEN, Position::is_over));
    }

    pub fn list_game_over_elsewhere(&self, list: &mut List, points: u32) {
        list.add(points, "Games end on boards of other sizes too", || {
            let (own, others) = (self.tells_ends(Position::is_over)?, self.on_other_sizes());
            [WON, DRAWN, OPEN].into_iter().try_for_each(|kind| {
                elsewhere(&own, &[&others], |all| {
                    all.iter()
                        .filter(|it| kind(it))
                        .try_for_each(|it| it.check_over(self.game_over))
                })
            })
        });
    }

    fn on_other_sizes(&self) -> Vec<Position> {
        self.other_sizes.iter().flat_map(|size| (self.positions)(*size)).collect()
    }

    /// The game's own positions, if `winner` finds some wins and lets about half of games go on.
    /// The finer points are only for one with which a game can be played.
    fn mostly_works(&self) -> Verdict<Vec<Position>> {
        let all = (self.positions)(self.size);
        let open: Vec<&Position> = all.iter().filter(|it| OPEN(it)).collect();
        let twenty = open.iter().step_by(open.len().div_ceil(20));
        at_least(10, twenty.map(|it| it.check_winner(self.winner)))?;
        at_least(1, DIRECTIONS.into_iter().map(|it| self.finds(&all, it, false)))?;
        Ok(all)
    }

    /// The game's own positions, if `game_over` tells one of a kind from an empty board.
    fn tells_ends(&self, kind: Kind) -> Verdict<Vec<Position>> {
        let all = (self.positions)(self.size);
        all[0].check_over(self.game_over)?;
        at_least(1, all.iter().filter(|it| kind(it)).map(|it| it.check_over(self.game_over)))?;
        Ok(all)
    }

    /// Any answer but 0 will do.
    fn sees(&self, won: &Position) -> Verdict {
        won.check_winner(|board| if (self.winner)(board) == 0 { 0 } else { won.winner })
    }

    /// The first player's wins in one direction.
    fn finds(&self, all: &[Position], direction: Direction, at_edges: bool) -> Verdict {
        let wins = all.iter().filter(|it| it.winner == 1 && it.direction() == Some(direction));
        wins.filter(|it| at_edges || !it.is_at_an_edge()).try_for_each(|it| self.sees(it))
    }

    fn names(&self, all: &[Position], direction: Option<Direction>) -> Verdict {
        let mut chosen = all.iter().filter(|it| it.direction() == direction);
        chosen.try_for_each(|it| it.check_winner(self.winner))
    }
}

type Kind = fn(&Position) -> bool;

const WON: Kind = |it| it.winner != 0;
const DRAWN: Kind = |it| it.winner == 0 && it.is_full();
const OPEN: Kind = |it| !it.is_over();

/// Passes as soon as `least` do. Otherwise it is the first failure.
fn at_least(least: usize, verdicts: impl Iterator<Item = Verdict>) -> Verdict {
    let (mut passes, mut first_failure) = (0, Ok(()));
    for verdict in verdicts {
        passes += usize::from(verdict.is_ok());
        if passes == least {
            return Ok(());
        }
        first_failure = first_failure.and(verdict);
    }
    first_failure
}
