//! The functions of `solver/simd.rs` in AVX2, where one instruction works on a whole block.
#![allow(unsafe_code, reason = "instructions that only some processors have")]

use std::arch::x86_64::*;
use std::mem::transmute;

use pairs_and_pegs::simd::{Block, LANES, Row, SimdOps, Terms};

pub fn simd() -> Option<SimdOps> {
    // SAFETY: all that these functions need is AVX2, and they are handed out only if it is there.
    is_x86_feature_detected!("avx2").then_some(SimdOps {
        add_up: |terms, picks, sums| unsafe { add_up(terms, picks, sums) },
        commonest: |blocks, enough| unsafe { commonest(blocks, enough) },
        highest: |blocks| unsafe { highest(blocks) },
        variety: |rows, values, out| unsafe { variety(rows, values, out) },
        overflow: |rows, values, room, out| unsafe { overflow(rows, values, room, out) },
    })
}

#[inline(always)]
fn load(block: &Block) -> __m256i {
    // SAFETY: both types are 32 bytes with any values.
    unsafe { transmute(*block) }
}

#[inline(always)]
fn store(vector: __m256i) -> Block {
    // SAFETY: as in `load`.
    unsafe { transmute(vector) }
}

/// Adds 1 to the lanes in which `a` equals `b`. A comparison gives -1 for true.
#[inline]
#[target_feature(enable = "avx2")]
fn count_equal(count: __m256i, a: __m256i, b: __m256i) -> __m256i {
    _mm256_sub_epi8(count, _mm256_cmpeq_epi8(a, b))
}

/// Replaces each byte below 16 by that entry of `table`, and each byte from 128 up by 0.
#[inline]
#[target_feature(enable = "avx2")]
fn look_up(table: u128, places: __m256i) -> __m256i {
    let (high, low) = ((table >> 64) as i64, table as i64);
    _mm256_shuffle_epi8(_mm256_set_epi64x(high, low, high, low), places)
}

#[target_feature(enable = "avx2")]
fn add_up(terms: &Terms, picks: &[u8], sums: &mut [Block]) {
    for (picks, sum) in picks.chunks_exact(picks.len() / sums.len()).zip(sums) {
        let mut total = _mm256_setzero_si256();
        for &pick in picks {
            total = _mm256_add_epi8(total, load(&terms[usize::from(pick)]));
        }
        *sum = store(total);
    }
}

/// Counts the later copies of each block's values, until every lane has enough.
#[target_feature(enable = "avx2")]
fn commonest(mut blocks: &[Block], enough: u8) -> Block {
    let enough = _mm256_set1_epi8(enough as i8);
    let mut most = _mm256_setzero_si256();
    while let [first, later @ ..] = blocks {
        let mut count = _mm256_set1_epi8(1);
        for block in later {
            count = count_equal(count, load(first), load(block));
        }
        most = _mm256_min_epu8(_mm256_max_epu8(most, count), enough);
        if _mm256_movemask_epi8(_mm256_cmpeq_epi8(most, enough)) == -1 {
            break;
        }
        blocks = later;
    }
    store(most)
}

#[target_feature(enable = "avx2")]
fn highest(blocks: &[Block]) -> (u8, usize) {
    let mut most = _mm256_setzero_si256();
    for block in blocks {
        most = _mm256_max_epu8(most, load(block));
    }
    let highest = store(most).0.into_iter().fold(0, u8::max);
    for (index, block) in blocks.iter().enumerate() {
        let found =
            _mm256_movemask_epi8(_mm256_cmpeq_epi8(load(block), _mm256_set1_epi8(highest as i8)));
        if found != 0 {
            return (highest, index * LANES + found.trailing_zeros() as usize);
        }
    }
    (0, 0)
}

/// Gives each value a bit, sixteen values at a time, and counts the bits that turn up.
#[target_feature(enable = "avx2")]
fn variety(rows: &[Row], values: u8, out: &mut [Block]) {
    const BITS: u128 = 0x8040_2010_0804_0201;
    const ONES_IN: u128 = u128::from_le_bytes([0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]);
    for (index, out) in out.iter_mut().enumerate() {
        let mut total = _mm256_setzero_si256();
        for band in 0..values.div_ceil(16) {
            let first = _mm256_set1_epi8(band as i8 * 16);
            let (mut low, mut high) = (_mm256_setzero_si256(), _mm256_setzero_si256());
            for row in rows {
                // Only this band's values stay below 128.
                let from_first = _mm256_xor_si256(load(&row[index]), first);
                let places = _mm256_add_epi8(from_first, _mm256_set1_epi8(112));
                low = _mm256_or_si256(low, look_up(BITS, places));
                high = _mm256_or_si256(high, look_up(BITS << 64, places));
            }
            for bits in [low, high, _mm256_srli_epi16::<4>(low), _mm256_srli_epi16::<4>(high)] {
                let four_bits = _mm256_and_si256(bits, _mm256_set1_epi8(15));
                total = _mm256_add_epi8(total, look_up(ONES_IN, four_bits));
            }
        }
        *out = store(total);
    }
}

/// Counts four values at a time.
#[target_feature(enable = "avx2")]
fn overflow(rows: &[Row], values: u8, room: u8, out: &mut [Block]) {
    let room = _mm256_set1_epi8(room as i8);
    for (index, out) in out.iter_mut().enumerate() {
        let mut total = _mm256_setzero_si256();
        for first in (0..values as i8).step_by(4) {
            let [mut a, mut b, mut c, mut d] = [_mm256_setzero_si256(); 4];
            for row in rows {
                let block = load(&row[index]);
                a = count_equal(a, block, _mm256_set1_epi8(first));
                b = count_equal(b, block, _mm256_set1_epi8(first + 1));
                c = count_equal(c, block, _mm256_set1_epi8(first + 2));
                d = count_equal(d, block, _mm256_set1_epi8(first + 3));
            }
            for count in [a, b, c, d] {
                total = _mm256_add_epi8(total, _mm256_subs_epu8(count, room));
            }
        }
        *out = store(total);
    }
}
