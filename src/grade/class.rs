//! Marks what is new in a download, on all cores, and writes the whole report.

use std::io::{self, IsTerminal, Write, stderr, stdout};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::{fs, thread};

use pairs_and_pegs::threads::share_out;

use super::compare::compare;
use super::compile::toolchain::Toolchain;
use super::folder::{Draft, Memory};
use super::intake::Submission;
use super::intake::roster::{self, Roster};
use super::marker::Marker;
use super::marks::Marks;
use super::note::Note;
use super::options::Options;
use super::play::Games;
use super::record::Record;
use super::report::{self, summary::Summary, upload::GRADEBOOK};
use super::row::{Row, usual_game};
use super::sheets::gradebook::Gradebook;
use super::sheets::teacher::Sheet;
use crate::ui::progress::with_progress;

/// Returns what to tell the teacher. The error is a sentence.
pub fn mark(input: &Path, out: &Path, options: Options, is_update: bool) -> Result<String, String> {
    let mut memory = Memory::read(input, out, is_update)?;
    let earlier = memory.options.scheme();
    memory.options = options.or(memory.options);
    let export = memory.options.gradebook.as_ref().and_then(|path| path.canonicalize().ok());
    if export.is_some() && export == out.join(GRADEBOOK).canonicalize().ok() {
        return Err(format!("{GRADEBOOK} is written over by each run: name the export itself."));
    }
    let roster = roster::read(input, memory.options.layout())?;
    let _ = writeln!(stdout(), "{}", roster.headline());
    // A sheet that cannot be read stops the run before it has taken any time.
    Sheet::read(out)?;
    let (is_new, is_same_scheme) = (!out.exists(), earlier == memory.options.scheme());
    let said = write(&roster, out, memory, is_same_scheme);
    if said.is_err() && is_new {
        let _ = fs::remove_dir(out);
    }
    said
}

fn write(
    roster: &Roster,
    out: &Path,
    mut memory: Memory,
    is_same_scheme: bool,
) -> Result<String, String> {
    let stopped = |error| format!("Marking into \"{}\" stopped: {error}.", out.display());
    let (draft, options) = (Draft::new(out).map_err(stopped)?, memory.options.clone());
    let seated = |one| (one, memory.slug(one));
    let class: Vec<(&Submission, String)> = roster.submissions.iter().map(seated).collect();
    let read = |(one, slug): &(&Submission, String)| Record::of(one, slug, &options);
    let records = each("Reading", &class, read).map_err(stopped)?;
    let game = usual_game(records.iter().filter_map(|record| record.solution));
    let title = options.kit().or(game.map(|game| game.kit)).map_or("Assignment", |kit| kit.title);
    let export = |path| Gradebook::read(path, options.column.as_deref(), title);
    let gradebook = options.gradebook.as_deref().map(export).transpose()?;

    let class: Vec<_> = roster.submissions.iter().zip(&records).collect();
    let (mut rows, new) = rows(&class, &draft, &options).map_err(stopped)?;
    compare(&mut rows);
    let mut sheet = Sheet::read(out)?;
    sheet.judge(&mut rows, &memory.seats, is_same_scheme);
    let mut summary = Summary::new(roster, title, new, &sheet);
    let finish = || {
        let write = |(row, record): &(&Row, &Record)| {
            let (marks, game) = record.kept(&draft).ok_or_else(changed_meanwhile)?;
            report::write_student(&draft, row, &marks, &game)
        };
        each("Writing", &Vec::from_iter(rows.iter().zip(&records)), write)?;
        if let Some(gradebook) = gradebook {
            report::upload::write(&draft, gradebook, &mut rows, &mut summary)?;
        }
        report::write_class(&draft, &rows, &summary)?;
        summary.facts.extend(sheet.save(&draft)?);
        draft.finish(&memory, &report::outdated(&memory.seats, &rows))
    };
    finish().map_err(stopped)?;
    Ok(summary.said(&rows, &out.join("index.html")))
}

/// Also returns how many had to be marked. If none had, the compiler is not even looked for.
fn rows(
    class: &[(&Submission, &Record)],
    draft: &Draft,
    options: &Options,
) -> io::Result<(Vec<Row>, usize)> {
    let row = |(submission, record): &(&Submission, &Record)| {
        let row = |(marks, _)| Row::new(submission, &marks, options.scheme());
        let (slug, version) = (record.slug.clone(), record.version.clone());
        Ok(record.kept(draft).map(row).map(|row| Row { slug, version, ..row }))
    };
    let mut rows = each("Reading", class, row)?;
    let is_due = |row: &Option<Row>| row.as_ref().is_none_or(Row::may_be_the_machines_fault);
    let new: Vec<usize> = (0..rows.len()).filter(|&index| is_due(&rows[index])).collect();
    if !new.is_empty() {
        let toolchain = Toolchain::prepare()?;
        let marker = Marker::new(&toolchain, options.kit());
        let games = Games::new(&toolchain);
        let mark = |&index: &usize| {
            let (submission, record) = class[index];
            let marked = || -> io::Result<(Marks, String)> {
                let marks = marker.mark(submission)?;
                let game = options.has_play().then(|| games.of(&marks));
                Ok((marks, game.transpose()?.unwrap_or_default()))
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
