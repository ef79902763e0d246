//! Finds what is worth a note in marked work.

use super::compile::pieces::{Piece, pieces};
use super::compile::whole::Whole;
use super::marks::{Fault, StepMark};
use super::note::Note;
use super::outcome::Stop;
use super::width;
use super::work::Work;

/// How the standard library says that it lacks what the student's computer has.
const NOT_IN_THE_SANDBOX: [&str; 3] = ["on this platform", "can't sleep", "failed to spawn thread"];

pub fn notes(work: &Work, whole: &Whole, steps: &[StepMark]) -> Vec<Note> {
    let mut notes = Vec::from_iter(match whole {
        Whole::Compiles(_) => None,
        Whole::Fails(errors) => errors.first().map(|first| Note::NotCompiled(work.placed(first))),
        Whole::Refused(all) => {
            Some(Note::Refused(all.iter().map(|one| work.placed(one)).collect()))
        }
    });
    notes.extend(steps.iter().zip(1..).filter_map(|(mark, step)| step_note(mark, step)));
    notes.extend(width::notes(work, steps));
    notes.extend(written_twice(work, steps));
    notes
}

/// Steps that failed in their own file, and whose functions are also in another.
fn written_twice(work: &Work, steps: &[StepMark]) -> Option<Note> {
    let pieces = pieces(work, &[]);
    let lost = work.solution.functions.iter().filter(|function| !steps[function.step - 1].earns());
    let copies = lost.filter_map(|function| {
        let is_copy = |piece: &&Piece| {
            piece.function.is_none()
                && piece.item.keyword == "fn"
                && piece.item.name == function.name
        };
        let copy = pieces.iter().find(is_copy)?;
        Some((function.name.clone(), work.solution.files[copy.file].name.to_owned()))
    });
    Some(Vec::from_iter(copies)).filter(|copies| !copies.is_empty()).map(Note::WrittenTwice)
}

fn step_note(mark: &StepMark, step: usize) -> Option<Note> {
    let Some((Fault::Stopped(stop, failure), _)) = mark.fault() else {
        return mark.unseen().map(|why| Note::Unseen { step, why: why.into() });
    };
    let needs_system = matches!(stop, Stop::Crash(message, _)
        if NOT_IN_THE_SANDBOX.iter().any(|lack| message.contains(lack)));
    Some(Note::Stopped { step, got: failure.got.clone(), needs_system })
}
