//! Does one job for each submission, on all cores, and shows how far it has got.

use std::io::{IsTerminal, Write, stderr};
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;

const BAR: &str = "{msg} [{bar:30}] {pos} of {len}, {elapsed}";

/// The results are in the order of the items. It stops at the first error.
pub fn in_parallel<T: Sync, R: Send>(
    doing: &'static str,
    items: &[T],
    job: impl Fn(&T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let bar = ProgressBar::new(items.len() as u64)
        .with_style(ProgressStyle::with_template(BAR)?.progress_chars("#-"))
        .with_message(doing)
        .with_finish(ProgressFinish::AndClear);
    let done = AtomicUsize::new(0);
    let do_one = |item| {
        let result = job(item)?;
        bar.inc(1);
        log_each_tenth(doing, done.fetch_add(1, Ordering::Relaxed) + 1, items.len());
        Ok(result)
    };
    // One at a time, since one submission can take ten times as long as the next.
    items.par_iter().with_max_len(1).map(do_one).collect()
}

/// A log cannot show a bar.
fn log_each_tenth(doing: &str, done: usize, all: usize) {
    let is_new_tenth = 10 * done / all > 10 * (done - 1) / all;
    if is_new_tenth && !stderr().is_terminal() {
        let _ = writeln!(stderr(), "{doing}: {done} of {all}");
    }
}
