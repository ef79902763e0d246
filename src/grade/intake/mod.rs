//! From a download to each student's files. Nothing is unpacked under a name that an archive chose.
//!
//! The stage has two entries. `read_download` divides a download into a `Roster` of `Submission`s,
//! by the names in it. `find_work` then opens one submission, and chooses the files to mark.

pub mod encoding; // bytes into text
mod files; // what is in a folder or an archive
mod finding; // what there is to say about a submission's files
mod layout; // the kinds of download
mod roster; // whose each file is
mod services; // the names that each course system gives to files
mod spelling; // whether a text was read in the right encoding
mod submission;
mod work; // which game it is, and which files count

use std::io;
use std::path::Path;

use anyhow::{Result, bail};

pub use finding::Finding;
pub use layout::Layout;
use roster::LayoutError;
pub use roster::Roster;
pub use submission::Submission;
pub use work::Found;

use crate::grade::build::temporary;
use crate::kit::assignment::Kit;

/// `told` is the layout that the teacher named. The error is a sentence.
pub fn read_download(input: &Path, told: Option<Layout>) -> Result<Roster> {
    let error = match roster::read(input, told) {
        Ok(roster) => return Ok(roster),
        Err(LayoutError::Machine(error)) => LayoutError::Machine(temporary::explain(error)),
        Err(error) => error,
    };
    bail!("\"{}\" {error}.", input.display())
}

/// Everything in `input` as one student's submission, whatever it looks like.
pub fn read_one(input: &Path) -> io::Result<Submission> {
    roster::read_one(input).map_err(temporary::explain)
}

/// `game` is the one that the teacher named. An error is the machine's fault. What is wrong with
/// the submission is among the findings.
pub fn find_work(submission: &Submission, game: Option<&Kit>) -> io::Result<Found> {
    work::find(submission, game).map_err(temporary::explain)
}
