//! The checks of a turn. They click, as a player does, and never make a `Turn` of the student's.

use self::Turn::{FirstClick, Mismatch, SecondClick};
use super::cards::{GAME, OTHER_SIZES, deal, turned, twin_of};
use crate::boards::{Board, Cell, Size, cells};
use crate::check::{Attempt, List, Verdict, elsewhere, unless_explained};
use crate::shown::{clicks_on, compare_boards};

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
    /// One that the student has added. It is judged by what the next clicks do.
    Other,
}

/// Plays a click, and remembers the turn for the next.
pub type Player = Box<dyn FnMut(&mut Board, Cell) -> Turn>;

type Rule = fn(&Opening) -> Verdict;

/// The function that each is about, its points and its sentence.
const RULES: [(&str, u32, &str, Rule); 8] = [
    ("first_click", 2, "A first click shows its card", Opening::first_shows),
    ("second_click", 1, "A second click shows its card", Opening::second_shows),
    ("compare", 4, "A match ends the turn, and a mismatch waits", Opening::compares),
    ("turn_back", 2, "The next click turns a mismatch back", Opening::turns_back),
    ("first_click", 2, "A first click on a face-up card does nothing", Opening::first_ignores),
    ("second_click", 2, "A second click on a face-up card does nothing", Opening::second_ignores),
    ("turn_back", 2, "After a mismatch, a face-down card begins a turn", Opening::goes_on),
    ("turn_back", 1, "After a mismatch, a face-up card begins none", Opening::pauses),
];

pub fn list(list: &mut List, step: usize, new_game: fn() -> Player) {
    let from_every_cell =
        |size, rule: Rule| cells(size).try_for_each(|one| rule(&Opening::new(new_game, size, one)));
    for (function, points, name, rule) in RULES {
        list.about(step, function).add(points, name, || from_every_cell(GAME, rule));
    }
    list.about(step, "play_click");
    list.add(8, "A whole game can be played", || whole_games(new_game, GAME));
    list.add(1, "Turns are played on boards of other sizes too", || {
        OTHER_SIZES.into_iter().try_for_each(|size| whole_games(new_game, size))?;
        RULES.into_iter().try_for_each(|(.., rule)| {
            elsewhere(GAME, &OTHER_SIZES, |size| from_every_cell(size, rule))
        })
    });
}

/// One game with no mismatch, and one with a mismatch before each match but the last.
fn whole_games(new_game: fn() -> Player, size: Size) -> Verdict {
    let start = deal(size);
    let mut in_pairs: Vec<Cell> = cells(size).collect();
    in_pairs.sort_by_key(|&(row, column)| start[row][column]);
    let hint =
        "A match stays up, the last one too, and a mismatch goes back down at the next click.";
    for errs in [false, true] {
        let (mut board, mut click) = (start.clone(), new_game());
        for found in (2..=in_pairs.len()).step_by(2) {
            let (one, twin) = (in_pairs[found - 2], in_pairs[found - 1]);
            let clicks = match in_pairs.get(found) {
                Some(&other) if errs => vec![one, other, twin, one],
                _ => vec![one, twin],
            };
            let tried = clicks_on(&board, &clicks);
            let played = || {
                let mut turn = FirstClick;
                for &cell in &clicks {
                    turn = click(&mut board, cell);
                    // A player would click again, and another check is about that.
                    if board[cell.0][cell.1] > 0 {
                        turn = click(&mut board, cell);
                    }
                }
                (board.clone(), turn)
            };
            let after = turned(&start, in_pairs[..found].to_vec());
            expect_play(&tried, &clicks, played, (&after, FirstClick), hint)?;
        }
    }
    Ok(())
}

/// Checks the board that the clicks leave, and then the turn.
fn expect_play(
    tried: &str,
    clicks: &[Cell],
    play: impl FnOnce() -> (Board, Turn),
    (board, turn): (&Board, Turn),
    hint: &str,
) -> Verdict {
    let attempt = Attempt { tried, expected: &next_turn(turn), hint };
    let (got_board, got_turn) = attempt.run(play);
    compare_boards(attempt, &got_board, board, clicks)?;
    if read_as(got_turn, turn) == turn {
        return Ok(());
    }
    attempt.fail(&format!("the right board, but {}", next_turn(got_turn)))
}

fn next_turn(turn: Turn) -> String {
    format!("Turn::{turn:?} as the next turn")
}

/// `expected`, if `got` is as good.
fn read_as(got: Turn, expected: Turn) -> Turn {
    match got {
        Turn::Other => expected,
        // Both cards are turned back, so their order makes no difference to the game.
        Mismatch { first, second } if expected == (Mismatch { first: second, second: first }) => {
            expected
        }
        _ => got,
    }
}

/// A game that begins with a click on `one`. `two` and `three` match neither it nor each other.
struct Opening {
    new_game: fn() -> Player,
    board: Board,
    one: Cell,
    twin: Cell,
    two: Cell,
    three: Cell,
    /// Every card that does not match `one`.
    others: Vec<Cell>,
}

impl Opening {
    fn new(new_game: fn() -> Player, size: Size, one: Cell) -> Self {
        let board = deal(size);
        let twin = twin_of(&board, one);
        let mut others: Vec<Cell> = cells(size).filter(|it| ![one, twin].contains(it)).collect();
        let turns = others.partition_point(|other| *other < one);
        others.rotate_left(turns);
        let two = others[0];
        let three = if others[1] == twin_of(&board, two) { others[2] } else { others[1] };
        Self { new_game, board, one, twin, two, three, others }
    }

    /// Only the last click is judged, so it finds the cards of the earlier ones face up.
    fn play(&self, clicks: &[Cell]) -> (Board, Turn) {
        let (mut click, mut last) = ((self.new_game)(), (Vec::new(), FirstClick));
        for (count, &cell) in clicks.iter().enumerate() {
            last.0 = turned(&self.board, clicks[..count].iter().copied());
            last.1 = click(&mut last.0, cell);
        }
        last
    }

    fn check(&self, clicks: &[Cell], face_up: &[Cell], turn: Turn, hint: &str) -> Verdict {
        let after = turned(&self.board, face_up.iter().copied());
        let tried = clicks_on(&self.board, clicks);
        expect_play(&tried, clicks, || self.play(clicks), (&after, turn), hint)
    }

    /// Looks at `one` and `two` alone. `sign` is the one that they must have.
    fn check_two(&self, clicks: &[Cell], sign: i32, hint: &str) -> Verdict {
        let side = if sign < 0 { "up" } else { "down" };
        let expected = format!("the first two cards face {side}");
        let attempt = Attempt { tried: &clicks_on(&self.board, clicks), expected: &expected, hint };
        let (got, after) = attempt.run(|| {
            let got = self.play(clicks).0;
            // A board that has lost rows crashes here, which counts against the student's call.
            let mut after = got.clone();
            for (row, column) in [self.one, self.two] {
                after[row][column] = self.board[row][column] * sign;
            }
            (got, after)
        });
        compare_boards(attempt, &got, &after, clicks)
    }

    /// As `check`, for clicks that follow a match.
    fn check_later(&self, clicks: &[Cell], face_up: &[Cell], turn: Turn, hint: &str) -> Verdict {
        let pair = &[self.one, self.twin][..];
        let check = || self.check(&[pair, clicks].concat(), &[pair, face_up].concat(), turn, hint);
        unless_explained(check, || self.matches())
    }

    fn first_shows(&self) -> Verdict {
        self.check(&[self.one], &[self.one], SecondClick { first: self.one }, FIRST_HINT)
    }

    fn second_shows(&self) -> Verdict {
        let (clicks, waits) = ([self.one], SecondClick { first: self.one });
        let tried = clicks_on(&self.board, &clicks);
        let attempt = Attempt { tried: &tried, expected: &next_turn(waits), hint: FIRST_HINT };
        let turn = attempt.run(|| self.play(&clicks).1);
        if read_as(turn, waits) != waits {
            return attempt.fail(&next_turn(turn));
        }
        self.check_two(
            &[self.one, self.two],
            -1,
            "second_click turns the card up, and both stay up.",
        )
    }

    fn matches(&self) -> Verdict {
        let hint =
            "second_click returns true. compare looks at the two numbers, not the two cells.";
        let pair = [self.one, self.twin];
        self.check(&pair, &pair, FirstClick, hint)
    }

    fn compares(&self) -> Verdict {
        self.matches()?;
        let hint = "The numbers differ, so compare returns Turn::Mismatch. \
                    Leave both cards up, for the player has to see them.";
        self.others.iter().try_for_each(|&second| {
            let both = [self.one, second];
            self.check(&both, &both, Mismatch { first: self.one, second }, hint)
        })
    }

    fn turns_back(&self) -> Verdict {
        self.check_two(&[self.one, self.two, self.three], 1, "turn_back turns both cards down.")
    }

    fn first_ignores(&self) -> Verdict {
        self.first_shows()?;
        let hint = "A matched card stays up. first_click must ignore a face-up card.";
        self.check_later(&[self.one], &[], FirstClick, hint)
    }

    fn second_ignores(&self) -> Verdict {
        let Self { one, two, .. } = *self;
        self.second_shows()?;
        let hint = "A card cannot match itself. second_click returns false for a face-up card, and leaves it.";
        self.check(&[one, one], &[one], SecondClick { first: one }, hint)?;
        let hint = "A matched card stays up. second_click must ignore a face-up card.";
        self.check_later(&[two, one], &[two], SecondClick { first: two }, hint)
    }

    fn goes_on(&self) -> Verdict {
        let Self { one, twin, two, three, .. } = *self;
        let its_twin = twin_of(&self.board, two);
        let hint =
            "turn_back turns both cards down. A click on a face-down card is also a first click.";
        for next in [three, twin, its_twin] {
            self.check(&[one, two, next], &[next], SecondClick { first: next }, hint)?;
        }
        self.check_later(
            &[two, three, its_twin],
            &[its_twin],
            SecondClick { first: its_twin },
            MATCHED_HINT,
        )
    }

    fn pauses(&self) -> Verdict {
        let Self { one, two, three, .. } = *self;
        let hint =
            "That card was face up when it was clicked. Look at it before you turn the two back.";
        for next in [two, one] {
            self.check(&[one, two, next], &[], FirstClick, hint)?;
        }
        self.check_later(&[two, three, one], &[], FirstClick, MATCHED_HINT)
    }
}

const FIRST_HINT: &str =
    "first_click turns the card up, and remembers it in the Turn that it returns.";
const MATCHED_HINT: &str =
    "turn_back turns down the mismatched cards only. A matched card stays up.";
