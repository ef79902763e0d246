//! A wait that spans frames, so that a computer player is slow enough to follow.

#[derive(Default)]
pub struct Pause {
    ends_at: Option<f64>,
}

impl Pause {
    /// Begins a pause of `seconds` if none is running. It is true once, when that has passed.
    pub fn is_over(&mut self, seconds: f64, now: f64) -> bool {
        self.ends_at.get_or_insert(now + seconds);
        self.ends_at.take_if(|end| *end <= now).is_some()
    }

    pub fn cancel(&mut self) {
        self.ends_at = None;
    }
}
