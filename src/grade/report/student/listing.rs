//! The student's files, with colours, line numbers, and what was said about a line.

use super::folding::folded_lines;
use crate::grade::given::{given_lines, own_sources};
use crate::grade::marks::{CheckMark, Fault, Marks, StepMark, Verdict};
use crate::grade::report::colours::{Span, coloured_lines};
use crate::grade::work::{Place, Remark, Work};
use crate::kit::cut::cut;

const MOST_LINES: usize = 5000;

pub struct Listing<'a> {
    pub name: &'a str,
    pub runs: Vec<Run<'a>>,
    /// How many lines are left out at its end.
    pub more: usize,
}

/// Lines that are all in sight, or that share one fold.
pub struct Run<'a> {
    pub is_folded: bool,
    pub lines: Vec<Line<'a>>,
}

pub struct Line<'a> {
    pub id: String,
    pub number: usize,
    pub spans: Vec<Span<'a>>,
    /// It came with the kit.
    pub is_given: bool,
    pub fault: Option<String>,
    /// The teacher's.
    pub comments: Vec<&'a str>,
}

/// To a line of the listings.
pub struct Link {
    /// Such as `board.rs, line 12`.
    pub label: String,
    /// `None` if no listing has that line.
    pub id: Option<String>,
}

/// What is said about single lines.
struct Margin<'a> {
    faults: Vec<Remark>,
    comments: &'a [Remark],
}

pub fn link(work: &Work, place: Place) -> Link {
    let (file, line) = place;
    let source = own_sources(work).find(|&(own, _, _)| own == file);
    let listed_lines = source.map_or(0, |(_, _, text)| text.lines().count().min(MOST_LINES));
    Link {
        label: format!("{}, line {line}", work.file_name(file)),
        id: if line <= listed_lines { Some(line_id(place)) } else { None },
    }
}

fn line_id((file, line): Place) -> String {
    format!("line-{file}-{line}")
}

pub fn listings<'a>(
    work: &'a Work,
    marks: &Marks,
    comments: &'a [Remark],
    steps_done: usize,
) -> Vec<Listing<'a>> {
    let faults = [faults(work, &marks.steps), marks.errors.clone()].concat();
    let margin = Margin { faults, comments };
    let mut listings = Vec::new();
    for (file, path, source) in own_sources(work) {
        let given = cut(work.solution.kit, work.solution.text_of(path), steps_done);
        let is_given = given_lines(&given, source);
        listings.push(Listing {
            name: path.trim_start_matches("src/"),
            runs: runs(file, source, &is_given, &margin),
            more: is_given.len().saturating_sub(MOST_LINES),
        });
    }
    listings
}

fn runs<'a>(file: usize, source: &'a str, is_given: &[bool], margin: &Margin<'a>) -> Vec<Run<'a>> {
    let (mut lines, mut is_wanted) = (Vec::new(), Vec::new());
    for (spans, &is_given) in coloured_lines(source).into_iter().zip(is_given).take(MOST_LINES) {
        let place = (file, lines.len() + 1);
        let line = line(place, spans, is_given, margin);
        let has_remark = line.fault.is_some() || !line.comments.is_empty();
        is_wanted.push(!is_given || has_remark);
        lines.push(line);
    }
    let mut runs: Vec<Run> = Vec::new();
    for (line, is_folded) in lines.into_iter().zip(folded_lines(source, &is_wanted)) {
        match runs.last_mut() {
            Some(run) if run.is_folded == is_folded => run.lines.push(line),
            _ => runs.push(Run { is_folded, lines: vec![line] }),
        }
    }
    runs
}

fn line<'a>(place: Place, spans: Vec<Span<'a>>, is_given: bool, margin: &Margin<'a>) -> Line<'a> {
    let fault = margin.faults.iter().find(|fault| fault.place == Some(place));
    let comments = margin.comments.iter().filter(|comment| comment.place == Some(place));
    Line {
        id: line_id(place),
        number: place.1,
        spans,
        is_given,
        fault: fault.map(|fault| fault.text.clone()),
        comments: comments.map(|comment| comment.text.as_str()).collect(),
    }
}

/// The lines at which a step gave a wrong answer, crashed, did not compile or was mended.
pub fn faults(work: &Work, steps: &[StepMark]) -> Vec<Remark> {
    let mut faults = Vec::new();
    for step in steps {
        faults.extend_from_slice(&step.slips);
        for check in &step.checks {
            faults.extend(faults_of_check(work, check));
        }
    }
    faults
}

fn faults_of_check(work: &Work, check: &CheckMark) -> Vec<Remark> {
    // A given function only leads to the one that is at fault.
    let mut functions = work.solution.functions.iter();
    let is_given = functions.any(|function| function.is_given && function.name == check.function);
    let place = if is_given { None } else { check.place };
    match &check.verdict {
        Verdict::Wrong(Fault::NotCompiled(errors)) => errors.clone(),
        Verdict::Wrong(Fault::Stopped(failure, crash)) => {
            let text = failure.got.lines().next().unwrap_or_default().into();
            vec![Remark { place: crash.or(place), text }]
        }
        Verdict::Wrong(Fault::Answer(_)) => {
            let text = format!("A wrong answer, in the check “{}”", check.name);
            vec![Remark { place, text }]
        }
        _ => Vec::new(),
    }
}
