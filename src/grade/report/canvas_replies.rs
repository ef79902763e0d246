//! Which page Canvas is to attach to which upload. It takes a file only in reply to an upload.

use std::collections::HashMap;

use crate::grade::intake::{Layout, Roster, Submission};
use crate::grade::sheets::grade::Grade;
use crate::grade::work::some_of;

pub const FILE_NAME: &str = "canvas-feedback.zip";

#[derive(Default)]
pub struct Replies<'a> {
    pub sent: Vec<Reply<'a>>,
    /// The names of the submissions whose page is final, but cannot go this way.
    left_out: Vec<&'a str>,
}

pub struct Reply<'a> {
    pub grade: &'a Grade,
    /// Canvas reads the student and their upload from it.
    pub file_name: String,
    /// The upload was one.
    pub is_zip: bool,
}

pub fn of<'a>(roster: &'a Roster, grades: &'a [Grade]) -> Replies<'a> {
    let mut by_student = HashMap::new();
    let mut by_submission: HashMap<Option<usize>, Vec<&Grade>> = HashMap::new();
    for grade in grades {
        by_student.extend(grade.students.iter().map(|student| (&student.id, grade)));
        by_submission.entry(grade.submission).or_default().push(grade);
    }
    let mut replies = Replies::default();
    for (index, submission) in roster.submissions.iter().enumerate() {
        // Partners who both uploaded the work may be marked for either copy.
        let uploaders = submission.id.as_ref().and_then(|id| by_student.get(id).copied());
        let grade = uploaders.unwrap_or(by_submission[&Some(index)][0]);
        if submission.layout != Layout::Canvas || grade.final_mark().is_none() {
            continue;
        }
        let is_uploaders_mark = match submission.id {
            Some(_) => uploaders.is_some(),
            // An anonymous uploader is on no list, so whoever has this mark was typed in.
            None => grade.students.is_empty(),
        };
        // In a group assignment, Canvas shows the file to the whole group.
        let has_other_marks = by_submission[&grade.submission].len() > 1;
        match reply(submission, grade) {
            Some(reply) if is_uploaders_mark && !has_other_marks => replies.sent.push(reply),
            _ => replies.left_out.push(&submission.name),
        }
    }
    replies
}

/// `None` if they uploaded no file, or if it is not clear who they are.
fn reply<'a>(submission: &Submission, grade: &'a Grade) -> Option<Reply<'a>> {
    let uploads = submission.uploads();
    let a_zip = uploads.iter().rfind(|(_, name)| name.to_lowercase().ends_with(".zip"));
    let (upload, _) = a_zip.or(uploads.last_key_value())?;
    // Canvas takes the first two numbers between underscores, so no name may stand before them.
    let student = match &submission.id {
        Some(id) => format!("feedback_{id}"),
        None => submission.name.rsplit('/').next().filter(|name| name.starts_with("anon_"))?.into(),
    };
    let is_zip = a_zip.is_some();
    let ending = if is_zip { "zip" } else { "html" };
    Some(Reply { grade, file_name: format!("{student}_{upload}_page.{ending}"), is_zip })
}

impl Replies<'_> {
    /// What the teacher should know before they upload it.
    pub fn facts(&self) -> Vec<String> {
        let mut facts = Vec::new();
        if !self.left_out.is_empty() {
            facts.push(format!(
                "Canvas might show these pages to the wrong student, or has no upload to attach \
                 them to, so they are not in {FILE_NAME}. Send them yourself: {}.",
                some_of(&self.left_out, ", ")
            ));
        }
        let misnamed = self.sent.iter().filter(|reply| !reply.is_zip);
        let misnamed: Vec<&String> = misnamed.map(|reply| &reply.grade.name).collect();
        if !misnamed.is_empty() {
            facts.push(format!(
                "Canvas gives each page in {FILE_NAME} the name of the student's own upload. \
                 These students uploaded no zip, so tell them to rename the file that they get \
                 back to feedback.html: {}.",
                some_of(&misnamed, ", ")
            ));
        }
        facts
    }
}
