//! What the teacher typed in one row.

use std::fmt::{self, Display, Formatter};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::grade::sheets::table::number;

/// The teacher's own columns. A new one is a name here, and a field of `TeacherEntry`.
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
    pub fn read(cells: &Cells, scale: Scale) -> (Self, Vec<BadCell>) {
        let mut bad = Vec::new();
        let entry = Self {
            settle: read_number(cells, "settle", 0.0..=scale.settle, &mut bad),
            style: read_number(cells, "style", 0.0..=scale.style.into(), &mut bad),
            adjust: read_number(cells, "adjust", -100.0..=100.0, &mut bad),
            comment: cell(cells, "comment").into(),
            partners: cell(cells, "partners").into(),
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
        }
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
