//! What each service calls a student's files, and what its gradebook's export looks like.

use super::class::Class;
use crate::support::{Files, Work, file};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Service {
    Canvas,
    Moodle,
    Blackboard,
    Brightspace,
}

/// Another assignment's mark, which must not be imported again.
pub const OTHER_MARK: &str = "4.125";

impl Service {
    /// The heading of the column that says whose a row is.
    pub fn key_heading(self) -> &'static str {
        match self {
            Self::Canvas => "ID",
            Self::Moodle => "Identifier",
            Self::Blackboard | Self::Brightspace => "Username",
        }
    }

    pub fn drops_marks_above_100(self) -> bool {
        matches!(self, Self::Moodle | Self::Brightspace)
    }
}

impl Class {
    /// What a teacher or a partner types to name a student.
    pub fn id(&self, student: usize) -> String {
        let student = &self.students[student];
        match self.service {
            Service::Canvas | Service::Moodle => student.number.to_string(),
            Service::Blackboard | Service::Brightspace => student.login.clone(),
        }
    }

    /// Their cell under the key heading.
    pub fn key(&self, student: usize) -> String {
        let id = self.id(student);
        match self.service {
            Service::Canvas | Service::Blackboard => id,
            Service::Moodle => format!("Participant {id}"),
            Service::Brightspace => format!("#{id}"),
        }
    }

    pub fn mark_heading(&self) -> String {
        let points = self.points_possible;
        match self.service {
            Service::Canvas => "Lab 3 (902)".into(),
            Service::Moodle => "Grade".into(),
            Service::Blackboard => format!("Lab 3 [Total Pts: {points} Score] |902"),
            Service::Brightspace => format!("Lab 3 Points Grade <Numeric MaxPoints:{points}>"),
        }
    }

    /// The name and the number that a submission has in the download.
    fn download_name(&self, submission: usize) -> (String, usize) {
        let submission = &self.submissions[submission];
        let owner = &self.students[submission.owners[0]];
        let name = match (self.service, &submission.group) {
            (Service::Moodle, Some(group)) => return (group.name.clone(), group.number),
            (Service::Moodle, None) => owner.whole_name().replace('\'', ""),
            (Service::Canvas, Some(group)) => group.name.clone(),
            (Service::Canvas, None) => {
                let name = format!("{}{}", owner.last, owner.first).to_lowercase();
                name.replace(['\'', '-'], "")
            }
            (Service::Blackboard, _) => format!("{} ({})", owner.whole_name(), owner.login),
            (Service::Brightspace, _) => owner.whole_name(),
        };
        (name, owner.number)
    }

    /// What the marker's sheets call a submission.
    pub fn label(&self, submission: usize) -> String {
        let (name, number) = self.download_name(submission);
        for other in self.present() {
            if other != submission && self.download_name(other).0 == name {
                let assignment = if self.service == Service::Brightspace { "-902" } else { "" };
                return format!("{name} ({number}{assignment})");
            }
        }
        name
    }

    /// A submission's part of the download.
    pub fn files(&self, index: usize, kit: &Work) -> Files {
        let submission = &self.submissions[index];
        let (name, number) = self.download_name(index);
        let login = &self.students[submission.owners[0]].login;
        let day = 10 + submission.attempt;
        let blackboard = format!("Lab 3_{login}_attempt_2026-10-{day}-09-30-00");
        let mut files = Files::new();
        if self.service == Service::Blackboard {
            files.extend(file(&format!("{blackboard}.txt"), format!("Name: {name}\n")));
        }
        for (place, (own_name, bytes)) in self.work(index, kit).into_iter().enumerate() {
            let upload = 5000 + 100 * submission.attempt + 10 * index + place;
            let path = match self.service {
                Service::Canvas => format!("{name}_{number}_{upload}_{own_name}"),
                Service::Moodle => format!("{name}_{number}_assignsubmission_file/{own_name}"),
                Service::Blackboard => format!("{blackboard}_{own_name}"),
                Service::Brightspace => {
                    format!("{number}-902 - {name} - Oct {day}, 2026 930 AM - {own_name}")
                }
            };
            files.push((path, bytes));
        }
        files
    }

    fn work(&self, index: usize, kit: &Work) -> Files {
        let submission = &self.submissions[index];
        let author = index.min(submission.twin.unwrap_or(index));
        let text = format!("Work {author}, attempt {}", submission.attempt);
        let Some(names) = &submission.names_line else {
            return file("essay.pdf", format!("%PDF {text}"));
        };
        kit.clone().named(names).append("turn.rs", &format!("// {text}")).loose()
    }

    pub fn export(&self) -> String {
        let mut lines = vec![self.export_headings()];
        for student in 0..self.students.len() {
            lines.push(self.export_line(student));
        }
        if self.service == Service::Canvas {
            lines.push("\"Student, Test\",99999,,5f3c9a7e1b,One,,,".into());
        }
        lines.join("\r\n") + "\r\n"
    }

    fn export_headings(&self) -> String {
        let mark = self.mark_heading();
        match self.service {
            Service::Canvas => format!(
                "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (901),{mark},Current Score\r\n    \
                 Points Possible,,,,,5.00,{:.2},(read only)",
                self.points_possible
            ),
            Service::Moodle => format!(
                "\u{FEFF}Identifier,Full name,Email address,Status,{}Grade,Maximum Grade,\
                 Grade can be changed,Last modified (submission),Last modified (grade)",
                if self.has_moodle_groups() { "Group," } else { "" }
            ),
            Service::Blackboard => format!(
                "Last Name,First Name,Username,Student ID,Last Access,Availability,\
                 Quiz [Total Pts: 5 Score] |901,{mark}"
            ),
            Service::Brightspace => format!(
                "OrgDefinedId,Username,Last Name,First Name,\
                 Quiz Points Grade <Numeric MaxPoints:5>,{mark},End-of-Line Indicator"
            ),
        }
    }

    fn export_line(&self, index: usize) -> String {
        let student = &self.students[index];
        let (first, last, login) = (student.first, student.last, &student.login);
        let (key, cell) = (self.key(index), student.cell.as_str());
        let school_id = 2_600_100 + index;
        match self.service {
            Service::Canvas => {
                format!("\"{last}, {first}\",{key},{school_id},{login},One,{OTHER_MARK},{cell},")
            }
            Service::Moodle => format!(
                "{key},{first} {last},{login}@school.example,Submitted for grading,\
                 {}{cell},{:.2},{},-,-",
                self.group_cell(index),
                self.points_possible,
                if student.is_locked { "No" } else { "Yes" }
            ),
            Service::Blackboard => {
                let cell = if cell.is_empty() { "Needs Grading" } else { cell };
                format!("{last},{first},{key},{school_id},2026-10-01,Yes,{OTHER_MARK},{cell}")
            }
            Service::Brightspace => {
                format!("#{school_id},{key},{last},{first},{OTHER_MARK},{cell},#")
            }
        }
    }

    /// With its comma, since only a group assignment has the column.
    fn group_cell(&self, student: usize) -> String {
        if !self.has_moodle_groups() {
            return String::new();
        }
        for submission in &self.submissions {
            if let Some(group) = &submission.group
                && submission.owners.contains(&student)
            {
                return format!("{},", group.name);
            }
        }
        "Default group,".into()
    }
}
