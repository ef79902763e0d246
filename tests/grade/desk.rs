//! A teacher's folder, in which the marker is run again and again.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use crate::support::{Files, file, program, read_all, succeeds, write_all};

pub type Line = BTreeMap<String, String>;

pub struct Desk(pub TempDir);

/// Submissions that need not be compiled, and wait for the teacher's own total.
pub fn essays(names: &[&str]) -> Files {
    names.iter().flat_map(|name| file(&format!("{name}/main.rs"), *name)).collect()
}

impl Desk {
    /// `download` goes into `class/`.
    pub fn new(download: Files) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        write_all(&desk.path("class"), &download);
        desk
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn write(&self, path: &str, bytes: impl Into<Vec<u8>>) {
        write_all(self.0.path(), &file(path, bytes));
    }

    /// Returns what it printed.
    pub fn grade(&self, options: &[&str]) -> String {
        let output = succeeds(program(self.0.path()).args(["grade", "class"]).args(options));
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn update(&self) -> String {
        self.grade(&["--update"])
    }

    /// Returns the error, having seen that no file was changed.
    pub fn refusal(&self, options: &[&str]) -> String {
        let before = read_all(self.0.path());
        let output =
            program(self.0.path()).args(["grade", "class"]).args(options).output().unwrap();
        assert!(!output.status.success() && read_all(self.0.path()) == before);
        String::from_utf8(output.stderr).unwrap()
    }

    pub fn lines(&self, sheet: &str) -> Vec<Line> {
        let mut sheet = csv::Reader::from_path(self.path("marks").join(sheet)).unwrap();
        sheet.deserialize().map(Result::unwrap).collect()
    }

    pub fn column(&self, sheet: &str, heading: &str) -> Vec<String> {
        self.lines(sheet).into_iter().map(|line| line[heading].clone()).collect()
    }

    pub fn finals(&self) -> Vec<String> {
        self.column("marks.csv", "final")
    }

    /// Each is a submission, a heading of teacher.csv and the text for that cell.
    pub fn types(&self, cells: &[(&str, &str, &str)]) {
        let mut lines = self.lines("teacher.csv");
        for (submission, heading, text) in cells {
            let line = lines.iter_mut().find(|line| line["submission"] == *submission).unwrap();
            *line.get_mut(*heading).unwrap() = text.to_string();
        }
        let mut sheet = csv::Writer::from_path(self.path("marks/teacher.csv")).unwrap();
        sheet.write_record(lines[0].keys()).unwrap();
        lines.iter().for_each(|line| sheet.write_record(line.values()).unwrap());
    }
}

#[track_caller]
pub fn assert_says(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}
