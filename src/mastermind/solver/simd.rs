//! Sums and counts on many bytes side by side. These are the plain versions, and they define the
//! results. The platform may offer the same functions in vector instructions.

pub const LANES: usize = 32;

/// A byte for each lane.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(32))]
pub struct Block(pub [u8; LANES]);

/// Blocks laid end to end.
pub type Row<'a> = &'a [Block];

/// Any byte picks one of these, so no pick needs checking.
pub type Terms = [Block; 256];

pub fn blank(blocks: usize) -> Vec<Block> {
    vec![Block::default(); blocks]
}

/// One version of each function below.
#[derive(Clone, Copy)]
pub struct SimdOps {
    pub add_up: fn(terms: &Terms, picks: &[u8], sums: &mut [Block]),
    pub commonest: fn(blocks: &[Block], enough: u8) -> Block,
    pub highest: fn(blocks: &[Block]) -> (u8, usize),
    pub variety: fn(rows: &[Row], values: u8, out: &mut [Block]),
    pub overflow: fn(rows: &[Row], values: u8, room: u8, out: &mut [Block]),
}

impl SimdOps {
    pub const PLAIN: Self = Self { add_up, commonest, highest, variety, overflow };
}

/// Each sum has an equal share of `picks`, which says which terms to add.
fn add_up(terms: &Terms, picks: &[u8], sums: &mut [Block]) {
    for (picks, sum) in picks.chunks(picks.len() / sums.len()).zip(sums) {
        let mut total = [0u8; LANES];
        for &pick in picks {
            let term = &terms[usize::from(pick)].0;
            for lane in 0..LANES {
                total[lane] = total[lane].wrapping_add(term[lane]);
            }
        }
        *sum = Block(total);
    }
}

/// How often each lane's commonest value occurs, counting no further than `enough`.
fn commonest(blocks: &[Block], enough: u8) -> Block {
    Block(std::array::from_fn(|lane| {
        let (mut counts, mut most) = ([0; 256], 0);
        for block in blocks {
            if most == enough {
                break;
            }
            counts[usize::from(block.0[lane])] += 1;
            most = most.max(counts[usize::from(block.0[lane])]);
        }
        most
    }))
}

/// The highest byte of all, and where it first stands.
fn highest(blocks: &[Block]) -> (u8, usize) {
    let bytes = || blocks.iter().flat_map(|block| &block.0);
    let highest = bytes().fold(0, |highest, &byte| byte.max(highest));
    (highest, bytes().take_while(|&&byte| byte < highest).count())
}

/// How many different values each lane holds. All are below `values`, which is at most 64.
fn variety(rows: &[Row], _values: u8, out: &mut [Block]) {
    for (index, out) in out.iter_mut().enumerate() {
        let mut seen = [0u64; LANES];
        for row in rows {
            for (seen, value) in seen.iter_mut().zip(row[index].0) {
                *seen |= 1 << value;
            }
        }
        out.0 = seen.map(|seen| seen.count_ones() as u8);
    }
}

/// How many of each lane's bytes are left over, if there is `room` for so many of each value.
/// There are at most 255 rows.
fn overflow(rows: &[Row], _values: u8, room: u8, out: &mut [Block]) {
    for (index, out) in out.iter_mut().enumerate() {
        let mut counts = [[0u8; 64]; LANES];
        for row in rows {
            for (counts, value) in counts.iter_mut().zip(row[index].0) {
                counts[usize::from(value)] += 1;
            }
        }
        out.0 = counts.map(|counts| counts.iter().map(|count| count.saturating_sub(room)).sum());
    }
}
