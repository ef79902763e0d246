//! teacher.csv: the teacher's own judgement. Rows and columns are only ever added to it.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use super::table::{Table, as_text, is_heading, number};
use crate::grade::folder::{Draft, Seat};
use crate::grade::note::Note;
use crate::grade::row::{Judgement, Row};

const NAME: &str = "teacher.csv";
const TYPED: [&str; 5] = ["style", "adjust", "comment", "settle", "partners"];
/// None of the marker's columns depends on what is typed, so the sheet can stay open.
const HEADINGS: &str = "submission marker_total style adjust comment settle partners \
                        marker_names version marker_page marker_notes";

pub struct Sheet {
    path: PathBuf,
    /// The file as it was read, and what it held.
    saved: Option<(Vec<u8>, Table)>,
    table: Table,
    /// What is wrong with it, beyond any one submission's row.
    pub problems: Vec<String>,
    /// What needs no mending.
    pub facts: Vec<String>,
}

impl Sheet {
    /// The error is a sentence.
    pub fn read(out: &Path) -> Result<Self, String> {
        let path = out.join(NAME);
        let refuse = |why| format!("\"{}\" {why}, so nothing was changed.", path.display());
        let saved = match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(refuse(format!("cannot be read ({error})"))),
            Ok(bytes) => {
                let is_header =
                    |row: &Vec<String>| row.iter().any(|it| is_heading(it, "submission"));
                let find = |rows: &[Vec<String>]| rows.iter().position(is_header);
                let table =
                    Table::read(&bytes, find, "column headed submission").map_err(refuse)?;
                Some((bytes, table))
            }
        };
        let mut table = saved.as_ref().map_or(Table::new(vec![vec![]]), |saved| saved.1.clone());
        let mut problems = Vec::from_iter(newer_workbook(&path));
        if saved.is_none() && out.join("marks.csv").exists() {
            problems.push(format!("{NAME} was missing, so this one is empty. Put yours back."));
        }
        for heading in HEADINGS.split(' ') {
            let copies = table.rows[table.header].iter().filter(|cell| is_heading(cell, heading));
            match copies.count() {
                0 => {
                    let width = table.rows.iter().map(Vec::len).max().unwrap_or(0);
                    table.set(table.header, width, heading);
                    if saved.is_some() && TYPED[..3].contains(&heading) {
                        problems
                            .push(format!("{NAME} had no `{heading}`, so it has an empty one."));
                    }
                }
                1 => {}
                _ => return Err(refuse(format!("has two columns headed {heading}"))),
            }
        }
        Ok(Self { path, saved, table, problems, facts: Vec::new() })
    }

    /// Gives each row its judgement, and the sheet a line for each row.
    pub fn judge(&mut self, rows: &mut [Row], seats: &[Seat], is_same_scheme: bool) {
        let mut lines = vec![Vec::new(); rows.len()];
        for line in self.table.body() {
            let name = self.cell(line, "submission");
            let stray = format!(
                "{NAME}, row {}: \"{name}\" fits no submission in this download, and is kept.",
                line + 1
            );
            let has_left = seats.iter().any(|seat| seat.first_name == name);
            match self.whose(line, rows, seats) {
                Some(index) => lines[index].push(line),
                None if self.is_typed_in(line) && !has_left => self.problems.push(stray),
                None if !name.is_empty() => self.facts.push(stray),
                None => {}
            }
        }
        for (row, mut lines) in rows.iter_mut().zip(lines) {
            if lines.is_empty() {
                lines.push(self.table.rows.len());
                self.table.rows.push(Vec::new());
            }
            let typed: Vec<usize> =
                lines.iter().copied().filter(|&at| self.is_typed_in(at)).collect();
            let line = *typed.first().unwrap_or(&lines[0]);
            let mut problems = self.read_line(line, row);
            let cells = |line| TYPED.map(|heading| self.cell(line, heading));
            if let Some(other) = typed.iter().find(|&&other| cells(other) != cells(line)) {
                problems.push(format!("row {} is for the same submission. Keep one.", other + 1));
                row.judgement.is_faulty = true;
            }
            let total = number(self.cell(line, "marker_total"));
            let is_same = is_same_scheme && self.cell(line, "version") == row.version;
            if let Some(total) = total.filter(|&total| is_same && total != f64::from(row.total())) {
                problems.push(format!(
                    "`marker_total` was {total}, and is now {}. Type your own under `settle`.",
                    row.total()
                ));
            }
            let placed = |problem| format!("{NAME}, row {}: {problem}", line + 1);
            row.alerts.extend(problems.into_iter().map(placed));
            self.write_line(line, row);
        }
    }

    fn whose(&self, line: usize, rows: &[Row], seats: &[Seat]) -> Option<usize> {
        let (name, page) = (self.cell(line, "submission"), self.cell(line, "marker_page"));
        let is_called = |own: &str| [own.trim(), as_text(own).trim()].contains(&name);
        // A spreadsheet turns 007 into 7, and a letter that its encoding lacks into "?".
        let sturdy = |text: &str| text.replace(|letter: char| !letter.is_ascii_alphanumeric(), "");
        let page = sturdy(page.trim_end_matches(".html"));
        if let Some(seat) = seats.iter().find(|seat| sturdy(&seat.slug) == page) {
            let own = &seat.first_name;
            let is_frail = !own.is_ascii() || !own.starts_with(char::is_alphabetic);
            let is_mangled = is_frail && !rows.iter().any(|row| is_called(&row.submission));
            if is_called(own) || is_mangled {
                return rows.iter().position(|row| row.slug == seat.slug);
            }
        }
        rows.iter().position(|row| is_called(&row.submission))
    }

    /// Returns what is wrong with the line.
    fn read_line(&self, line: usize, row: &mut Row) -> Vec<String> {
        let mut problems = Vec::new();
        let mut mark = |heading: &str, range: RangeInclusive<f64>| {
            let cell = Some(self.cell(line, heading)).filter(|cell| !cell.is_empty())?;
            let mark = number(cell).filter(|mark| range.contains(mark));
            let wanted = match range.into_inner() {
                (_, 0.0) => "but no points are kept for it: add --style 20, say".into(),
                (least, most) => format!("and must be a number from {least} to {most}"),
            };
            problems
                .extend(mark.is_none().then(|| format!("`{heading}` is \"{cell}\", {wanted}.")));
            mark
        };
        row.judgement = Judgement {
            settled: mark("settle", 0.0..=row.out_of().into()),
            style: mark("style", 0.0..=row.scheme.style.into()),
            adjust: mark("adjust", -100.0..=100.0),
            comment: self.cell(line, "comment").into(),
            partners: self.cell(line, "partners").into(),
            is_faulty: !problems.is_empty(),
        };
        if self.is_judged_on_other_work(line, row) {
            problems.push(
                "the work has changed since you judged it. Look again, then empty its `version`."
                    .into(),
            );
            // A total for other work would hide all of the new marks.
            row.judgement.is_faulty |= row.judgement.settled.is_some();
        }
        problems
    }

    fn write_line(&mut self, line: usize, row: &Row) {
        let notes = row.notes.iter().map(Note::for_teacher);
        let ask = row.unjudged().map(|_| format!("Type 0 to {} under settle.", row.out_of()));
        let notes: Vec<String> = ask.into_iter().chain(notes).collect();
        let cells = [
            ("submission", row.submission.clone()),
            ("marker_total", row.steps.first().map_or("".into(), |_| row.total().to_string())),
            ("marker_names", row.names.clone()),
            ("marker_notes", notes.join(" ")),
            ("marker_page", format!("{}.html", row.slug)),
        ];
        let is_current = !self.is_judged_on_other_work(line, row);
        let version = is_current.then(|| ("version", row.version.clone()));
        for (heading, text) in cells.into_iter().chain(version) {
            self.table.set(line, self.column(heading), &as_text(&text));
        }
    }

    fn is_judged_on_other_work(&self, line: usize, row: &Row) -> bool {
        let version = self.cell(line, "version");
        self.is_typed_in(line) && !version.is_empty() && !version.eq_ignore_ascii_case(&row.version)
    }

    fn is_typed_in(&self, line: usize) -> bool {
        TYPED.iter().any(|heading| !self.cell(line, heading).is_empty())
    }

    fn column(&self, heading: &str) -> usize {
        self.table.column(heading).expect("`read` adds every heading")
    }

    fn cell(&self, line: usize, heading: &str) -> &str {
        self.table.cell(line, self.column(heading))
    }

    /// Leaves a copy of the one that it replaces. Returns a sentence if the teacher must know.
    pub fn save(&self, draft: &Draft) -> io::Result<Option<String>> {
        let (before, table) = self.saved.as_ref().map(|(bytes, table)| (bytes, table)).unzip();
        let new = draft.path(NAME);
        if fs::read(&self.path).ok().as_ref() != before {
            return Ok(Some(format!("{NAME} was saved during this run: update again.")));
        } else if before.is_none() {
            return draft.write(NAME, self.table.for_excel()?).map(|()| None);
        } else if table == Some(&self.table) {
            return Ok(None);
        }
        let mut file = File::create(&new)?;
        file.write_all(&self.table.for_excel()?)?;
        file.sync_all()?;
        drop(file);
        let mut copies = (1..).map(|number| draft.out.join(format!("kept/teacher-{number}.csv")));
        fs::copy(&self.path, copies.find(|copy| !copy.exists()).unwrap_or_default())?;
        // Windows refuses while Excel has it open.
        let Err(error) = fs::rename(&new, &self.path) else {
            return Ok(Some(format!(
                "{NAME} was added to. If it is open, close it and open it again."
            )));
        };
        fs::remove_file(new)?;
        Ok(Some(format!(
            "{NAME} was read, but lacks the new work ({error}): close it, and update."
        )))
    }
}

/// A spreadsheet offers its own format first.
fn newer_workbook(sheet: &Path) -> Option<String> {
    let time = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
    let is_newer = |ending: &&str| time(&sheet.with_extension(ending)) > time(sheet);
    let ending = ["xlsx", "xls", "ods", "numbers"].into_iter().find(is_newer)?;
    Some(format!("teacher.{ending} is newer than {NAME}, and is not read: save it as CSV."))
}
