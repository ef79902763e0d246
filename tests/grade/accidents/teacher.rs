//! A teacher at their desk. What they do goes to the files and to the model alike.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::{fs, thread};

use super::checks::{self, Expect};
use super::class::Class;
use super::dice::Dice;
use super::model::{Model, Row};
use super::service::Service;
use super::sheet::Sheet;
use crate::desk::Desk;
use crate::support::{Work, program, read_all, write_all};

pub struct Teacher {
    pub desk: Desk,
    pub model: Model,
    pub dice: Dice,
    /// Each sheet that they saved on purpose, and that a run has read.
    pub old_copies: Vec<Sheet>,
    /// Marks that they typed into the marker's own files.
    pub edits: Vec<String>,
    /// Every typed cell that a run has read.
    seen: BTreeSet<[String; 3]>,
    unused_totals: Vec<i32>,
    unused_adjustments: Vec<i32>,
    kit: Work,
    diary: Vec<String>,
}

impl Teacher {
    pub fn new(class: Class, mut dice: Dice) -> Self {
        let mut unused_totals: Vec<i32> = (40..=100).collect();
        let mut unused_adjustments: Vec<i32> = (-25..=10).collect();
        dice.shuffle(&mut unused_totals);
        dice.shuffle(&mut unused_adjustments);
        let model = Model {
            class,
            style_points: dice.pick(&[0, 10, 20, 20]),
            cells: BTreeMap::new(),
            typed_partners: BTreeMap::new(),
            unconfirmed: BTreeSet::new(),
        };
        Self {
            desk: Desk::new(Vec::new()),
            model,
            dice,
            old_copies: Vec::new(),
            edits: Vec::new(),
            seen: BTreeSet::new(),
            unused_totals,
            unused_adjustments,
            kit: Work::starter(&["--game", "own"]),
            diary: Vec::new(),
        }
    }

    pub fn note(&mut self, line: String) {
        self.diary.push(line);
    }

    /// Replaces the download with one of these submissions.
    pub fn download(&mut self, submissions: &[usize]) {
        self.note(format!("downloads {submissions:?}"));
        let folder = self.desk.path("class");
        if folder.exists() {
            fs::remove_dir_all(&folder).unwrap();
        }
        for &submission in submissions {
            write_all(&folder, &self.model.class.files(submission, &self.kit));
        }
    }

    pub fn download_all(&mut self) {
        self.download(&self.model.class.present());
    }

    pub fn export(&mut self) {
        self.desk.write("export.csv", self.model.class.export());
    }

    pub fn sheet_path(&self) -> PathBuf {
        self.desk.path("marks/teacher.csv")
    }

    pub fn open(&self) -> Sheet {
        Sheet::open(&self.sheet_path())
    }

    pub fn save(&self, sheet: &Sheet) {
        sheet.save(&self.sheet_path());
    }

    /// What stands under `submission` in this row.
    pub fn label(&self, row: Row) -> String {
        match row {
            Row::Submission(submission) => self.model.class.label(submission),
            Row::Student(student) => self.model.class.id(student),
        }
    }

    pub fn types(&mut self, row: Row, heading: &'static str, text: &str) {
        let label = self.label(row);
        self.note(format!("types {heading} {text:?} for {label}"));
        let mut sheet = self.open();
        let is_added = matches!(row, Row::Student(_));
        assert!(is_added || sheet.find(&label).is_some(), "teacher.csv has no row for {label}");
        sheet.set(&label, heading, text);
        self.save(&sheet);
        self.model.cells.insert((row, heading), text.to_owned());
    }

    /// Only style marks repeat, so that new typing never looks like an accident.
    pub fn new_text(&mut self, heading: &str) -> String {
        match heading {
            "settle" => self.unused_totals.pop().unwrap().to_string(),
            "adjust" => self.unused_adjustments.pop().unwrap().to_string(),
            // Never 0, which means the same on every scale.
            "style" => (1 + self.dice.below(self.model.style_points)).to_string(),
            _ => format!("Très bien, see note {}.", self.diary.len()),
        }
    }

    pub fn types_new(&mut self, row: Row, heading: &'static str) {
        let text = self.new_text(heading);
        self.types(row, heading, &text);
    }

    /// Puts back what they mean each cell to hold.
    pub fn restore_cells(&mut self) {
        self.note("restores the cells".into());
        let mut sheet = self.open();
        for ((row, heading), text) in &self.model.cells {
            sheet.set(&self.label(*row), heading, text);
        }
        self.save(&sheet);
    }

    /// Answers every question of the marker's.
    pub fn confirm(&mut self) {
        self.note("empties every version".into());
        let mut sheet = self.open();
        sheet.set_column("version", vec![String::new(); sheet.rows.len()]);
        self.save(&sheet);
        self.model.unconfirmed.clear();
    }

    pub fn mark(&mut self) {
        let style = self.model.style_points.to_string();
        let heading = self.model.class.mark_heading();
        let mut options = vec!["--no-play", "--gradebook", "export.csv", "--style", &style];
        if self.model.class.service != Service::Moodle {
            options.extend(["--column", &heading]);
        }
        self.run(&options, Expect::Final);
    }

    /// An update with nothing amiss, which must give every clear mark.
    pub fn update(&mut self) {
        self.old_copies.push(self.open());
        self.run(&["--update"], Expect::Final);
    }

    /// Returns false if the run stopped.
    pub fn update_after_accident(&mut self) -> bool {
        self.run(&["--update"], Expect::TrueOrWaiting)
    }

    /// Runs the marker, and checks all that it leaves. Returns false if it stopped.
    pub fn run(&mut self, options: &[&str], expect: Expect) -> bool {
        let before = read_all(self.desk.0.path());
        let mut typed = Vec::new();
        if self.sheet_path().exists() {
            typed = self.open().typed_cells();
        }
        let mut command = program(self.desk.0.path());
        let output = command.args(["grade", "class"]).args(options).output().unwrap();
        self.note(format!("runs {options:?}: {}", output.status));
        if !output.status.success() {
            let error = String::from_utf8_lossy(&output.stderr);
            assert!(expect != Expect::Final && !error.contains("panicked"), "it stopped: {error}");
            assert!(read_all(self.desk.0.path()) == before, "it stopped, but changed files");
            return false;
        }
        self.seen.extend(typed);
        let marks = self.desk.path("marks");
        checks::marks_are_true(&marks, &self.model, expect);
        checks::nothing_is_lost(&marks, &self.seen, &self.edits);
        true
    }
}

impl Drop for Teacher {
    /// A failure tells its story, and leaves its folder to look at.
    fn drop(&mut self) {
        if thread::panicking() {
            self.desk.0.disable_cleanup(true);
            eprintln!("{}\nSee {}", self.diary.join("\n"), self.desk.0.path().display());
        }
    }
}
