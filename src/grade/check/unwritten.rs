//! Tells a function that the student has not begun from one that they got wrong.

use crate::grade::build::Build;
use crate::grade::build::student_items::StudentItem;
use crate::grade::source::items::split;
use crate::grade::source::reference::Reference;
use crate::grade::source::tokens::texts;

/// A given function, such as Memory's `play_click`, only leads to the others of its step.
pub fn rests_on_unwritten(own: &StudentItem, build: &Build) -> bool {
    let reference = build.project.work.solution;
    let function = own.function.map(|index| &reference.functions[index]);
    let Some(given) = function.filter(|function| function.is_given) else {
        return is_unwritten(own, reference);
    };
    for other in &build.items {
        let step = other.function.map(|index| reference.functions[index].step);
        if step == Some(given.step) && is_unwritten(other, reference) {
            return true;
        }
    }
    false
}

/// A `TODO` that was left above real code does not count.
fn is_unwritten(own: &StudentItem, reference: &Reference) -> bool {
    let tokens = texts(&own.item.text);
    if tokens.ends_with(&["{", "todo", "!", "(", ")", "}"]) {
        return true;
    }
    let mut placeholders = reference.files.iter().flat_map(|file| split(&file.starter));
    own.item.text.contains("TODO") && placeholders.any(|item| texts(&item.text) == tokens)
}
