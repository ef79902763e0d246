//! What the terminal and the top of the report say of the whole class.

use std::path::Path;

use super::canvas_replies;
use super::words::counted;
use crate::grade::answers::groups::Group;
use crate::grade::answers::pairs::Pair;
use crate::grade::intake::Layout;
use crate::grade::intake::Roster;
use crate::grade::sheets::Graded;
use crate::grade::sheets::alert::Alert;
use crate::grade::sheets::grade::Grade;
use crate::grade::sheets::gradebook::Gradebook;
use crate::grade::sheets::waiting::Waiting;
use crate::grade::summary::Summary;
use crate::grade::work::some_of;
use crate::kit::assignment::Kit;

pub const GRADEBOOK: &str = "gradebook.csv";

pub struct Overview<'a> {
    pub roster: &'a Roster,
    pub summaries: &'a [Summary],
    pub groups: &'a [Group<'a>],
    pub pairs: &'a [Pair<'a>],
    pub graded: &'a Graded,
    pub gradebook: Option<&'a Gradebook>,
    /// `None` if it is not clear which game was set.
    pub game: Option<&'static Kit>,
    /// How many were marked in this run.
    pub newly_marked: usize,
    /// A sentence for each file that the teacher edited, and that this run writes anew.
    pub edited_files: Vec<String>,
}

impl Overview<'_> {
    pub fn title(&self) -> &'static str {
        self.game.map_or("Assignment", |kit| kit.title)
    }

    /// What is left before every mark is final.
    pub fn to_do(&self) -> Vec<String> {
        let grades = &self.graded.grades;
        let style = grades.first().map_or(0, |grade| grade.summary.scheme.style);
        let mut tasks = Vec::new();
        tasks.extend(task(grades, Grade::is_unsettled, "Type your own total under `settle`"));
        tasks.extend(task(grades, lacks_style, &format!("Type 0 to {style} under `style`")));
        tasks.extend(self.edited_files.clone());
        for alert in self.graded.alerts.iter().filter(|alert| alert.is_task()) {
            tasks.push(alert.to_string());
        }
        for grade in grades {
            for alert in grade.alerts.iter().filter(|alert| alert.is_task()) {
                tasks.push(format!("{}: {alert}", grade.name));
            }
            for why in grade.waiting().iter().filter(|why| is_task_of_its_own(why)) {
                tasks.push(format!("{}: {why}", grade.name));
            }
        }
        tasks
    }

    /// What the teacher should know, though there is nothing to mend.
    pub fn facts(&self) -> Vec<String> {
        let strays = self.roster.left_out.iter().filter(|entry| entry.needs_look());
        let mut facts: Vec<String> = strays.map(ToString::to_string).collect();
        facts.extend(self.graded.alerts.iter().filter(|it| !it.is_task()).map(Alert::to_string));
        for grade in &self.graded.grades {
            for alert in grade.alerts.iter().filter(|alert| !alert.is_task()) {
                facts.push(format!("{}: {alert}", grade.name));
            }
            let excused =
                grade.waiting().iter().filter(|why| matches!(why, Waiting::Excused { .. }));
            facts.extend(excused.map(Waiting::to_string));
        }
        if !self.pairs.is_empty() {
            let pairs = counted(self.pairs.len(), "pair");
            facts.push(format!(
                "answers.html shows {pairs} of submissions with the same rare code."
            ));
        }
        facts.extend(self.fact_of_the_gradebook());
        facts.extend(canvas_replies::of(self.roster, &self.graded.grades).facts());
        facts
    }

    fn fact_of_the_gradebook(&self) -> Option<String> {
        let grades = &self.graded.grades;
        let Some(gradebook) = self.gradebook else {
            let mut on_canvas = grades.iter().filter(|it| it.summary.layout == Layout::Canvas);
            if on_canvas.any(|grade| !grade.summary.names.is_empty()) {
                return Some("Partners on a Names line get their mark with --gradebook.".into());
            }
            return None;
        };
        let finals = grades.iter().filter(|grade| grade.final_mark().is_some());
        let count: usize = finals.map(|grade| grade.students.len()).sum();
        let all = gradebook.students().iter().filter(|student| !student.is_made_up).count();
        let heading = gradebook.heading();
        Some(format!("{count} of {all} students are final in {GRADEBOOK}, \"{heading}\"."))
    }

    pub fn passed_over(&self) -> Vec<String> {
        let entries = self.roster.left_out.iter().filter(|entry| !entry.needs_look());
        entries.map(ToString::to_string).collect()
    }

    /// For the terminal. `of_the_sheets` is what became of those that the teacher types in.
    pub fn said(&self, of_the_sheets: Vec<String>, index: &Path) -> String {
        let grades = &self.graded.grades;
        let mut lines = Vec::new();
        let passed_over = self.passed_over().len();
        if passed_over > 0 {
            let files = counted(passed_over, "file");
            lines.push(format!("Passed over, and listed in the report: {files}."));
        }
        lines.extend(list("Handed in nothing:", &self.graded.absent));
        lines.extend(list("Marked only for being named by another:", &self.graded.only_named));
        lines.extend(list("Left to do, and then run it again with --update:", &self.to_do()));
        let submissions = self.roster.submissions.len();
        if self.newly_marked < submissions {
            lines.push(format!("New or changed: {} of {submissions}.", self.newly_marked));
        }
        let finals = grades.iter().filter_map(Grade::final_mark).count();
        lines.push(format!("Final marks: {finals} of {}.", grades.len()));
        lines.extend(self.facts());
        lines.extend(of_the_sheets);
        let looks = grades.iter().filter(|grade| grade.needs_look()).count();
        let index = index.display();
        lines.push(format!("Marked {submissions}, with {looks} to look at. Open \"{index}\"."));
        // What a student named must not steer the terminal.
        let lines: Vec<String> = lines.iter().map(|it| it.replace(char::is_control, " ")).collect();
        lines.join("\n")
    }
}

fn lacks_style(grade: &Grade) -> bool {
    grade.waiting().contains(&Waiting::NoStyle)
}

/// The others are told once for the whole class, or need nothing done.
fn is_task_of_its_own(why: &Waiting) -> bool {
    why.needs_look()
        && !matches!(why, Waiting::NotJudged(_) | Waiting::StrayRow | Waiting::GroupRow { .. })
}

fn task(grades: &[Grade], is_due: impl Fn(&Grade) -> bool, task: &str) -> Option<String> {
    let names: Vec<&String> = grades.iter().filter(|it| is_due(it)).map(|it| &it.name).collect();
    if names.is_empty() {
        return None;
    }
    let (count, some) = (counted(names.len(), "submission"), some_of(&names, ", "));
    Some(format!("{task} in teacher.csv, for {count}: {some}."))
}

fn list(heading: &str, items: &[String]) -> Vec<String> {
    if items.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![heading.to_owned()];
    lines.extend(items.iter().map(|item| format!("  {item}")));
    lines
}
