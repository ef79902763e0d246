//! The kit that the teacher handed out, which `--kit` names. It sets the game and the points.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::grade::source::tokens::texts;
use crate::kit::KITS;
use crate::kit::assignment::Kit;
use crate::kit::cut::cut;
use crate::kit::support::marking::points::{self, HANDOUT};

pub struct HandedOut {
    pub game: &'static Kit,
    /// What each step can earn.
    pub points: Vec<f64>,
    pub steps_done: usize,
}

impl HandedOut {
    pub fn read(folder: &Path) -> Result<Self> {
        read(folder).with_context(|| format!("The kit \"{}\" cannot be used", folder.display()))
    }
}

fn read(folder: &Path) -> Result<HandedOut> {
    let game = game_of(&read_text(folder, "Cargo.toml")?)?;
    let handout = read_text(folder, HANDOUT)?;
    let steps = match points::read_exactly(&handout, game.steps.len()) {
        Ok(steps) => steps,
        Err(unreadable) => bail!("{unreadable}"),
    };
    let mut code = String::new();
    for (path, _) in &game.handed_in {
        code += &read_text(folder, path).unwrap_or_default();
    }
    let steps_done = points::steps_done(&steps).max(steps_done_if_untouched(game, &code));
    if !steps.is_empty() && steps[steps_done..].iter().all(|step| step.worth() == 0.0) {
        bail!("no step in its {HANDOUT} has any points to earn");
    }
    Ok(HandedOut { game, points: steps.iter().map(|step| step.worth()).collect(), steps_done })
}

fn read_text(folder: &Path, name: &str) -> Result<String> {
    match fs::read(folder.join(name)) {
        Ok(bytes) => Ok(points::text_of(&bytes)),
        Err(error) => bail!("its {name} cannot be read ({error}). Name the kit's folder, unzipped"),
    }
}

/// A kit's package has the name of its game.
fn game_of(manifest: &str) -> Result<&'static Kit> {
    let manifest = manifest.replace(' ', "");
    for kit in KITS.iter() {
        let line = format!("name=\"{}\"", kit.name);
        if manifest.lines().any(|own| own == line) {
            return Ok(kit);
        }
    }
    bail!("its Cargo.toml names none of the games. Name the folder that `starter` wrote")
}

/// N, if the `code` is just as `starter --steps-done N` writes it, or else 0. Kits that were cut
/// before their headings said so can be told in no other way.
pub fn steps_done_if_untouched(kit: &Kit, code: &str) -> usize {
    let tokens = texts(code);
    for steps_done in 1..kit.steps.len() {
        let files = kit.handed_in.iter().map(|(_, source)| cut(kit, source, steps_done));
        if texts(&files.collect::<String>()) == tokens {
            return steps_done;
        }
    }
    0
}
