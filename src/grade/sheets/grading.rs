//! Puts the work, the teacher's entries and the class list together into grades.

use std::collections::BTreeMap;

use super::alert::Alert;
use super::grade::{Grade, Mark};
use super::holds;
use super::people::class_list::ClassList;
use super::people::shares::{Share, Team};
use super::teacher::entry::TeacherEntry;
use super::teacher::history::History;
use super::teacher::review::Review;
use super::waiting::Waiting;
use crate::grade::intake::Layout;
use crate::grade::summary::Summary;
use crate::grade::work::some_of;

/// A row of the sheet, with the number that it has once the sheet is written.
pub struct Row<'a> {
    pub number: usize,
    pub review: &'a Review,
}

/// All that a mark can depend on.
pub struct Facts<'a> {
    pub summaries: &'a [Summary],
    /// One for each submission.
    pub rows: &'a [Row<'a>],
    /// One for each submission.
    pub teams: &'a [Team],
    pub class: &'a ClassList<'a>,
    /// One for each student.
    pub shares: &'a [Share],
    /// What each student is marked for.
    pub work: &'a [&'a Summary],
    /// By the student's place on the class list.
    pub own_rows: &'a BTreeMap<usize, Row<'a>>,
    pub has_stray_row: bool,
    /// For each submission, what is wrong in answers.csv that could touch it.
    pub held_by_groups: &'a [Vec<Waiting>],
    pub history: &'a History,
}

/// Each submission's grade, followed by those of any partners whose marks are their own.
/// Last come the students who handed in nothing, but have a row in the sheet.
pub fn grades(facts: &Facts) -> Vec<Grade> {
    let reasons = reasons_of_submissions(facts);
    let mut grades = Vec::new();
    for submission in 0..facts.summaries.len() {
        grades.extend(grades_of_submission(facts, submission, &reasons));
    }
    for (&student, row) in facts.own_rows {
        let is_typed_in = row.review.entry != TeacherEntry::default();
        let is_absent = facts.shares[student].submission().is_none();
        if is_absent && (is_typed_in || !row.review.problems.is_empty()) {
            let grade = grade_of_student(facts, student, None, &reasons);
            grades.push(as_students_own(grade, facts, student));
        }
    }
    grades
}

/// For each submission, what holds back the marks of all who share it.
fn reasons_of_submissions(facts: &Facts) -> Vec<Vec<Waiting>> {
    let entries: Vec<&TeacherEntry> = facts.rows.iter().map(|row| &row.review.entry).collect();
    let copies = holds::from_partners_copies(facts.summaries, facts.teams, &entries);
    let mut all = Vec::new();
    for (submission, copy) in copies.into_iter().enumerate() {
        let mut reasons = problems_of(&facts.rows[submission]);
        reasons.extend_from_slice(&facts.held_by_groups[submission]);
        reasons.extend(copy);
        if facts.has_stray_row {
            reasons.push(Waiting::StrayRow);
        }
        if facts.class.gradebook.is_some() {
            reasons.extend(reasons_of_team(&facts.teams[submission], facts.class));
        }
        all.push(reasons);
    }
    all
}

fn problems_of(row: &Row) -> Vec<Waiting> {
    let problems = row.review.problems.iter().cloned();
    problems.map(|problem| Waiting::Row { number: row.number, problem }).collect()
}

fn reasons_of_team(team: &Team, class: &ClassList) -> Vec<Waiting> {
    if !team.is_typed {
        let fits_nobody = team.owners.is_empty() && team.partners.students.is_empty();
        return if fits_nobody { vec![Waiting::NotOnClassList] } else { Vec::new() };
    }
    let mut reasons = Vec::new();
    for typed in &team.partners.unclear {
        let perhaps = holds::suggestion(class, typed);
        reasons.push(Waiting::UnclearPartner { typed: typed.clone(), perhaps });
    }
    reasons
}

fn grades_of_submission(facts: &Facts, submission: usize, reasons: &[Vec<Waiting>]) -> Vec<Grade> {
    let mut grades: Vec<Grade> = Vec::new();
    for student in students_of(facts, submission) {
        let grade = grade_of_student(facts, student, Some(submission), reasons);
        let is_same = |other: &&mut Grade| other.mark == grade.mark && other.entry == grade.entry;
        if let Some(shared) = grades.first_mut().filter(is_same) {
            shared.students.extend(grade.students);
            shared.alerts.extend(grade.alerts);
        } else if grades.is_empty() {
            grades.push(grade);
        } else {
            grades.push(as_students_own(grade, facts, student));
        }
    }
    let (summary, row) = (&facts.summaries[submission], &facts.rows[submission]);
    if grades.is_empty() {
        let mark = Mark::of(summary, &row.review.entry, &reasons[submission]);
        grades.push(Grade::new(summary, Some(submission), mark, row.review.entry.clone()));
    }
    grades[0].alerts.extend(alerts_of_team(&facts.teams[submission], facts.class));
    grades[0].alerts.extend(changes_in(row));
    for grade in &mut grades {
        add_moodle_folders(grade, facts, &facts.teams[submission]);
        if let Some(mark) = grade.final_mark().filter(|&mark| mark > 100.0) {
            grade.alerts.push(Alert::OverFullMarks(mark));
        }
    }
    grades
}

/// Those who are marked for it, or may be. Its owners come first.
fn students_of(facts: &Facts, submission: usize) -> Vec<usize> {
    let team = &facts.teams[submission];
    let mut students = Vec::new();
    for &student in team.owners.iter().chain(&team.partners.students) {
        let is_marked_for_it = match &facts.shares[student] {
            Share::Disputed(_) => true,
            share => share.submission() == Some(submission),
        };
        if is_marked_for_it && !students.contains(&student) {
            students.push(student);
        }
    }
    students
}

fn grade_of_student(
    facts: &Facts,
    student: usize,
    submission: Option<usize>,
    reasons_of_submissions: &[Vec<Waiting>],
) -> Grade {
    let (mut summary, mut entry, mut reasons) =
        (facts.work[student], TeacherEntry::default(), vec![]);
    if let Some(submission) = submission {
        summary = &facts.summaries[submission];
        entry = facts.rows[submission].review.entry.clone();
        reasons = reasons_of_submissions[submission].clone();
    } else if facts.has_stray_row {
        reasons.push(Waiting::StrayRow);
    }
    let mut alerts = Vec::new();
    if let Some(own) = facts.own_rows.get(&student) {
        entry = entry.with(&own.review.entry);
        reasons.extend(problems_of(own));
        alerts.extend(changes_in(own));
    }
    reasons.extend(dispute(facts, student, reasons_of_submissions));

    let listed = &facts.class.students[student];
    let mut mark = Mark::of(summary, &entry, &reasons);
    if let (Mark::Final(value), Some(gradebook)) = (&mark, facts.class.gradebook) {
        let given = facts.history.marks_given(&listed.id, &summary.name);
        if let Some(reason) = holds::from_gradebook(gradebook, listed, *value, &given) {
            mark = Mark::Waiting(vec![reason]);
        }
    }
    if let Some(status) = listed.unusual_status.clone() {
        alerts.push(Alert::Status { student: facts.class.shown(student), status });
    }
    let grade = Grade::new(summary, submission, mark, entry);
    Grade { students: vec![listed.clone()], alerts, ..grade }
}

/// Whether several submissions would give the student different marks.
fn dispute(facts: &Facts, student: usize, reasons: &[Vec<Waiting>]) -> Option<Waiting> {
    let mark_of = |&submission: &usize| {
        let entry = &facts.rows[submission].review.entry;
        Mark::of(&facts.summaries[submission], entry, &reasons[submission])
    };
    let submissions = match &facts.shares[student] {
        Share::Disputed(all) => all,
        Share::OfSameWork(all, _) if all.iter().any(|one| mark_of(one) != mark_of(&all[0])) => all,
        _ => return None,
    };
    let names: Vec<&String> = submissions.iter().map(|&one| &facts.summaries[one].name).collect();
    let submissions = some_of(&names, ", ");
    Some(Waiting::Disputed { student: facts.class.shown(student), submissions })
}

/// With a name and a page apart from the submission's.
fn as_students_own(grade: Grade, facts: &Facts, student: usize) -> Grade {
    let name = facts.class.shown(student);
    let page = format!("{}-for-{}", grade.page, student + 1);
    Grade { name: format!("{} (for {name})", grade.name), page, ..grade }
}

fn changes_in(row: &Row) -> Vec<Alert> {
    let changes = row.review.changes.iter().cloned();
    changes.map(|change| Alert::TypedOver { row: row.number, change }).collect()
}

fn alerts_of_team(team: &Team, class: &ClassList) -> Vec<Alert> {
    let mut alerts = Vec::new();
    for name in &team.partners.unclear {
        if class.gradebook.is_none() {
            return vec![Alert::PartnersNeedGradebook];
        }
        if !team.is_typed {
            let perhaps = holds::suggestion(class, name);
            alerts.push(Alert::UnclearName { name: name.clone(), perhaps });
        }
    }
    alerts
}

/// In group work, Moodle reads every number in the zip as a group's.
fn add_moodle_folders(grade: &mut Grade, facts: &Facts, team: &Team) {
    let Some(gradebook) = facts.class.gradebook else { return };
    if gradebook.service.layout != Layout::Moodle || grade.final_mark().is_none() {
        return;
    }
    if !gradebook.has_groups() && !facts.teams.iter().any(|team| team.is_moodle_group) {
        for student in &grade.students {
            grade.moodle_folders.push((student.shown().into(), student.id.clone()));
        }
        return;
    }
    let has_this_grade = |&owner: &usize| {
        grade.students.iter().any(|student| student.id == facts.class.students[owner].id)
    };
    let is_whole_group = !team.owners.is_empty() && team.owners.iter().all(has_this_grade);
    match &grade.summary.id {
        Some(number) if is_whole_group && grade.summary.layout == Layout::Moodle => {
            grade.moodle_folders.push((grade.summary.owners_name().into(), number.clone()));
        }
        _ => grade.alerts.push(Alert::NoFeedbackForGroup),
    }
}
