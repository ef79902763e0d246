//! How the rows of answers.csv reach the members of their groups.

use super::alert::Alert;
use super::teacher::comments::Comments;
use super::teacher::entry::GroupComment;
use super::teacher::problem::RowProblem;
use super::waiting::Waiting;
use crate::grade::answers::groups::Group;

/// For each of the `submissions`, the comments on its answers.
pub fn comments(groups: &[Group], sheet: &Comments, submissions: usize) -> Vec<Vec<GroupComment>> {
    let mut comments = vec![Vec::new(); submissions];
    for (group, row) in groups.iter().zip(&sheet.rows) {
        for member in &group.members {
            comments[member.submission].extend(row.comment_on(member));
        }
    }
    comments
}

/// For each of the `submissions`, the rows that could touch its mark and cannot be used.
pub fn holds(groups: &[Group], sheet: &Comments, submissions: usize) -> Vec<Vec<Waiting>> {
    let mut for_all = Vec::new();
    if let Some(&number) = sheet.stray.first() {
        for_all.push(Waiting::GroupRow { number, problem: RowProblem::NoGroup });
    }
    let mut holds = vec![for_all; submissions];
    for (group, row) in groups.iter().zip(&sheet.rows) {
        for problem in &row.review.problems {
            let reason = Waiting::GroupRow { number: row.number, problem: problem.clone() };
            for member in &group.members {
                holds[member.submission].push(reason.clone());
            }
        }
    }
    holds
}

pub fn alerts(sheet: &Comments) -> Vec<Alert> {
    let mut alerts = Vec::new();
    for &row in &sheet.stray {
        alerts.push(Alert::GroupRow { row, problem: RowProblem::NoGroup });
    }
    for row in &sheet.rows {
        for problem in row.review.problems.iter().cloned() {
            alerts.push(Alert::GroupRow { row: row.number, problem });
        }
        for change in row.review.changes.iter().cloned() {
            alerts.push(Alert::GroupTypedOver { row: row.number, change });
        }
    }
    alerts.extend(sheet.left.iter().map(|&row| Alert::RowOfEmptyGroup(row)));
    alerts
}
