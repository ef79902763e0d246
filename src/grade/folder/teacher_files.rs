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
use crate::grade::sheets::Graded;
use crate::grade::sheets::table::{Table, has_heading, number};
use crate::grade::sheets::teacher::comments;
use crate::grade::sheets::teacher::form::{ANSWERS, Form, TEACHER};
use crate::grade::sheets::teacher::sheet::{FILE_NAME, TeacherSheet};
use crate::kit::folder::write_file;

/// Each run writes these anew, so nothing that is typed in them is read.
const WRITTEN: [&str; 4] = ["marks.csv", "checks.csv", "gradebook.csv", "canvas.csv"];
const SHEET_ENDINGS: [&str; 9] =
    ["xlsx", "xlsm", "xls", "ods", "fods", "numbers", "csv", "tsv", "txt"];

/// teacher.csv and answers.csv, as this run found them.
pub struct SheetFiles {
    pub teacher: SheetFile,
    pub answers: SheetFile,
}

pub struct SheetFile {
    form: &'static Form,
    path: PathBuf,
    /// `None` if there is no such file.
    bytes: Option<Vec<u8>>,
    pub saved_at: Option<SystemTime>,
    pub sheet: TeacherSheet,
}

enum Saved {
    AsItWas,
    AddedTo,
    /// Windows refuses while Excel has it open.
    Refused(io::Error),
}

impl SheetFiles {
    pub fn read(out: &Path, last_run: &SavedRun) -> anyhow::Result<Self> {
        let teacher = SheetFile::read(out, &TEACHER, last_run.sheet_saved_at)?;
        if teacher.bytes.is_none() && !last_run.pages.is_empty() {
            return Err(teacher.refusal(missing(out, &TEACHER)));
        }
        let answers = SheetFile::read(out, &ANSWERS, last_run.answers_saved_at)?;
        // A folder from an earlier release has none, and a teacher may delete one they never used.
        if answers.bytes.is_none() && !last_run.history.groups.is_empty() {
            return Err(answers.refusal(missing(out, &ANSWERS)));
        }
        comments::check_order(&answers.sheet).map_err(|error| answers.refusal(error))?;
        Ok(Self { teacher, answers })
    }

    /// Returns a sentence for each sheet that the teacher must close or open again.
    pub fn save(&self, graded: &Graded, draft: &Draft) -> io::Result<Vec<String>> {
        let both = [(&self.teacher, &graded.sheet), (&self.answers, &graded.comments.sheet)];
        for (file, _) in both {
            if fs::read(&file.path).ok() != file.bytes {
                let name = file.form.file_name;
                let why = format!("{name} was saved during this run, so update again");
                return Err(io::Error::other(why));
            }
        }
        let mut said = Vec::new();
        for (file, table) in both {
            said.extend(file.save(table, draft)?.remark(file.form.file_name));
        }
        Ok(said)
    }
}

impl Saved {
    fn remark(&self, name: &str) -> Option<String> {
        match self {
            Self::AsItWas => None,
            Self::AddedTo => {
                Some(format!("{name} was added to. If it is open, close it and open it again."))
            }
            Self::Refused(error) => Some(format!(
                "{name} was read, but could not be added to ({error}): close it, and update."
            )),
        }
    }
}

impl SheetFile {
    /// `last_saved_at` is the date of the file that the last run read.
    fn read(
        out: &Path,
        form: &'static Form,
        last_saved_at: Option<SystemTime>,
    ) -> anyhow::Result<Self> {
        let path = out.join(form.file_name);
        let (saved_at, sheet) = (saved_at(&path), TeacherSheet::empty(form));
        let mut file = Self { form, path, bytes: None, saved_at, sheet };
        match fs::read(&file.path) {
            Ok(bytes) => file.bytes = Some(bytes),
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(file.refusal(format!("cannot be read ({error})"))),
        }
        if let Some(other) = newer_sheet_beside(out, &file) {
            let state = if file.bytes.is_some() { "is older than" } else { "is missing, and has" };
            return Err(file.refusal(format!(
                "{state} \"{other}\" beside it, which is not read. Save that one as {}, \
                 as \"CSV UTF-8\", or move it out of the folder",
                form.file_name
            )));
        }
        if let Some(bytes) = &file.bytes {
            let is_older_file = saved_at.is_some() && saved_at < last_saved_at;
            let sheet = TeacherSheet::read(form, bytes, is_older_file);
            file.sheet = sheet.map_err(|error| file.refusal(error))?;
        }
        Ok(file)
    }

    /// `why` goes on from the sheet's name, as in "is missing".
    pub fn refusal(&self, why: impl Display) -> anyhow::Error {
        anyhow!("\"{}\" {why}. Nothing was changed.", self.path.display())
    }

    /// Keeps a copy of what was read, and puts `table` in its place if that differs.
    fn save(&self, table: &Table, draft: &Draft) -> io::Result<Saved> {
        let name = self.form.file_name;
        let Some(bytes) = &self.bytes else {
            if !table.body().is_empty() {
                draft.write(name, table.for_excel()?)?;
            }
            return Ok(Saved::AsItWas);
        };
        keep_copy(draft.out, name, bytes)?;
        if *table == self.sheet.table && !self.sheet.lacked_headings {
            return Ok(Saved::AsItWas);
        }
        let new = draft.path(name);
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

fn missing(out: &Path, form: &Form) -> String {
    match copies(form.file_name).take_while(|copy| out.join(copy).exists()).last() {
        Some(copy) => format!("is missing: put it back. The last one that was read is {copy}"),
        None => "is missing: put it back, or mark into a new folder".into(),
    }
}

fn saved_at(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}

/// A spreadsheet offers its own format first, and a shared folder makes "teacher (1).csv".
fn newer_sheet_beside(out: &Path, file: &SheetFile) -> Option<String> {
    let own_stem = file.form.file_name.trim_end_matches(".csv");
    for entry in fs::read_dir(out).ok()?.flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let Some((stem, ending)) = name.rsplit_once('.') else { continue };
        let is_lock = stem.starts_with(['~', '.']);
        let is_sheet = stem.to_lowercase().contains(own_stem)
            && SHEET_ENDINGS.contains(&ending.to_lowercase().as_str());
        if !is_sheet || is_lock || saved_at(&entry.path()) <= file.saved_at {
            continue;
        }
        if fs::read(entry.path()).ok() != file.bytes {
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
        if last_run.has_written(name, checksum(&bytes)) {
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

/// Of those of the written files that the folder has.
pub fn checksums(folder: &Path) -> BTreeMap<String, u32> {
    let mut checksums = BTreeMap::new();
    for name in WRITTEN {
        if let Ok(bytes) = fs::read(folder.join(name)) {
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
