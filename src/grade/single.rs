//! Marks one submission at a time, as Gradescope asks.

use std::path::Path;
use std::{fs, io};

use super::build::toolchain::Toolchain;
use super::intake::roster;
use super::marker::Marker;
use super::options::Options;
use super::report::gradescope::results;
use super::sheets::grade::Grade;
use super::source::reference::REFERENCES;
use super::summary::Summary;
use crate::kit::assignment::Kit;

/// Builds all that marking needs, so that it needs no network later.
pub fn set_up(game: Option<&'static Kit>) -> io::Result<()> {
    let toolchain = Toolchain::prepare()?;
    let marker = Marker::new(&toolchain, game);
    let checked = REFERENCES.iter().filter(|one| !one.kit.steps.is_empty());
    let mut wanted = checked.filter(|one| game.is_none_or(|kit| kit.name == one.kit.name));
    wanted.try_for_each(|solution| marker.harness(solution).map(drop))
}

/// Returns a line for Gradescope's log, which the teacher sees, if there is no final mark.
pub fn write_results(input: &Path, path: &Path, options: &Options) -> io::Result<String> {
    let submission = roster::read_one(input)?;
    let marks = Marker::new(&Toolchain::prepare()?, options.kit()).mark(&submission)?;
    let grade = Grade::of_work_alone(&Summary::new(&submission, &marks, options.scheme()));
    fs::write(path, format!("{:#}\n", results(&grade, &marks)))?;
    let remarks: Vec<String> = grade.remarks().into_iter().map(|(_, text)| text).collect();
    Ok(grade
        .summary
        .unjudged()
        .map_or(String::new(), |_| format!("No score: {}\n", remarks.join(" "))))
}
