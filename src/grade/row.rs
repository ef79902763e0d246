//! The little that is kept of each submission for the class's table, so that memory stays flat.

use super::doubt::Doubt;
use super::given::{beyond, own_sources};
use super::intake::{Layout, Submission};
use super::marks::Marks;
use super::note::Note;
use super::scheme::{Scheme, Score, rounded};
use super::source::fingerprint::fingerprint;
use super::source::solution::{SOLUTIONS, Solution};
use super::work::Work;

#[derive(Default)]
pub struct Row {
    pub submission: String,
    /// Its owner's number or user name, as the download has it.
    pub id: Option<String>,
    pub canvas_id: Option<String>,
    pub moodle_id: Option<String>,
    /// What its files in the report are called.
    pub slug: String,
    /// Changes when the work does.
    pub version: String,
    pub names: String,
    pub solution: Option<&'static Solution>,
    pub scheme: Scheme,
    pub steps: Vec<Score>,
    pub notes: Vec<Note>,
    pub has_picture: bool,
    /// How much rustfmt and clippy have to say, and how many one-letter names there are.
    pub style: [Option<usize>; 3],
    /// What they wrote or added beyond the assignment.
    pub beyond: Vec<String>,
    pub fingerprint: Option<u64>,
    pub judgement: Judgement,
    /// Who gets its mark in the gradebook.
    pub students: Vec<String>,
    /// What the teacher has to mend in their sheet. These may name others.
    pub alerts: Vec<String>,
}

/// What the teacher typed.
#[derive(Default)]
pub struct Judgement {
    /// Their own total, in place of the marker's.
    pub settled: Option<f64>,
    pub style: Option<f64>,
    pub adjust: Option<f64>,
    pub comment: String,
    /// In place of the `// Names:` line.
    pub partners: String,
    /// Something typed cannot be used, so there is no final mark.
    pub is_faulty: bool,
}

impl Row {
    pub fn new(submission: &Submission, marks: &Marks, scheme: Scheme) -> Self {
        let style = &marks.style;
        let short_names = marks.work.as_ref().and(Some(&style.short_names));
        let style = [style.rustfmt.as_ref(), style.clippy.as_ref(), short_names];
        let steps = scheme.scores(marks);
        let counts = |note: &&Note| match note {
            Note::NotJudged { step, .. } => steps[step - 1].waiting > 0,
            _ => true,
        };
        Self {
            submission: submission.name.replace(char::is_control, " "),
            id: submission.id.clone(),
            canvas_id: submission.canvas_id().map(Into::into),
            moodle_id: submission.id.clone().filter(|_| submission.layout == Layout::Moodle),
            names: marks.names(),
            solution: marks.work.as_ref().map(|work| work.solution),
            notes: marks.notes.iter().filter(counts).cloned().collect(),
            has_picture: !marks.pictures.is_empty(),
            style: style.map(|remarks| remarks.map(Vec::len)),
            beyond: marks.work.as_ref().map(beyond).unwrap_or_default(),
            fingerprint: marks.work.as_ref().map(all_that_counts),
            scheme,
            steps,
            ..Self::default()
        }
    }

    pub fn total(&self) -> u32 {
        self.steps.iter().map(|step| step.points).sum()
    }

    pub fn out_of(&self) -> u32 {
        if self.has_checks() { self.steps.iter().map(|step| step.most).sum() } else { 100 }
    }

    fn has_checks(&self) -> bool {
        self.steps.iter().any(|step| step.most > 0)
    }

    /// Why the marker's total cannot stand by itself.
    pub fn unjudged(&self) -> Option<String> {
        let why = match self.steps.iter().map(|step| step.waiting).sum() {
            _ if self.solution.is_none() => "It could not be marked".into(),
            _ if !self.has_checks() => "This game has no checks".into(),
            0 if self.notes.iter().any(Note::withholds) => "The total is in doubt".into(),
            0 => return None,
            points => format!("{points} of the points could not be judged"),
        };
        Some(format!("{why}, so the mark waits for the teacher."))
    }

    /// Another try may judge it.
    pub fn may_be_the_machines_fault(&self) -> bool {
        self.notes.iter().any(|note| match note {
            Note::NotJudged { doubt, .. } => matches!(doubt, Doubt::Compiler(_) | Doubt::Marker(_)),
            _ => matches!(note, Note::MarkerFailed),
        })
    }

    pub fn is_unsettled(&self) -> bool {
        self.judgement.settled.is_none() && self.unjudged().is_some()
    }

    pub fn lacks_style(&self) -> bool {
        self.scheme.style > 0 && self.judgement.style.is_none()
    }

    /// Why there is no final mark. These name nobody else.
    pub fn waiting(&self) -> Vec<String> {
        let all = [
            self.unjudged().filter(|_| self.is_unsettled()),
            self.lacks_style().then(|| "The mark for style is not given yet.".into()),
            self.judgement.is_faulty.then(|| "The teacher has to look at it again.".into()),
        ];
        all.into_iter().flatten().collect()
    }

    /// The total's share of the points that are not for style.
    pub fn scaled(&self) -> f64 {
        let total = self.judgement.settled.unwrap_or(self.total().into());
        rounded(total * f64::from(100 - self.scheme.style) / f64::from(self.out_of()))
    }

    pub fn final_mark(&self) -> Option<f64> {
        let Judgement { style, adjust, .. } = self.judgement;
        let mark = rounded(self.scaled() + style.unwrap_or(0.0) + adjust.unwrap_or(0.0));
        self.waiting().is_empty().then_some(if mark > 0.0 { mark } else { 0.0 })
    }

    /// A total of the teacher's own shows that they have looked.
    pub fn needs_look(&self) -> bool {
        let is_odd = self.is_low() || self.notes.iter().any(Note::needs_look);
        self.is_unsettled() || !self.alerts.is_empty() || is_odd && self.judgement.settled.is_none()
    }

    pub fn is_low(&self) -> bool {
        self.unjudged().is_none() && 2 * self.total() < self.out_of()
    }

    /// All that the teacher is told of it, each with whether it needs a look.
    pub fn remarks(&self) -> Vec<(bool, String)> {
        let settled = self.judgement.settled;
        let alerts = self.alerts.iter().map(|alert| (true, alert.clone()));
        let own = settled.map(|total| (false, format!("The teacher's own total is {total}.")));
        let notes = self.notes.iter();
        let notes = notes.map(|note| (note.needs_look() && settled.is_none(), note.for_teacher()));
        let waiting = self.waiting().into_iter().take(1).filter(|_| self.is_unsettled());
        alerts.chain(own).chain(notes).chain(waiting.map(|why| (true, why))).collect()
    }

    pub fn is_of(&self, solution: &Solution) -> bool {
        self.solution.is_some_and(|own| own.kit.name == solution.kit.name)
    }
}

/// A game of their own may lie in any of its files.
fn all_that_counts(work: &Work) -> u64 {
    match work.solution.kit.steps.is_empty() {
        true => fingerprint(own_sources(work).map(|(_, _, text)| text)),
        false => work.fingerprint(),
    }
}

/// The commonest of the games that were handed in. One with checks comes before one without.
pub fn usual_game<'a>(
    games: impl Iterator<Item = &'a Solution> + Clone,
) -> Option<&'static Solution> {
    let count = |one: &Solution| games.clone().filter(|game| game.kit.name == one.kit.name).count();
    let handed_in = SOLUTIONS.iter().rev().filter(|one| count(one) > 0);
    handed_in.max_by_key(|one| (!one.kit.steps.is_empty(), count(one)))
}

pub fn game_of(rows: &[Row]) -> Option<&'static Solution> {
    usual_game(rows.iter().filter_map(|row| row.solution))
}

/// The number of step columns in a table of these rows.
pub fn most_steps<'a>(rows: impl Iterator<Item = &'a Row>) -> usize {
    let most = rows.filter_map(|row| Some(row.solution?.kit.steps.len())).max();
    most.unwrap_or(SOLUTIONS[0].kit.steps.len())
}
