//! The marks as CSV.

use crate::grade::row::{Row, most_steps};
use crate::grade::sheets::table::{Table, as_text};

pub fn marks(rows: &[Row]) -> Table {
    let steps = most_steps(rows.iter());
    let mut header = ["submission", "names", "total"].map(String::from).to_vec();
    header.extend((1..=steps).map(|step| format!("step_{step}")));
    header.extend(["notes", "final"].map(String::from));
    let record = |row: &Row| {
        // Work that could not be marked has no points. A game with fewer steps has no such step.
        let lacking = if row.solution.is_none() { "0" } else { "" };
        let points =
            |step: usize| row.steps.get(step).map_or(lacking.into(), |it| it.points.to_string());
        let mut notes: Vec<String> = row.remarks().into_iter().map(|(_, text)| text).collect();
        notes.extend(row.waiting().into_iter().skip(row.is_unsettled().into()));
        let start = [as_text(&row.submission), as_text(&row.names), row.total().to_string()];
        let end =
            [as_text(&notes.join(" ")), row.final_mark().map_or("".into(), |it| it.to_string())];
        start.into_iter().chain((0..steps).map(points)).chain(end).collect()
    };
    Table::new([header].into_iter().chain(rows.iter().map(record)).collect())
}

/// For Canvas's Import, which knows each student by `ID`. An empty cell would wipe a mark there.
pub fn canvas(rows: &[Row], assignment: &str) -> Table {
    let line = |cells: [&str; 6]| cells.map(String::from).to_vec();
    let header = line(["Student", "ID", "SIS User ID", "SIS Login ID", "Section", assignment]);
    let possible = line(["Points Possible", "", "", "", "", "100"]);
    let record = |row: &Row| {
        let (name, id) = (as_text(&row.submission), row.canvas_id.as_ref()?);
        Some(line([&name, id, "", "", "", &row.final_mark()?.to_string()]))
    };
    Table::new([header, possible].into_iter().chain(rows.iter().filter_map(record)).collect())
}
