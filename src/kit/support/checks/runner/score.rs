//! What the checks that ran have earned, by the points in the handout's headings.

use super::parent::Ending;
use super::waits::Calls;
use crate::check::Check;
use crate::marking::points::{self, Step, Unreadable, rounded, share};
use crate::marking::receipt::Verdict;
use crate::outcome::Outcome;

pub struct Score<'a> {
    /// Those of which a check ran.
    pub steps: Vec<StepScore<'a>>,
    /// How many checks did not run.
    pub left_out: usize,
    pub unreadable: Option<Unreadable>,
}

pub struct StepScore<'a> {
    pub number: usize,
    /// There is none if the handout cannot be read.
    heading: Option<Step<'a>>,
    /// Those that ran.
    pub checks: Vec<CheckScore<'a>>,
    /// The sum of all its checks' shares, whether they ran or not.
    shares: u32,
}

pub struct CheckScore<'a> {
    pub check: Check,
    pub ending: &'a Ending,
    /// A check that fails in an earlier step, and may be why this one does.
    pub waits_for: Option<Check>,
}

pub fn count_steps(all: &[Check]) -> usize {
    all.iter().map(|check| check.step).max().unwrap_or(0)
}

impl<'a> Score<'a> {
    /// `files` are the paths and texts of the student's code.
    pub fn new(
        all: &[Check],
        results: &'a [(Check, Ending)],
        handout: &'a str,
        files: &[(String, String)],
    ) -> Self {
        let headings = points::read_exactly(handout, count_steps(all));
        let calls = Calls::read(files);
        let mut failed = Vec::new();
        let mut steps = Vec::new();
        for of_step in results.chunk_by(|a, b| a.0.step == b.0.step) {
            let mut checks = Vec::new();
            for &(check, ref ending) in of_step {
                let mut waits_for = None;
                if let Outcome::Failed(_) = ending.outcome {
                    waits_for = calls.waited_for(check, all, &failed);
                    failed.push(check);
                }
                checks.push(CheckScore { check, ending, waits_for });
            }
            let number = of_step[0].0.step;
            let heading = headings.as_ref().ok().map(|steps| steps[number - 1].clone());
            let shares = all.iter().filter(|it| it.step == number).map(|it| it.points).sum();
            steps.push(StepScore { number, heading, checks, shares });
        }
        Self { steps, left_out: all.len() - results.len(), unreadable: headings.err() }
    }

    pub fn checks(&self) -> impl Iterator<Item = &CheckScore<'a>> {
        self.steps.iter().flat_map(|step| &step.checks)
    }

    pub fn passes(&self) -> bool {
        self.unreadable.is_none() && !self.checks().any(CheckScore::has_failed)
    }

    /// The failure to explain. A step that is worth nothing must not keep a student from the rest.
    pub fn next_failure(&self) -> Option<&CheckScore<'a>> {
        for step in &self.steps {
            let is_needed = self.checks().any(|it| it.waits_for_step() == Some(step.number));
            if step.first_failure().is_some() && (step.is_counted() || is_needed) {
                return step.first_failure();
            }
        }
        self.checks().find(|check| check.has_failed())
    }

    /// The points of the checks with this verdict.
    pub fn points(&self, verdict: Verdict) -> f64 {
        rounded(self.steps.iter().map(|step| step.points(verdict)).sum())
    }

    pub fn most(&self) -> f64 {
        rounded(self.steps.iter().map(StepScore::worth).sum())
    }

    /// The total, in a sentence.
    pub fn summary(&self) -> String {
        if let Some(why) = &self.unreadable {
            return format!("The points cannot be counted. {why}.");
        }
        let may_earn_more = |step: &StepScore| step.is_counted() && step.first_failure().is_some();
        let at_least = if self.steps.iter().any(may_earn_more) { "at least " } else { "" };
        let total =
            format!("Points: {at_least}{} of {}", self.points(Verdict::Passed), self.most());
        let unseen = self.points(Verdict::Unseen);
        if unseen > 0.0 {
            return format!("{total}, and {unseen} more are waiting for your teacher.");
        }
        total + "."
    }
}

impl<'a> StepScore<'a> {
    pub fn title(&self) -> &str {
        self.heading.as_ref().map_or("", |heading| heading.title)
    }

    pub fn worth(&self) -> f64 {
        self.heading.as_ref().map_or(0.0, Step::worth)
    }

    pub fn is_counted(&self) -> bool {
        self.worth() > 0.0
    }

    /// Whether all of its checks ran.
    pub fn is_whole(&self) -> bool {
        self.checks.iter().map(|it| it.check.points).sum::<u32>() == self.shares
    }

    pub fn worth_of(&self, check: &CheckScore) -> f64 {
        share(check.check.points, self.shares, self.worth())
    }

    /// The points of the checks with this verdict.
    pub fn points(&self, verdict: Verdict) -> f64 {
        let wanted = self.checks.iter().filter(|check| check.verdict() == verdict);
        share(wanted.map(|it| it.check.points).sum(), self.shares, self.worth())
    }

    pub fn first_failure(&self) -> Option<&CheckScore<'a>> {
        self.checks.iter().find(|check| check.has_failed())
    }

    /// Why the checks cannot judge all of it.
    pub fn unseen(&self) -> Option<&str> {
        self.checks.iter().find_map(|check| match &check.ending.outcome {
            Outcome::Unseen(reason) => Some(reason.as_str()),
            _ => None,
        })
    }

    /// Why it is not counted, or which earlier step its checks wait for.
    pub fn remark(&self) -> Option<String> {
        match &self.heading {
            Some(heading) if heading.came_done => return Some("came done, not counted".into()),
            Some(_) if !self.is_counted() => return Some("not counted".into()),
            _ => {}
        }
        let Check { step, function, .. } = self.checks.iter().find_map(|it| it.waits_for)?;
        let count = self.checks.iter().filter(|it| it.waits_for_step() == Some(step)).count();
        Some(match count {
            1 => format!("1 check waits for {function}, of step {step}"),
            _ => format!("{count} checks wait for {function}, of step {step}"),
        })
    }
}

impl CheckScore<'_> {
    pub fn verdict(&self) -> Verdict {
        match self.ending.outcome {
            Outcome::Passed => Verdict::Passed,
            Outcome::Unseen(_) => Verdict::Unseen,
            Outcome::Failed(_) if self.waits_for.is_some() => Verdict::Waits,
            Outcome::Failed(_) => Verdict::Failed,
        }
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.ending.outcome, Outcome::Failed(_))
    }

    pub fn waits_for_step(&self) -> Option<usize> {
        self.waits_for.map(|check| check.step)
    }
}
