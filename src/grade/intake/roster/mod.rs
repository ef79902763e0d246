//! Works out whose each entry of a download is.

mod by_hand; // a folder or archive for each student
mod division; // gives each entry to its student
mod error;
mod left_out;
mod recognise; // which layout it has
mod sections; // classes inside the download
mod wrappers; // folders and archives that hold everything

use std::io;
use std::path::Path;

pub use division::Roster;
pub use error::LayoutError;
use sections::Signed;

use super::files::download;
use super::files::entry::{Content, Entry, is_archives_name, stem};
use super::files::top_level::TopLevelEntry;
use super::layout::Layout;
use super::submission::Submission;

/// `told` is the layout that the teacher named.
pub fn read(input: &Path, told: Option<Layout>) -> Result<Roster, LayoutError> {
    let roster = divide(input, told)?;
    if roster.submissions.is_empty() {
        return Err(LayoutError::Empty);
    }
    if let Some(told) = told
        && !roster.layouts().contains(&told)
    {
        return Err(LayoutError::NotAsTold(told));
    }
    Ok(roster)
}

/// An input that cannot be read is still a submission, whose findings will say why.
pub fn read_one(input: &Path) -> io::Result<Submission> {
    let entries = match download::list(input) {
        Ok(entries) => entries,
        Err(error) => vec![Entry::new(Vec::new(), Content::Unread(error.obstacle()?))],
    };
    Ok(Submission { entries, ..Submission::default() })
}

fn divide(input: &Path, told: Option<Layout>) -> Result<Roster, LayoutError> {
    let inside = wrappers::remove(download::list(input)?, told)?;
    let tops = TopLevelEntry::all(&inside.entries);
    let mut roster = Roster { submissions: Vec::new(), left_out: inside.litter.clone() };
    let layout = recognise::layout(&tops, told)?;
    if layout != Layout::One {
        roster.add(layout, &tops, &inside.wrappers)?;
    }
    let is_one = layout == Layout::One || (told.is_none() && is_project_and_its_copies(&roster)?);
    if is_one && !tops.is_empty() {
        let name = name_of_one(input, &inside.wrappers)?;
        let key = format!("{}:{name}", Layout::ByHand.name());
        let only = Submission { name, key, entries: inside.entries, ..Submission::default() };
        return Ok(Roster { submissions: vec![only], left_out: inside.litter });
    }
    if told != Some(Layout::ByHand) {
        roster = sections::open(roster, told)?;
    }
    roster.doubt_repeats();
    Ok(roster)
}

/// Whether a project lies loose, and all that is beside it has its Names line.
fn is_project_and_its_copies(roster: &Roster) -> io::Result<bool> {
    Ok(roster.has_loose_project() && sections::who_signed(roster)? == Signed::SamePeople)
}

/// The teacher may have put it in a folder. An archive's name says more than a folder's inside it.
fn name_of_one(input: &Path, wrappers: &[String]) -> io::Result<String> {
    let whole_path = input.canonicalize()?;
    let input_name = whole_path.file_name().unwrap_or_default().to_string_lossy();
    for wrapper in wrappers {
        if (input.is_dir() || is_archives_name(wrapper))
            && !by_hand::is_named_by_a_kit(wrapper)
            && stem(wrapper) != stem(&input_name)
        {
            return Ok(stem(wrapper).to_owned());
        }
    }
    Ok(stem(&input_name).to_owned())
}
