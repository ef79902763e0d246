//! Reads the rest of a student's `src/` and `assets/`, and their `Cargo.toml`.

use std::collections::BTreeMap;
use std::io;

use super::project::Project;
use super::selection::Selection;
use crate::grade::intake::files::entry::Entry;
use crate::grade::intake::files::gather::{Gathered, UnreadFile};
use crate::grade::intake::files::obstacle::Obstacle;
use crate::grade::source::reference::MAIN;
use crate::kit::support::marking::limits::{MOST_BYTES_IN_ALL, MOST_BYTES_OF_A_FILE, is_plain};

#[derive(Default)]
pub struct Extras {
    /// By their paths in the project.
    pub files: BTreeMap<String, Vec<u8>>,
    pub unread: Vec<UnreadFile>,
    bytes: u64,
}

struct Source<'a> {
    entry: &'a Entry,
    /// Code is kept as it was decoded, and any other file as it came.
    code: Option<&'a str>,
}

pub fn read(
    selection: &Selection,
    projects: &[Project],
    gathered: &Gathered,
) -> io::Result<Extras> {
    let mut extras = Extras::default();
    // Backwards, so that `src/` is read before pictures can use up the limit.
    for (place, source) in by_place(selection, projects, gathered).into_iter().rev() {
        if extras.has_folder(&place) {
            continue;
        }
        match source.code {
            Some(code) => extras.add(place, code.into()),
            None => extras.read(place, source.entry)?,
        }
    }
    if let Some(main) = selection.main {
        extras.add(MAIN.into(), main.text.into());
    }
    Ok(extras)
}

fn by_place<'a>(
    selection: &Selection,
    projects: &[Project],
    gathered: &'a Gathered,
) -> BTreeMap<String, Source<'a>> {
    let mut sources = Vec::new();
    for file in &gathered.texts {
        let code = if file.entry.is_code() { Some(file.text.as_str()) } else { None };
        sources.push(Source { entry: &file.entry, code });
    }
    for entry in &gathered.others {
        sources.push(Source { entry, code: None });
    }
    // A later upload takes the place of an earlier one.
    sources.sort_by_key(|source| source.entry.sent);
    let mut placed = BTreeMap::new();
    for source in sources {
        if let Some(place) = projects.iter().find_map(|project| project.place_of(source.entry))
            && is_plain(&place)
            && !selection.is_chosen_or_spare(source.entry)
        {
            placed.insert(place, source);
        }
    }
    for file in &selection.reference.files {
        placed.remove(file.path);
    }
    placed
}

impl Extras {
    /// On a disk, a file cannot have the name of a folder.
    fn has_folder(&self, place: &str) -> bool {
        let folder = format!("{place}/");
        let next = self.files.range(folder.clone()..).next();
        next.is_some_and(|(path, _)| path.starts_with(&folder))
    }

    fn read(&mut self, place: String, entry: &Entry) -> io::Result<()> {
        if self.bytes > MOST_BYTES_IN_ALL {
            let why = Obstacle::AfterBytes(MOST_BYTES_IN_ALL);
            self.unread.push(UnreadFile { entry: entry.clone(), why });
            return Ok(());
        }
        match entry.read(MOST_BYTES_OF_A_FILE) {
            Ok(bytes) => self.add(place, bytes),
            Err(error) => {
                self.unread.push(UnreadFile { entry: entry.clone(), why: error.obstacle()? });
            }
        }
        Ok(())
    }

    fn add(&mut self, place: String, bytes: Vec<u8>) {
        self.bytes += bytes.len() as u64;
        self.files.insert(place, bytes);
    }
}
