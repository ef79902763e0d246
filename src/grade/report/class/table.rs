//! A row for each grade, with those that need a look first.

use super::losses;
use crate::grade::page_name::page_path;
use crate::grade::report::words::number;
use crate::grade::scheme::Score;
use crate::grade::sheets::grade::Grade;
use crate::grade::summary::most_steps;

const TOOLS: [&str; 3] = ["rustfmt", "clippy", "1-letter"];

pub struct Table<'a> {
    /// How many columns are for steps.
    pub steps: usize,
    /// Such as 12.5, which needs a wider column.
    pub has_fractions: bool,
    pub groups: Vec<Group<'a>>,
}

pub struct Group<'a> {
    pub needs_look: bool,
    pub rows: Vec<Row<'a>>,
}

pub struct Row<'a> {
    pub id: &'a str,
    pub page: String,
    pub name: &'a str,
    /// What their Names line says.
    pub names: &'a str,
    /// The name of its picture in `boards/`.
    pub board: Option<&'a str>,
    pub final_mark: Option<String>,
    pub total: Option<String>,
    /// `None` for a step that earns nothing.
    pub steps: Vec<Option<StepCell>>,
    /// Each tool of style, and how much it had to say if it was run.
    pub counts: Vec<(&'static str, Option<usize>)>,
    pub notes: Vec<RowNote>,
}

pub struct StepCell {
    pub class: &'static str,
    pub points: String,
    pub most: String,
    pub is_waiting: bool,
}

pub struct RowNote {
    pub class: &'static str,
    pub text: String,
}

/// `grades` are in the table's order.
pub fn table<'a>(grades: &[&'a Grade]) -> Table<'a> {
    let steps = most_steps(grades.iter().map(|grade| &grade.summary));
    let mut groups = Vec::new();
    for alike in grades.chunk_by(|one, next| one.needs_look() == next.needs_look()) {
        let rows = alike.iter().map(|grade| row(grade, steps)).collect();
        groups.push(Group { needs_look: alike[0].needs_look(), rows });
    }
    let mut scores = grades.iter().flat_map(|grade| &grade.summary.steps);
    Table { steps, has_fractions: scores.any(|score| score.points.fract() > 0.0), groups }
}

fn row(grade: &Grade, steps: usize) -> Row<'_> {
    let summary = &grade.summary;
    Row {
        id: &grade.page,
        page: page_path(&grade.page),
        name: &grade.name,
        names: &summary.names,
        board: if summary.has_picture { Some(&summary.page) } else { None },
        final_mark: grade.final_mark().map(number),
        total: if summary.steps.is_empty() { None } else { Some(number(summary.total())) },
        steps: (0..steps).map(|index| summary.steps.get(index).and_then(step_cell)).collect(),
        counts: TOOLS.into_iter().zip(summary.style).collect(),
        notes: notes(grade),
    }
}

fn step_cell(score: &Score) -> Option<StepCell> {
    if score.most == 0.0 {
        return None;
    }
    let is_waiting = score.waiting > 0.0;
    let class = if is_waiting {
        "unjudged"
    } else if score.points == 0.0 {
        "failed"
    } else if score.points < score.most {
        "partly"
    } else {
        "passed"
    };
    Some(StepCell { class, points: number(score.points), most: number(score.most), is_waiting })
}

fn notes(grade: &Grade) -> Vec<RowNote> {
    let (summary, remarks) = (&grade.summary, grade.remarks());
    let mut notes = Vec::new();
    let has_other_reason = remarks.iter().any(|&(needs_look, _)| needs_look);
    if summary.is_low() && grade.needs_look() && !has_other_reason {
        notes.push(RowNote { class: "look", text: "Under half marks.".into() });
    }
    for (needs_look, text) in remarks {
        notes.push(RowNote { class: if needs_look { "look" } else { "plain" }, text });
    }
    if let Some(text) = losses::in_few_words(summary) {
        notes.push(RowNote { class: "lost", text });
    }
    if grade.students.len() > 1 {
        let names: Vec<&str> = grade.students.iter().map(|student| student.shown()).collect();
        let text = format!("The mark is for {}.", names.join(" and "));
        notes.push(RowNote { class: "plain", text });
    }
    if !summary.beyond.is_empty() {
        let text = format!("Went beyond the assignment: {}.", summary.beyond.join(", "));
        notes.push(RowNote { class: "beyond", text });
    }
    notes
}
