//! Reads and replaces the files in the marks folder that a teacher may have typed in.
//! `kept/` gets a copy of each first.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::anyhow;

use super::draft::Draft;
use super::saved_run::SavedRun;
use super::sheets::table::{Table, has_heading, number};
use super::sheets::teacher::sheet::{FILE_NAME, TeacherSheet};
use crate::kit::folder::write_file;

/// Each run writes these anew, so nothing that is typed in them is read.
const WRITTEN: [&str; 4] = ["marks.csv", "checks.csv", "gradebook.csv", "canvas.csv"];
const SHEET_ENDINGS: [&str; 9] =
    ["xlsx", "xlsm", "xls", "ods", "fods", "numbers", "csv", "tsv", "txt"];

/// teacher.csv, as this run found it.
pub struct SheetFile {
    path: PathBuf,
    /// `None` in a new folder.
    bytes: Option<Vec<u8>>,
    pub saved_at: Option<SystemTime>,
    pub sheet: TeacherSheet,
}

pub enum Saved {
    AsItWas,
    AddedTo,
    /// Windows refuses while Excel has it open.
    Refused(io::Error),
}

impl Saved {
    pub fn remark(&self) -> Option<String> {
        match self {
            Self::AsItWas => None,
            Self::AddedTo => Some(format!(
                "{FILE_NAME} was added to. If it is open, close it and open it again."
            )),
            Self::Refused(error) => Some(format!(
                "{FILE_NAME} was read, but could not be added to ({error}): close it, and update."
            )),
        }
    }
}

/// `why` goes on from the sheet's name, as in "is missing".
pub fn refusal(out: &Path, why: impl Display) -> anyhow::Error {
    anyhow!("\"{}\" {why}. Nothing was changed.", out.join(FILE_NAME).display())
}

impl SheetFile {
    pub fn read(out: &Path, last_run: &SavedRun) -> anyhow::Result<Self> {
        let path = out.join(FILE_NAME);
        let bytes = match fs::read(&path) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() != ErrorKind::NotFound => {
                return Err(refusal(out, format!("cannot be read ({error})")));
            }
            Err(_) if last_run.pages.is_empty() => {
                return Ok(Self {
                    path,
                    bytes: None,
                    saved_at: None,
                    sheet: TeacherSheet::empty(),
                });
            }
            Err(_) => return Err(refusal(out, missing(out))),
        };
        if let Some(name) = newer_sheet_beside(out, &bytes) {
            return Err(refusal(
                out,
                format!(
                    "is older than \"{name}\" beside it, which is not read. Save that one as \
                 {FILE_NAME}, as \"CSV UTF-8\", or move it out of the folder"
                ),
            ));
        }
        let saved_at = saved_at(&path);
        let is_older_file = saved_at.is_some() && saved_at < last_run.sheet_saved_at;
        let sheet =
            TeacherSheet::read(&bytes, is_older_file).map_err(|error| refusal(out, error))?;
        Ok(Self { path, bytes: Some(bytes), saved_at, sheet })
    }

    /// Keeps a copy of what was read, and puts `table` in its place if that differs.
    pub fn save(&self, table: &Table, draft: &Draft) -> io::Result<Saved> {
        if fs::read(&self.path).ok() != self.bytes {
            let why = format!("{FILE_NAME} was saved during this run, so update again");
            return Err(io::Error::other(why));
        }
        let Some(bytes) = &self.bytes else {
            draft.write(FILE_NAME, table.for_excel()?)?;
            return Ok(Saved::AsItWas);
        };
        keep_copy(draft.out, FILE_NAME, bytes)?;
        if *table == self.sheet.table && !self.sheet.lacked_headings {
            return Ok(Saved::AsItWas);
        }
        let new = draft.path(FILE_NAME);
        let mut file = File::create(&new)?;
        file.write_all(&table.for_excel()?)?;
        file.sync_all()?;
        drop(file);
        if let Err(error) = fs::rename(&new, &self.path) {
            fs::remove_file(new)?;
            return Ok(Saved::Refused(error));
        }
        Ok(Saved::AddedTo)
    }
}

fn missing(out: &Path) -> String {
    match copies(FILE_NAME).take_while(|copy| out.join(copy).exists()).last() {
        Some(copy) => format!("is missing: put it back. The last one that was read is {copy}"),
        None => "is missing: put it back, or mark into a new folder".into(),
    }
}

fn saved_at(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}

/// A spreadsheet offers its own format first, and a shared folder makes "teacher (1).csv".
fn newer_sheet_beside(out: &Path, bytes: &[u8]) -> Option<String> {
    let own_time = saved_at(&out.join(FILE_NAME));
    for entry in fs::read_dir(out).ok()?.flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let Some((stem, ending)) = name.rsplit_once('.') else { continue };
        let is_lock = stem.starts_with(['~', '.']);
        let is_sheet = stem.to_lowercase().contains("teacher")
            && SHEET_ENDINGS.contains(&ending.to_lowercase().as_str());
        if !is_sheet || is_lock || saved_at(&entry.path()) <= own_time {
            continue;
        }
        if fs::read(entry.path()).ok().as_deref() != Some(bytes) {
            return Some(name);
        }
    }
    None
}

/// `kept/teacher-1.csv`, `kept/teacher-2.csv` and so on.
fn copies(name: &str) -> impl Iterator<Item = String> {
    let stem = name.trim_end_matches(".csv");
    (1..).map(move |number| format!("kept/{stem}-{number}.csv"))
}

/// Returns the copy's path in the folder. The same bytes are not kept twice in a row.
fn keep_copy(out: &Path, name: &str, bytes: &[u8]) -> io::Result<String> {
    let count = copies(name).take_while(|copy| out.join(copy).exists()).count();
    if let Some(last) = copies(name).take(count).last()
        && fs::read(out.join(&last))? == bytes
    {
        return Ok(last);
    }
    let copy = copies(name).nth(count).unwrap_or_default();
    write_file(&out.join(&copy), bytes)?;
    Ok(copy)
}

/// Keeps a copy of each file that is not as the last run wrote it, and returns a sentence for each.
pub fn keep_edited(out: &Path, last_run: &SavedRun) -> io::Result<Vec<String>> {
    let mut said = Vec::new();
    for name in WRITTEN {
        let bytes = match fs::read(out.join(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => continue,
            bytes => bytes?,
        };
        if last_run.checksums.get(name) == Some(&checksum(&bytes)) {
            continue;
        }
        let copy = keep_copy(out, name, &bytes)?;
        // A folder of version 2 has no checksums, so its files may be as they were written.
        if !last_run.checksums.is_empty() {
            said.push(format!(
                "{name} was edited, and each run writes it anew. Yours is kept as {copy}. \
                 A change counts only once it is typed in {FILE_NAME}."
            ));
        }
    }
    Ok(said)
}

/// Of those of the files that this run has written.
pub fn checksums(draft: &Draft) -> BTreeMap<String, u32> {
    let mut checksums = BTreeMap::new();
    for name in WRITTEN {
        if let Ok(bytes) = fs::read(draft.path(name)) {
            checksums.insert(name.into(), checksum(&bytes));
        }
    }
    checksums
}

fn checksum(bytes: &[u8]) -> u32 {
    let mut sum = flate2::Crc::new();
    sum.update(bytes);
    sum.sum()
}

/// Each submission's final mark in marks.csv, which is all that version 2 kept of what it gave.
pub fn finals_of_version_2(out: &Path) -> BTreeMap<String, f64> {
    let bytes = fs::read(out.join("marks.csv")).unwrap_or_default();
    let find_header = |rows: &[Vec<String>]| rows.iter().position(|row| has_heading(row, "final"));
    let mut finals = BTreeMap::new();
    let Ok(table) = Table::read(&bytes, find_header, "column headed final") else { return finals };
    for row in table.body() {
        if let Some(mark) = number(table.cell_under(row, "final")) {
            finals.insert(table.cell_under(row, "submission").to_owned(), mark);
        }
    }
    finals
}
