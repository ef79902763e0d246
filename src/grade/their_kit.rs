//! What a submission shows of the kit that it was made in. None of that earns a point.
//! It can only make a mark wait, where the marker would count otherwise than the kit did.

use super::handed_out::steps_done_if_untouched;
use super::intake::Found;
use super::note::Note;
use super::scheme::Scheme;
use super::source::items::split;
use super::work::Work;
use crate::kit::cut::CAME_DONE;
use crate::kit::support::marking::points;
use crate::kit::support::marking::receipt::Receipt;

/// The receipt of `cargo hand-in`, if it was written for the very files that are marked.
pub fn receipt_of_this_work(found: &Found) -> Option<Receipt> {
    let (work, receipt) = (found.work.as_ref()?, any_receipt(found)?);
    for (index, (path, text)) in work.sources().enumerate() {
        let must_match =
            index < work.files.len() || receipt.files.iter().any(|(listed, _)| listed == path);
        if must_match && !receipt.is_of(path, text?.as_bytes()) {
            return None;
        }
    }
    Some(receipt)
}

fn any_receipt(found: &Found) -> Option<Receipt> {
    let receipt = Receipt::read(str::from_utf8(found.receipt.as_ref()?).ok()?)?;
    if receipt.game != found.work.as_ref()?.solution.kit.name {
        return None;
    }
    Some(receipt)
}

/// How their kit plainly differs from the marker's settings. With `--kit` it has no say.
pub fn difference(found: &Found, scheme: &Scheme) -> Option<Note> {
    let work = found.work.as_ref()?;
    let kit = work.solution.kit;
    if scheme.points.is_some() || kit.steps.is_empty() {
        return None;
    }
    let receipt = any_receipt(found).filter(|receipt| receipt.steps.len() == kit.steps.len());
    let handout = found.readme.as_deref().unwrap_or_default();
    let headings = points::read_exactly(handout, kit.steps.len()).unwrap_or_default();

    let their_points: Vec<f64> = match &receipt {
        Some(receipt) => receipt.steps.iter().map(|step| step.points).collect(),
        None => headings.iter().map(|step| step.points).collect(),
    };
    if their_points.iter().zip(&kit.steps).any(|(theirs, step)| *theirs != f64::from(step.points)) {
        return Some(Note::KitHasOtherPoints);
    }

    let steps_done = match &receipt {
        Some(receipt) => receipt.steps_done(),
        // The other signs can be lost, so they cannot show that fewer steps came done.
        None => points::steps_done(&headings).max(steps_done_in_code(work)).max(scheme.steps_done),
    };
    if steps_done != scheme.steps_done {
        return Some(Note::KitCameWithSteps { theirs: steps_done, markers: scheme.steps_done });
    }
    None
}

fn steps_done_in_code(work: &Work) -> usize {
    let mut steps_done = 0;
    for item in work.texts().filter(|text| text.contains(CAME_DONE)).flat_map(split) {
        let function = work.solution.functions.iter().find(|function| function.name == item.name);
        if let Some(function) = function.filter(|_| item.text.contains(CAME_DONE)) {
            steps_done = steps_done.max(function.step);
        }
    }
    let has_unwritten_step = work.texts().any(|text| text.contains("// TODO step"));
    if steps_done == 0 && has_unwritten_step {
        return steps_done_if_untouched(
            work.solution.kit,
            &Vec::from_iter(work.texts()).join("\n"),
        );
    }
    steps_done
}
