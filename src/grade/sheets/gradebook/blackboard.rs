//! Blackboard's Grade Center download.
//! An assignment is headed `<name> [Total Pts: 100 Score] |<id>`.

use super::column::{Assignment, WantedColumn};
use super::service::{Contents, ExportError, Service};
use super::student::{Cell, Student, filled_cells};
use crate::grade::intake::Layout;
use crate::grade::sheets::table::{Table, number};

pub const SERVICE: Service = Service {
    name: "Blackboard",
    layout: Layout::Blackboard,
    takes_over_full_marks: true,
    find_header,
    read,
};

const PLACEHOLDERS: [&str; 2] = ["Needs Grading", "In Progress"];

fn find_header(rows: &[Vec<String>]) -> Option<usize> {
    rows.iter()
        .position(|row| row.len() > 1 && row.iter().any(|cell| heading_parts(cell).is_some()))
}

/// The assignment's name, and what stands between the brackets.
fn heading_parts(heading: &str) -> Option<(&str, &str)> {
    let (start, id) = heading.trim().rsplit_once('|')?;
    id.trim().parse::<u64>().ok()?;
    start.trim_end().strip_suffix(']')?.rsplit_once('[')
}

fn read(table: &Table, wanted: &WantedColumn) -> Result<Contents, ExportError> {
    let assignments = assignments(table);
    let assignment = wanted.choose(table, &assignments)?;
    let (id_column, name_columns) = people_columns(table)?;

    let mut students = Vec::new();
    for row in table.body() {
        let id = table.cell(row, id_column);
        if id.is_empty() {
            continue;
        }
        let mut student = Student::in_row(table, row, id, &name_columns);
        student.other_ids = filled_cells(table, row, &table.columns_headed(&["Student ID"]));
        student.cell = cell(table.cell(row, assignment.column));
        student.is_made_up = id.ends_with("_previewuser");
        students.push(student);
    }
    Ok(Contents {
        students,
        mark_column: assignment.column,
        points_possible: points_possible(table, assignment),
        has_decimal_comma: assignment.points_possible.contains(','),
        has_groups: false,
        import_columns: [&name_columns[..], &[id_column, assignment.column]].concat(),
        name_columns,
        settings_row: None,
    })
}

/// The user name's, and the names'. Translated headings are known by Blackboard's own order.
fn people_columns(table: &Table) -> Result<(usize, Vec<usize>), ExportError> {
    let name_columns = table.columns_headed(&["Last Name", "First Name"]);
    if let Some(id_column) = table.column("Username") {
        return Ok((id_column, name_columns));
    }
    let has_room = (0..3).all(|column| heading_parts(table.heading(column)).is_none());
    if name_columns.is_empty() && has_room {
        return Ok((2, vec![0, 1]));
    }
    Err(ExportError::Lacks("column headed Username"))
}

fn assignments(table: &Table) -> Vec<Assignment<'_>> {
    let mut assignments = Vec::new();
    for column in table.columns() {
        let Some((name, details)) = heading_parts(table.heading(column)) else { continue };
        if let Some(points_possible) = details.split(' ').find(|word| number(word).is_some()) {
            assignments.push(Assignment { column, name, points_possible });
        }
    }
    assignments
}

/// A column that shows letters or percentages does not take points.
fn points_possible(table: &Table, assignment: &Assignment) -> f64 {
    let (_, details) = heading_parts(table.heading(assignment.column)).unwrap_or_default();
    if ["Letter", "Text", "Percentage", "Incomplete"].iter().any(|kind| details.ends_with(kind)) {
        return 0.0;
    }
    number(assignment.points_possible).unwrap_or(0.0)
}

fn cell(text: &str) -> Cell {
    // A second attempt reads `Needs Grading(17.00)`, with the mark of the first.
    let mut rest = text;
    for placeholder in PLACEHOLDERS {
        rest = rest.trim_start_matches(placeholder);
    }
    if rest.eq_ignore_ascii_case("Exempt") {
        return Cell::Excused(text.into());
    }
    Cell::read(rest.trim_matches([' ', '(', ')']))
}
