//! Every code by number, and the score of every pair.

use crate::mastermind::code::{Code, MOST_PEGS, Size};
use crate::mastermind::solver::panel::{Panel, picks};
use crate::mastermind::solver::simd::{Block, LANES, Row, SimdOps, blank};

/// A code's number. Codes are in order of their highest colour, so those that use only the first
/// few colours come first.
pub type Id = u16;

/// The number of the score that ends a game.
pub const WON: usize = 0;
/// No size within the limit has more scores.
pub const MOST_SCORES: usize = 64;

pub struct Table {
    pub size: Size,
    /// How many different scores there are. They are numbered from 0.
    pub scores: u8,
    /// Colours count from 0 here.
    pegs: Vec<[u8; MOST_PEGS]>,
    /// For each code, read as a number whose base is the number of colours.
    ids: Vec<Id>,
    /// A row for each secret, with a lane for each guess.
    rows: Vec<Block>,
    blocks_in_row: usize,
}

impl Table {
    pub fn new(size: Size, simd: SimdOps) -> Self {
        let mut codes = size.candidates(&[]);
        codes.sort_by_key(|code| code.iter().copied().max());
        let panel = Panel::new(size, &codes);
        let blocks_in_row = panel.blocks;
        let mut rows = blank(codes.len() * blocks_in_row);
        let (picks, mut column) = (picks(size, &codes), blank(codes.len()));
        for block in 0..blocks_in_row {
            (simd.add_up)(panel.terms(block), &picks, &mut column);
            for (secret, scores) in column.iter().enumerate() {
                rows[secret * blocks_in_row + block] = *scores;
            }
        }
        let scores = renumber(&mut rows);
        let pegs = codes.iter().map(|code| from_zero(code)).collect();
        let mut table = Self { size, scores, pegs, ids: vec![0; codes.len()], rows, blocks_in_row };
        for id in 0..codes.len() as Id {
            let value = table.value(table.pegs(id).iter().copied());
            table.ids[value] = id;
        }
        table
    }

    pub fn pegs(&self, id: Id) -> &[u8] {
        &self.pegs[usize::from(id)][..self.size.pegs]
    }

    pub fn id(&self, pegs: impl Iterator<Item = u8>) -> Id {
        self.ids[self.value(pegs)]
    }

    fn value(&self, pegs: impl Iterator<Item = u8>) -> usize {
        pegs.fold(0, |value, color| value * self.size.colors + usize::from(color))
    }

    pub fn code(&self, id: Id) -> Code {
        self.pegs(id).iter().map(|color| color + 1).collect()
    }

    pub fn set(&self, codes: &[Code]) -> Vec<Id> {
        let mut set: Vec<Id> =
            codes.iter().map(|code| self.id(code.iter().map(|color| color - 1))).collect();
        set.sort_unstable();
        set
    }

    /// How many guesses can matter to a sorted set: those with its colours, and with one more.
    pub fn guesses(&self, set: &[Id]) -> usize {
        let highest = self.pegs(set[set.len() - 1]).iter().max().map_or(0, |&color| color.into());
        self.size.colors.min(highest + 2).pow(self.size.pegs as u32)
    }

    pub fn row(&self, id: Id) -> Row<'_> {
        &self.rows[usize::from(id) * self.blocks_in_row..][..self.blocks_in_row]
    }

    /// The number of the score that each secret would give this guess.
    pub fn scores_of(&self, guess: Id, set: &[Id]) -> impl Iterator<Item = usize> {
        let row = self.row(guess);
        set.iter().map(|&secret| usize::from(secret)).map(|id| row[id / LANES].0[id % LANES].into())
    }

    /// How many secrets would give this guess each score.
    pub fn group_sizes(&self, guess: Id, set: &[Id]) -> [u16; MOST_SCORES] {
        let mut sizes = [0; MOST_SCORES];
        for score in self.scores_of(guess, set) {
            sizes[score] += 1;
        }
        sizes
    }

    pub fn group(&self, guess: Id, set: &[Id], score: usize) -> Vec<Id> {
        let (mut group, mut length) = (vec![0; set.len()], 0);
        for (its_score, &secret) in self.scores_of(guess, set).zip(set) {
            // Writing every secret is quicker than a branch that cannot be predicted.
            group[length] = secret;
            length += usize::from(its_score == score);
        }
        group.truncate(length);
        group
    }
}

fn from_zero(code: &[u8]) -> [u8; MOST_PEGS] {
    std::array::from_fn(|place| code.get(place).map_or(0, |color| color - 1))
}

/// Numbers the scores as they first appear, and returns how many there are.
/// The first is a code against itself, so it is `WON`.
fn renumber(rows: &mut [Block]) -> u8 {
    let (mut numbers, mut count) = ([None; 256], 0);
    for score in rows.iter_mut().flat_map(|block| &mut block.0) {
        *score = *numbers[usize::from(*score)].get_or_insert_with(|| {
            count += 1;
            count - 1
        });
    }
    count
}
