//! The mark at the top of the page, and the sum that gives it.

use crate::grade::report::words::number;
use crate::grade::sheets::grade::Grade;
use crate::grade::summary::own_code::OTHER_CODE;

pub enum Headline {
    Final { mark: String },
    SoFar { total: String, out_of: String },
    NoMark,
}

/// Such as 68 + 15 − 5 = 78.
pub struct Sum {
    pub terms: Vec<Term>,
    pub mark: String,
    /// The terms come to less than 0, which no mark is.
    pub is_raised_to_zero: bool,
}

pub struct Term {
    pub points: f64,
    pub label: String,
}

impl Term {
    pub fn sign(&self) -> char {
        if self.points < 0.0 { '−' } else { '+' }
    }

    pub fn size(&self) -> String {
        number(self.points.abs())
    }
}

pub fn headline(grade: &Grade) -> Headline {
    let summary = &grade.summary;
    match grade.final_mark() {
        Some(mark) => Headline::Final { mark: number(mark) },
        None if summary.steps.is_empty() => Headline::NoMark,
        None => {
            Headline::SoFar { total: number(summary.total()), out_of: number(summary.out_of()) }
        }
    }
}

/// `None` while the mark waits.
pub fn sum(grade: &Grade) -> Option<Sum> {
    let mark = number(grade.final_mark()?);
    let mut terms = terms_of_the_work(grade);
    terms.extend(terms_of_style(grade));
    if let Some(points) = grade.entry.adjust {
        terms.push(Term { points, label: "your teacher's adjustment".into() });
    }
    let is_raised_to_zero = terms.iter().map(|term| term.points).sum::<f64>() < 0.0;
    Some(Sum { terms, mark, is_raised_to_zero })
}

/// The student's own, and then one for each comment on a function that carries points.
fn terms_of_style(grade: &Grade) -> Vec<Term> {
    let entry = &grade.entry;
    let Some(own) = entry.style else { return Vec::new() };
    let label = format!("style, of {}", number(grade.summary.scheme.style));
    let mut terms = vec![Term { points: own, label }];
    for comment in entry.group_comments.iter().filter(|comment| comment.points != 0.0) {
        let code = if comment.function == OTHER_CODE { "other code" } else { comment.function };
        terms.push(Term { points: comment.points, label: format!("style of {code}") });
    }
    let sum = own + entry.points_of_groups();
    if sum < 0.0 {
        terms.push(Term { points: -sum, label: "since style is never below 0".into() });
    }
    terms
}

/// A term for each step, if their points count as they stand, and otherwise one for them all.
fn terms_of_the_work(grade: &Grade) -> Vec<Term> {
    let summary = &grade.summary;
    let (out_of, share) = (number(summary.out_of()), number(100 - summary.scheme.style));
    let mut label = match grade.entry.settle {
        Some(total) => format!("set by your teacher: {} of {out_of}", number(total)),
        None if out_of == share => return terms_of_the_steps(grade),
        None => format!("the steps: {} of {out_of}", number(summary.total())),
    };
    if out_of != share {
        label += &format!(", scaled to {share}");
    }
    vec![Term { points: grade.scaled_total(), label }]
}

fn terms_of_the_steps(grade: &Grade) -> Vec<Term> {
    let mut terms = Vec::new();
    for (index, score) in grade.summary.steps.iter().enumerate() {
        if score.most > 0.0 {
            terms.push(Term { points: score.points, label: format!("step {}", index + 1) });
        }
    }
    terms
}
