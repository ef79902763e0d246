//! How a check ends.

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Passed,
    /// The picture cannot be judged, for the reason given. That does not make it wrong.
    Unseen(String),
    Failed(Failure),
}

#[derive(Clone, Debug, PartialEq)]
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
    /// A panic, with its message.
    Crash(String),
    /// One call went on for too long.
    Endless,
    /// Every call returned, but together they took too long.
    Slow,
    Memory,
    Recursion,
    Exit,
}

/// What macroquad and miniquad panic with when they have no window.
const NO_WINDOW: [&str; 2] = ["THREAD_ID.is_some()", "NATIVE_DISPLAY"];

impl Stop {
    /// Names the likely cause. The arguments are those of the last `Attempt`.
    pub fn explain(&self, tried: &str, expected: &str, hint: &str) -> Outcome {
        let (got, hint) = match self {
            Self::Crash(message) if NO_WINDOW.iter().any(|sign| message.contains(sign)) => {
                if tried.starts_with("draw_board") {
                    return Outcome::unseen(
                        "draw_board uses something that needs a real window, \
                         such as a texture, a mesh, a camera, a font or get_frame_time",
                    );
                }
                (
                    "a call to macroquad that needs a real window".into(),
                    "This function has all that it needs in its parameters. \
                     Leave the window to main.rs.",
                )
            }
            Self::Crash(message) => (format!("a crash: {message}"), hint),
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
        let (tried, expected, hint) = (tried.into(), expected.into(), hint.into());
        Outcome::Failed(Failure { tried, got, expected, hint, picture: None })
    }
}

impl Outcome {
    pub fn unseen(reason: &str) -> Self {
        Self::Unseen(format!(
            "The checks cannot see this picture: {reason}. Look at it yourself with `cargo run`."
        ))
    }
}
