//! How the checks' verdicts become points.

use super::marks::{Marks, StepMark};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Scheme {
    /// A step earns all of its points or none.
    pub whole_steps: bool,
    /// The first steps came done with the kit, and earn nothing.
    pub steps_done: usize,
    /// How many of the 100 points are the teacher's to give.
    pub style: u32,
}

/// One step's. A step that came done has 0 of 0.
#[derive(Clone, Copy, Default)]
pub struct Score {
    pub points: u32,
    pub most: u32,
    /// The points that were not judged.
    pub waiting: u32,
}

impl Scheme {
    pub fn scores(self, marks: &Marks) -> Vec<Score> {
        let score = |(index, step): (usize, &StepMark)| {
            let most = step.checks.iter().map(|check| check.points).sum();
            let (points, waiting) = (step.points(), step.waiting());
            match self.whole_steps {
                _ if index < self.steps_done => Score::default(),
                false => Score { points, most, waiting },
                true if step.is_right() => Score { points, most, waiting },
                true if points + waiting == most => Score { points: 0, most, waiting: most },
                true => Score { points: 0, most, waiting: 0 },
            }
        };
        marks.steps.iter().enumerate().map(score).collect()
    }
}

/// To two places, as gradebooks keep them.
pub fn rounded(mark: f64) -> f64 {
    (mark * 100.0).round() / 100.0
}
