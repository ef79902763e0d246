//! How much work a student's code may do. It is counted in the interpreter's fuel and not in time,
//! so a busy machine gives the same marks.

/// For one call of a student's function. A shuffle of 1,000 swaps takes half a million.
pub const FOR_A_CALL: u64 = 2_000_000_000;
/// What a check may use beyond twice what it used on the solution.
const TO_SPARE: u64 = 100_000_000;
/// Past that, all of a submission's checks share this. Work that empties it is not judged.
const IN_RESERVE: u64 = 14_000_000_000;

/// The limits on one run of a check.
#[derive(Clone, Copy, Default)]
pub struct Limits {
    /// Past this, the call is taken for an endless loop.
    pub for_a_call: u64,
    /// Past this, the calls together are too slow.
    pub for_all: u64,
}

/// What is left for one submission.
pub struct Budget {
    reserve: u64,
    /// The step whose function has run away.
    runaway_step: Option<usize>,
}

/// What a check may use, if it took `spent` on the solution.
pub fn allowance(spent: u64) -> u64 {
    2 * spent + TO_SPARE
}

impl Budget {
    pub fn new() -> Self {
        Self { reserve: IN_RESERVE, runaway_step: None }
    }

    /// Once a step has run away, the rest of its checks are not waited for as long.
    /// Every other step has its full share, so that its mark does not depend on this one.
    pub fn limits(&self, step: usize, allowance: u64) -> Limits {
        let has_run_away = self.runaway_step == Some(step);
        let for_a_call = if has_run_away { allowance.min(FOR_A_CALL) } else { FOR_A_CALL };
        Limits { for_a_call, for_all: allowance + self.reserve }
    }

    pub fn spend(&mut self, spent: u64, allowance: u64) {
        self.reserve = self.reserve.saturating_sub(spent.saturating_sub(allowance));
    }

    pub fn note_runaway(&mut self, step: usize) {
        self.runaway_step = Some(step);
    }
}
