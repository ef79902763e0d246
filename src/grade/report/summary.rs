//! What the terminal and the top of the report say of the whole class.

use std::path::Path;

use super::html::counted;
use crate::grade::intake::roster::Roster;
use crate::grade::row::Row;
use crate::grade::sheets::teacher::Sheet;
use crate::grade::work::some_of;

pub struct Summary<'a> {
    pub roster: &'a Roster,
    /// The game's.
    pub title: &'static str,
    /// How many were marked in this run.
    new: usize,
    /// What the teacher has to mend, beyond any one row.
    problems: Vec<String>,
    /// What they should know, though no mark waits for it.
    pub facts: Vec<String>,
    /// Those on the class list whom no submission fits.
    pub absent: Vec<String>,
}

impl<'a> Summary<'a> {
    pub fn new(roster: &'a Roster, title: &'static str, new: usize, sheet: &Sheet) -> Self {
        let strays = roster.left_out.iter().filter(|entry| entry.needs_look());
        let facts = strays.map(ToString::to_string).chain(sheet.facts.clone()).collect();
        Self { roster, title, new, problems: sheet.problems.clone(), facts, absent: Vec::new() }
    }

    /// What is left before every mark is final.
    pub fn to_do<'r>(&self, rows: impl Iterator<Item = &'r Row> + Clone) -> Vec<String> {
        let task = |is_due: fn(&Row) -> bool, task: &str| {
            let due = rows.clone().filter(|row| is_due(row));
            let names: Vec<&str> = due.map(|row| row.submission.as_str()).collect();
            let (count, some) = (counted(names.len(), "submission"), some_of(&names, ", "));
            (!names.is_empty()).then(|| format!("{task} in teacher.csv, for {count}: {some}."))
        };
        let style = rows.clone().next().map_or(0, |row| row.scheme.style);
        let mut all = Vec::from_iter(task(Row::is_unsettled, "Type your own total under `settle`"));
        all.extend(task(Row::lacks_style, &format!("Type 0 to {style} under `style`")));
        all.extend(self.problems.clone());
        for row in rows.clone() {
            all.extend(row.alerts.iter().map(|alert| format!("{}: {alert}", row.submission)));
        }
        all
    }

    pub fn passed_over(&self) -> Vec<String> {
        let entries = self.roster.left_out.iter().filter(|entry| !entry.needs_look());
        entries.map(ToString::to_string).collect()
    }

    pub fn said(&self, rows: &[Row], index: &Path) -> String {
        let list = |heading: &str, items: Vec<String>| {
            let items: String = items.iter().map(|item| format!("\n  {item}")).collect();
            (!items.is_empty()).then(|| format!("{heading}{items}"))
        };
        let (all, looks) = (rows.len(), rows.iter().filter(|row| row.needs_look()).count());
        let finals = rows.iter().filter_map(Row::final_mark).count();
        let lines = [
            Some(self.passed_over().len()).filter(|&count| count > 0).map(|count| {
                format!("Passed over, and listed in the report: {}.", counted(count, "file"))
            }),
            list("Handed in nothing:", self.absent.clone()),
            list("Left to do, and then run it again with --update:", self.to_do(rows.iter())),
            (self.new < all).then(|| format!("New or changed: {} of {all}.", self.new)),
            Some(format!("Final marks: {finals} of {all}.")),
        ];
        let last = format!("Marked {all}, with {looks} to look at. Open \"{}\".", index.display());
        let lines = lines.into_iter().flatten().chain(self.facts.clone()).chain([last]);
        // What a student named must not steer the terminal.
        let is_unsafe = |letter: char| letter.is_control() && letter != '\n';
        lines.collect::<Vec<_>>().join("\n").replace(is_unsafe, " ")
    }
}
