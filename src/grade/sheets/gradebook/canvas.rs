//! Canvas's gradebook export. An assignment is headed `<name> (<id>)`.

use super::column::{Assignment, WantedColumn};
use super::service::{Contents, ExportError, Service};
use super::student::{Cell, Student, filled_cells};
use crate::grade::intake::Layout;
use crate::grade::sheets::table::{Table, has_heading, number};

pub const SERVICE: Service = Service {
    name: "Canvas",
    layout: Layout::Canvas,
    takes_over_full_marks: true,
    find_header,
    read,
};

const NAMES: [&str; 3] = ["Student", "LastName", "FirstName"];
const OTHER_IDS: [&str; 2] = ["SIS User ID", "SIS Login ID"];

fn find_header(rows: &[Vec<String>]) -> Option<usize> {
    rows.iter().position(|row| {
        has_heading(row, "ID") && (has_heading(row, "Student") || has_heading(row, "LastName"))
    })
}

fn read(table: &Table, wanted: &WantedColumn) -> Result<Contents, ExportError> {
    let points_row = table
        .body()
        .find(|&row| has_heading(&table.rows[row], "Points Possible"))
        .ok_or(ExportError::Lacks("row of Points Possible"))?;
    let assignments = assignments(table, points_row);
    let assignment = wanted.choose(table, &assignments)?;

    let name_columns = table.columns_headed(&NAMES);
    let mut students = Vec::new();
    for row in table.body() {
        // A script that takes the IDs for numbers writes them so.
        let id = table.cell_under(row, "ID").trim_end_matches(".0");
        if id.is_empty() {
            continue;
        }
        let mut student = Student::in_row(table, row, id, &name_columns);
        student.other_ids = filled_cells(table, row, &table.columns_headed(&OTHER_IDS));
        student.cell = cell(table.cell(row, assignment.column));
        student.is_made_up = is_test_student(&student);
        students.push(student);
    }
    Ok(Contents {
        students,
        mark_column: assignment.column,
        points_possible: number(assignment.points_possible).unwrap_or(0.0),
        has_decimal_comma: assignment.points_possible.contains(','),
        has_groups: false,
        import_columns: import_columns(table, assignment.column)?,
        name_columns,
        settings_row: Some(points_row),
    })
}

fn assignments(table: &Table, points_row: usize) -> Vec<Assignment<'_>> {
    let mut assignments = Vec::new();
    for column in table.columns() {
        let heading = table.heading(column);
        let name = heading.rsplit_once(" (").map_or(heading, |(name, _)| name);
        let points_possible = table.cell(points_row, column);
        if number(points_possible).is_some() {
            assignments.push(Assignment { column, name, points_possible });
        }
    }
    assignments
}

/// The import goes by their places, and refuses a file with no `Section`.
fn import_columns(table: &Table, mark_column: usize) -> Result<Vec<usize>, ExportError> {
    let section = table.column("Section").ok_or(ExportError::Lacks("column headed Section"))?;
    let mut columns = table.columns_headed(&NAMES);
    columns.extend(table.column("ID"));
    if table.column("SIS Login ID").is_some() {
        columns.extend(table.columns_headed(&OTHER_IDS));
    }
    columns.extend([section, mark_column]);
    Ok(columns)
}

/// `N/A` is for a student who was not given the assignment.
fn cell(text: &str) -> Cell {
    if text.eq_ignore_ascii_case("EX") || text.eq_ignore_ascii_case("N/A") {
        return Cell::Excused(text.into());
    }
    Cell::read(text)
}

/// Student View adds one. Its name is translated, and its login is a long hash.
fn is_test_student(student: &Student) -> bool {
    let is_hash = |id: &String| id.len() == 40 && id.chars().all(|digit| digit.is_ascii_hexdigit());
    ["Student, Test", "Test Student"].contains(&student.name.as_str()) || student.ids().any(is_hash)
}
