//! The kit that the teacher handed out, which `--kit` names. It sets the game and the points.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::source::fingerprint::fingerprint;
use super::source::reference::{REFERENCES, Reference};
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
    let reference = game_of(&read_text(folder, "Cargo.toml")?)?;
    let handout = read_text(folder, HANDOUT)?;
    let game = reference.kit;
    let steps = match points::read_exactly(&handout, game.steps.len()) {
        Ok(steps) => steps,
        Err(unreadable) => bail!("{unreadable}"),
    };
    let mut sources = Vec::new();
    for file in &reference.files {
        sources.push(read_text(folder, file.path).unwrap_or_default());
    }
    let in_sources =
        steps_done_if_untouched(reference, fingerprint(sources.iter().map(|it| &**it)));
    let steps_done = points::steps_done(&steps).max(in_sources);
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
fn game_of(manifest: &str) -> Result<&'static Reference> {
    let manifest = manifest.replace(' ', "");
    for reference in REFERENCES.iter() {
        let line = format!("name=\"{}\"", reference.kit.name);
        if manifest.lines().any(|own| own == line) {
            return Ok(reference);
        }
    }
    bail!("its Cargo.toml names none of the games. Name the folder that `starter` wrote")
}

/// N, if the files with this fingerprint are just as `starter --steps-done N` writes them, or else 0.
/// Kits that were cut before their headings said so can be told in no other way.
pub fn steps_done_if_untouched(reference: &Reference, print: u64) -> usize {
    let kit = reference.kit;
    for steps_done in 1..kit.steps.len() {
        let files: Vec<String> =
            kit.handed_in.iter().map(|(_, source)| cut(kit, source, steps_done)).collect();
        if fingerprint(files.iter().map(String::as_str)) == print {
            return steps_done;
        }
    }
    0
}
