//! The marks folder, and the reasons not to write into it.

use std::fs;
use std::path::{self, Path};

use anyhow::{Context, Result, bail};

use super::draft::remove_old_drafts;
use super::intake::Submission;
use super::saved_run::{SAVED_RUN, SavedRun};
use super::work::some_of;
use super::{cache, teacher_files};
use crate::kit::folder::is_new_or_empty;

/// What to do with a folder that holds marks already.
#[derive(Clone, Copy, PartialEq)]
pub enum Update {
    No,
    Yes,
    /// Also if some of its submissions are not in the download.
    DroppingMissing,
}

pub struct MarksFolder<'a> {
    pub path: &'a Path,
    /// Empty in a new folder.
    pub last_run: SavedRun,
    update: Update,
    is_new: bool,
}

impl<'a> MarksFolder<'a> {
    pub fn open(path: &'a Path, download: &Path, update: Update) -> Result<Self> {
        let name = path.display();
        if is_inside(path, download) {
            bail!(
                "\"{name}\" is among the submissions, which are never changed: name another --out."
            );
        }
        let is_empty = remove_old_drafts(path)
            .and_then(|()| is_new_or_empty(path))
            .with_context(|| format!("The marks cannot be written to \"{name}\""))?;
        let last_run = if is_empty { SavedRun::default() } else { last_run(path, update)? };
        Ok(Self { path, last_run, update, is_new: !path.exists() })
    }

    /// A latecomer's file alone would take the rest of the class out of the report.
    pub fn refuse_a_partial_download(&self, submissions: &[Submission]) -> Result<()> {
        let mut missing = Vec::new();
        for page in &self.last_run.pages {
            let was_in_last_run = self.path.join(cache::path(&page.slug)).exists();
            if was_in_last_run && submissions.iter().all(|one| one.key != page.key) {
                missing.push(page.first_name.replace(char::is_control, " "));
            }
        }
        if missing.is_empty() || self.update == Update::DroppingMissing {
            return Ok(());
        }
        bail!(
            "This download lacks {} of the submissions that were marked before: {}. Nothing was \
             changed. Download the whole class again, or put late work beside the rest. If they \
             have left the class, add --drop-missing.",
            missing.len(),
            some_of(&missing, ", ")
        )
    }

    /// How the message begins when the machine fails.
    pub fn stopped(&self) -> String {
        format!("Marking into \"{}\" stopped", self.path.display())
    }
}

impl Drop for MarksFolder<'_> {
    /// A first run that fails leaves nothing. Only an empty folder can be removed in this way.
    fn drop(&mut self) {
        if self.is_new {
            let _ = fs::remove_dir(self.path);
        }
    }
}

/// `path` need not exist yet.
fn is_inside(path: &Path, folder: &Path) -> bool {
    let (Ok(path), Ok(folder)) = (path::absolute(path), folder.canonicalize()) else {
        return false;
    };
    let nearest = path.ancestors().find_map(|ancestor| ancestor.canonicalize().ok());
    nearest.is_some_and(|nearest| nearest.starts_with(folder))
}

fn last_run(path: &Path, update: Update) -> Result<SavedRun> {
    let name = path.display();
    let Some(mut run) = SavedRun::read(path) else {
        if update != Update::No && path.join("marks.csv").exists() {
            bail!(
                "\"{name}\" is from an earlier release, or has lost its {SAVED_RUN}, so it cannot be \
                 updated and was left as it is: mark into a new folder, copy your own marks into \
                 its teacher.csv, and update that one."
            );
        }
        bail!("\"{name}\" is not empty, and may hold your own marks: name a new or empty folder.");
    };
    if update == Update::No {
        bail!(
            "\"{name}\" is not empty: add --update to bring its marks up to date, \
             or name a new or empty folder."
        );
    }
    let is_version_2 = run.checksums.is_empty();
    if is_version_2 {
        run.history.given_to_submissions = teacher_files::finals_of_version_2(path);
    }
    Ok(run)
}
