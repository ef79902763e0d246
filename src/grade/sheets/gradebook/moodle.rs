//! Moodle's grading worksheet, which is for one assignment.
//!
//! Its headings are translated. In another language the columns are known by Moodle's own order:
//! identifier, name, any more IDs, status, any group, grade, maximum, any workflow state, whether
//! the grade can be changed, and then the times and the texts.

use super::column::{Assignment, WantedColumn};
use super::service::{Contents, ExportError, Service};
use super::student::{Cell, Student, filled_cells};
use crate::grade::intake::Layout;
use crate::grade::sheets::table::{Table, has_heading, number};

pub const SERVICE: Service = Service {
    name: "Moodle",
    layout: Layout::Moodle,
    takes_over_full_marks: false,
    find_header,
    read,
};

/// The commonest languages' "No", under "Grade can be changed".
const LOCKED: [&str; 12] =
    ["no", "nein", "non", "nee", "não", "nej", "nei", "nie", "ne", "нет", "否", "いいえ"];

struct Columns {
    identifier: usize,
    names: Vec<usize>,
    other_ids: Vec<usize>,
    status: Option<usize>,
    groups: Vec<usize>,
    grade: usize,
    maximum: usize,
    can_be_changed: Vec<usize>,
    /// The import needs the time of the last grade.
    times: Vec<usize>,
}

fn find_header(rows: &[Vec<String>]) -> Option<usize> {
    if let Some(header) = rows.iter().position(|row| has_heading(row, "Identifier")) {
        return Some(header);
    }
    let first_student =
        (1..rows.len()).find(|&row| rows[row].len() > 4 && participant(&rows[row][0]).is_some())?;
    let filled = |row: usize| rows[row].iter().filter(|cell| !cell.trim().is_empty()).count();
    (0..first_student).rfind(|&row| filled(row) > 4)
}

/// The number in "Participant 12", in any language.
fn participant(cell: &str) -> Option<&str> {
    let cell = cell.trim();
    let word = cell.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let digits = &cell[word.len()..];
    if digits.is_empty() || !word.starts_with(char::is_alphabetic) {
        return None;
    }
    Some(digits).filter(|_| !word.contains([',', ';', '\t']))
}

fn read(table: &Table, wanted: &WantedColumn) -> Result<Contents, ExportError> {
    let identifier = table.column("Identifier").unwrap_or(0);
    let rows: Vec<usize> =
        table.body().filter(|&row| participant(table.cell(row, identifier)).is_some()).collect();
    let &first_row = rows.first().ok_or(ExportError::NoStudents)?;
    let columns = match table.column("Grade") {
        Some(grade) => by_headings(table, &rows, identifier, grade)?,
        None => by_order(table, &rows, identifier)?,
    };
    let points_possible = table.cell(first_row, columns.maximum);
    if wanted.heading.is_some() {
        let name = table.heading(columns.grade);
        wanted.choose(table, &[Assignment { column: columns.grade, name, points_possible }])?;
    }

    let mut import_columns = [&[identifier, columns.grade], &columns.names[..]].concat();
    import_columns.extend(&columns.times);
    import_columns.sort();
    Ok(Contents {
        students: rows.iter().map(|&row| student(table, row, &columns)).collect(),
        mark_column: columns.grade,
        points_possible: number(points_possible).unwrap_or(0.0),
        has_decimal_comma: points_possible.contains(','),
        has_groups: table.column("Group").is_some(),
        import_columns,
        name_columns: columns.names,
        settings_row: None,
    })
}

fn by_headings(
    table: &Table,
    rows: &[usize],
    identifier: usize,
    grade: usize,
) -> Result<Columns, ExportError> {
    let maximum = table.column("Maximum Grade").filter(|&column| is_maximum(table, rows, column));
    Ok(Columns {
        identifier,
        names: table.columns_headed(&["Full name", "Last name", "Surname", "First name"]),
        other_ids: table.columns_headed(&["Email address", "Username", "ID number"]),
        status: table.column("Status"),
        groups: table.columns_headed(&["Group"]),
        grade,
        maximum: maximum.ok_or(ExportError::Lacks("one maximum grade in points"))?,
        can_be_changed: table.columns_headed(&["Grade can be changed"]),
        times: table.columns_headed(&["Last modified (grade)"]),
    })
}

fn by_order(table: &Table, rows: &[usize], identifier: usize) -> Result<Columns, ExportError> {
    let maximum = table.columns().skip(2).rfind(|&column| is_maximum(table, rows, column));
    let maximum = maximum.ok_or(ExportError::Lacks("one maximum grade in points"))?;
    let grade = maximum - 1;
    let is_named = grade > 2 && table.column("Status") != Some(1);
    let names = if is_named { vec![1] } else { Vec::new() };
    let between = 1 + names.len()..grade;
    let (other_ids, groups) = between.partition(|&column| is_address(table, rows, column));
    let after = maximum + 1..table.columns().end;
    let times: Vec<usize> = after.clone().filter(|&column| is_time(table, rows, column)).collect();
    let can_be_changed = after.take_while(|column| !times.contains(column)).collect();
    Ok(Columns {
        identifier,
        names,
        other_ids,
        status: None,
        groups,
        grade,
        maximum,
        can_be_changed,
        times,
    })
}

fn is_maximum(table: &Table, rows: &[usize], column: usize) -> bool {
    let first = table.cell(rows[0], column);
    number(first).is_some() && rows.iter().all(|&row| table.cell(row, column) == first)
}

fn is_address(table: &Table, rows: &[usize], column: usize) -> bool {
    rows.iter().any(|&row| table.cell(row, column).contains('@'))
}

/// Each cell is a dash, or a date with its year.
fn is_time(table: &Table, rows: &[usize], column: usize) -> bool {
    rows.iter().all(|&row| {
        let cell = table.cell(row, column);
        cell == "-" || cell.len() < 80 && cell.contains("20") && cell.contains([':', '.'])
    })
}

fn student(table: &Table, row: usize, columns: &Columns) -> Student {
    let identifier = table.cell(row, columns.identifier);
    let id = participant(identifier).unwrap_or_default();
    let mut student = Student::in_row(table, row, id, &columns.names);
    student.other_ids = vec![identifier.to_owned()];
    student.other_ids.extend(filled_cells(table, row, &columns.other_ids));
    student.groups = filled_cells(table, row, &columns.groups);
    student.cell = match table.cell(row, columns.grade) {
        "-" => Cell::Empty,
        text => Cell::read(text),
    };
    let answers = filled_cells(table, row, &columns.can_be_changed);
    student.is_locked = answers.iter().any(|word| LOCKED.contains(&word.to_lowercase().as_str()));
    if let Some(column) = columns.status {
        let status = table.cell(row, column);
        if status.contains("Draft") || status.contains(" late") {
            student.unusual_status = Some(status.into());
        }
    }
    student
}
