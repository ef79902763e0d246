//! Finds what is worth a note in marked work.

use crate::grade::build::status::CompileStatus;
use crate::grade::build::student_items::StudentItem;
use crate::grade::marks::{Fault, StepMark};
use crate::grade::note::Note;
use crate::grade::work::Work;
use crate::kit::support::marking::rules;

pub fn notes(
    work: &Work,
    whole: &CompileStatus,
    pieces: &[StudentItem],
    steps: &[StepMark],
) -> Vec<Note> {
    let mut notes = Vec::from_iter(match whole {
        CompileStatus::Compiles(_) | CompileStatus::Unknown { .. } => None,
        CompileStatus::Fails(errors) => {
            errors.first().map(|first| Note::NotCompiled(work.placed(first)))
        }
        CompileStatus::Refused(all) => {
            Some(Note::Refused(all.iter().map(|one| work.placed(one)).collect()))
        }
    });
    let manifest =
        work.extras.get("Cargo.toml").filter(|_| matches!(whole, CompileStatus::Fails(_)));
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
fn written_twice(work: &Work, pieces: &[StudentItem], steps: &[StepMark]) -> Option<Note> {
    let functions = work.solution.functions.iter();
    let copies = functions
        .filter(|it| steps.get(it.step - 1).is_some_and(|step| !step.is_right()))
        .filter_map(|function| {
            let is_copy = |piece: &&StudentItem| {
                piece.function.is_none()
                    && piece.item.keyword == "fn"
                    && piece.item.name == function.name
            };
            let copy = pieces.iter().find(is_copy)?;
            Some((function.name.clone(), work.file_name(copy.file).to_owned()))
        });
    Some(Vec::from_iter(copies)).filter(|copies| !copies.is_empty()).map(Note::WrittenTwice)
}
