//! From the marker's summaries, the teacher's sheet and the class list to a grade for each student.
//! Nothing here reads or writes a file.

pub mod alert;
pub mod grade;
pub mod gradebook;
mod grading;
mod holds;
mod people;
mod reach;
pub mod table;
pub mod teacher;
pub mod waiting;
mod words;

use std::collections::BTreeMap;

use self::alert::Alert;
use self::grade::{Grade, in_reading_order};
use self::gradebook::Gradebook;
use self::grading::{Facts, Row};
use self::people::class_list::ClassList;
use self::people::same_team;
use self::people::shares::{self, Claim, Share, Team};
use self::table::Table;
use self::teacher::comments::{self, Comments};
use self::teacher::history::History;
use self::teacher::placing::{self, Known, PlacedRows};
use self::teacher::review::Review;
use self::teacher::reviews::{self, SheetInHand};
use self::teacher::rewrite;
use self::teacher::sheet::{SheetError, TeacherSheet};
use super::answers::groups::Group;
use super::page_name::PageName;
use super::scheme::Scheme;
use super::summary::Summary;

pub struct Sources<'a> {
    pub summaries: &'a [Summary],
    pub sheet: &'a TeacherSheet,
    pub groups: &'a [Group<'a>],
    /// answers.csv.
    pub sheet_of_groups: &'a TeacherSheet,
    pub gradebook: Option<&'a Gradebook>,
    pub scheme: &'a Scheme,
    /// Of everyone who was ever in the download.
    pub pages: &'a [PageName],
    pub history: &'a History,
    pub last_scheme: &'a Scheme,
}

pub struct Graded {
    pub grades: Vec<Grade>,
    /// About rows of the sheet that belong to no grade.
    pub alerts: Vec<Alert>,
    /// Those on the class list whom no submission fits.
    pub absent: Vec<String>,
    /// Those whose mark comes only from being on another's Names line.
    pub only_named: Vec<String>,
    /// For each submission, a number that only its declared partners' submissions share.
    pub teams: Vec<usize>,
    pub comments: Comments,
    /// The teacher's sheet and the history, as the next run is to find them.
    pub sheet: Table,
    pub history: History,
}

pub fn give_grades(sources: &Sources) -> Result<Graded, SheetError> {
    let Sources { summaries, sheet, gradebook, scheme, pages, history, last_scheme, .. } = *sources;

    // Each row of teacher.csv finds its submission, and is held against what it said last time.
    let class = ClassList::new(gradebook, summaries);
    let placed = placing::place(sheet, &Known { summaries, pages, class: &class, history })?;
    let in_hand =
        SheetInHand { rows: &placed, is_older_file: sheet.is_older_file, history, last_scheme };
    let signs = reviews::signs(&in_hand, summaries, &class.students);
    let mut reviews = reviews::of_submissions(&in_hand, &signs, summaries);

    // The comments in answers.csv reach each member of their group.
    let groups = sources.groups;
    let comments = comments::read(&comments::Sources {
        sheet: sources.sheet_of_groups,
        groups,
        summaries,
        history,
        scheme,
        last_scheme,
    });
    for (review, own) in reviews.iter_mut().zip(reach::comments(groups, &comments, summaries.len()))
    {
        review.entry.group_comments = own;
    }

    // A team is those who may share a submission. A share is the one that a student is marked for.
    let mut teams = Vec::new();
    for (summary, review) in summaries.iter().zip(&reviews) {
        teams.push(shares::team(summary, &review.entry.partners, &class));
    }
    let shares = shares::shares(&teams, summaries, &class);
    let nothing = Summary::of_nothing(scheme.clone());
    let work: Vec<&Summary> = shares
        .iter()
        .map(|share| share.submission().map_or(&nothing, |submission| &summaries[submission]))
        .collect();
    let own_reviews = reviews::of_students(&in_hand, &signs, &class.students, &work);

    // The marker's own cells are brought up to date, and new rows get their numbers.
    let mut table = sheet.table.clone();
    let mut rows = Vec::new();
    for (summary, review) in summaries.iter().zip(&reviews) {
        rows.push(Row { number: rewrite::write_submission(&mut table, summary, review), review });
    }
    let mut own_rows = BTreeMap::new();
    for (&student, review) in &own_reviews {
        own_rows
            .insert(student, Row { number: rewrite::write_student(&mut table, review), review });
    }

    // All of that together gives each mark, or its reasons to wait.
    let facts = Facts {
        summaries,
        rows: &rows,
        teams: &teams,
        class: &class,
        shares: &shares,
        work: &work,
        own_rows: &own_rows,
        has_stray_row: !placed.stray.is_empty(),
        held_by_groups: &reach::holds(groups, &comments, summaries.len()),
        history,
    };
    let grades = grading::grades(&facts);
    // Later runs leave every row where the teacher has it.
    if sheet.table.body().is_empty() && history.submissions.is_empty() {
        sort_new_sheet(&mut table, &grades);
    }
    Ok(Graded {
        alerts: [alerts_of_other_rows(&placed), reach::alerts(&comments)].concat(),
        absent: absent(&class, &shares, &teams),
        only_named: only_named(&class, &shares, summaries),
        teams: same_team::numbers(summaries, &teams, gradebook.is_some()),
        sheet: table,
        history: next_history(&facts, &comments, &grades),
        comments,
        grades,
    })
}

/// `table` must hold just one row for each submission, in the download's order.
fn sort_new_sheet(table: &mut Table, grades: &[Grade]) {
    let rows = table.rows.split_off(table.body().start);
    for grade in in_reading_order(grades) {
        if let Some(submission) = grade.submission.filter(|_| grade.is_submissions_own()) {
            table.rows.push(rows[submission].clone());
        }
    }
}

fn alerts_of_other_rows(placed: &PlacedRows) -> Vec<Alert> {
    let mut alerts = Vec::new();
    for row in &placed.stray {
        alerts.push(Alert::StrayRow { row: row.number(), name: row.name.clone() });
    }
    for row in &placed.left {
        alerts.push(Alert::RowOfOneWhoLeft { row: row.number(), name: row.name.clone() });
    }
    alerts
}

fn absent(class: &ClassList, shares: &[Share], teams: &[Team]) -> Vec<String> {
    let mut perhaps_named = BTreeMap::new();
    for name in teams.iter().flat_map(|team| &team.partners.unclear) {
        for student in class.perhaps_meant_by(name) {
            perhaps_named.insert(student, name);
        }
    }
    let mut absent = Vec::new();
    for (student, share) in shares.iter().enumerate() {
        if share.submission().is_some() || class.students[student].is_made_up {
            continue;
        }
        absent.push(match perhaps_named.get(&student) {
            Some(name) => {
                format!("{}, unless they are the partner \"{name}\"", class.shown(student))
            }
            None => class.shown(student),
        });
    }
    absent
}

fn only_named(class: &ClassList, shares: &[Share], summaries: &[Summary]) -> Vec<String> {
    let mut named = Vec::new();
    for (student, share) in shares.iter().enumerate() {
        let is_named =
            matches!(share, Share::Of(_, Claim::Named) | Share::OfSameWork(_, Claim::Named));
        if let Some(submission) = share.submission().filter(|_| is_named) {
            named.push(format!(
                "{}, named by {}",
                class.shown(student),
                summaries[submission].name
            ));
        }
    }
    named
}

fn next_history(facts: &Facts, comments: &Comments, grades: &[Grade]) -> History {
    let mut history = facts.history.clone();
    history.first_wordings = facts.history.first_wordings.with_new(facts.summaries);
    comments.add_to(&mut history);
    for (summary, row) in facts.summaries.iter().zip(facts.rows) {
        history.submissions.insert(summary.page.clone(), row.review.after.clone());
    }
    for (&student, row) in facts.own_rows {
        history.students.insert(facts.class.students[student].id.clone(), row.review.after.clone());
    }
    let reviews = facts.rows.iter().chain(facts.own_rows.values()).map(|row| row.review);
    let numbers =
        reviews.filter_map(|review: &Review| Some(review.after.question.as_ref()?.number));
    history.questions_asked = numbers.fold(history.questions_asked, u32::max);
    for grade in grades {
        let Some(mark) = grade.final_mark() else { continue };
        for student in &grade.students {
            history.note_given(&student.id, mark);
        }
    }
    history
}
