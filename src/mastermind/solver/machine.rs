//! What the computer offers a long search. The answers never depend on it.

use super::simd::SimdOps;

#[derive(Clone, Copy)]
pub struct Machine {
    pub threads: usize,
    pub simd: SimdOps,
    /// About how many bytes a search may fill with what it has proved.
    pub memory: usize,
}

impl Machine {
    pub const PLAIN: Self = Self { threads: 1, simd: SimdOps::PLAIN, memory: 500_000_000 };
}
