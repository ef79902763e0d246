//! What the compiler or a tool said, each with a link to its line.

use super::listing::{self, Link};
use crate::grade::work::{Remark, Work};

const MOST_ERRORS: usize = 12;
/// A longer line is not quoted.
const LONGEST_QUOTE: usize = 300;

pub struct RemarkList<'a> {
    pub shown: Vec<RemarkView<'a>>,
    /// How many are left out.
    pub more: usize,
    /// A sentence that says where to see those.
    pub advice: &'static str,
}

pub struct RemarkView<'a> {
    pub link: Option<Link>,
    pub sentence: &'a str,
    /// Empty if there is none to show.
    pub code: &'a str,
}

impl<'a> RemarkList<'a> {
    pub fn new(mut all: Vec<RemarkView<'a>>, most: usize, advice: &'static str) -> Self {
        let more = all.len().saturating_sub(most);
        all.truncate(most);
        Self { shown: all, more, advice }
    }

    pub fn count(&self) -> usize {
        self.shown.len() + self.more
    }
}

pub fn errors<'a>(work: &'a Work, errors: impl IntoIterator<Item = &'a Remark>) -> RemarkList<'a> {
    let all = errors.into_iter().map(|error| quoted(work, error)).collect();
    RemarkList::new(all, MOST_ERRORS, "`cargo build` shows them all.")
}

pub fn plain<'a>(work: &'a Work, remark: &'a Remark) -> RemarkView<'a> {
    let link = remark.place.map(|place| listing::link(work, place));
    RemarkView { link, sentence: &remark.text, code: "" }
}

/// With the line that it is about.
pub fn quoted<'a>(work: &'a Work, remark: &'a Remark) -> RemarkView<'a> {
    let line = line_of(work, remark).filter(|line| line.len() < LONGEST_QUOTE);
    RemarkView { code: line.unwrap_or_default(), ..plain(work, remark) }
}

fn line_of<'a>(work: &'a Work, remark: &Remark) -> Option<&'a str> {
    let (file, line) = remark.place?;
    let (_, text) = work.sources().nth(file)?;
    Some(text?.lines().nth(line.checked_sub(1)?)?.trim())
}
