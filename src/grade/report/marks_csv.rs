//! marks.csv: each step's points, and the final mark.

use anyhow::Result;

use super::overview::Overview;
use super::words::cell;
use crate::grade::folder::draft::Draft;
use crate::grade::sheets::grade::Grade;
use crate::grade::sheets::table::{Table, as_text};
use crate::grade::sheets::waiting::Waiting;
use crate::grade::summary::most_steps;

pub const NAME: &str = "marks.csv";

pub fn write(draft: &Draft, overview: &Overview) -> Result<()> {
    let grades = &overview.graded.grades;
    let steps = most_steps(grades.iter().map(|grade| &grade.summary));
    let mut rows = vec![headings(steps)];
    for grade in grades {
        rows.push(row(grade, steps));
    }
    Ok(draft.write(NAME, Table::new(rows).for_excel()?)?)
}

fn headings(steps: usize) -> Vec<String> {
    let mut headings = ["submission", "names", "total"].map(String::from).to_vec();
    headings.extend((1..=steps).map(|step| format!("step_{step}")));
    headings.extend(["notes", "final"].map(String::from));
    headings
}

fn row(grade: &Grade, steps: usize) -> Vec<String> {
    let summary = &grade.summary;
    let mut row = vec![as_text(&grade.name), as_text(&summary.names), cell(summary.judged_total())];
    for step in 0..steps {
        let judged = summary.steps.get(step).filter(|score| score.waiting == 0.0);
        row.push(cell(judged.map(|score| score.points)));
    }
    let mut notes: Vec<String> = grade.remarks().into_iter().map(|(_, text)| text).collect();
    if grade.waiting().contains(&Waiting::NoStyle) {
        notes.push(Waiting::NoStyle.to_string());
    }
    row.extend([as_text(&notes.join(" ")), cell(grade.final_mark())]);
    row
}
