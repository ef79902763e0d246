//! gradebook.csv: the teacher's own export, with the final marks in it.

use anyhow::Result;

use super::overview::Overview;
use crate::grade::folder::draft::Draft;

pub use super::overview::GRADEBOOK as NAME;

pub fn write(draft: &Draft, overview: &Overview) -> Result<()> {
    let Some(gradebook) = overview.gradebook else { return Ok(()) };
    let mut marks = Vec::new();
    for grade in &overview.graded.grades {
        let Some(mark) = grade.final_mark() else { continue };
        marks.extend(grade.students.iter().map(|student| (student, mark)));
    }
    marks.sort_by_key(|(student, _)| student.row);
    Ok(draft.write(NAME, gradebook.import_file(&marks)?)?)
}
