//! Brightspace's export of grades.
//! An assignment is headed `<name> Points Grade <Numeric MaxPoints:100 …>`.

use super::column::{Assignment, WantedColumn};
use super::service::{Contents, ExportError, Service};
use super::student::{Cell, Student, filled_cells};
use crate::grade::intake::Layout;
use crate::grade::sheets::table::{Table, has_heading, number};

pub const SERVICE: Service = Service {
    name: "Brightspace",
    layout: Layout::Brightspace,
    // Only an assignment with "Can Exceed" does, and the export does not say which have it.
    takes_over_full_marks: false,
    find_header,
    read,
};

const KEYS: [&str; 2] = ["OrgDefinedId", "Username"];
const LAST_COLUMN: &str = "End-of-Line Indicator";

fn find_header(rows: &[Vec<String>]) -> Option<usize> {
    rows.iter().position(|row| has_heading(row, LAST_COLUMN) || has_heading(row, KEYS[0]))
}

fn read(table: &Table, wanted: &WantedColumn) -> Result<Contents, ExportError> {
    let assignments = assignments(table);
    let assignment = wanted.choose(table, &assignments)?;
    let key_columns = table.columns_headed(&KEYS);
    if key_columns.is_empty() {
        return Err(ExportError::Lacks("column headed OrgDefinedId or Username"));
    }
    let name_columns = table.columns_headed(&["Last Name", "First Name"]);
    let last = table.column(LAST_COLUMN).ok_or(ExportError::Lacks("End-of-Line Indicator"))?;

    let mut students = Vec::new();
    for row in table.body() {
        let mut ids = Vec::new();
        for key in filled_cells(table, row, &key_columns) {
            ids.extend(Some(key.trim_start_matches('#').to_owned()).filter(|id| !id.is_empty()));
        }
        let Some((id, other_ids)) = ids.split_first() else { continue };
        let mut student = Student::in_row(table, row, id, &name_columns);
        student.other_ids = other_ids.to_vec();
        student.other_ids.extend(filled_cells(table, row, &table.columns_headed(&["Email"])));
        student.cell = Cell::read(table.cell(row, assignment.column));
        students.push(student);
    }
    Ok(Contents {
        students,
        mark_column: assignment.column,
        points_possible: number(assignment.points_possible).unwrap_or(0.0),
        has_decimal_comma: assignment.points_possible.contains(','),
        has_groups: false,
        import_columns: [&key_columns[..], &name_columns, &[assignment.column, last]].concat(),
        name_columns,
        settings_row: None,
    })
}

fn assignments(table: &Table) -> Vec<Assignment<'_>> {
    let mut assignments = Vec::new();
    for column in table.columns() {
        let heading = table.heading(column);
        let Some((name, details)) = heading.rsplit_once(" Points Grade") else { continue };
        let Some((_, rest)) = details.split_once("MaxPoints:") else { continue };
        let points_possible = rest.split([' ', '>']).next().unwrap_or_default();
        assignments.push(Assignment { column, name, points_possible });
    }
    assignments
}
