//! What the teacher asked for. An update remembers whatever it is not told again.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::intake::Layout;
use super::scheme::Scheme;
use crate::kit::KITS;
use crate::kit::assignment::Kit;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Options {
    pub game: Option<String>,
    pub layout: Option<String>,
    pub whole_steps: Option<bool>,
    pub steps_done: Option<usize>,
    pub style: Option<u32>,
    pub no_play: Option<bool>,
    pub gradebook: Option<PathBuf>,
    pub column: Option<String>,
}

impl Options {
    pub fn or(self, earlier: Self) -> Self {
        Self {
            game: self.game.or(earlier.game),
            layout: self.layout.or(earlier.layout),
            whole_steps: self.whole_steps.or(earlier.whole_steps),
            steps_done: self.steps_done.or(earlier.steps_done),
            style: self.style.or(earlier.style),
            no_play: self.no_play.or(earlier.no_play),
            gradebook: self.gradebook.or(earlier.gradebook),
            column: self.column.or(earlier.column),
        }
    }

    pub fn kit(&self) -> Option<&'static Kit> {
        KITS.iter().find(|kit| Some(kit.name) == self.game.as_deref())
    }

    pub fn layout(&self) -> Option<Layout> {
        Layout::ALL.into_iter().find(|layout| Some(layout.name()) == self.layout.as_deref())
    }

    pub fn scheme(&self) -> Scheme {
        Scheme {
            whole_steps: self.whole_steps.unwrap_or(false),
            steps_done: self.steps_done.unwrap_or(0),
            style: self.style.unwrap_or(0),
            points: None,
        }
    }

    /// Those that an autograder passes on.
    pub fn flags(&self) -> String {
        let scheme = self.scheme();
        let mut flags = Vec::new();
        if let Some(kit) = self.kit() {
            flags.push(format!("--game {}", kit.name));
        }
        if scheme.whole_steps {
            flags.push("--whole-steps".into());
        }
        if scheme.steps_done > 0 {
            flags.push(format!("--steps-done {}", scheme.steps_done));
        }
        flags.join(" ")
    }

    pub fn has_play(&self) -> bool {
        self.no_play != Some(true)
    }
}
