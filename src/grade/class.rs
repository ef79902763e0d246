//! Marks what is new in a download, on all cores, and writes the whole report.

use std::io::{self, IsTerminal, Write, stderr, stdout};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::{fs, thread};

use pairs_and_pegs::threads::share_out;

use super::build::game::Games;
use super::build::temporary;
use super::build::toolchain::Toolchain;
use super::cache::{CacheEntry, marks_path};
use super::compare::compare;
use super::folder::{Draft, SavedRun};
use super::intake::Submission;
use super::intake::roster::{self, Roster};
use super::marker::Marker;
use super::marks::Marks;
use super::note::Note;
use super::options::Options;
use super::page_name::{self, PageName};
use super::report::{self, overview::Overview, upload::GRADEBOOK};
use super::sheets::grade::Grade;
use super::sheets::gradebook::Gradebook;
use super::sheets::teacher::sheet::FILE_NAME;
use super::sheets::{self, Sources};
use super::summary::{Summary, usual_game};
use super::teacher_files::{self, Saved, SheetFile};
use super::work::some_of;
use crate::ui::progress::with_progress;

/// What to do with a folder that holds marks already.
#[derive(Clone, Copy, PartialEq)]
pub enum Update {
    No,
    Yes,
    /// Also if some of its submissions are not in the download.
    DroppingMissing,
}

/// Returns what to tell the teacher. The error is a sentence.
pub fn mark(input: &Path, out: &Path, options: Options, update: Update) -> Result<String, String> {
    let mut last_run = SavedRun::read(input, out, update != Update::No)?;
    if last_run.checksums.is_empty() {
        last_run.history.given_to_submissions = teacher_files::finals_of_version_2(out);
    }
    let options = options.or(last_run.options.clone());
    let export = options.gradebook.as_ref().and_then(|path| path.canonicalize().ok());
    if export.is_some() && export == out.join(GRADEBOOK).canonicalize().ok() {
        return Err(format!("{GRADEBOOK} is written over by each run: name the export itself."));
    }
    let roster = roster::read(input, options.layout())?;
    let _ = writeln!(stdout(), "{}", roster.headline());
    if update == Update::Yes {
        refuse_a_partial_download(&roster, &last_run.pages, out)?;
    }
    let is_new = !out.exists();
    let said = write(&roster, out, &options, &last_run);
    if said.is_err() && is_new {
        let _ = fs::remove_dir(out);
    }
    said
}

/// A latecomer's file alone would take the rest of the class out of the report.
fn refuse_a_partial_download(
    roster: &Roster,
    pages: &[PageName],
    out: &Path,
) -> Result<(), String> {
    let mut missing = Vec::new();
    for page in pages {
        let was_in_last_run = out.join(marks_path(&page.slug)).exists();
        if was_in_last_run && roster.submissions.iter().all(|one| one.key != page.key) {
            missing.push(page.first_name.replace(char::is_control, " "));
        }
    }
    if missing.is_empty() {
        return Ok(());
    }
    Err(format!(
        "This download lacks {} of the submissions that were marked before: {}. Nothing was \
         changed. Download the whole class again, or put late work beside the rest. If they have \
         left the class, add --drop-missing.",
        missing.len(),
        some_of(&missing, ", ")
    ))
}

fn write(
    roster: &Roster,
    out: &Path,
    options: &Options,
    last_run: &SavedRun,
) -> Result<String, String> {
    let stopped = |error| format!("Marking into \"{}\" stopped: {error}.", out.display());
    let draft = Draft::new(out).map_err(stopped)?;
    let pages = page_name::with_new(&last_run.pages, &roster.submissions);
    let read = |one: &Submission| CacheEntry::of(one, page_name::slug_of(&pages, one), options);
    let records = each("Reading", &roster.submissions, read).map_err(stopped)?;
    let game = usual_game(records.iter().filter_map(|record| record.solution));
    let title = options.kit().or(game.map(|game| game.kit)).map_or("Assignment", |kit| kit.title);
    let gradebook = read_gradebook(options, title)?;

    let class: Vec<_> = roster.submissions.iter().zip(&records).collect();
    let (mut summaries, newly_marked) = summaries(&class, &draft, options).map_err(stopped)?;
    compare(&mut summaries);

    // It is read after the slow part, so that what was typed meanwhile counts.
    let sheet_file = SheetFile::read(out, last_run)?;
    let sources = Sources {
        summaries: &summaries,
        sheet: &sheet_file.sheet,
        gradebook: gradebook.as_ref(),
        scheme: options.scheme(),
        pages: &pages,
        history: &last_run.history,
        last_scheme: if last_run.pages.is_empty() { options } else { &last_run.options }.scheme(),
    };
    let graded = sheets::grade(&sources).map_err(|error| {
        format!("\"{}\" {error}. Nothing was changed.", out.join(FILE_NAME).display())
    })?;

    write_pages(&draft, &graded.grades, &records).map_err(stopped)?;
    let edited_files = teacher_files::keep_edited(out, last_run).map_err(stopped)?;
    let gradebook = gradebook.as_ref();
    let overview =
        Overview { roster, graded: &graded, gradebook, title, newly_marked, edited_files };
    report::write_class(&draft, &overview).map_err(stopped)?;
    let saved = sheet_file.save(&graded.sheet, &draft).map_err(stopped)?;
    let further_pages = graded.grades.iter().filter(|grade| !grade.is_submissions_own());
    let run = SavedRun {
        options: options.clone(),
        pages,
        history: graded.history.clone(),
        checksums: teacher_files::checksums(&draft),
        sheet_saved_at: sheet_file.saved_at,
        further_pages: further_pages.map(|grade| grade.page.clone()).collect(),
    };
    draft.finish(&run, &report::outdated(last_run, &summaries)).map_err(stopped)?;
    Ok(overview.said(what_became_of_the_sheet(saved), &out.join("index.html")))
}

fn read_gradebook(options: &Options, title: &str) -> Result<Option<Gradebook>, String> {
    let Some(path) = &options.gradebook else { return Ok(None) };
    let start = format!("The gradebook \"{}\"", path.display());
    let bytes = fs::read(path)
        .map_err(|error| format!("{start} cannot be read ({error}): name it with --gradebook."))?;
    let gradebook = Gradebook::read(&bytes, options.column.as_deref(), title);
    gradebook.map(Some).map_err(|error| format!("{start} {error}."))
}

fn write_pages(draft: &Draft, grades: &[Grade], records: &[CacheEntry]) -> io::Result<()> {
    // A submission's game is kept in its page, so all of its pages are written from one reading.
    let by_submission: Vec<&[Grade]> =
        grades.chunk_by(|one, next| one.submission == next.submission).collect();
    each("Writing", &by_submission, |grades| {
        let (mut marks, mut game) = (Marks::default(), String::new());
        if let Some(submission) = grades[0].submission {
            let record = &records[submission];
            (marks, game) = record.kept(draft).ok_or_else(changed_meanwhile)?;
            report::write_work(draft, &record.slug, &marks)?;
        }
        grades.iter().try_for_each(|grade| report::write_page(draft, grade, &marks, &game))
    })?;
    Ok(())
}

fn what_became_of_the_sheet(saved: Saved) -> Option<String> {
    match saved {
        Saved::AsItWas => None,
        Saved::AddedTo => {
            Some(format!("{FILE_NAME} was added to. If it is open, close it and open it again."))
        }
        Saved::Refused(error) => Some(format!(
            "{FILE_NAME} was read, but could not be added to ({error}): close it, and update."
        )),
    }
}

/// Also returns how many had to be marked. If none had, the compiler is not even looked for.
fn summaries(
    class: &[(&Submission, &CacheEntry)],
    draft: &Draft,
    options: &Options,
) -> io::Result<(Vec<Summary>, usize)> {
    let row = |(submission, record): &(&Submission, &CacheEntry)| {
        let row = |(marks, _)| Summary::new(submission, &marks, options.scheme());
        let (page, version) = (record.slug.clone(), record.version.clone());
        Ok(record.kept(draft).map(row).map(|row| Summary { page, version, ..row }))
    };
    let mut rows = each("Reading", class, row)?;
    let is_due =
        |row: &Option<Summary>| row.as_ref().is_none_or(Summary::may_be_the_machines_fault);
    let new: Vec<usize> = (0..rows.len()).filter(|&index| is_due(&rows[index])).collect();
    if !new.is_empty() {
        let toolchain = Toolchain::prepare()?;
        let marker = Marker::new(&toolchain, options.kit());
        let games = Games::new(&toolchain);
        let mark = |&index: &usize| {
            let (submission, record) = class[index];
            let marked = || -> io::Result<(Marks, String)> {
                let marks = marker.mark(submission)?;
                let mut html = String::new();
                if let Some(work) = marks.work.as_ref().filter(|_| options.has_play()) {
                    let game = games.of(work, &marks).map_err(temporary::explain)?;
                    html = super::report::player::html(work, &game);
                }
                Ok((marks, html))
            };
            let failed = Marks { notes: vec![Note::MarkerFailed], ..Marks::default() };
            let marked = catch_unwind(AssertUnwindSafe(marked));
            let (marks, game) = marked.unwrap_or(Ok((failed, String::new())))?;
            record.keep(draft, &marks, &game)?;
            row(&class[index])
        };
        for (&index, row) in new.iter().zip(each(MARKING, &new, mark)?) {
            rows[index] = row;
        }
    }
    Ok((rows.into_iter().collect::<Option<_>>().ok_or_else(changed_meanwhile)?, new.len()))
}

fn changed_meanwhile() -> io::Error {
    io::Error::other("something else changed the folder meanwhile")
}

/// The slow part, of which a log has a line for each tenth.
const MARKING: &str = "Marking";

/// Stops at the first error.
fn each<T: Sync, R: Send>(
    doing: &str,
    items: &[T],
    work: impl Fn(&T) -> io::Result<R> + Sync,
) -> io::Result<Vec<R>> {
    let (done, has_failed, all) = (AtomicUsize::new(0), AtomicBool::new(false), items.len());
    let bar = |done| format!("{doing} [{:-<30}] {done} of {all}", "#".repeat(30 * done / all));
    let terminal = stderr().is_terminal().then(stderr);
    let is_log = terminal.is_none() && doing == MARKING;
    let take_turn = |item: &T| {
        let result = (!has_failed.load(Relaxed)).then(|| work(item))?;
        has_failed.fetch_or(result.is_err(), Relaxed);
        let done = done.fetch_add(1, Relaxed) + 1;
        if is_log && result.is_ok() && 10 * done / all > 10 * (done - 1) / all {
            let _ = writeln!(stderr(), "{}", bar(done));
        }
        Some(result)
    };
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let work = || share_out(threads, items, take_turn);
    with_progress(terminal, || bar(done.load(Relaxed)), work).into_iter().flatten().collect()
}
