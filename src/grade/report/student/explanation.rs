//! Why checks were lost. A cause is explained once, whatever it costs, and so is a hint.

use std::collections::HashSet;

use super::listing::{self, Link};
use super::passages::{Passage, passages};
use super::picture;
use super::remarks::{self, RemarkList};
use crate::grade::marks::{CheckMark, Fault, Verdict};
use crate::grade::not_judged::NotJudgedReason;
use crate::grade::report::words::listed;
use crate::grade::work::{Place, Remark, Work};
use crate::kit::support::checks::outcome::Failure;

pub enum Explanation<'a> {
    Unwritten {
        /// The start of a sentence, such as "`shuffle` is".
        subject: String,
        /// To the first of the functions.
        link: Option<Link>,
    },
    /// A note at the top of the page names the file.
    LacksFile,
    SameAsAbove,
    SameAsStep(usize),
    NotJudged(String),
    NotCompiled(RemarkList<'a>),
    Failed(FailureView<'a>),
    /// A function's first wrong answer is the one to mend, and that often mends the rest.
    FailedAgain(FailureView<'a>),
}

pub struct FailureView<'a> {
    pub tried: Vec<Passage>,
    pub got: Vec<Passage>,
    pub expected: Vec<Passage>,
    /// To the line that crashed, or else to the function.
    pub link: Option<Link>,
    /// Empty if it was given before.
    pub hint: Vec<Passage>,
    pub printed: &'a str,
    /// Their picture, beside an expected one.
    pub image: Option<String>,
}

/// Two checks that were lost for the same reason have equal causes.
#[derive(PartialEq)]
enum Cause<'a> {
    NotJudged(&'a NotJudgedReason),
    Unwritten,
    LacksFile,
    NotCompiled(&'a [Remark]),
    Crash(Place),
    Stopped { function: &'a str, got: &'a str },
    Answer { tried: &'a str, got: &'a str },
}

pub fn have_one_cause(work: &Work, one: &CheckMark, other: &CheckMark) -> bool {
    cause(work, one).is_some() && cause(work, one) == cause(work, other)
}

fn cause<'a>(work: &Work, check: &'a CheckMark) -> Option<Cause<'a>> {
    let fault = match &check.verdict {
        Verdict::Right => return None,
        Verdict::NotJudged(reason) => return Some(Cause::NotJudged(reason)),
        Verdict::Wrong(fault) => fault,
    };
    Some(match fault {
        _ if lacks_file_of(work, check) => Cause::LacksFile,
        Fault::Unwritten => Cause::Unwritten,
        Fault::NotCompiled(errors) => Cause::NotCompiled(errors),
        Fault::Stopped(_, Some(place)) => Cause::Crash(*place),
        Fault::Stopped(failure, None) => {
            Cause::Stopped { function: &check.function, got: &failure.got }
        }
        Fault::Answer(failure) => Cause::Answer { tried: &failure.tried, got: &failure.got },
    })
}

fn lacks_file_of(work: &Work, check: &CheckMark) -> bool {
    let mut functions = work.solution.functions.iter();
    functions.any(|function| function.name == check.function && work.files[function.file].is_none())
}

/// What the page has explained so far.
pub struct Told<'a> {
    work: &'a Work,
    /// Each with the number of the step that explains it.
    causes: Vec<(Cause<'a>, usize)>,
    hints: HashSet<&'a str>,
    /// Those that have had a wrong answer shown.
    functions: HashSet<&'a str>,
}

impl<'a> Told<'a> {
    pub fn new(work: &'a Work) -> Self {
        Self { work, causes: Vec::new(), hints: HashSet::new(), functions: HashSet::new() }
    }

    /// For checks with one cause. `None` if they passed.
    pub fn explain(&mut self, checks: &'a [CheckMark], step: usize) -> Option<Explanation<'a>> {
        let cause = cause(self.work, &checks[0])?;
        let earlier = self.causes.iter().find(|(told, _)| *told == cause).map(|&(_, step)| step);
        let check = match (&cause, earlier) {
            (Cause::Unwritten, _) => return Some(unwritten(self.work, checks)),
            (Cause::LacksFile, _) => return Some(Explanation::LacksFile),
            (_, Some(earlier)) if earlier == step => return Some(Explanation::SameAsAbove),
            (_, Some(earlier)) => return Some(Explanation::SameAsStep(earlier)),
            (Cause::Crash(place), None) => check_of_function_at(*place, checks),
            (_, None) => &checks[0],
        };
        self.causes.push((cause, step));
        self.explain_in_full(check)
    }

    fn explain_in_full(&mut self, check: &'a CheckMark) -> Option<Explanation<'a>> {
        Some(match &check.verdict {
            Verdict::Right | Verdict::Wrong(Fault::Unwritten) => return None,
            Verdict::NotJudged(reason) => Explanation::NotJudged(reason.to_string()),
            Verdict::Wrong(Fault::NotCompiled(errors)) => {
                Explanation::NotCompiled(remarks::errors(self.work, errors))
            }
            Verdict::Wrong(Fault::Stopped(failure, crash)) => {
                Explanation::Failed(self.failure(check, failure, crash.or(check.place)))
            }
            Verdict::Wrong(Fault::Answer(failure)) => {
                let view = self.failure(check, failure, check.place);
                if self.functions.insert(&check.function) {
                    let image = failure.picture.as_deref().map(picture::image);
                    Explanation::Failed(FailureView { image, ..view })
                } else {
                    Explanation::FailedAgain(view)
                }
            }
        })
    }

    fn failure(
        &mut self,
        check: &'a CheckMark,
        failure: &'a Failure,
        place: Option<Place>,
    ) -> FailureView<'a> {
        let link = place.map(|place| listing::link(self.work, place));
        // A crash names its own line, which the link says again.
        let got = match &link {
            Some(link) => failure.got.replace(&format!(" ({})", link.label), ""),
            None => failure.got.clone(),
        };
        let is_new_hint = self.hints.insert(&failure.hint);
        FailureView {
            tried: passages(&failure.tried),
            got: passages(&got),
            expected: passages(&failure.expected),
            link,
            hint: if is_new_hint { passages(&failure.hint) } else { Vec::new() },
            printed: &check.printed,
            image: None,
        }
    }
}

/// The check of the function that crashed has the hint that fits.
fn check_of_function_at(crash: Place, checks: &[CheckMark]) -> &CheckMark {
    let above = checks.iter().rev().filter(|check| check.place <= Some(crash));
    above.max_by_key(|check| check.place).unwrap_or(&checks[0])
}

fn unwritten<'a>(work: &Work, checks: &[CheckMark]) -> Explanation<'a> {
    let (mut names, mut place) = (Vec::new(), None);
    // A given function, such as `play_click`, is written, and only calls one that is not.
    for function in work.solution.functions.iter().filter(|function| !function.is_given) {
        if let Some(check) = checks.iter().find(|check| check.function == function.name) {
            names.push(format!("`{}`", function.name));
            place = place.or(check.place);
        }
    }
    let subject = match names.len() {
        0 => "A function that it calls is".into(),
        1 => format!("{} is", names[0]),
        _ => format!("{} are", listed(&names)),
    };
    Explanation::Unwritten { subject, link: place.map(|place| listing::link(work, place)) }
}
