//! The marks as CSV.

use std::io;

use csv::{Terminator, WriterBuilder};

use crate::grade::row::{Row, most_steps};

/// The byte-order mark tells Excel that it is UTF-8.
pub fn marks(rows: &[Row]) -> io::Result<Vec<u8>> {
    let steps = most_steps(rows);
    let mut header = ["submission", "names", "total"].map(String::from).to_vec();
    header.extend((1..=steps).map(|step| format!("step_{step}")).chain(["notes".into()]));
    let record = |row: &Row| {
        // Work that could not be marked has no points. A game with fewer steps has no such step.
        let lacking = if row.points.is_empty() { "0" } else { "" };
        let points =
            (0..steps).map(|step| row.points.get(step).map_or(lacking.into(), u32::to_string));
        let notes: Vec<String> = row.notes.iter().map(|note| note.for_teacher()).collect();
        let start = [as_text(&row.submission), as_text(&row.names), row.total().to_string()];
        start.into_iter().chain(points).chain([as_text(&notes.join(" "))]).collect()
    };
    sheet("\u{FEFF}", [header].into_iter().chain(rows.iter().map(record)))
}

/// For Canvas's Import, which knows each student by `ID`.
pub fn gradebook(rows: &[Row], assignment: &str) -> io::Result<Vec<u8>> {
    let line = |cells: [&str; 6]| cells.map(String::from).to_vec();
    let header = line(["Student", "ID", "SIS User ID", "SIS Login ID", "Section", assignment]);
    let possible = line(["Points Possible", "", "", "", "", "100"]);
    let record = |row: &Row| {
        let (name, id) = (as_text(&row.submission), row.canvas_id.as_ref()?);
        Some(line([&name, id, "", "", "", &row.total().to_string()]))
    };
    sheet("", [header, possible].into_iter().chain(rows.iter().filter_map(record)))
}

fn sheet(start: &str, records: impl Iterator<Item = Vec<String>>) -> io::Result<Vec<u8>> {
    let mut builder = WriterBuilder::new();
    let mut writer = builder.terminator(Terminator::CRLF).from_writer(Vec::from(start));
    for record in records {
        writer.write_record(record)?;
    }
    writer.into_inner().map_err(|error| error.into_error())
}

/// A spreadsheet takes a cell that begins with one of these for a formula. Where its lists are
/// split at semicolons, what follows a semicolon begins a cell too.
fn as_text(cell: &str) -> String {
    let guarded = |part: &str| {
        let is_formula =
            part.trim_start().trim_start_matches('"').starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    cell.replace(char::is_control, " ").split(';').map(guarded).collect::<Vec<_>>().join(";")
}
