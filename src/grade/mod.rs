//! Marks a class. `mark_class` is the whole pipeline, and no stage changes what it is given.

pub mod answers;
mod build;
mod check;
mod export;
pub mod folder;
mod given;
pub mod gradescope;
pub mod intake;
mod marking;
pub mod marks;
mod not_judged;
mod note;
pub mod options;
mod own_source;
pub mod page_name;
mod progress;
mod report;
pub mod sample;
pub mod scheme;
pub mod sheets;
pub mod source;
pub mod summary;
pub mod work;

use std::io::{Write, stdout};
use std::path::Path;

use anyhow::{Context, Result};

use self::export::Export;
use self::folder::draft::Draft;
use self::folder::teacher_files::{self, SheetFiles};
use self::folder::{MarksFolder, Update};
use self::options::Options;
use self::report::overview::Overview;
use self::sheets::Sources;
use self::summary::class_game::ClassGame;
use self::summary::compare;

/// Returns what to tell the teacher.
pub fn mark_class(download: &Path, out: &Path, asked: &Options, update: Update) -> Result<String> {
    // What the teacher asked for, and what the last run left.
    let folder = MarksFolder::open(out, download, update)?;
    let (last_run, stopped) = (&folder.last_run, || folder.stopped());
    let options = asked.completed(&last_run.options)?;
    let export = Export::read(&options, out)?;

    // The download becomes a roster of submissions.
    let roster = intake::read_download(download, options.layout())?;
    let _ = writeln!(stdout(), "{}", roster.headline());
    let pages = folder.name_pages(&roster.submissions)?;

    // Each is built and checked. Its marks go into the cache, and a summary comes back.
    let draft = Draft::new(out).with_context(stopped)?;
    let marked =
        marking::mark_all(&roster.submissions, &pages, &options, &draft).with_context(stopped)?;
    let game = ClassGame::choose(&export.possible_games(), &marked.summaries);
    let summaries = compare::with_class_notes(&marked.summaries, &game);
    let groups = answers::groups::of(&summaries, &last_run.history.first_wordings);

    // With the teacher's sheets they become grades. Those are read only now, so that what was
    // typed meanwhile counts.
    let sheet_files = SheetFiles::read(out, last_run)?;
    let gradebook = export.gradebook(&game);
    let graded = sheets::give_grades(&Sources {
        summaries: &summaries,
        sheet: &sheet_files.teacher.sheet,
        groups: &groups,
        sheet_of_groups: &sheet_files.answers.sheet,
        gradebook,
        scheme: &options.scheme(),
        pages: &pages,
        history: &last_run.history,
        last_scheme: &last_run.scheme().unwrap_or(options.scheme()),
    })
    .map_err(|error| sheet_files.teacher.refusal(error))?;

    // Every file that carries a mark is written from those grades.
    let overview = Overview {
        roster: &roster,
        summaries: &summaries,
        groups: &groups,
        pairs: &answers::pairs::of(&summaries, &graded.teams),
        graded: &graded,
        gradebook,
        game: game.kit(),
        newly_marked: marked.newly_marked,
        edited_files: teacher_files::keep_edited(out, last_run).with_context(stopped)?,
    };
    report::write(&draft, &overview).with_context(stopped)?;
    let saved = sheet_files.save(&graded, &draft).with_context(stopped)?;

    // The draft takes the place of the last run's files.
    let outdated = report::outdated(last_run, &summaries);
    folder.finish(draft, options, pages, &sheet_files, &graded, &outdated).with_context(stopped)?;
    Ok(overview.said(saved, &out.join("index.html")))
}
