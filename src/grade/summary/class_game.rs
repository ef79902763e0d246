//! Which game the class was set. Work for any other waits, however many handed it in.

use super::Summary;
use crate::grade::note::Note;
use crate::kit::KITS;
use crate::kit::assignment::Kit;

pub enum ClassGame {
    Known(&'static Kit),
    /// The teacher has not said, and these were handed in.
    Unclear(Vec<&'static Kit>),
}

impl ClassGame {
    /// `possible` are the games that the teacher's options and gradebook leave open.
    pub fn choose(possible: &[&'static Kit], summaries: &[Summary]) -> Self {
        if let [only] = possible {
            return Self::Known(only);
        }
        let mut handed_in = possible.to_vec();
        handed_in.retain(|kit| count(kit, summaries) > 0);
        // A student may propose a game of their own, whichever game was set.
        if handed_in.iter().any(|kit| !kit.steps.is_empty()) {
            handed_in.retain(|kit| !kit.steps.is_empty());
        }
        match handed_in[..] {
            [] => Self::Known(possible[0]),
            [only] => Self::Known(only),
            _ if is_mostly_the_default_game(&handed_in, summaries) => Self::Known(&KITS[0]),
            _ => Self::Unclear(handed_in),
        }
    }

    pub fn kit(&self) -> Option<&'static Kit> {
        match self {
            Self::Known(kit) => Some(kit),
            Self::Unclear(_) => None,
        }
    }

    /// Why this work cannot count as the class's game. Work with no checks waits anyway.
    pub fn note_on(&self, summary: &Summary) -> Option<Note> {
        let own = summary.solution?.kit;
        if own.steps.is_empty() {
            return None;
        }
        match self {
            Self::Known(kit) if kit.name == own.name => None,
            Self::Known(kit) => {
                Some(Note::OtherGame { own: own.title.into(), set: kit.title.into() })
            }
            Self::Unclear(kits) => {
                Some(Note::UnclearClassGame(kits.iter().map(|kit| kit.title.into()).collect()))
            }
        }
    }
}

/// It is the one that `starter` writes when it is not told a game either.
fn is_mostly_the_default_game(handed_in: &[&Kit], summaries: &[Summary]) -> bool {
    let all: usize = handed_in.iter().map(|kit| count(kit, summaries)).sum();
    handed_in[0].name == KITS[0].name && 2 * count(&KITS[0], summaries) >= all
}

fn count(kit: &Kit, summaries: &[Summary]) -> usize {
    summaries.iter().filter(|summary| summary.is_of(kit)).count()
}
