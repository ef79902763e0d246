//! Canvas's gradebook export or Moodle's grading worksheet, which is the class list too.

use std::path::Path;
use std::{fs, io};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::table::{Table, is_heading, number};
use crate::grade::scheme::rounded;

/// They may stand beside the game's title in a heading, as in "Lab 3: Memory".
const FILLERS: [&str; 8] = ["a", "assignment", "game", "homework", "hw", "lab", "project", "the"];

pub struct Gradebook {
    table: Table,
    column: usize,
    pub is_moodle: bool,
    pub students: Vec<Student>,
}

pub struct Student {
    line: usize,
    pub id: String,
    /// Empty when the marking is anonymous.
    pub name: String,
    pub words: Vec<String>,
    /// The other cells that say who it is, such as a login, an address or a group.
    pub labels: Vec<String>,
    /// The points possible, as they are written there.
    most: String,
}

impl Gradebook {
    /// `column` is a heading. Without it, the game's `title` is sought. The error is a sentence.
    pub fn read(path: &Path, column: Option<&str>, title: &str) -> Result<Self, String> {
        let read = || {
            let cannot = |error| format!("cannot be read ({error}): name it with --gradebook");
            let bytes = fs::read(path).map_err(cannot)?;
            let wanted = "headings of Canvas's gradebook export or Moodle's grading worksheet";
            let find = |rows: &[Vec<String>]| canvas_header(rows).or_else(|| moodle_header(rows));
            let table = Table::read(&bytes, find, wanted)?;
            match canvas_header(&table.rows) {
                Some(_) => Self::of_canvas(table, column, title),
                None => Self::of_moodle(table, column),
            }
        };
        read().map_err(|why| format!("The gradebook \"{}\" {why}.", path.display()))
    }

    fn of_canvas(table: Table, wanted: Option<&str>, title: &str) -> Result<Self, String> {
        let is_possible = |&line: &usize| is_heading(table.cell(line, 0), "Points Possible");
        let possible = table.body().find(is_possible).ok_or("has no row of Points Possible")?;
        let is_assignment = |&column: &usize| number(table.cell(possible, column)).is_some();
        let columns = (0..table.rows[table.header].len()).filter(is_assignment);
        let bare = |heading: &str| {
            let words = words(&heading.replace(|letter: char| letter.is_ascii_digit(), " "));
            words.into_iter().filter(|word| !FILLERS.contains(&word.as_str())).collect::<String>()
        };
        let column = choose(&table, columns.collect(), wanted, |it| bare(it) == bare(title))?;
        let id = table.column("ID").unwrap_or(1);
        let section = table.column("Section").unwrap_or(id);
        let cells = |line, columns: std::ops::Range<usize>| {
            Vec::from_iter(columns.map(|column| table.cell(line, column).to_owned()))
        };
        let student = |line| {
            let name = cells(line, 0..id).join(", ");
            let (labels, most) = (cells(line, id..section), table.cell(possible, column).into());
            Student {
                line,
                id: table.cell(line, id).trim_end_matches(".0").into(),
                words: words(&name),
                name,
                labels,
                most,
            }
        };
        let students = table.body().map(student).filter(|one| !one.id.is_empty()).collect();
        Self { table, column, is_moodle: false, students }.checked()
    }

    /// Where its headings are translated, the columns are known by Moodle's own order.
    fn of_moodle(table: Table, wanted: Option<&str>) -> Result<Self, String> {
        let id = table.column("Identifier").unwrap_or(0);
        let lines = table.body().filter(|&line| participant(table.cell(line, id)).is_some());
        let is_maximum = |&column: &usize| {
            let first = lines.clone().next().map_or("", |line| table.cell(line, column));
            number(first).is_some() && lines.clone().all(|line| table.cell(line, column) == first)
        };
        let most = table.column("Maximum Grade").filter(is_maximum);
        let most = most.or((2..table.rows[table.header].len()).rfind(is_maximum));
        let most = most.ok_or("has no one maximum grade in points")?;
        let column = table.column("Grade").unwrap_or(most.saturating_sub(1));
        choose(&table, vec![column], wanted, |_| true)?;
        let is_named = column > 2 && table.column("Status") != Some(1);
        let name = table.column("Full name").or(is_named.then_some(1));
        let others = (1..column).filter(|&it| Some(it) != name).chain(table.column("Group"));
        let student = |line| {
            let cell = |column| table.cell(line, column).to_owned();
            let labels = [id].into_iter().chain(others.clone()).map(cell).collect();
            let id = participant(table.cell(line, id)).unwrap_or_default().to_owned();
            let name = name.map(cell).unwrap_or_default();
            Student { line, id, words: words(&name), name, labels, most: cell(most) }
        };
        let students = lines.map(student).collect();
        Self { table, column, is_moodle: true, students }.checked()
    }

    fn checked(self) -> Result<Self, String> {
        match self.students.first().map(|one| number(&one.most)) {
            None => Err("lists no students".into()),
            Some(Some(most)) if most > 0.0 => Ok(self),
            _ => Err(format!("gives \"{}\" no points to scale the marks to", self.heading())),
        }
    }

    pub fn heading(&self) -> &str {
        self.table.cell(self.table.header, self.column)
    }

    /// `mark` is of 100. Returns a sentence if it is not written as it is.
    pub fn fill(&mut self, student: usize, mark: f64) -> Option<String> {
        let student = &self.students[student];
        let (name, cell) = (student.shown(), self.table.cell(student.line, self.column));
        if ["EX", "N/A"].contains(&cell) {
            return Some(format!("{name} has {cell} in the gradebook, and keeps it."));
        }
        let is_over = self.is_moodle && mark > 100.0;
        let mark = rounded(if is_over { 100.0 } else { mark } * number(&student.most)? / 100.0);
        let point = if student.most.contains(',') { "," } else { "." };
        self.table.set(student.line, self.column, &mark.to_string().replace('.', point));
        is_over.then(|| format!("{name} gets the maximum, since Moodle skips a mark above it."))
    }

    pub fn bytes(&self) -> io::Result<Vec<u8>> {
        if self.table.was_plain { self.table.plain() } else { self.table.for_excel() }
    }
}

impl Student {
    pub fn shown(&self) -> String {
        let name = if self.name.is_empty() { &self.labels[0] } else { &self.name };
        name.replace(char::is_control, " ")
    }
}

fn canvas_header(rows: &[Vec<String>]) -> Option<usize> {
    let starts = |row: &[String], all: &[&str]| {
        row.len() > all.len() && row.iter().zip(all).all(|(cell, it)| is_heading(cell, it))
    };
    let starts = |row| starts(row, &["Student", "ID"]) || starts(row, &["LastName", "FirstName"]);
    rows.iter().position(|row| starts(row))
}

fn moodle_header(rows: &[Vec<String>]) -> Option<usize> {
    let is_student = |row: &Vec<String>| row.len() > 4 && participant(row[0].trim()).is_some();
    let is_english = |row: &Vec<String>| row.iter().any(|cell| is_heading(cell, "Identifier"));
    if let Some(header) = rows.iter().position(is_english) {
        return Some(header);
    }
    let first = (1..rows.len()).find(|&line| is_student(&rows[line]))?;
    (0..first).rfind(|&line| rows[line].iter().filter(|cell| !cell.trim().is_empty()).count() > 4)
}

/// The number in "Participant 12", in any language.
fn participant(cell: &str) -> Option<&str> {
    let prefix = cell.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let is_word = prefix.starts_with(char::is_alphabetic) && !prefix.contains([',', ';', '\t']);
    Some(&cell[prefix.len()..]).filter(|id| is_word && !id.is_empty())
}

/// The one of `columns` that is `wanted`, with or without its number, or else the usual one.
fn choose(
    table: &Table,
    columns: Vec<usize>,
    wanted: Option<&str>,
    is_usual: impl Fn(&str) -> bool,
) -> Result<usize, String> {
    let heading = |column: usize| table.cell(table.header, column);
    let fits = |&&column: &&usize| {
        let title = heading(column).rsplit_once(" (").map_or("", |(title, _)| title);
        let is_it = |wanted: &str| [heading(column), title].map(words).contains(&words(wanted));
        wanted.map_or(is_usual(heading(column)), is_it)
    };
    if let [&column] = columns.iter().filter(fits).collect::<Vec<_>>()[..] {
        return Ok(column);
    }
    let all: Vec<String> = columns.iter().map(|&it| format!("\"{}\"", heading(it))).collect();
    let what = wanted.map_or("for this game".into(), |wanted| format!("headed \"{wanted}\""));
    Err(format!("has no one column {what}: give --column one of {}", all.join(", ")))
}

/// In lower case, with no accents or punctuation.
pub fn words(text: &str) -> Vec<String> {
    let text: String = text.nfkd().filter(|&letter| !is_combining_mark(letter)).collect();
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}
