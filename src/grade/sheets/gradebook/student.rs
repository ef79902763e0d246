//! One person on the class list.

use crate::grade::sheets::table::{Table, number};

#[derive(Clone, Default)]
pub struct Student {
    /// What the service knows them by.
    pub id: String,
    /// Such as a login, an address or a student number.
    pub other_ids: Vec<String>,
    /// Empty when the marking is anonymous.
    pub name: String,
    /// The cells that may name their group. An export in English has one at most.
    pub groups: Vec<String>,
    /// What the gradebook holds for this assignment.
    pub cell: Cell,
    /// The service does not let the mark be changed.
    pub is_locked: bool,
    /// The service's own words, where they say more than that the work came.
    pub unusual_status: Option<String>,
    /// The service made them up, so that a teacher can try the course.
    pub is_made_up: bool,
    /// Their row of the export.
    pub row: usize,
}

#[derive(Clone, Default)]
pub enum Cell {
    /// Or the service's own word for that.
    #[default]
    Empty,
    Excused(String),
    /// With the text as it stands there.
    Points(f64, String),
    Other(String),
}

impl Student {
    /// `row` and its `name_columns` say who it is. Several parts of a name are joined by a comma.
    pub fn in_row(table: &Table, row: usize, id: &str, name_columns: &[usize]) -> Self {
        let name = filled_cells(table, row, name_columns).join(", ");
        Self { id: id.into(), name: name.replace(char::is_control, " "), row, ..Self::default() }
    }

    pub fn ids(&self) -> impl Iterator<Item = &String> {
        [&self.id].into_iter().chain(&self.other_ids)
    }

    /// Their name, or else an ID.
    pub fn shown(&self) -> &str {
        if self.name.is_empty() { self.other_ids.first().unwrap_or(&self.id) } else { &self.name }
    }
}

impl Cell {
    pub fn read(text: &str) -> Self {
        match number(text) {
            Some(points) => Self::Points(points, text.into()),
            None if text.is_empty() => Self::Empty,
            None => Self::Other(text.into()),
        }
    }
}

pub fn filled_cells(table: &Table, row: usize, columns: &[usize]) -> Vec<String> {
    let cells = columns.iter().map(|&column| table.cell(row, column));
    cells.filter(|cell| !cell.is_empty()).map(String::from).collect()
}
