//! One submission's page. It is one file, fit to send back, and names no other student.
//! Each file here builds what one template in assets/grade/student/ shows.

mod explanation;
mod folding;
mod listing;
mod mark;
mod passages;
mod picture;
mod player;
mod remarks;
mod steps;
mod style;

use askama::Template;

use self::explanation::Explanation;
use self::listing::{Link, Listing};
use self::mark::{Headline, Sum};
use self::passages::Passage;
use self::picture::Moment;
use self::player::Player;
use self::remarks::RemarkList;
use self::steps::{State, StepView};
use self::style::Tool;
use crate::grade::build::game::Game;
use crate::grade::marks::{Fault, Marks, Verdict};
use crate::grade::note::Note;
use crate::grade::report::words::counted;
use crate::grade::sheets::grade::Grade;
use crate::grade::work::{Remark, Work};

/// All that a student's page is made from.
pub struct Feedback<'a> {
    pub grade: &'a Grade,
    pub marks: &'a Marks,
    pub game: Option<&'a Game>,
    /// The teacher's comments on single functions. Each is shown at its line.
    pub comments: &'a [Remark],
}

#[derive(Template)]
#[template(path = "student/page.html", config = "assets/grade/askama.toml")]
pub struct StudentPage<'a> {
    title: &'a str,
    name: &'a str,
    /// What their Names line says.
    names: &'a str,
    headline: Headline,
    comment: &'a str,
    sum: Option<Sum>,
    notes: Vec<NoteView>,
    /// They handed in the kit as it came.
    is_untouched: bool,
    work: Option<WorkView<'a>>,
}

struct NoteView {
    needs_look: bool,
    text: String,
}

/// The sections of a page that has work to show.
struct WorkView<'a> {
    player: Option<Player<'a>>,
    moments: Vec<Moment>,
    whole_steps: bool,
    steps: Vec<StepView<'a>>,
    /// Those that no step explains, and that do not stand in place of the game.
    errors: RemarkList<'a>,
    tools: [Tool<'a>; 3],
    listings: Vec<Listing<'a>>,
}

pub fn page<'a>(feedback: &Feedback<'a>) -> StudentPage<'a> {
    let Feedback { grade, marks, .. } = *feedback;
    StudentPage {
        title: marks.work.as_ref().map_or("Pairs & Pegs", |work| work.solution.kit.title),
        name: &grade.name,
        names: &grade.summary.names,
        headline: mark::headline(grade),
        comment: grade.entry.comment.trim(),
        sum: mark::sum(grade),
        notes: notes(grade, marks),
        is_untouched: is_untouched(grade, marks),
        work: marks.work.as_ref().map(|work| work_view(work, feedback)),
    }
}

fn notes(grade: &Grade, marks: &Marks) -> Vec<NoteView> {
    let is_settled = grade.entry.settle.is_some();
    let mut notes = Vec::new();
    for note in &marks.notes {
        // A crash is told at its step.
        if !matches!(note, Note::Stopped { .. }) {
            let needs_look = note.needs_look() && !is_settled;
            notes.push(NoteView { needs_look, text: note.to_string() });
        }
    }
    for text in grade.waiting_for_student() {
        notes.push(NoteView { needs_look: true, text });
    }
    notes
}

fn is_untouched(grade: &Grade, marks: &Marks) -> bool {
    let to_write = marks.steps.get(grade.summary.scheme.steps_done..).unwrap_or_default();
    if to_write.is_empty() {
        return grade.summary.notes.iter().any(|note| matches!(note, Note::SameAsStarter));
    }
    let mut checks = to_write.iter().flat_map(|step| &step.checks);
    checks.all(|check| matches!(check.verdict, Verdict::Wrong(Fault::Unwritten)))
}

fn work_view<'a>(work: &'a Work, feedback: &Feedback<'a>) -> WorkView<'a> {
    let Feedback { grade, marks, game, comments } = *feedback;
    let scheme = &grade.summary.scheme;
    WorkView {
        player: game.map(|game| player::player(work, game)),
        moments: picture::moments(&marks.pictures),
        whole_steps: scheme.whole_steps,
        steps: steps::steps(work, &marks.steps, &grade.summary),
        errors: remarks::errors(work, untold_errors(work, marks, game)),
        tools: style::tools(work, &marks.style),
        listings: listing::listings(work, marks, comments, scheme.steps_done),
    }
}

fn untold_errors<'a>(work: &Work, marks: &'a Marks, game: Option<&Game>) -> Vec<&'a Remark> {
    let mut told = listing::faults(work, &marks.steps);
    if let Some(Game::Unplayable { remarks }) = game {
        told.extend_from_slice(remarks);
    }
    marks.errors.iter().filter(|error| !told.contains(error)).collect()
}
