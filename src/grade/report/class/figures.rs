//! The counts, the median and the chart of the hardest steps.

use std::cmp::Reverse;

use crate::grade::report::words::number;
use crate::grade::sheets::grade::Grade;
use crate::grade::summary::Summary;

pub struct Figures {
    pub submissions: usize,
    pub needing_a_look: usize,
    pub finals: usize,
    /// The median and the chart count only those that the marker judged in full.
    pub judged: usize,
    pub median: Option<String>,
    /// The longest first.
    pub bars: Vec<Bar>,
}

/// As long as the share of the class that lost points in one step.
pub struct Bar {
    pub step: usize,
    pub title: &'static str,
    pub lost_points: usize,
    pub percent: usize,
}

impl Figures {
    pub fn is_hardest(&self, bar: &Bar) -> bool {
        bar.lost_points > 0 && bar.lost_points == self.bars[0].lost_points
    }
}

pub fn figures(grades: &[&Grade]) -> Figures {
    let own = grades.iter().filter(|grade| grade.is_submissions_own());
    let mut summaries: Vec<&Summary> = own.map(|grade| &grade.summary).collect();
    let submissions = summaries.len();
    summaries.retain(|summary| summary.unjudged().is_none());
    Figures {
        submissions,
        needing_a_look: grades.iter().filter(|grade| grade.needs_look()).count(),
        finals: grades.iter().filter_map(|grade| grade.final_mark()).count(),
        judged: summaries.len(),
        median: median(&summaries).map(number),
        bars: bars(&summaries),
    }
}

fn median(judged: &[&Summary]) -> Option<f64> {
    if judged.is_empty() {
        return None;
    }
    let mut totals: Vec<f64> = judged.iter().map(|summary| summary.total()).collect();
    totals.sort_by(f64::total_cmp);
    Some((totals[(totals.len() - 1) / 2] + totals[totals.len() / 2]) / 2.0)
}

fn bars(judged: &[&Summary]) -> Vec<Bar> {
    let Some(first) = judged.first() else { return Vec::new() };
    let Some(game) = first.solution else { return Vec::new() };
    let mut bars = Vec::new();
    for (index, step) in game.kit.steps.iter().enumerate() {
        if first.steps[index].most == 0.0 {
            continue;
        }
        let scores = judged.iter().filter_map(|summary| summary.steps.get(index));
        let lost_points = scores.filter(|score| score.points < score.most).count();
        let percent = 100 * lost_points / judged.len();
        bars.push(Bar { step: index + 1, title: step.title, lost_points, percent });
    }
    bars.sort_by_key(|bar| Reverse(bar.lost_points));
    bars
}
