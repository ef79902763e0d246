//! What a check is, and how it calls a student's function.

use std::fmt::Debug;

use crate::outcome::{Failure, Outcome};
use crate::telling;

/// A check goes on for as long as this is `Ok`.
pub type Verdict<T = ()> = Result<T, Outcome>;

pub struct Step {
    pub title: &'static str,
    pub points: u32,
}

/// As the handout's headings have them. Step N is at index N - 1.
#[rustfmt::skip]
pub const STEPS: &[Step] = &[/* {{steps}} */];

#[derive(Clone, Copy, Debug)]
pub struct Check {
    pub step: usize,
    /// Its share of the step's points.
    pub points: u32,
    /// The student's function that it is about.
    pub function: &'static str,
    /// A sentence that says what it asks for, with no full stop.
    pub name: &'static str,
}

/// The points of a game at which a report shows the board.
#[derive(Clone, Copy, Debug)]
pub enum Moment {
    Start,
    AfterATurn,
    End,
}

/// The fields of a `Check`, and the check itself.
pub type Named<Functions> = (usize, u32, &'static str, &'static str, fn(&Functions) -> Verdict);

/// Each game's table of a student's functions is one of these.
pub trait Assignment: Sync + 'static {
    const CHECKS: &[Named<Self>];

    fn picture_at(&self, moment: Moment) -> String;
}

/// A student's work on any assignment.
pub trait Game: Sync {
    fn checks(&self) -> Vec<Check>;
    /// Runs one of `checks`. It does not catch a panic.
    fn run(&self, index: usize) -> Outcome;
    /// What the student's `draw_board` makes of a fixed board, as SVG.
    fn picture(&self, moment: Moment) -> String;
}

impl<Functions: Assignment> Game for Functions {
    fn checks(&self) -> Vec<Check> {
        let check = |&(step, points, function, name, _)| Check { step, points, function, name };
        Self::CHECKS.iter().map(check).collect()
    }

    fn run(&self, index: usize) -> Outcome {
        Self::CHECKS[index].4(self).err().unwrap_or(Outcome::Passed)
    }

    fn picture(&self, moment: Moment) -> String {
        self.picture_at(moment)
    }
}

impl Check {
    /// The sentence as `cargo test` spells it, such as `step_3_a_card_turns_up`.
    pub fn test_name(&self) -> String {
        let sentence = self.name.to_lowercase().replace('\'', "");
        let words = sentence.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
        format!("step_{}_{}", self.step, words.collect::<Vec<_>>().join("_"))
    }
}

/// A call of a student's function, in the words that explain it if it goes wrong.
#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    pub tried: &'a str,
    pub expected: &'a str,
    pub hint: &'a str,
}

impl Attempt<'_> {
    pub(crate) fn run<T>(self, yours: impl FnOnce() -> T) -> T {
        telling::attempt(self.tried, self.expected, self.hint, yours)
    }

    pub(crate) fn failure(self, got: &str) -> Failure {
        let [tried, got, expected, hint] =
            [self.tried, got, self.expected, self.hint].map(String::from);
        Failure { tried, got, expected, hint, picture: None }
    }

    pub(crate) fn fail<T>(self, got: &str) -> Verdict<T> {
        Err(Outcome::Failed(self.failure(got)))
    }
}

/// Checks that `yours` returns `expected`.
pub fn expect<T: Debug + PartialEq>(
    tried: &str,
    yours: impl FnOnce() -> T,
    expected: T,
    hint: &str,
) -> Verdict {
    let attempt = Attempt { tried, expected: &format!("{expected:?}"), hint };
    let got = attempt.run(yours);
    if got == expected { Ok(()) } else { attempt.fail(&format!("{got:?}")) }
}
