//! The marks that the teacher means. It knows nothing of files, or of how the marker works.

use std::collections::{BTreeMap, BTreeSet};

use super::class::Class;

/// Whom a row of the teacher's sheet is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Row {
    Submission(usize),
    Student(usize),
}

pub struct Model {
    pub class: Class,
    pub style_points: usize,
    /// What the teacher last meant each cell to hold, by row and heading.
    pub cells: BTreeMap<(Row, &'static str), String>,
    /// Whom a submission's `partners` cell means.
    pub typed_partners: BTreeMap<usize, Vec<usize>>,
    /// Submissions whose work or scale has changed since the teacher looked.
    pub unconfirmed: BTreeSet<usize>,
}

impl Model {
    pub fn cell(&self, row: Row, heading: &'static str) -> Option<&str> {
        self.cells.get(&(row, heading)).map(String::as_str).filter(|text| !text.is_empty())
    }

    pub fn has_own_row(&self, student: usize) -> bool {
        self.cells.keys().any(|(row, _)| *row == Row::Student(student))
    }

    /// Everyone who gets this submission's mark.
    pub fn sharers(&self, index: usize) -> Vec<usize> {
        let submission = &self.class.submissions[index];
        let mut sharers = Vec::new();
        if !self.class.has_unknown_owner(index) {
            sharers.extend(&submission.owners);
        }
        sharers.extend(self.typed_partners.get(&index).unwrap_or(&submission.named));
        sharers
    }

    pub fn submission_of(&self, student: usize) -> Option<usize> {
        self.class.present().into_iter().find(|&index| self.sharers(index).contains(&student))
    }

    /// A student's own cell, or else their submission's.
    pub fn cell_for(&self, student: usize, heading: &'static str) -> Option<&str> {
        let shared = Row::Submission(self.submission_of(student)?);
        self.cell(Row::Student(student), heading).or(self.cell(shared, heading))
    }

    /// `None` if they must not be given one.
    pub fn mark(&self, student: usize) -> Option<f64> {
        let submission = self.submission_of(student)?;
        let in_service = &self.class.students[student];
        if in_service.has_appealed {
            return None;
        }
        if self.unconfirmed.contains(&submission) || self.differs_from_twin(submission) {
            return None;
        }
        let number = |heading| self.cell_for(student, heading).map(|text| text.parse().unwrap());
        let settle: f64 = number("settle")?;
        let style = if self.style_points == 0 { 0.0 } else { number("style")? };
        let scaled = settle * (100 - self.style_points) as f64 / 100.0;
        let mark = (scaled + style + number("adjust").unwrap_or(0.0)).max(0.0);
        if mark > 100.001 && self.class.service.drops_marks_above_100() {
            return None;
        }
        // A locked row cannot be changed, but it may hold this mark already.
        let scaled = format!("{:.2}", mark * self.class.points_possible / 100.0);
        if in_service.is_locked && in_service.cell != scaled {
            return None;
        }
        Some(mark)
    }

    fn differs_from_twin(&self, submission: usize) -> bool {
        let Some(twin) = self.class.submissions[submission].twin else {
            return false;
        };
        self.cell(Row::Submission(submission), "style") != self.cell(Row::Submission(twin), "style")
    }
}
