//! What there is to say about a submission, beside its points.

use std::fmt::{Display, Formatter, Result};

use serde::{Deserialize, Serialize};

use super::intake::Finding;
use super::work::some_of;

#[derive(Clone, Serialize, Deserialize)]
pub enum Note {
    Intake(Finding),
    MarkerFailed,
    /// With the first error, and its place.
    NotCompiled(String),
    Refused(Vec<String>),
    NotBuilt,
    /// Functions, each with the file that holds a second copy of it.
    WrittenTwice(Vec<(String, String)>),
    Unseen {
        step: usize,
        why: String,
    },
    /// `needs_system` if the sandbox lacks something that the student's computer has.
    Stopped {
        step: usize,
        got: String,
        needs_system: bool,
    },
    Needs64Bits {
        step: usize,
        overflowed: bool,
    },
    // Only the whole class shows these. They may name others, so no student's page has them.
    SameAsSolution,
    SameAsStarter,
    SameAs(String),
    UnusualGame {
        own: String,
        usual: String,
    },
}

impl Note {
    pub fn needs_look(&self) -> bool {
        match self {
            Self::Intake(finding) => finding.needs_look(),
            Self::Stopped { needs_system, .. } => *needs_system,
            _ => true,
        }
    }
}

impl Display for Note {
    fn fmt(&self, out: &mut Formatter) -> Result {
        out.write_str(&match self {
            Self::Intake(finding) => finding.to_string(),
            Self::MarkerFailed => "Not marked: the marker itself failed on this work.".into(),
            Self::NotCompiled(first) => {
                format!("The whole program did not compile: {}.", first.trim_end_matches('.'))
            }
            Self::Refused(all) => format!("Some code was not compiled: {}.", some_of(all, "; ")),
            Self::NotBuilt => "It has no errors, yet some of it could not be built.".into(),
            Self::WrittenTwice(copies) => {
                let copies: Vec<_> =
                    copies.iter().map(|(name, file)| format!("`{name}` in {file}")).collect();
                format!(
                    "Written in two files, and these were not marked: {}.",
                    some_of(&copies, ", ")
                )
            }
            Self::Unseen { step, why } => format!("Step {step} was given its points. {why}"),
            Self::Stopped { step, got, needs_system } => {
                let got = got.lines().next().unwrap_or_default().trim_end_matches('.');
                let advice = " Try it by hand: there is no clock, file or thread here.";
                format!(
                    "Step {step} was stopped: {got:.160}.{}",
                    if *needs_system { advice } else { "" }
                )
            }
            Self::Needs64Bits { step, overflowed } => format!(
                "Step {step} {}. Try it by hand: \
                 a usize has only 32 bits here, and 64 on the student's computer.",
                if *overflowed { "overflowed" } else { "works with large numbers" }
            ),
            Self::SameAsSolution => "Identical to the published solution.".into(),
            Self::SameAsStarter => "Identical to the starter kit.".into(),
            Self::SameAs(others) => format!("Identical to {others}."),
            Self::UnusualGame { own, usual } => {
                format!("This is {own}, and the class's game is {usual}.")
            }
        })
    }
}
