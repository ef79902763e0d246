//! A mark, and the students who have it. Every file that carries a mark is written from these.

use super::alert::Alert;
use super::gradebook::student::Student;
use super::teacher::entry::TeacherEntry;
use super::waiting::Waiting;
use crate::grade::note::Note;
use crate::grade::scheme::rounded;
use crate::grade::summary::Summary;

#[derive(Clone, PartialEq)]
pub enum Mark {
    /// Of 100.
    Final(f64),
    /// With at least one reason.
    Waiting(Vec<Waiting>),
}

/// Partners share one, unless something sets their marks apart.
#[derive(Clone)]
pub struct Grade {
    /// The submission's name, or "ann (for Roe, Bob)" for a partner with a mark of their own.
    pub name: String,
    /// The name of its page in `students/`, without the ending.
    pub page: String,
    pub summary: Summary,
    /// The submission's place in the download, unless nothing was handed in.
    pub submission: Option<usize>,
    pub students: Vec<Student>,
    pub entry: TeacherEntry,
    pub mark: Mark,
    pub alerts: Vec<Alert>,
    /// Each name and number under which Moodle takes the page back.
    pub moodle_folders: Vec<(String, String)>,
}

impl Mark {
    /// `reasons` are those that the work and the entry alone do not show.
    pub fn of(summary: &Summary, entry: &TeacherEntry, reasons: &[Waiting]) -> Self {
        let mut waiting = Vec::new();
        if let (Some(why), None) = (summary.unjudged(), entry.settle) {
            waiting.push(Waiting::NotJudged(why));
        }
        if summary.scheme.style > 0 && entry.style.is_none() {
            waiting.push(Waiting::NoStyle);
        }
        let most = summary.scheme.style;
        if let Some(sum) = entry.style_mark().filter(|&sum| sum > most.into()) {
            waiting.push(Waiting::TooMuchStyle { sum, most });
        }
        waiting.extend_from_slice(reasons);
        if !waiting.is_empty() {
            return Self::Waiting(waiting);
        }
        let added = entry.style_mark().unwrap_or(0.0) + entry.adjust.unwrap_or(0.0);
        let mark = rounded(scaled_total(summary, entry) + added);
        Self::Final(if mark > 0.0 { mark } else { 0.0 })
    }
}

/// The order of the class's table, of N and P, and of a new teacher.csv: first what needs a look.
pub fn in_reading_order(grades: &[Grade]) -> Vec<&Grade> {
    let mut grades: Vec<&Grade> = grades.iter().collect();
    grades.sort_by_key(|grade| (!grade.needs_look(), !grade.is_unsettled()));
    grades
}

/// The total's share of the points that are not for style.
fn scaled_total(summary: &Summary, entry: &TeacherEntry) -> f64 {
    let total = entry.settle.unwrap_or(summary.total());
    rounded(total * f64::from(100 - summary.scheme.style) / summary.out_of())
}

impl Grade {
    /// For work that no teacher has typed anything about.
    pub fn of_work_alone(summary: &Summary) -> Self {
        let entry = TeacherEntry::default();
        Self::new(summary, Some(0), Mark::of(summary, &entry, &[]), entry)
    }

    pub fn new(
        summary: &Summary,
        submission: Option<usize>,
        mark: Mark,
        entry: TeacherEntry,
    ) -> Self {
        Self {
            name: summary.name.clone(),
            page: summary.page.clone(),
            summary: summary.clone(),
            submission,
            students: Vec::new(),
            entry,
            mark,
            alerts: Vec::new(),
            moodle_folders: Vec::new(),
        }
    }

    /// Each submission has exactly one such grade.
    pub fn is_submissions_own(&self) -> bool {
        self.submission.is_some() && self.page == self.summary.page
    }

    pub fn final_mark(&self) -> Option<f64> {
        match self.mark {
            Mark::Final(mark) => Some(mark),
            Mark::Waiting(_) => None,
        }
    }

    pub fn waiting(&self) -> &[Waiting] {
        match &self.mark {
            Mark::Final(_) => &[],
            Mark::Waiting(reasons) => reasons,
        }
    }

    pub fn waiting_for_student(&self) -> Vec<String> {
        let mut reasons: Vec<String> = self.waiting().iter().map(Waiting::for_student).collect();
        reasons.dedup();
        reasons
    }

    pub fn scaled_total(&self) -> f64 {
        scaled_total(&self.summary, &self.entry)
    }

    pub fn is_unsettled(&self) -> bool {
        self.waiting().iter().any(|why| matches!(why, Waiting::NotJudged(_)))
    }

    pub fn needs_look(&self) -> bool {
        // A total of the teacher's own shows that they have looked at the work.
        let is_odd = self.summary.is_low() || self.summary.notes.iter().any(Note::needs_look);
        is_odd && self.entry.settle.is_none()
            || self.waiting().iter().any(Waiting::needs_look)
            || self.alerts.iter().any(Alert::needs_look)
    }

    /// All that the teacher is told of it, each with whether it needs a look.
    pub fn remarks(&self) -> Vec<(bool, String)> {
        let mut remarks = Vec::new();
        for alert in &self.alerts {
            remarks.push((alert.needs_look(), alert.to_string()));
        }
        if let Some(total) = self.entry.settle {
            remarks.push((false, format!("The teacher's own total is {total}.")));
        }
        for note in &self.summary.notes {
            remarks.push((note.needs_look() && self.entry.settle.is_none(), note.for_teacher()));
        }
        for why in self.waiting().iter().filter(|why| **why != Waiting::NoStyle) {
            remarks.push((why.needs_look(), why.to_string()));
        }
        remarks
    }
}
