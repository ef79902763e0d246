//! Finds what is worth a note in marked work.

use super::compile::pieces::Piece;
use super::compile::whole::Whole;
use super::marks::{Fault, StepMark};
use super::note::Note;
use super::rules;
use super::work::Work;

pub fn notes(work: &Work, whole: &Whole, pieces: &[Piece], steps: &[StepMark]) -> Vec<Note> {
    let mut notes = Vec::from_iter(match whole {
        Whole::Compiles(_) | Whole::Unknown { .. } => None,
        Whole::Fails(errors) => errors.first().map(|first| Note::NotCompiled(work.placed(first))),
        Whole::Refused(all) => {
            Some(Note::Refused(all.iter().map(|one| work.placed(one)).collect()))
        }
    });
    let manifest = work.extras.get("Cargo.toml").filter(|_| matches!(whole, Whole::Fails(_)));
    let added = manifest.and_then(|bytes| rules::added_crate(&String::from_utf8_lossy(bytes)));
    notes.extend(added.map(|why| Note::Refused(vec![format!("Cargo.toml: {why}")])));
    for (mark, step) in steps.iter().zip(1..) {
        notes.extend(mark.doubt().map(|doubt| Note::NotJudged { step, doubt: doubt.clone() }));
        if let Some((Fault::Stopped(failure, _), _)) = mark.fault() {
            notes.push(Note::Stopped { step, got: failure.got.clone() });
        }
    }
    notes.extend(written_twice(work, pieces, steps));
    notes
}

/// Steps that failed in their own file, and whose functions are also in another.
fn written_twice(work: &Work, pieces: &[Piece], steps: &[StepMark]) -> Option<Note> {
    let functions = work.solution.functions.iter();
    let copies = functions
        .filter(|it| steps.get(it.step - 1).is_some_and(|step| !step.is_right()))
        .filter_map(|function| {
            let is_copy = |piece: &&Piece| {
                piece.function.is_none()
                    && piece.item.keyword == "fn"
                    && piece.item.name == function.name
            };
            let copy = pieces.iter().find(is_copy)?;
            Some((function.name.clone(), work.file_name(copy.file).to_owned()))
        });
    Some(Vec::from_iter(copies)).filter(|copies| !copies.is_empty()).map(Note::WrittenTwice)
}
