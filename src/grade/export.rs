//! Reads the file that `--gradebook` names. That comes before marking, so a wrong file costs no time.

use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow, bail};

use super::options::Options;
use super::report::overview::GRADEBOOK;
use super::sheets::gradebook::Gradebook;
use super::summary::class_game::ClassGame;
use crate::kit::KITS;
use crate::kit::assignment::Kit;

/// Each game that may have been set, with the gradebook as it is read for that game.
pub struct Export(Vec<(&'static Kit, Option<Gradebook>)>);

impl Export {
    pub fn read(options: &Options, out: &Path) -> Result<Self> {
        let games = games_named(options);
        let Some(path) = &options.gradebook else {
            return Ok(Self(games.into_iter().map(|kit| (kit, None)).collect()));
        };
        let bytes = read_bytes(path, out)?;
        let mut readings = Vec::new();
        let mut first_error = None;
        for kit in games {
            match Gradebook::read(&bytes, options.column.as_deref(), kit.title) {
                Ok(gradebook) => readings.push((kit, Some(gradebook))),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        match first_error {
            Some(error) if readings.is_empty() => {
                bail!("The gradebook \"{}\" {error}.", path.display())
            }
            _ => Ok(Self(readings)),
        }
    }

    /// Those that the options allow, and that have a column.
    pub fn possible_games(&self) -> Vec<&'static Kit> {
        self.0.iter().map(|(kit, _)| *kit).collect()
    }

    /// While the game is unclear, so is its column.
    pub fn gradebook(&self, game: &ClassGame) -> Option<&Gradebook> {
        let wanted = game.kit()?;
        let (_, gradebook) = self.0.iter().find(|(kit, _)| kit.name == wanted.name)?;
        gradebook.as_ref()
    }
}

/// The one that `--game` names, or those that `--column` does, or else all of them.
fn games_named(options: &Options) -> Vec<&'static Kit> {
    if let Some(kit) = options.named_game() {
        return vec![kit];
    }
    let heading = letters(options.column.as_deref().unwrap_or_default());
    let named: Vec<&Kit> =
        KITS.iter().filter(|kit| heading.contains(&letters(kit.title))).collect();
    if named.is_empty() { KITS.iter().collect() } else { named }
}

fn letters(text: &str) -> String {
    text.to_lowercase().replace(|letter: char| !letter.is_alphabetic(), "")
}

fn read_bytes(path: &Path, out: &Path) -> Result<Vec<u8>> {
    let own_file = out.join(GRADEBOOK).canonicalize().ok();
    if own_file.is_some() && own_file == path.canonicalize().ok() {
        bail!("{GRADEBOOK} is written over by each run: name the export itself.");
    }
    fs::read(path).map_err(|error| {
        let path = path.display();
        anyhow!("The gradebook \"{path}\" cannot be read ({error}): name it with --gradebook.")
    })
}
