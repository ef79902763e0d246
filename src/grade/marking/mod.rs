//! Takes each submission from its files to its `Summary`, by way of the cache.

pub mod marker;

use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::Result;

use self::marker::Marker;
use super::folder::cache::{self, CacheEntry};
use super::folder::draft::Draft;
use super::intake::{self, Submission};
use super::marks::Marks;
use super::note::Note;
use super::options::Options;
use super::page_name::{self, PageName};
use super::progress::in_parallel;
use super::summary::Summary;

pub struct MarkedClass {
    /// In the order of the submissions.
    pub summaries: Vec<Summary>,
    /// How many were not in the cache.
    pub newly_marked: usize,
}

struct Marked {
    summary: Summary,
    is_new: bool,
}

/// Afterwards the draft's cache holds the full marks of each.
pub fn mark_all(
    submissions: &[Submission],
    pages: &[PageName],
    options: &Options,
    draft: &Draft,
) -> Result<MarkedClass> {
    let marker = Marker::new();
    let all = in_parallel("Marking", submissions, |submission| {
        mark_one(submission, page_name::slug_of(pages, submission), &marker, options, draft)
    })?;
    let newly_marked = all.iter().filter(|marked| marked.is_new).count();
    let summaries = all.into_iter().map(|marked| marked.summary).collect();
    Ok(MarkedClass { summaries, newly_marked })
}

fn mark_one(
    submission: &Submission,
    page: &str,
    marker: &Marker,
    options: &Options,
    draft: &Draft,
) -> Result<Marked> {
    let found = intake::find_work(submission, options.named_game())?;
    let version = cache::version(submission, found.work.as_ref())?;
    let key = cache::key(&version, &found, options.has_play())?;

    let cached = cache::load(draft, page).ok().filter(|entry| is_still_good(entry, &key));
    let is_new = cached.is_none();
    let entry = match cached {
        Some(entry) => entry,
        None => {
            // A bug that one submission brings out must not stop the rest of the class.
            let mark = AssertUnwindSafe(|| marker.mark(&found, options.has_play()));
            let (marks, game) = catch_unwind(mark).unwrap_or(Ok((marker_failed(), None)))?;
            let entry = CacheEntry { key, marks, game };
            cache::store(draft, page, &entry)?;
            entry
        }
    };
    let summary = Summary::new(submission, &found, &entry.marks, options.scheme());
    Ok(Marked { summary: Summary { page: page.into(), version, ..summary }, is_new })
}

fn is_still_good(entry: &CacheEntry, key: &str) -> bool {
    entry.key == key && !entry.marks.notes.iter().any(Note::may_be_the_machines_fault)
}

fn marker_failed() -> Marks {
    Marks { notes: vec![Note::MarkerFailed], ..Marks::default() }
}
