//! Holds a row of the sheet against its history, and says what the teacher must confirm.

use std::collections::BTreeSet;

use super::entry::{Cells, Scale, TYPED_COLUMNS, TeacherEntry, cell};
use super::form::Form;
use super::history::{Question, RowHistory};
use super::problem::{Change, RowProblem, UnclearCell};
use super::sheet::SheetRow;
use crate::grade::sheets::table::number;

/// How a question begins under `marker_notes`.
pub const QUESTION: &str = "Question ";

/// A submission, a student or a group, with what the sheet and the history have for them.
pub struct Subject<'a> {
    pub form: &'static Form,
    pub name: &'a str,
    pub rows: &'a [&'a SheetRow],
    pub before: RowHistory,
    /// Of the work as it is now.
    pub version: &'a str,
    pub scale: Scale,
    /// What belongs under `marker_total`.
    pub total: String,
}

pub struct Review {
    /// The place in the table of the row that was read, if there was one.
    pub row: Option<usize>,
    pub entry: TeacherEntry,
    /// The mark waits while there are any.
    pub problems: Vec<RowProblem>,
    /// The cells that the teacher has typed over.
    pub changes: Vec<Change>,
    pub is_total_in_question: bool,
    pub after: RowHistory,
}

/// What only the whole sheet shows.
#[derive(Default)]
pub struct Signs {
    /// Some cell has gone back, so any other change may be an older text too.
    pub may_be_older_copy: bool,
    /// The columns in which cells have only changed places.
    pub moved_columns: Vec<&'static str>,
    /// The cells that have become empty. Their text may have gone to another row.
    pub emptied: Vec<Change>,
}

impl Subject<'_> {
    /// The first that holds typing, or else the first.
    fn row(&self) -> Option<&SheetRow> {
        let typed_in = self.rows.iter().find(|row| !row.typed.is_empty());
        typed_in.or(self.rows.first()).copied()
    }

    fn changes(&self) -> Vec<Change> {
        let mut changes = Vec::new();
        for heading in TYPED_COLUMNS {
            let was = cell(&self.before.accepted, heading);
            let now = self.row().map_or("", |row| cell(&row.typed, heading));
            if was != now {
                changes.push(Change { heading, was: was.into(), now: now.into() });
            }
        }
        changes
    }

    fn has_gone_back(&self, change: &Change) -> bool {
        let earlier = (change.heading.to_owned(), change.now.clone());
        change.now.is_empty() || self.before.replaced.contains(&earlier)
    }
}

impl Signs {
    pub fn of(subjects: &[Subject], is_older_file: bool) -> Self {
        let mut signs = Self { may_be_older_copy: is_older_file, ..Self::default() };
        let mut changes = Vec::new();
        for subject in subjects {
            for change in subject.changes() {
                signs.may_be_older_copy |= subject.has_gone_back(&change);
                changes.push(change);
            }
        }
        signs.moved_columns = TYPED_COLUMNS.to_vec();
        signs.moved_columns.retain(|heading| has_only_moved(&changes, heading));
        signs.emptied = changes.into_iter().filter(|change| change.now.is_empty()).collect();
        signs
    }

    fn may_come_from_another_row(&self, change: &Change) -> bool {
        let is_source = |other: &Change| other.heading == change.heading && other.was == change.now;
        self.moved_columns.contains(&change.heading) || self.emptied.iter().any(is_source)
    }
}

/// Whether each text that came to a row of this column has left another.
fn has_only_moved(changes: &[Change], heading: &str) -> bool {
    let changes = changes.iter().filter(|change| change.heading == heading);
    let mut left: Vec<&str> = changes.clone().map(|change| change.was.as_str()).collect();
    for change in changes.filter(|change| !change.now.is_empty()) {
        let Some(place) = left.iter().position(|text| *text == change.now) else { return false };
        left.swap_remove(place);
    }
    true
}

/// A new question gets the number `question_number`.
pub fn review(subject: &Subject, signs: &Signs, question_number: u32) -> Review {
    let row = subject.row().cloned().unwrap_or_default();
    let (entry, bad_cells) = TeacherEntry::read(&row.typed, subject.scale, subject.form);
    let mut problems: Vec<RowProblem> = bad_cells.into_iter().map(RowProblem::BadCell).collect();
    for other in subject.rows {
        if !other.typed.is_empty() && other.typed != row.typed {
            let (other_row, subject) = (other.number(), subject.form.subject());
            problems.push(RowProblem::Repeated { other_row, subject });
        }
    }

    let mut doubts = doubts(subject, &row, signs);
    if is_answered(subject, &row, &doubts) {
        doubts.clear();
    }
    let mut changes = subject.changes();
    changes.retain(|change| !doubts.iter().any(|doubt| doubt.change() == Some(change)));
    let mut after = accept(subject, &row, &changes);
    if doubts.is_empty() {
        after.version = subject.version.into();
        after.typed_scale = subject.scale;
    } else {
        let question = ask(subject, &doubts, question_number);
        problems.push(RowProblem::Question(question.text.clone()));
        after.question = Some(question);
    }
    let is_total_in_question =
        doubts.iter().any(|it| matches!(it, UnclearCell::TotalTypedOver { .. }));
    if !is_total_in_question {
        after.totals.insert(row.total.clone());
    }
    changes.retain(|change| !change.was.is_empty());
    let row = subject.row().map(|row| row.index);
    Review { row, entry, problems, changes, is_total_in_question, after }
}

fn doubts(subject: &Subject, row: &SheetRow, signs: &Signs) -> Vec<UnclearCell> {
    let mut doubts = Vec::new();
    if !row.typed.is_empty() && judged_version(subject, row) != subject.version {
        doubts.push(UnclearCell::WorkChanged);
    }
    for change in subject.changes() {
        let asked = subject.before.question.as_ref();
        let was_asked = asked.is_some_and(|it| it.cells.get(change.heading) == Some(&change.now));
        let may_be_older = !change.was.is_empty() && (signs.may_be_older_copy || was_asked);
        if subject.has_gone_back(&change) || may_be_older {
            doubts.push(UnclearCell::Undone(change));
        } else if was_asked || signs.may_come_from_another_row(&change) {
            doubts.push(UnclearCell::Moved(change));
        }
    }
    let (was, now) = (typed_scale(subject, row), subject.scale);
    doubts.extend(rescaled(row, "settle", was.settle, now.settle));
    doubts.extend(rescaled(row, "style", was.style.into(), now.style.into()));
    let is_markers = row.total == subject.total || subject.before.totals.contains(&row.total);
    if !is_markers && !row.total.is_empty() && !row.typed.contains_key("settle") {
        doubts.push(UnclearCell::TotalTypedOver {
            typed: row.total.clone(),
            own: subject.total.clone(),
        });
    }
    doubts
}

/// New typing is about the work that its copy of the sheet shows.
fn judged_version<'a>(subject: &'a Subject, row: &'a SheetRow) -> &'a str {
    match row.version.as_deref() {
        Some(version) if !version.is_empty() && row.typed != subject.before.accepted => version,
        _ => &subject.before.version,
    }
}

/// A new number is out of what the last run asked for.
fn typed_scale(subject: &Subject, row: &SheetRow) -> Scale {
    let before = &subject.before;
    let mut scale = before.typed_scale;
    if cell(&row.typed, "settle") != cell(&before.accepted, "settle") {
        scale.settle = before.last_scale.settle;
    }
    if cell(&row.typed, "style") != cell(&before.accepted, "style") {
        scale.style = before.last_scale.style;
    }
    scale
}

fn rescaled(row: &SheetRow, heading: &'static str, was: f64, now: f64) -> Option<UnclearCell> {
    let value = number(cell(&row.typed, heading))?;
    // Zero is the same on any scale, and a number above the old one was meant for the new.
    if was == now || value == 0.0 || value.abs() > was {
        return None;
    }
    Some(UnclearCell::Rescaled { heading, was, now })
}

/// Only a copy of the sheet that holds the question can answer it.
fn is_answered(subject: &Subject, row: &SheetRow, doubts: &[UnclearCell]) -> bool {
    let Some(question) = still_open(subject, doubts) else { return false };
    row.version.as_deref() == Some("") && question_number_in(row) == Some(question.number)
}

/// The last run's question, if it covers all of these doubts.
fn still_open<'a>(subject: &'a Subject, doubts: &[UnclearCell]) -> Option<&'a Question> {
    let question = subject.before.question.as_ref()?;
    let was_asked = |doubt: &UnclearCell| question.text.contains(&doubt.to_string());
    Some(question).filter(|_| question.version == subject.version && doubts.iter().all(was_asked))
}

fn question_number_in(row: &SheetRow) -> Option<u32> {
    let (number, _) = row.notes.strip_prefix(QUESTION)?.split_once(':')?;
    number.parse().ok()
}

fn ask(subject: &Subject, doubts: &[UnclearCell], new_number: u32) -> Question {
    let earlier = still_open(subject, doubts);
    let mut cells = Cells::new();
    for change in doubts.iter().filter_map(UnclearCell::change) {
        cells.insert(change.heading.into(), change.now.clone());
    }
    let sentences: Vec<String> = doubts.iter().map(UnclearCell::to_string).collect();
    Question {
        number: earlier.map_or(new_number, |question| question.number),
        text: sentences.join(" "),
        version: subject.version.into(),
        cells,
    }
}

/// The history, with these `changes` taken into it.
fn accept(subject: &Subject, row: &SheetRow, changes: &[Change]) -> RowHistory {
    // Typing that is still in question may be another row's, and then so is its version.
    let version =
        if changes.is_empty() { &subject.before.version } else { judged_version(subject, row) };
    let mut after = RowHistory {
        name: subject.name.into(),
        version: version.into(),
        typed_scale: typed_scale(subject, row),
        last_scale: subject.scale,
        question: None,
        ..subject.before.clone()
    };
    after.totals.insert(subject.total.clone());
    for Change { heading, was, now } in changes {
        if !was.is_empty() {
            after.replaced.insert((heading.to_string(), was.clone()));
        }
        if now.is_empty() {
            after.accepted.remove(*heading);
        } else {
            after.accepted.insert(heading.to_string(), now.clone());
        }
    }
    after
}

/// For a row that no run has kept a history of. `scale` and `totals` are the last run's.
pub fn first_history(
    rows: &[&SheetRow],
    version: &str,
    scale: Scale,
    totals: BTreeSet<String>,
) -> RowHistory {
    let mut versions = rows.iter().filter_map(|row| row.version.as_deref());
    RowHistory {
        name: String::new(),
        accepted: Cells::new(),
        replaced: BTreeSet::new(),
        version: versions.find(|version| !version.is_empty()).unwrap_or(version).into(),
        typed_scale: scale,
        last_scale: scale,
        totals,
        question: None,
    }
}
