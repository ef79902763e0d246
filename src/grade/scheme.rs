//! How the checks' verdicts become points.

use super::marks::StepMark;
use crate::kit::assignment::Kit;
pub use crate::kit::support::marking::points::{rounded, share};

#[derive(Clone, Default, PartialEq)]
pub struct Scheme {
    /// A step earns all of its points or none.
    pub whole_steps: bool,
    /// The first steps came done with the kit, and earn nothing.
    pub steps_done: usize,
    /// How many of the 100 points are the teacher's to give.
    pub style: u32,
    /// Each step's points in the kit that was handed out. `None` leaves them as they came.
    pub points: Option<Vec<f64>>,
}

/// One step's. A step that is not counted has 0 of 0.
#[derive(Clone, Copy, Default)]
pub struct Score {
    pub points: f64,
    pub most: f64,
    /// The points that were not judged.
    pub waiting: f64,
}

impl Scheme {
    /// What each step is worth. One that came done is worth 0.
    pub fn points_of_steps(&self, kit: &Kit) -> Vec<f64> {
        let mut points = match &self.points {
            Some(points) if points.len() == kit.steps.len() => points.clone(),
            _ => kit.steps.iter().map(|step| step.points.into()).collect(),
        };
        for done in points.iter_mut().take(self.steps_done) {
            *done = 0.0;
        }
        points
    }

    pub fn scores(&self, kit: &Kit, steps: &[StepMark]) -> Vec<Score> {
        let mut scores = Vec::new();
        for (step, most) in steps.iter().zip(self.points_of_steps(kit)) {
            scores.push(self.score(step, most));
        }
        scores
    }

    fn score(&self, step: &StepMark, most: f64) -> Score {
        let (earned, waiting, all) = (step.points(), step.waiting(), step.most());
        if !self.whole_steps || step.is_right() {
            let (points, waiting) = (share(earned, all, most), share(waiting, all, most));
            return Score { points, most, waiting };
        }
        let may_be_right = earned + waiting == all;
        Score { points: 0.0, most, waiting: if may_be_right { most } else { 0.0 } }
    }
}

pub fn sum(points: impl IntoIterator<Item = f64>) -> f64 {
    // `sum` would give -0 for none.
    rounded(points.into_iter().fold(0.0, |sum, more| sum + more))
}
