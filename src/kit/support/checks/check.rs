//! What a check is, and how it calls a student's function.

use std::fmt::Debug;

use crate::outcome::{Failure, Outcome};
use crate::telling;

/// A check goes on for as long as this is `Ok`.
pub type Verdict<T = ()> = Result<T, Outcome>;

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

/// Each game's table of a student's functions is one of these.
pub trait Assignment: Sync + 'static {
    /// Adds every check. A function that does nothing, or always gives one answer, must fail each.
    fn list(&self, list: &mut List);

    fn picture_at(&self, moment: Moment) -> String;
}

/// Takes down a game's checks, and runs the one that is wanted.
#[derive(Default)]
pub struct List {
    checks: Vec<Check>,
    step: usize,
    function: &'static str,
    wanted: Option<usize>,
    outcome: Option<Outcome>,
}

impl List {
    /// Says what the checks that follow are about.
    pub fn about(&mut self, step: usize, function: &'static str) -> &mut Self {
        (self.step, self.function) = (step, function);
        self
    }

    pub fn add(&mut self, points: u32, name: &'static str, check: impl FnOnce() -> Verdict) {
        if self.wanted == Some(self.checks.len()) {
            self.outcome = Some(check().err().unwrap_or(Outcome::Passed));
        }
        self.checks.push(Check { step: self.step, points, function: self.function, name });
    }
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
        let mut list = List::default();
        self.list(&mut list);
        list.checks
    }

    fn run(&self, index: usize) -> Outcome {
        let mut list = List { wanted: Some(index), ..List::default() };
        self.list(&mut list);
        list.outcome.expect("there is such a check")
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

/// One mistake is paid for once. `check` is let off if `cause`, which has points of its own, fails too.
pub fn unless_explained(check: impl Fn() -> Verdict, cause: impl FnOnce() -> Verdict) -> Verdict {
    let verdict = check();
    if let Err(Outcome::Failed(_)) = verdict {
        if let Err(Outcome::Failed(_)) = cause() {
            return Ok(());
        }
        // What the last call printed is shown with the failure, so it must be the failing one.
        let _ = check();
    }
    verdict
}

/// Tries `check` on `others`, unless it fails on the game's `own` board as well.
pub fn elsewhere<T: Copy>(own: T, others: &[T], check: impl Fn(T) -> Verdict) -> Verdict {
    unless_explained(|| others.iter().try_for_each(|other| check(*other)), || check(own))
}
