//! Looks through wrappers: a folder or archive with nothing beside it, as unpacking often leaves.

use std::io;

use super::error::LayoutError;
use super::left_out::{LeftOut, Reason};
use super::recognise;
use crate::grade::intake::files::archive;
use crate::grade::intake::files::entry::Entry;
use crate::grade::intake::files::limits::{Limits, MOST_NESTING};
use crate::grade::intake::files::obstacle::ReadError;
use crate::grade::intake::files::top_level::TopLevelEntry;
use crate::grade::intake::layout::Layout;

pub struct Unwrapped {
    /// Their paths run from the innermost wrapper.
    pub entries: Vec<Entry>,
    /// Their names, from the outside in.
    pub wrappers: Vec<String>,
    /// What lay beside the wrappers and the entries.
    pub litter: Vec<LeftOut>,
}

pub fn remove(mut entries: Vec<Entry>, told: Option<Layout>) -> Result<Unwrapped, LayoutError> {
    let mut wrappers = Vec::new();
    let mut litter = Vec::new();
    let mut limits = Limits::default();
    let mut archives_opened = 0;
    loop {
        for entry in entries.extract_if(.., |entry| entry.path.len() == 1 && entry.is_litter()) {
            litter.push(LeftOut::new(&wrappers, entry.name(), Reason::Litter));
        }
        let [only] = TopLevelEntry::all(&entries)[..] else { break };
        // A name that a service gave says whose the work is.
        if recognise::layout(&[only], told)?.is_service() {
            break;
        }
        let inner = match only.file() {
            None if only.name != "src" => inside_folder(only),
            Some(file) if file.is_archive() && archives_opened < MOST_NESTING => {
                archives_opened += 1;
                inside_archive(file, &mut limits)?
            }
            _ => break,
        };
        if !inner.iter().any(Entry::is_file) {
            break;
        }
        wrappers.push(only.name.to_owned());
        entries = inner;
    }
    Ok(Unwrapped { entries, wrappers, litter })
}

fn inside_folder(folder: TopLevelEntry) -> Vec<Entry> {
    let inner = folder.entries.iter().filter(|entry| entry.path.len() > 1);
    inner.map(|entry| Entry { path: entry.path[1..].into(), ..entry.clone() }).collect()
}

/// One that cannot be read stays shut. It is then a submission, whose findings say why.
fn inside_archive(file: &Entry, limits: &mut Limits) -> io::Result<Vec<Entry>> {
    match archive::list(file, limits) {
        Ok(entries) => Ok(entries),
        Err(ReadError::Work(_)) => Ok(Vec::new()),
        Err(ReadError::Machine(error)) => Err(error),
    }
}
