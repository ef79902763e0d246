//! What earlier runs read and gave. It shows up an older sheet, or a mark that is not ours.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::entry::{Cells, Scale};
use crate::grade::answers::groups::FirstWordings;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct History {
    /// By the name of the submission's page.
    pub submissions: BTreeMap<String, RowHistory>,
    /// The rows that the teacher added for one student, by the student's ID.
    pub students: BTreeMap<String, RowHistory>,
    /// The rows of answers.csv that were ever typed in, by their group.
    #[serde(default)]
    pub groups: BTreeMap<String, RowHistory>,
    #[serde(default)]
    pub first_wordings: FirstWordings,
    pub questions_asked: u32,
    /// Every final mark that each student was given, by their ID.
    pub given: BTreeMap<String, Vec<f64>>,
    /// A folder of version 2 knows only its last marks.csv: each submission's name and mark.
    pub given_to_submissions: BTreeMap<String, f64>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct RowHistory {
    /// What stood under `submission`.
    pub name: String,
    /// The cells as they last were, apart from any change that is in question.
    pub accepted: Cells,
    /// Each heading and text that gave way to another.
    pub replaced: BTreeSet<(String, String)>,
    /// Of the work that the teacher judged.
    pub version: String,
    /// What the accepted numbers were out of.
    pub typed_scale: Scale,
    /// What the last run asked for.
    pub last_scale: Scale,
    /// All that the marker wrote under `marker_total`.
    pub totals: BTreeSet<String>,
    pub question: Option<Question>,
}

/// Something that the teacher has been asked to confirm, by emptying the row's `version`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Question {
    /// It stands in the row's `marker_notes`, so that an old answer is not taken for a new one.
    pub number: u32,
    pub text: String,
    /// Of the work that it was asked about.
    pub version: String,
    /// The cells that were not accepted.
    pub cells: Cells,
}

impl RowHistory {
    pub fn was_typed_in(&self) -> bool {
        !self.accepted.is_empty() || !self.replaced.is_empty() || self.question.is_some()
    }
}

impl History {
    /// Whether an earlier run read just this, as the row of one student.
    pub fn has_student_row(&self, name: &str, typed: &Cells) -> bool {
        self.students.values().any(|row| row.name == name && row.accepted == *typed)
    }

    pub fn marks_given(&self, id: &str, submission: &str) -> Vec<f64> {
        let mut marks = self.given.get(id).cloned().unwrap_or_default();
        marks.extend(self.given_to_submissions.get(submission));
        marks
    }

    pub fn note_given(&mut self, id: &str, mark: f64) {
        let marks = self.given.entry(id.into()).or_default();
        if !marks.contains(&mark) {
            marks.push(mark);
        }
    }
}
