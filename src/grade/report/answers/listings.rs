//! The few pieces of students' code that the page of answers shows.

use std::collections::BTreeMap;

use anyhow::Result;

use crate::grade::folder::cache;
use crate::grade::folder::draft::Draft;
use crate::grade::source::tokens;
use crate::grade::summary::Summary;
use crate::grade::summary::own_code::Part;

/// The student's own page has the rest.
const MOST_LINES: usize = 100;
const MOST_LETTERS: usize = 200;

/// By submission, file and first byte.
#[derive(Default)]
pub struct Listings(BTreeMap<(usize, usize, usize), String>);

impl Listings {
    /// Each of the `wanted` is a submission and a part of it. One is in memory at a time.
    pub fn read(
        mut wanted: Vec<(usize, &Part)>,
        summaries: &[Summary],
        draft: &Draft,
    ) -> Result<Self> {
        wanted.sort_by_key(|(submission, _)| *submission);
        let mut listings = Self::default();
        for parts in wanted.chunk_by(|one, next| one.0 == next.0) {
            let marks = cache::load_marks(draft, &summaries[parts[0].0].page)?;
            let Some(work) = marks.work else { continue };
            for &(submission, part) in parts {
                let file = work.sources().nth(part.place.0).and_then(|(_, text)| text);
                let text = file.and_then(|file| file.get(part.span.clone())).unwrap_or_default();
                listings.0.insert(key(submission, part), shortened(text));
            }
        }
        Ok(listings)
    }

    pub fn as_written(&self, submission: usize, part: &Part) -> &str {
        self.0.get(&key(submission, part)).map_or("", String::as_str)
    }

    /// One member's comments would be taken for the whole group's.
    pub fn without_comments(&self, submission: usize, parts: &[Part]) -> String {
        let mut items = Vec::new();
        for part in parts {
            let tokens = tokens::all(self.as_written(submission, part));
            let code: String = tokens.filter(|it| !it.is_comment()).map(|it| it.text).collect();
            let lines = code.lines().map(str::trim_end).filter(|line| !line.is_empty());
            items.push(lines.collect::<Vec<_>>().join("\n"));
        }
        items.join("\n\n")
    }
}

fn key(submission: usize, part: &Part) -> (usize, usize, usize) {
    (submission, part.place.0, part.span.start)
}

fn shortened(text: &str) -> String {
    let mut lines = Vec::new();
    for line in text.trim_end().lines().take(MOST_LINES) {
        let more = if line.chars().count() > MOST_LETTERS { "…" } else { "" };
        lines.push(format!("{line:.MOST_LETTERS$}{more}"));
    }
    if text.trim_end().lines().count() > MOST_LINES {
        lines.push("… The rest is on the student's page.".into());
    }
    lines.join("\n")
}
