//! answers.csv: what the teacher typed once for a group of answers, and whom it reaches.

use std::collections::{BTreeMap, BTreeSet};

use super::entry::{GroupComment, Scale};
use super::form::ANSWERS;
use super::history::History;
use super::review::{Review, Signs, Subject, first_history, review};
use super::rewrite;
use super::sheet::{SheetError, SheetRow, TeacherSheet};
use crate::grade::answers::groups::{Group, Member};
use crate::grade::scheme::Scheme;
use crate::grade::sheets::table::Table;
use crate::grade::summary::Summary;
use crate::grade::work::some_of;

pub struct Comments {
    /// One for each group.
    pub rows: Vec<GroupRow>,
    /// The numbers of the rows that hold typing, and are for an answer that nobody has now.
    pub left: Vec<usize>,
    /// The numbers of the rows that hold typing, and name no group.
    pub stray: Vec<usize>,
    /// As the next run is to find it.
    pub sheet: Table,
}

pub struct GroupRow {
    /// As a spreadsheet shows it, once the sheet is written.
    pub number: usize,
    pub review: Review,
}

pub struct Sources<'a> {
    pub sheet: &'a TeacherSheet,
    pub groups: &'a [Group<'a>],
    pub summaries: &'a [Summary],
    pub history: &'a History,
    pub scheme: &'a Scheme,
    pub last_scheme: &'a Scheme,
}

/// A row's `version` repeats the end of its group's name, which shows if the two were parted.
pub fn check_order(sheet: &TeacherSheet) -> Result<(), SheetError> {
    for row in sheet.rows.iter().filter(|row| !row.name.starts_with('#')) {
        let version = row.version.as_deref().unwrap_or_default();
        if !version.is_empty() && version != version_of(&row.name) {
            let (group, version) = (row.name.clone(), version.into());
            return Err(SheetError::GroupAndVersionDisagree { row: row.number(), group, version });
        }
    }
    Ok(())
}

fn version_of(id: &str) -> String {
    format!("v{}", id.rsplit('-').next().unwrap_or_default().to_lowercase())
}

pub fn read(sources: &Sources) -> Comments {
    let Sources { sheet, groups, summaries, history, .. } = *sources;
    let mut by_id: BTreeMap<String, Vec<&SheetRow>> = BTreeMap::new();
    for row in &sheet.rows {
        by_id.entry(row.name.to_lowercase()).or_default().push(row);
    }
    let mut rows_of_groups = Vec::new();
    for group in groups {
        rows_of_groups.push(by_id.remove(&group.id).unwrap_or_default());
    }

    let mut comments =
        Comments { rows: vec![], left: vec![], stray: vec![], sheet: sheet.table.clone() };
    for (group, review) in groups.iter().zip(review_all(sources, &rows_of_groups)) {
        let names: Vec<&String> =
            group.members.iter().map(|member| &summaries[member.submission].name).collect();
        let members = some_of(&names, ", ");
        let number = rewrite::write_group(&mut comments.sheet, &review, names.len(), members);
        comments.rows.push(GroupRow { number, review });
    }

    let was_sorted = rows_of_groups.iter().flatten().any(|row| row.index < sheet.table.header);
    for row in by_id.into_values().flatten().filter(|row| !row.name.starts_with('#')) {
        let was_a_group = row.version == Some(version_of(&row.name))
            || history.groups.contains_key(&row.name.to_lowercase());
        if was_a_group {
            rewrite::write_empty_group(&mut comments.sheet, row.index);
        }
        let is_title = row.index < sheet.table.header && !was_sorted;
        if row.typed.is_empty() || is_title {
            continue;
        }
        let list = if was_a_group { &mut comments.left } else { &mut comments.stray };
        list.push(row.number());
    }
    comments
}

fn review_all(sources: &Sources, rows_of_groups: &[Vec<&SheetRow>]) -> Vec<Review> {
    let versions: Vec<String> = sources.groups.iter().map(|group| version_of(&group.id)).collect();
    let mut subjects = Vec::new();
    for ((group, rows), version) in sources.groups.iter().zip(rows_of_groups).zip(&versions) {
        let before = match sources.history.groups.get(&group.id) {
            Some(before) => before.clone(),
            None => first_history(rows, version, scale(sources.last_scheme), BTreeSet::new()),
        };
        subjects.push(Subject {
            form: &ANSWERS,
            name: &group.id,
            rows,
            before,
            version,
            scale: scale(sources.scheme),
            total: String::new(),
        });
    }
    let signs = Signs::of(&subjects, sources.sheet.is_older_file);
    let question_number = sources.history.questions_asked + 1;
    subjects.iter().map(|subject| review(subject, &signs, question_number)).collect()
}

fn scale(scheme: &Scheme) -> Scale {
    Scale { settle: 0.0, style: scheme.style }
}

impl Comments {
    /// Only rows that were ever typed in have a history, so that it stays small.
    pub fn add_to(&self, history: &mut History) {
        for GroupRow { review: Review { after, .. }, .. } in &self.rows {
            if after.was_typed_in() || history.groups.contains_key(&after.name) {
                history.groups.insert(after.name.clone(), after.clone());
            }
            if let Some(question) = &after.question {
                history.questions_asked = history.questions_asked.max(question.number);
            }
        }
    }
}

impl GroupRow {
    /// What it says to one member, if anything.
    pub fn comment_on(&self, member: &Member) -> Option<GroupComment> {
        let entry = &self.review.entry;
        if entry.style.is_none() && entry.comment.is_empty() {
            return None;
        }
        Some(GroupComment {
            function: member.answer.function_name(),
            place: member.answer.first_part().place,
            text: entry.comment.clone(),
            points: entry.style.unwrap_or(0.0),
        })
    }
}
