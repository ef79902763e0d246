//! Works out whose each entry of a download is.

use std::io;
use std::path::Path;

use super::by_hand::names_nobody;
pub use super::division::Roster;
use super::download::{self, TopLevelEntry};
use super::entry::{Content, Entry, stem};
use super::layout::{self, LayoutError};
use super::sections;
use super::submission::{Layout, Submission};
use crate::grade::build::temporary;

/// `told` is the layout that the teacher named. The error is a sentence.
pub fn read(input: &Path, told: Option<Layout>) -> Result<Roster, String> {
    let name = input.display();
    let all = match download::list(input).map_err(|fault| fault.obstacle()) {
        Err(Ok(obstacle)) => return Err(format!("\"{name}\" {obstacle:#}.")),
        Err(Err(error)) => Err(LayoutError::Machine(error)),
        Ok(all) => divide(input, all, told),
    };
    let roster = match all {
        Ok(roster) => roster,
        Err(LayoutError::Machine(error)) => {
            return Err(format!("\"{name}\" {}.", LayoutError::Machine(temporary::explain(error))));
        }
        Err(stop) => return Err(format!("\"{name}\" {stop}.")),
    };
    if roster.submissions.is_empty() {
        return Err(format!("\"{name}\" holds no submissions."));
    }
    if let Some(told) = told.filter(|told| !roster.layouts().contains(told)) {
        return Err(format!("\"{name}\" is not {told}: no name in it fits that layout."));
    }
    Ok(roster)
}

/// Everything in `input` as one student's work, whatever it looks like.
pub fn read_one(input: &Path) -> io::Result<Submission> {
    let unread = |why| vec![Entry::new(Vec::new(), Content::Unread(why))];
    let listed = download::list(input).or_else(|fault| fault.obstacle().map(unread));
    let entries = listed.map_err(temporary::explain)?;
    Ok(Submission { entries, ..Submission::default() })
}

fn divide(input: &Path, all: Vec<Entry>, told: Option<Layout>) -> Result<Roster, LayoutError> {
    let mut roster = Roster::default();
    let (entries, wrappers) = roster.unwrap(all, told)?;
    let tops = TopLevelEntry::all(&entries);
    match layout::of(&tops, told)? {
        Layout::One if !entries.is_empty() => {
            let name = name_of_one(input, &wrappers)?;
            let key = format!("{}:{name}", Layout::ByHand.name());
            roster.submissions.push(Submission { name, key, entries, ..Submission::default() });
        }
        layout => roster.add(layout, &tops, &wrappers)?,
    }
    if told != Some(Layout::ByHand) {
        sections::open(&mut roster, told)?;
    }
    roster.doubt_repeats();
    Ok(roster)
}

/// An archive's own name says more than that of the folder in it.
fn name_of_one(input: &Path, wrappers: &[String]) -> io::Result<String> {
    let whole = input.canonicalize()?;
    let own = whole.file_name().unwrap_or_default().to_string_lossy();
    let says_whose = |top: &&String| {
        (input.is_dir() || stem(top) != *top) && !names_nobody(top) && stem(top) != stem(&own)
    };
    Ok(wrappers.iter().find(says_whose).map_or(stem(&own), |top| stem(top)).to_owned())
}
