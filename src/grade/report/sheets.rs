//! marks.csv and canvas.csv.

use crate::grade::intake::Layout;
use crate::grade::sheets::grade::Grade;
use crate::grade::sheets::gradebook::Gradebook;
use crate::grade::sheets::table::{Table, as_text};
use crate::grade::sheets::waiting::Waiting;
use crate::grade::summary::most_steps;

pub fn marks(grades: &[Grade]) -> Table {
    let steps = most_steps(grades.iter().map(|grade| &grade.summary));
    let mut header = ["submission", "names", "total"].map(String::from).to_vec();
    header.extend((1..=steps).map(|step| format!("step_{step}")));
    header.extend(["notes", "final"].map(String::from));
    let mut rows = vec![header];
    for grade in grades {
        rows.push(row_of_marks(grade, steps));
    }
    Table::new(rows)
}

/// What was not judged is left empty, since a 0 would read as a mark.
fn row_of_marks(grade: &Grade, steps: usize) -> Vec<String> {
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

fn cell(number: Option<impl ToString>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}

/// For Canvas's Import, which knows each student by `ID`, and scales a percentage.
/// An empty cell would wipe a mark there. `None` if the class is not on Canvas.
pub fn canvas(grades: &[Grade], gradebook: Option<&Gradebook>, title: &str) -> Option<Table> {
    let (heading, points_possible) = match gradebook {
        Some(gradebook) if gradebook.service.layout == Layout::Canvas => {
            (gradebook.heading(), gradebook.points_possible())
        }
        None if grades.iter().any(is_from_canvas) => (title, 100.0),
        _ => return None,
    };
    let mut rows = vec![
        line(["Student", "ID", "SIS User ID", "SIS Login ID", "Section", heading]),
        line(["Points Possible", "", "", "", "", &points_possible.to_string()]),
    ];
    for grade in grades.iter().filter(|grade| gradebook.is_some() || is_from_canvas(grade)) {
        let Some(mark) = grade.final_mark() else { continue };
        for student in &grade.students {
            rows.push(line([
                &as_text(&student.name),
                &student.id,
                "",
                "",
                "",
                &format!("{mark}%"),
            ]));
        }
    }
    Some(Table::new(rows))
}

fn is_from_canvas(grade: &Grade) -> bool {
    grade.summary.layout == Layout::Canvas && grade.summary.id.is_some()
}

fn line(cells: [&str; 6]) -> Vec<String> {
    cells.map(String::from).to_vec()
}
