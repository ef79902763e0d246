//! What a submission shows of the kit that it was made in. None of that earns a point.
//! It can only make a mark wait, where the marker would count otherwise than the kit did.

use crate::grade::intake::Found;
use crate::grade::note::Note;
use crate::grade::options::handed_out::steps_done_if_untouched;
use crate::grade::scheme::Scheme;
use crate::grade::source::items::split;
use crate::grade::work::Work;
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

/// How their kit plainly differs from the marker's settings.
pub fn difference(found: &Found, scheme: &Scheme) -> Option<Note> {
    let work = found.work.as_ref()?;
    let kit = work.solution.kit;
    let receipt = any_receipt(found).filter(|receipt| receipt.steps.len() == kit.steps.len());
    let handout = found.readme.as_deref().unwrap_or_default();
    let headings = points::read_exactly(handout, kit.steps.len()).unwrap_or_default();
    // With `--kit`, what their copy says of the points is of no account.
    let is_told_the_kit = scheme.points.is_some();

    let their_points: Vec<f64> = match &receipt {
        Some(receipt) => receipt.steps.iter().map(|step| step.points).collect(),
        None => headings.iter().map(|step| step.points).collect(),
    };
    let usual_points = kit.steps.iter().map(|step| f64::from(step.points));
    if !is_told_the_kit && their_points.into_iter().zip(usual_points).any(|(a, b)| a != b) {
        return Some(Note::KitHasOtherPoints);
    }

    let theirs = match &receipt {
        Some(receipt) => receipt.steps_done(),
        None => points::steps_done(&headings).max(steps_done_in_code(work)),
    };
    // Any sign but a receipt can be lost, so only a receipt shows that fewer came done.
    let is_fewer = theirs < scheme.steps_done && receipt.is_some() && !is_told_the_kit;
    if theirs > scheme.steps_done || is_fewer {
        return Some(Note::KitCameWithSteps { theirs, markers: scheme.steps_done });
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
