//! The marks folder, and the reasons not to write into it.

pub mod cache;
pub mod draft;
pub mod saved_run;
pub mod teacher_files;

use std::path::{self, Path};
use std::{fs, io};

use anyhow::{Context, Result, bail};

use self::draft::{Draft, remove_old_drafts};
use self::saved_run::{SAVED_RUN, SavedRun};
use self::teacher_files::SheetFiles;
use super::intake::Submission;
use super::options::Options;
use super::page_name::{self, PageName};
use super::sheets::Graded;
use super::work::some_of;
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

    /// The names of all earlier pages, and one for each new submission.
    pub fn name_pages(&self, submissions: &[Submission]) -> Result<Vec<PageName>> {
        self.refuse_a_partial_download(submissions)?;
        Ok(page_name::with_new(&self.last_run.pages, submissions))
    }

    /// A latecomer's file alone would take the rest of the class out of the report.
    fn refuse_a_partial_download(&self, submissions: &[Submission]) -> Result<()> {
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

    /// Saves what the next run must know, and puts the draft in the place of the last run's files.
    pub fn finish(
        &self,
        draft: Draft,
        options: Options,
        pages: Vec<PageName>,
        sheet_files: &SheetFiles,
        graded: &Graded,
        outdated: &[String],
    ) -> io::Result<()> {
        let further = graded.grades.iter().filter(|grade| !grade.is_submissions_own());
        let mut checksums_before = teacher_files::checksums(self.path);
        checksums_before.retain(|name, checksum| self.last_run.has_written(name, *checksum));
        let this_run = SavedRun {
            options,
            pages,
            history: graded.history.clone(),
            checksums: teacher_files::checksums(&draft.path("")),
            checksums_before,
            sheet_saved_at: sheet_files.teacher.saved_at,
            answers_saved_at: sheet_files.answers.saved_at,
            further_pages: further.map(|grade| grade.page.clone()).collect(),
        };
        this_run.save(&draft)?;
        draft.finish(outdated)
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
