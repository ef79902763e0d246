//! checks.csv: what each check earned, for a teacher who wants their own sums.
//! Its rows are those of marks.csv.

use anyhow::Result;

use super::overview::Overview;
use super::words::{cell, number};
use crate::grade::folder::draft::Draft;
use crate::grade::scheme::sum;
use crate::grade::sheets::grade::Grade;
use crate::grade::sheets::table::{Table, as_text};
use crate::grade::summary::Summary;
use crate::grade::summary::steps::Ending;

pub const NAME: &str = "checks.csv";

/// One check of a step that counts.
struct Column {
    heading: String,
    /// `None` if it was not judged.
    earned: Option<f64>,
}

pub fn write(draft: &Draft, overview: &Overview) -> Result<()> {
    let Some(game) = overview.game else { return Ok(()) };
    let grades = &overview.graded.grades;
    let mut summaries = grades.iter().map(|grade| &grade.summary);
    let Some(example) = summaries.find(|it| it.is_of(game) && !it.steps.is_empty()) else {
        return Ok(());
    };
    let mut headings = vec!["submission".to_owned(), "names".to_owned()];
    headings.extend(columns(example).iter().map(|column| as_text(&column.heading)));
    headings.extend(["taken_off".to_owned(), "total".to_owned()]);

    let mut rows = vec![headings];
    for grade in grades {
        let mut row = vec![as_text(&grade.name), as_text(&grade.summary.names)];
        // Another game has other checks.
        if grade.summary.is_of(game) {
            row.extend(points(grade));
        }
        rows.push(row);
    }
    Ok(draft.write(NAME, Table::new(rows).for_excel()?)?)
}

fn columns(summary: &Summary) -> Vec<Column> {
    let mut columns = Vec::new();
    for (index, (step, score)) in summary.details.iter().zip(&summary.steps).enumerate() {
        if score.most == 0.0 {
            continue;
        }
        for (check, place) in step.checks.iter().zip(1..) {
            let most = summary.points_of(index, check.points);
            columns.push(Column {
                heading: format!("{}.{place} {} ({})", index + 1, check.name, number(most)),
                earned: match check.ending {
                    Ending::Right => Some(most),
                    Ending::NotJudged => None,
                    _ => Some(0.0),
                },
            });
        }
    }
    columns
}

/// The checks, less what is taken off for slips or by `--whole-steps`, add up to the total.
fn points(grade: &Grade) -> Vec<String> {
    let columns = columns(&grade.summary);
    let earned = sum(columns.iter().filter_map(|column| column.earned));
    let total = grade.summary.judged_total();
    let mut cells: Vec<String> = columns.iter().map(|column| cell(column.earned)).collect();
    cells.extend([cell(total.map(|total| earned - total)), cell(total)]);
    cells
}
