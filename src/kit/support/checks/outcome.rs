//! How a check ends, and how that is told to whoever runs it: `cargo test`, or the marker.

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Passed,
    /// It cannot be judged, for the reason given. That does not make it wrong.
    Unseen(String),
    Failed(Failure),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Failure {
    pub tried: String,
    pub got: String,
    pub expected: String,
    pub hint: String,
    /// The student's picture beside an expected one, as SVG.
    pub picture: Option<String>,
}

/// Why a student's function never returned.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    /// A panic, with its message, and its file and line if they are the student's.
    Crash(String, Option<(String, usize)>),
    /// One call went on for too long.
    Endless,
    /// Every call returned, but together they took too long.
    Slow,
    Memory,
    Recursion,
    Exit,
}

/// What a running check says.
pub enum Message {
    /// It is about to call the student's function. This is the failure, should that not return.
    Attempt(Failure),
    Ended(Outcome),
    Crashed(Stop),
}

/// A message is one of these bytes, and then its fields. No text can hold `BETWEEN_FIELDS`.
pub const ATTEMPT: u8 = 0;
pub const PASSED: u8 = 1;
pub const UNSEEN: u8 = 2;
pub const FAILED: u8 = 3;
pub const CRASHED: u8 = 4;
pub const BETWEEN_FIELDS: u8 = 0xFE;

impl Message {
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let (kind, rest) = bytes.split_first()?;
        let mut fields = rest.split(|byte| *byte == BETWEEN_FIELDS).map(String::from_utf8_lossy);
        let [first, second, third, fourth, fifth] =
            [(); 5].map(|()| fields.next().unwrap_or_default().into_owned());
        let failure = |tried, got, expected| {
            let picture = Some(fifth).filter(|picture| !picture.is_empty());
            Failure { tried, got, expected, hint: fourth, picture }
        };
        Some(match *kind {
            ATTEMPT => Self::Attempt(failure(first, second, third)),
            PASSED => Self::Ended(Outcome::Passed),
            UNSEEN => Self::Ended(Outcome::Unseen(first)),
            FAILED => Self::Ended(Outcome::Failed(failure(first, second, third))),
            CRASHED => Self::Crashed(Stop::Crash(first, Some(second).zip(third.parse().ok()))),
            _ => return None,
        })
    }
}

/// The commonest crashes in a beginner's words, with a space after them.
fn plain_cause(message: &str) -> Option<String> {
    if message == "attempt to subtract with overflow" {
        return Some("A `usize` cannot go below 0, so compare before you subtract. ".into());
    }
    let numbers = message.strip_prefix("index out of bounds: the len is ")?;
    let (length, index) = numbers.split_once(" but the index is ")?;
    Some(match length.parse::<usize>().ok()? {
        0 => format!("The code asked for place {index} in a list that is empty. "),
        length => format!(
            "The code asked for place {index} in a list whose places go from 0 to {}. ",
            length - 1
        ),
    })
}

impl Stop {
    /// Completes the last attempt with the likely cause.
    pub fn explain(&self, attempt: Failure) -> Failure {
        let crash_hint = match self {
            Self::Crash(message, _) => plain_cause(message).unwrap_or_default() + &attempt.hint,
            _ => String::new(),
        };
        let (got, hint): (String, &str) = match self {
            Self::Crash(message, None) => (format!("a crash: {message}"), &crash_hint),
            Self::Crash(message, Some((file, line))) => {
                (format!("a crash: {message} ({file}, line {line})"), &crash_hint)
            }
            Self::Endless => (
                "no answer in time, so there is probably an endless loop".into(),
                "Does something in each `while` or `loop` change, so that the loop can end? \
                 A function must not wait for input or call itself for ever, either.",
            ),
            Self::Slow => (
                "answers, but far too slowly, so it probably sleeps or does too much".into(),
                "Look for a loop that goes round far more often than it needs to, \
                 for a sleep, or for printing inside a loop.",
            ),
            Self::Memory => (
                "it filled the memory, so an endless loop is probably making a list grow".into(),
                "Look at each loop that pushes or draws. Does its counter change, so that it ends?",
            ),
            Self::Recursion => (
                "a stack overflow, so a function probably calls itself for ever (endless recursion)"
                    .into(),
                "Look for a function's own name between its braces, \
                 or for two functions that call each other.",
            ),
            Self::Exit => (
                "the whole program ended, so the function probably calls exit".into(),
                "Take out std::process::exit. Return an answer, and main.rs decides what comes next.",
            ),
        };
        Failure { got, hint: hint.into(), ..attempt }
    }
}
