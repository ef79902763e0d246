//! Marks every submission of a download, on all cores, and writes the report.

use std::io::{self, IsTerminal, Write, stderr};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::{fs, thread};

use pairs_and_pegs::threads::share_out;

use super::compare::compare;
use super::compile::toolchain::Toolchain;
use super::intake::{Layout, Submission, roster};
use super::marker::Marker;
use super::marks::Marks;
use super::note::Note;
use super::report;
use super::row::Row;
use crate::kit::assignment::Kit;
use crate::kit::folder::is_new_or_empty;
use crate::ui::progress::with_progress;

/// Returns what to tell the teacher. The error is a sentence.
pub fn mark(
    input: &Path,
    out: &Path,
    game: Option<&'static Kit>,
    layout: Option<Layout>,
) -> Result<String, String> {
    check_out(input, out)?;
    let roster = roster::read(input, layout)?;
    let _ = writeln!(io::stdout(), "{}", roster.headline());
    for left in roster.left_out.iter().filter(|left| left.needs_look()) {
        let _ = writeln!(io::stdout(), "{left}");
    }
    let class = roster.submissions;
    let marked = || {
        fs::create_dir_all(out)?;
        let toolchain = Toolchain::prepare()?;
        let mut rows = mark_all(&Marker::new(&toolchain, game), &class, out)?;
        compare(&mut rows);
        report::write_class(out, &rows).map(|()| rows)
    };
    let stopped = |error| format!("Marking into \"{}\" stopped: {error}.", out.display());
    let rows = marked().map_err(stopped)?;
    let looks = rows.iter().filter(|row| row.needs_look()).count();
    let index = out.join("index.html");
    Ok(format!("Marked {}, with {looks} to look at. Open \"{}\".", rows.len(), index.display()))
}

fn check_out(input: &Path, out: &Path) -> Result<(), String> {
    let name = out.display();
    let cannot = |error| format!("The marks cannot be written to \"{name}\": {error}.");
    if !is_new_or_empty(out).map_err(cannot)? {
        return Err(format!(
            "\"{name}\" is not empty, and may hold your own marks: name a new or empty folder."
        ));
    }
    let whole = std::path::absolute(out).unwrap_or_default();
    let nearest: Option<PathBuf> = whole.ancestors().find_map(|path| path.canonicalize().ok());
    match (nearest, input.canonicalize()) {
        (Some(nearest), Ok(input)) if nearest.starts_with(&input) => Err(format!(
            "\"{name}\" is among the submissions, which are never changed: name another --out."
        )),
        _ => Ok(()),
    }
}

fn mark_all(marker: &Marker, class: &[Submission], out: &Path) -> io::Result<Vec<Row>> {
    let mark_one = |index: usize, submission: &Submission| -> io::Result<Row> {
        let marks = catch_unwind(AssertUnwindSafe(|| marker.mark(submission)));
        let failed = |_| Ok(Marks { notes: vec![Note::MarkerFailed], ..Marks::default() });
        let marks = marks.unwrap_or_else(failed)?;
        let row = Row::new(index, submission, &marks);
        report::write_student(out, &row, &marks).map(|()| row)
    };
    let (done, has_failed) = (AtomicUsize::new(0), AtomicBool::new(false));
    let terminal = stderr().is_terminal().then(stderr);
    let is_log = terminal.is_none();
    let take_turn = |&(index, submission): &(usize, &Submission)| {
        let row = (!has_failed.load(Relaxed)).then(|| mark_one(index, submission))?;
        has_failed.fetch_or(row.is_err(), Relaxed);
        let (done, all) = (done.fetch_add(1, Relaxed) + 1, class.len());
        // A log has a line for each tenth.
        if is_log && row.is_ok() && 10 * done / all > 10 * (done - 1) / all {
            let _ = writeln!(stderr(), "{}", bar(done, all));
        }
        Some(row)
    };
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let work = || share_out(threads, &Vec::from_iter(class.iter().enumerate()), take_turn);
    let rows = with_progress(terminal, || bar(done.load(Relaxed), class.len()), work);
    rows.into_iter().flatten().collect()
}

fn bar(done: usize, all: usize) -> String {
    format!("Marking [{:-<30}] {done} of {all}", "#".repeat(30 * done / all))
}
