//! Each step, with its checks and their points.

use super::explanation::{Explanation, Told, have_one_cause};
use super::listing::{self, Link};
use super::remarks::{self, RemarkList};
use crate::grade::marks::{CheckMark, POINTS_FOR_A_SLIP, StepMark, Verdict};
use crate::grade::report::words::number;
use crate::grade::scheme::Score;
use crate::grade::summary::Summary;
use crate::grade::work::Work;

pub struct StepView<'a> {
    pub number: usize,
    pub title: &'a str,
    /// It came done with the kit, or the teacher gave it no points.
    pub earns_nothing: bool,
    pub came_done: bool,
    pub state: State,
    pub points: String,
    pub most: String,
    /// The points that were not judged, if there are any.
    pub waiting: Option<String>,
    pub groups: Vec<Group<'a>>,
    /// Each is one error that was mended.
    pub slips: Vec<RemarkList<'a>>,
    pub cost_of_a_slip: String,
}

/// One check, or several in a row that were lost for one reason.
pub struct Group<'a> {
    pub checks: Vec<CheckView<'a>>,
    pub explanation: Option<Explanation<'a>>,
}

pub struct CheckView<'a> {
    pub state: State,
    pub name: &'a str,
    pub most: String,
    pub function: &'a str,
    pub link: Option<Link>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Right,
    Partly,
    Wrong,
    Waiting,
}

pub fn steps<'a>(work: &'a Work, marks: &'a [StepMark], summary: &Summary) -> Vec<StepView<'a>> {
    let mut told = Told::new(work);
    let mut steps = Vec::new();
    for (index, (mark, score)) in marks.iter().zip(&summary.steps).enumerate() {
        let earns_nothing = score.most == 0.0;
        let mut groups = Vec::new();
        if !earns_nothing {
            for checks in mark.checks.chunk_by(|one, next| have_one_cause(work, one, next)) {
                groups.push(Group {
                    checks: checks.iter().map(|it| check(work, it, summary, index)).collect(),
                    explanation: told.explain(checks, index + 1),
                });
            }
        }
        steps.push(StepView {
            number: index + 1,
            title: work.solution.kit.steps[index].title,
            earns_nothing,
            came_done: index < summary.scheme.steps_done,
            state: state(mark, score),
            points: number(score.points),
            most: number(score.most),
            waiting: if score.waiting > 0.0 { Some(number(score.waiting)) } else { None },
            groups,
            slips: mark.slips.iter().map(|slip| remarks::errors(work, [slip])).collect(),
            cost_of_a_slip: number(summary.points_of(index, POINTS_FOR_A_SLIP)),
        });
    }
    steps
}

fn state(mark: &StepMark, score: &Score) -> State {
    if score.waiting > 0.0 {
        State::Waiting
    } else if mark.is_right() {
        State::Right
    } else if score.points > 0.0 {
        State::Partly
    } else {
        State::Wrong
    }
}

fn check<'a>(work: &Work, check: &'a CheckMark, summary: &Summary, step: usize) -> CheckView<'a> {
    CheckView {
        state: match check.verdict {
            Verdict::Right => State::Right,
            Verdict::Wrong(_) => State::Wrong,
            Verdict::NotJudged(_) => State::Waiting,
        },
        name: &check.name,
        most: number(summary.points_of(step, check.points)),
        function: &check.function,
        link: check.place.map(|place| listing::link(work, place)),
    }
}
