//! The little that is kept of each submission for the class's table, so that memory stays flat.

use super::intake::Submission;
use super::marks::Marks;
use super::note::Note;
use super::source::solution::{SOLUTIONS, Solution};
use super::work::Work;

pub struct Row {
    pub submission: String,
    pub canvas_id: Option<String>,
    /// What its files in the report are called.
    pub slug: String,
    pub names: String,
    pub solution: Option<&'static Solution>,
    pub points: Vec<u32>,
    pub notes: Vec<Note>,
    pub has_picture: bool,
    /// How much rustfmt and clippy have to say, and how many one-letter names there are.
    pub style: [Option<usize>; 3],
    pub fingerprint: Option<u64>,
}

impl Row {
    /// `index` is its place in the class, which keeps two slugs apart on any file system.
    pub fn new(index: usize, submission: &Submission, marks: &Marks) -> Self {
        let words = submission.name.split(|letter: char| !letter.is_alphanumeric());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let slug: String = words.join("-").chars().take(40).collect();
        let style = &marks.style;
        let short_names = marks.work.as_ref().and(Some(&style.short_names));
        let style = [style.rustfmt.as_ref(), style.clippy.as_ref(), short_names];
        Self {
            submission: submission.name.replace(char::is_control, " "),
            canvas_id: submission.canvas_id().map(Into::into),
            slug: format!("{:03}-{slug}", index + 1),
            names: marks.names(),
            solution: marks.work.as_ref().map(|work| work.solution),
            points: marks.points(),
            notes: marks.notes.clone(),
            has_picture: !marks.pictures.is_empty(),
            style: style.map(|remarks| remarks.map(Vec::len)),
            fingerprint: marks.work.as_ref().map(Work::fingerprint),
        }
    }

    pub fn total(&self) -> u32 {
        self.points.iter().sum()
    }

    pub fn needs_look(&self) -> bool {
        self.total() < 50 || self.notes.iter().any(Note::needs_look)
    }

    pub fn is_of(&self, solution: &Solution) -> bool {
        self.solution.is_some_and(|own| own.kit.name == solution.kit.name)
    }
}

/// The games that were handed in, the commonest first.
pub fn games(rows: &[Row]) -> Vec<&'static Solution> {
    let count = |solution: &Solution| rows.iter().filter(|row| row.is_of(solution)).count();
    let mut games: Vec<&Solution> = SOLUTIONS.iter().filter(|one| count(one) > 0).collect();
    games.sort_by_key(|solution| std::cmp::Reverse(count(solution)));
    games
}

/// The number of step columns in a table of these rows.
pub fn most_steps(rows: &[Row]) -> usize {
    let most = rows.iter().map(|row| row.points.len()).max().filter(|&most| most > 0);
    most.unwrap_or(SOLUTIONS[0].kit.steps.len())
}
