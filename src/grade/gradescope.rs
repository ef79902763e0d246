//! Marking on Gradescope: the autograder's zip, and the two things that its scripts ask for.
//! The zip carries this program's source, so it gives the same marks.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::Result;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::marking::marker::Marker;
use super::options::Options;
use super::sheets::grade::Grade;
use super::source::reference::REFERENCES;
use super::summary::Summary;
use super::{intake, own_source, report};

const SCRIPTS: [(&str, &str); 2] = [
    ("setup.sh", include_str!("../../assets/grade/setup.sh")),
    ("run_autograder", include_str!("../../assets/grade/run_autograder")),
];

pub fn write_autograder(path: &Path, options: &Options) -> Result<()> {
    let mut zip = ZipWriter::new(File::create_new(path)?);
    for (name, script) in SCRIPTS {
        zip.start_file(name, SimpleFileOptions::default().unix_permissions(0o755))?;
        // A checkout on Windows may have given it line ends that bash cannot read.
        let script = script.replace('\r', "").replace("{{options}}", &options.flags());
        zip.write_all(script.as_bytes())?;
    }
    for (path, bytes) in own_source::files() {
        zip.start_file(format!("marker/{path}"), SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    zip.finish()?;
    Ok(())
}

/// Builds all that marking needs, so that it needs no network later.
pub fn set_up(options: &Options) -> Result<()> {
    let marker = Marker::new();
    for reference in REFERENCES.iter() {
        if options.named_game().is_none_or(|kit| kit.name == reference.kit.name) {
            marker.proved(reference)?;
        }
    }
    Ok(())
}

/// Marks one submission. Returns a line for the teacher's log, if there is no final mark.
pub fn write_results(input: &Path, path: &Path, options: &Options) -> Result<Option<String>> {
    let submission = intake::read_one(input)?;
    let found = intake::find_work(&submission, options.named_game())?;
    let (marks, _) = Marker::new().mark(&found, false)?;
    let grade = Grade::of_work_alone(&Summary::new(&submission, &found, &marks, options.scheme()));
    fs::write(path, format!("{:#}\n", report::gradescope::results(&grade, &marks)))?;
    if grade.final_mark().is_some() {
        return Ok(None);
    }
    let remarks: Vec<String> = grade.remarks().into_iter().map(|(_, text)| text).collect();
    Ok(Some(format!("No score: {}", remarks.join(" "))))
}
