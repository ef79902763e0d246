//! What the teacher typed in one row.

use std::fmt::{self, Display, Formatter};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::form::Form;
use crate::grade::scheme::{rounded, sum};
use crate::grade::sheets::table::number;
use crate::grade::work::Place;

/// The teacher's own columns. docs/architecture.md lists the steps for adding one.
pub const TYPED_COLUMNS: [&str; 5] = ["style", "adjust", "comment", "settle", "partners"];

/// The cells of a row that are not empty, by their headings.
pub type Cells = std::collections::BTreeMap<String, String>;

#[derive(Clone, Default, PartialEq)]
pub struct TeacherEntry {
    /// Their own total, in place of the marker's.
    pub settle: Option<f64>,
    pub style: Option<f64>,
    pub adjust: Option<f64>,
    pub comment: String,
    /// In place of the `// Names:` line.
    pub partners: String,
    /// From answers.csv, for the groups that this work's answers are in.
    pub group_comments: Vec<GroupComment>,
}

/// What the teacher typed once, for all who gave the same answer.
#[derive(Clone, PartialEq)]
pub struct GroupComment {
    pub function: &'static str,
    /// Where that stands in this student's work.
    pub place: Place,
    pub text: String,
    /// They are added to `style`.
    pub points: f64,
}

/// What `settle` and `style` are out of.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Scale {
    pub settle: f64,
    pub style: u32,
}

/// A cell that cannot be used.
#[derive(Clone, PartialEq)]
pub struct BadCell {
    heading: &'static str,
    text: String,
    allowed: RangeInclusive<f64>,
}

impl TeacherEntry {
    /// A bad cell counts as empty, and is returned too.
    pub fn read(cells: &Cells, scale: Scale, form: &Form) -> (Self, Vec<BadCell>) {
        let mut bad = Vec::new();
        let most_style = f64::from(scale.style);
        let least_style = if form.adds_to_style { -most_style } else { 0.0 };
        let entry = Self {
            settle: read_number(cells, "settle", 0.0..=scale.settle, &mut bad),
            style: read_number(cells, "style", least_style..=most_style, &mut bad),
            adjust: read_number(cells, "adjust", -100.0..=100.0, &mut bad),
            comment: cell(cells, "comment").into(),
            partners: cell(cells, "partners").into(),
            group_comments: Vec::new(),
        };
        (entry, bad)
    }

    /// This entry, with whatever one student has of their `own` in its place.
    pub fn with(&self, own: &Self) -> Self {
        Self {
            settle: own.settle.or(self.settle),
            style: own.style.or(self.style),
            adjust: own.adjust.or(self.adjust),
            comment: format!("{} {}", self.comment, own.comment).trim().into(),
            partners: self.partners.clone(),
            group_comments: self.group_comments.clone(),
        }
    }

    pub fn points_of_groups(&self) -> f64 {
        sum(self.group_comments.iter().map(|comment| comment.points))
    }

    /// `style` with the groups' points. There is none until `style` is typed, which is how the
    /// teacher says that they have finished.
    pub fn style_mark(&self) -> Option<f64> {
        let mark = rounded(self.style? + self.points_of_groups());
        Some(if mark > 0.0 { mark } else { 0.0 })
    }
}

pub fn cell<'a>(cells: &'a Cells, heading: &str) -> &'a str {
    cells.get(heading).map_or("", String::as_str)
}

fn read_number(
    cells: &Cells,
    heading: &'static str,
    allowed: RangeInclusive<f64>,
    bad: &mut Vec<BadCell>,
) -> Option<f64> {
    let text = cells.get(heading)?;
    let value = number(text).filter(|value| allowed.contains(value));
    if value.is_none() {
        bad.push(BadCell { heading, text: text.clone(), allowed });
    }
    value
}

impl Display for BadCell {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let (least, most) = (self.allowed.start(), self.allowed.end());
        write!(out, "`{}` is \"{}\", ", self.heading, self.text)?;
        if *most == 0.0 {
            return write!(out, "but no points are kept for it: add --style 20, say.");
        }
        write!(out, "and must be a number from {least} to {most}.")
    }
}
