//! canvas.csv, for Canvas's Import, which knows each student by `ID`, and scales a percentage.

use anyhow::Result;

use super::overview::Overview;
use super::words::number;
use crate::grade::folder::draft::Draft;
use crate::grade::intake::Layout;
use crate::grade::sheets::grade::Grade;
use crate::grade::sheets::table::{Table, as_text};

pub const NAME: &str = "canvas.csv";

pub fn write(draft: &Draft, overview: &Overview) -> Result<()> {
    let grades = &overview.graded.grades;
    let (heading, points_possible) = match overview.gradebook {
        Some(gradebook) if gradebook.service.layout == Layout::Canvas => {
            (gradebook.heading(), gradebook.points_possible())
        }
        None if grades.iter().any(is_from_canvas) => (overview.title(), 100.0),
        _ => return Ok(()),
    };
    let mut rows = vec![
        row(["Student", "ID", "SIS User ID", "SIS Login ID", "Section", heading]),
        row(["Points Possible", "", "", "", "", &number(points_possible)]),
    ];
    for grade in grades {
        // An empty cell would wipe a mark there.
        let Some(mark) = grade.final_mark() else { continue };
        if overview.gradebook.is_none() && !is_from_canvas(grade) {
            continue;
        }
        let percentage = format!("{}%", number(mark));
        for student in &grade.students {
            rows.push(row([&as_text(&student.name), &student.id, "", "", "", &percentage]));
        }
    }
    Ok(draft.write(NAME, Table::new(rows).plain()?)?)
}

fn is_from_canvas(grade: &Grade) -> bool {
    grade.summary.layout == Layout::Canvas && grade.summary.id.is_some()
}

fn row(cells: [&str; 6]) -> Vec<String> {
    cells.map(String::from).to_vec()
}
