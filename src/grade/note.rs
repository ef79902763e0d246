//! What there is to say about a submission, beside its points.

use std::fmt::{Display, Formatter, Result};

use serde::{Deserialize, Serialize};

use super::intake::Finding;
use super::not_judged::NotJudgedReason;
use super::work::some_of;

#[derive(Clone, Serialize, Deserialize)]
pub enum Note {
    Intake(Finding),
    MarkerFailed,
    /// With the first error, and its place.
    NotCompiled(String),
    Refused(Vec<String>),
    /// Functions, each with the file that holds a second copy of it.
    WrittenTwice(Vec<(String, String)>),
    NotJudged {
        step: usize,
        reason: NotJudgedReason,
    },
    Stopped {
        step: usize,
        got: String,
    },
    /// With the first error in main.rs, and its place.
    DoesNotStart(String),
    /// These checks fail here, and passed in the student's `cargo hand-in`.
    KitPassed {
        step: usize,
        checks: Vec<String>,
    },
    KitHasOtherPoints,
    /// How many steps came done with their kit, and how many the marker was told.
    KitCameWithSteps {
        theirs: usize,
        markers: usize,
    },
    // Only the whole class shows these. They may name others, so no student's page has them.
    SameAsSolution,
    SameAsStarter,
    SameAs(String),
    OtherGame {
        own: String,
        set: String,
    },
    /// The games that the class handed in.
    UnclearClassGame(Vec<String>),
}

impl Note {
    /// Whether there is no final mark until the teacher has settled it.
    pub fn withholds(&self) -> bool {
        match self {
            Self::Intake(finding) => finding.withholds(),
            Self::MarkerFailed | Self::WrittenTwice(_) | Self::NotJudged { .. } => true,
            Self::DoesNotStart(_) | Self::KitPassed { .. } => true,
            Self::KitHasOtherPoints | Self::KitCameWithSteps { .. } => true,
            // The finished tic-tac-toe is handed out, and must not earn Memory's points.
            Self::OtherGame { .. } | Self::UnclearClassGame(_) => true,
            _ => false,
        }
    }

    /// Whether another try may judge it.
    pub fn may_be_the_machines_fault(&self) -> bool {
        match self {
            Self::NotJudged { reason, .. } => {
                matches!(reason, NotJudgedReason::Compiler(_) | NotJudgedReason::Marker(_))
            }
            _ => matches!(self, Self::MarkerFailed),
        }
    }

    pub fn needs_look(&self) -> bool {
        match self {
            Self::Intake(finding) => finding.needs_look(),
            Self::Stopped { .. } => false,
            _ => true,
        }
    }

    /// With any paths from the download, which may hold another student's name.
    pub fn for_teacher(&self) -> String {
        match self {
            Self::Intake(finding) => finding.for_teacher(),
            Self::OtherGame { .. } => format!("{self} If that is wrong, give --game or --kit."),
            Self::KitHasOtherPoints => {
                format!("{self} Give --kit with the folder that you handed out.")
            }
            Self::KitCameWithSteps { theirs, .. } => format!(
                "{self} If the whole class had that kit, give --kit with its folder, or \
                 --steps-done {theirs}. If not, type this one's total under `settle`."
            ),
            Self::UnclearClassGame(games) => format!(
                "The class handed in {}. Say which was set, with --game or --kit.",
                games.join(" and ")
            ),
            _ => self.to_string(),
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
            Self::WrittenTwice(copies) => {
                let copies: Vec<_> =
                    copies.iter().map(|(name, file)| format!("`{name}` in {file}")).collect();
                format!(
                    "Written in two files, and these were not marked: {}.",
                    some_of(&copies, ", ")
                )
            }
            Self::NotJudged { step, reason } => format!("Step {step} is not judged. {reason}"),
            Self::Stopped { step, got } => {
                let got = got.lines().next().unwrap_or_default().trim_end_matches('.');
                format!("Step {step} was stopped: {got:.160}.")
            }
            Self::DoesNotStart(first) => {
                format!("The game does not start: {}.", first.trim_end_matches('.'))
            }
            Self::KitPassed { step, checks } => format!(
                "In step {step}, `cargo hand-in` passed what fails here, for the same files: {}. \
                 The two computers may differ, as in the size of a usize.",
                some_of(checks, "; ")
            ),
            Self::KitHasOtherPoints => {
                "Its kit gives the steps other points than the marker.".into()
            }
            Self::KitCameWithSteps { theirs, markers } => format!(
                "Its kit came with {theirs} of the steps done, and the marker counts on {markers}."
            ),
            Self::SameAsSolution => "Identical to the published solution.".into(),
            Self::SameAsStarter => "Identical to the starter kit.".into(),
            Self::SameAs(others) => format!("Identical to {others}."),
            Self::OtherGame { own, set } => {
                format!("This is {own}, and the class's game is {set}.")
            }
            Self::UnclearClassGame(_) => "It is not clear which game the class was set.".into(),
        })
    }
}
