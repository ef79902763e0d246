//! What the teacher asked for. An update remembers whatever it is not told again.
//!
//! The flags are declared in `src/cli/grade.rs`. docs/architecture.md lists the steps for adding one.

pub mod handed_out;

use std::path::PathBuf;

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};

use self::handed_out::HandedOut;
use super::intake::Layout;
use super::scheme::Scheme;
use crate::kit::KITS;
use crate::kit::assignment::Kit;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Options {
    /// `--kit`. It sets the next three.
    pub kit_folder: Option<PathBuf>,
    pub game: Option<String>,
    pub steps_done: Option<usize>,
    pub points: Option<Vec<f64>>,
    pub layout: Option<String>,
    pub whole_steps: Option<bool>,
    pub style: Option<u32>,
    pub no_play: Option<bool>,
    pub gradebook: Option<PathBuf>,
    pub column: Option<String>,
}

impl Options {
    /// What was asked for, with the last run's options for the rest, and with what the kit sets.
    pub fn completed(&self, earlier: &Self) -> Result<Self> {
        let mut options = self.clone().or(earlier.clone());
        let Some(folder) = &options.kit_folder else { return Ok(options) };
        // The kit is read again while it is there, since its points may have been edited.
        let kit = match earlier.remembered_kit() {
            Some(kit) if self.kit_folder.is_none() && !folder.exists() => kit,
            _ => HandedOut::read(folder)?,
        };
        let name = folder.display();
        if self.game.as_ref().is_some_and(|game| game != kit.game.name) {
            bail!(
                "The kit \"{name}\" is {}: leave out --game, or name another kit.",
                kit.game.title
            );
        }
        if self.steps_done.is_some_and(|steps| steps != kit.steps_done) {
            bail!(
                "The kit \"{name}\" came with {} of its steps done: leave out --steps-done, \
                 or name another kit.",
                kit.steps_done
            );
        }
        options.game = Some(kit.game.name.into());
        options.steps_done = Some(kit.steps_done);
        options.points = Some(kit.points);
        Ok(options)
    }

    fn or(self, earlier: Self) -> Self {
        Self {
            kit_folder: self.kit_folder.or(earlier.kit_folder),
            game: self.game.or(earlier.game),
            steps_done: self.steps_done.or(earlier.steps_done),
            points: self.points.or(earlier.points),
            layout: self.layout.or(earlier.layout),
            whole_steps: self.whole_steps.or(earlier.whole_steps),
            style: self.style.or(earlier.style),
            no_play: self.no_play.or(earlier.no_play),
            gradebook: self.gradebook.or(earlier.gradebook),
            column: self.column.or(earlier.column),
        }
    }

    fn remembered_kit(&self) -> Option<HandedOut> {
        let (game, points, steps_done) =
            (self.named_game()?, self.points.clone()?, self.steps_done?);
        Some(HandedOut { game, points, steps_done })
    }

    /// By `--game` or by `--kit`.
    pub fn named_game(&self) -> Option<&'static Kit> {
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
            points: self.points.clone(),
        }
    }

    /// Those that an autograder passes on. It has no kit's folder, so it is told the points.
    pub fn flags(&self) -> String {
        let scheme = self.scheme();
        let mut flags = Vec::new();
        if let Some(kit) = self.named_game() {
            flags.push(format!("--game {}", kit.name));
        }
        if scheme.whole_steps {
            flags.push("--whole-steps".into());
        }
        if scheme.steps_done > 0 {
            flags.push(format!("--steps-done {}", scheme.steps_done));
        }
        for points in scheme.points.unwrap_or_default() {
            flags.push(format!("--points {points}"));
        }
        flags.join(" ")
    }

    pub fn has_play(&self) -> bool {
        self.no_play != Some(true)
    }
}
