//! Why a check is neither right nor wrong.

use std::fmt::{Display, Formatter, Result};

use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum NotJudgedReason {
    /// With the checks' own sentence.
    Unseen(String),
    /// With what the standard library said that it lacks.
    NeedsSystem(String),
    Needs64Bits,
    Slow,
    /// With the limit that it met, or what it said.
    Compiler(String),
    /// A module or picture that the code names.
    FileMissing(String),
    /// An error in the checks or the sandbox.
    Marker(String),
}

impl Display for NotJudgedReason {
    fn fmt(&self, out: &mut Formatter) -> Result {
        out.write_str(&match self {
            Self::Unseen(why) | Self::Compiler(why) => why.clone(),
            Self::NeedsSystem(said) => {
                format!("It needs a clock, a file or a thread, and the marker has none ({said}).")
            }
            Self::Needs64Bits => "It works with large numbers, and a usize has only 32 bits here, \
                                  but 64 on the student's computer."
                .into(),
            Self::Slow => "It gives answers, but does more work than the marker waits for.".into(),
            Self::FileMissing(file) => format!("It needs {file}, which was not handed in."),
            Self::Marker(error) => format!("The marker itself failed on this work ({error})."),
        })
    }
}
