//! Whether a shuffle is fair enough.
//!
//! The seeds are fixed, so a shuffle gets the same verdict every time. The margins are wide enough
//! for a slightly biased one, such as a swap of each card in turn with any card. They also allow
//! one that always moves every card, as macroquad's own `shuffle` does.

use crate::boards::{Board, Cell, Size, board_of, cell_name, cells, row_lengths, sorted};
use crate::check::{Attempt, List, Verdict, elsewhere};

pub type Shuffle = fn(&mut Board, u64);

/// A size, and how many deals are made of it.
type Sample = (Size, usize);

const GAME: Sample = ((4, 4), 330);
const OTHERS: [Sample; 3] = [((2, 5), 100), ((5, 2), 100), ((6, 6), 130)];

const ALL_CELLS: &str = "Pick rows from 0..board.len(), and columns from 0..board[0].len(). \
                         A range leaves out its end: 0..4 is 0, 1, 2 and 3.";
const MORE_SWAPS: &str = "Swap two single cards, 1,000 times. \
                          Roll the dice afresh for the row and the column of each.";

pub fn list(list: &mut List, yours: Shuffle) {
    list.add(5, "A shuffle puts the same cards in a new order", || reorders(yours, GAME.0));
    list.add(2, "The same seed gives the same deal", || repeats(yours, GAME.0));
    list.add(3, "A card can land in any row and any column", || reaches(yours, GAME.0));
    list.add(3, "The cards are well mixed", || is_fair(yours, GAME));
    list.add(2, "Boards of other sizes are shuffled too", || {
        OTHERS.iter().try_for_each(|(size, _)| reorders(yours, *size))?;
        elsewhere(GAME, &OTHERS, |(size, _)| repeats(yours, size))?;
        elsewhere(GAME, &OTHERS, |sample| is_fair(yours, sample))
    });
}

/// Every card differs here, so each can be followed through a shuffle.
fn numbered(size: Size) -> Board {
    board_of(size, |(row, column)| (row * size.1 + column + 1) as i32)
}

fn tried(size: Size, count: usize) -> String {
    format!("shuffle on {:?}, with {count} seeds", numbered(size))
}

/// A deal for one seed after another, each of which must hold the cards that it began with.
fn deals(yours: Shuffle, size: Size) -> impl Iterator<Item = Verdict<Board>> {
    let start = numbered(size);
    let shuffle = format!("shuffle on {start:?}");
    let (cards, lengths) = (sorted(&start), row_lengths(&start));
    // The seeds are spread out, and no larger than those that a clock gives.
    (1..).map(|index: u64| index * 2_654_435_761 % (1 << 31)).map(move |seed| {
        let tried = format!("{shuffle}, with seed {seed}");
        let expected = "the same cards in a new order, in rows of the same length";
        let attempt = Attempt { tried: &tried, expected, hint: ALL_CELLS };
        let mut board = start.clone();
        attempt.run(|| yours(&mut board, seed));
        if sorted(&board) != cards || row_lengths(&board) != lengths {
            let hint =
                "A swap takes three lines. Keep one card in a variable before you write over it.";
            return Attempt { hint, ..attempt }.fail(&format!("{board:?}"));
        }
        Ok(board)
    })
}

fn deal(yours: Shuffle, (size, count): Sample) -> Verdict<Vec<Board>> {
    let boards: Vec<Board> = deals(yours, size).take(count).collect::<Verdict<_>>()?;
    differ(&tried(size, count), &boards)?;
    Ok(boards)
}

fn reorders(yours: Shuffle, size: Size) -> Verdict {
    deal(yours, (size, 4)).map(drop)
}

fn repeats(yours: Shuffle, size: Size) -> Verdict {
    let [once, again] = [deal(yours, (size, 2))?, deal(yours, (size, 2))?];
    let Some((once, again)) = once.iter().zip(&again).find(|(a, b)| a != b) else { return Ok(()) };
    let tried = format!("shuffle on {:?}, twice with one seed", numbered(size));
    let hint = "Make the dice from `seed`, and from nothing else.";
    Attempt { tried: &tried, expected: "the same deal from the same seed", hint }
        .fail(&format!("{once:?}, and the next time {again:?}"))
}

/// A fair shuffle needs about 20 deals to take each card everywhere.
fn reaches(yours: Shuffle, size @ (rows, columns): Size) -> Verdict {
    const MOST_DEALS: usize = 80;
    let lines = (0..rows).map(|it| ("row", it)).chain((0..columns).map(|it| ("column", it)));
    let mut unreached: Vec<_> =
        lines.flat_map(|line| (1..=rows * columns).map(move |card| (card as i32, line))).collect();
    for board in deals(yours, size).take(MOST_DEALS) {
        let board = board?;
        unreached.retain(|&(card, line)| match line {
            ("row", row) => !board[row].contains(&card),
            (_, column) => board.iter().all(|row| row[column] != card),
        });
        if unreached.is_empty() {
            return Ok(());
        }
    }
    let (card, (line, number)) = unreached[0];
    let hint = format!("Can every cell be picked, and are there enough swaps? {ALL_CELLS}");
    Attempt { tried: &tried(size, MOST_DEALS), expected: "that it sometimes does", hint: &hint }
        .fail(&format!("card {card} never ended in {line} {number}"))
}

fn is_fair(yours: Shuffle, sample @ (size, count): Sample) -> Verdict {
    let deals = Deals::new(tried(size, count), size, &deal(yours, sample)?);
    deals.cards_land_anywhere()?;
    deals.few_cards_stay()?;
    deals.neighbours_part()
}

fn differ(tried: &str, boards: &[Board]) -> Verdict {
    let mut different: Vec<&Board> = boards.iter().collect();
    different.sort();
    different.dedup();
    let hint = "Make the dice from `seed`, once, before the loop. \
                Then swap two random cells of `board`, 1,000 times.";
    let attempt = Attempt { tried, expected: "a new order nearly every time", hint };
    match different.len() {
        1 => attempt.fail(&format!("{:?} every time", boards[0])),
        count if count * 2 < boards.len() => {
            attempt.fail(&format!("only {count} different orders"))
        }
        _ => Ok(()),
    }
}

struct Deals {
    tried: String,
    size: Size,
    /// For each deal, where card 1 went, where card 2 went, and so on.
    places: Vec<Vec<Cell>>,
}

impl Deals {
    fn new(tried: String, size: Size, boards: &[Board]) -> Self {
        let places_in = |board: &Board| {
            let mut places = vec![(0, 0); size.0 * size.1];
            for (row, column) in cells(size) {
                places[board[row][column] as usize - 1] = (row, column);
            }
            places
        };
        Self { tried, size, places: boards.iter().map(places_in).collect() }
    }

    fn count(&self, happens: impl Fn(&[Cell]) -> bool) -> usize {
        self.places.iter().filter(|places| happens(places)).count()
    }

    /// Fails if something that has this chance happened far too often, or far too seldom.
    fn judge(&self, times: usize, chance: f32, what: impl Fn() -> String, hint: &str) -> Verdict {
        let deals = self.places.len();
        let usual = deals as f32 * chance;
        let (low, high) = (usual / 2.0, usual * 1.5);
        let most = (high + 5.0 * high.sqrt() + 4.0).max(deals as f32 / 4.0);
        let allowed = low - 4.0 * low.sqrt()..=most;
        if allowed.contains(&(times as f32)) && (times > 0 || usual < 20.0) {
            return Ok(());
        }
        let expected = format!("that in about {usual:.0} of them, as with a fair shuffle");
        Attempt { tried: &self.tried, expected: &expected, hint }
            .fail(&format!("{} in {times} of the {deals} deals", what()))
    }

    fn cards_land_anywhere(&self) -> Verdict {
        let (rows, columns) = self.size;
        let hint = format!("Can every cell be picked, and are there enough swaps? {ALL_CELLS}");
        for (card, home) in cells(self.size).enumerate() {
            let mut landings = vec![vec![0; columns]; rows];
            for places in &self.places {
                landings[places[card].0][places[card].1] += 1;
            }
            let judge = |times, among: usize, place: &dyn Fn() -> String| {
                let what = || format!("card {} ended in {}", card + 1, place());
                self.judge(times, 1.0 / among as f32, what, &hint)
            };
            let at_home = || format!("{}, where it began,", cell_name(home));
            let stays = landings[home.0][home.1];
            if stays * rows * columns > self.places.len() {
                judge(stays, rows * columns, &at_home)?;
            }
            for (row, in_row) in landings.iter().enumerate() {
                judge(in_row.iter().sum(), rows, &|| format!("row {row}"))?;
            }
            for column in 0..columns {
                let times = landings.iter().map(|in_row| in_row[column]).sum();
                judge(times, columns, &|| format!("column {column}"))?;
            }
            for cell in cells(self.size).filter(|cell| *cell != home) {
                judge(landings[cell.0][cell.1], rows * columns, &|| cell_name(cell))?;
            }
        }
        Ok(())
    }

    /// A fair shuffle leaves one card where it was, on average, whatever the size of the board.
    fn few_cards_stay(&self) -> Verdict {
        let homes = cells(self.size).enumerate();
        let stays: usize =
            homes.map(|(card, home)| self.count(|places| places[card] == home)).sum();
        let average = stays as f32 / self.places.len() as f32;
        let most = ((self.size.0 * self.size.1) as f32 / 8.0).max(2.0);
        if average <= most {
            return Ok(());
        }
        Attempt {
            tried: &self.tried,
            expected: "about 1, as with a fair shuffle",
            hint: MORE_SWAPS,
        }
        .fail(&format!("on average, {average:.1} cards stayed where they began"))
    }

    /// Twins begin as neighbours, so where one lands must say little about the other.
    fn neighbours_part(&self) -> Verdict {
        let (rows, columns) = self.size;
        let others = (rows * columns - 1) as f32;
        let beside =
            (0..rows * columns).filter(|card| (card + 1) % columns > 0).map(|it| (it, it + 1));
        let below = (0..(rows - 1) * columns).map(|card| (card, card + columns));
        let pairs: Vec<(usize, usize)> = beside.chain(below).collect();
        let touching = 2.0 * pairs.len() as f32 / (others + 1.0) / others;
        type Relation = fn(Cell, Cell) -> bool;
        let relations: [(&str, f32, Relation); 3] = [
            ("in one row", (columns - 1) as f32 / others, |a, b| a.0 == b.0),
            ("in one column", (rows - 1) as f32 / others, |a, b| a.1 == b.1),
            ("next to each other", touching, |a, b| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1),
        ];
        for (relation, chance, holds) in relations {
            for &(a, b) in &pairs {
                let times = self.count(|places| holds(places[a], places[b]));
                let what = || {
                    format!(
                        "cards {} and {}, which began as neighbours, ended {relation}",
                        a + 1,
                        b + 1
                    )
                };
                self.judge(times, chance, what, MORE_SWAPS)?;
            }
        }
        Ok(())
    }
}
