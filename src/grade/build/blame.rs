//! Acts on the compiler's errors: each item that is to blame is repaired, or else left out.

use std::collections::BTreeSet;

use super::diagnostics::Diagnostic;
use super::splice::Origin;
use super::student_items::{State, StudentItem};
use crate::grade::source::reference::Reference;
use crate::grade::source::tokens::{all, words};
use crate::grade::work::Remark;

/// More than this in one function is not a slip.
const MOST_REPAIRS: usize = 3;

/// An error, and the stretch of a spliced file that it lies in.
struct Blamed<'a> {
    error: &'a Diagnostic,
    origin: &'a Origin,
}

/// One error causes others, so only those of the first kind that occurs are acted on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum ErrorKind {
    Syntax,
    Signature,
    InHelper,
    InStep,
}

/// Returns whether any item was to blame, so that it is worth compiling again.
pub fn blame(
    reference: &Reference,
    items: &mut Vec<StudentItem>,
    errors: &[Diagnostic],
    origins: &[Origin],
) -> bool {
    let blamed = first_causes(items, errors, origins);
    if blamed.is_empty() {
        return errors.first().is_some_and(|error| leave_out_changed_type(reference, items, error));
    }
    for Blamed { error, origin } in &blamed {
        if let Some(called) = wrong_signature_called(items, &items[origin.item], error) {
            keep_as_helper(items, called);
            return true;
        }
    }
    // A repair may cure an item's other errors, so the compiler is asked again first.
    let mut repaired = BTreeSet::new();
    for Blamed { error, origin } in &blamed {
        if !repaired.contains(&origin.item)
            && repair_semicolon(&mut items[origin.item], error, origin)
        {
            repaired.insert(origin.item);
        }
    }
    for Blamed { error, origin } in &blamed {
        if !repaired.contains(&origin.item) {
            leave_out(reference, &mut items[origin.item], error, origin);
        }
    }
    true
}

fn first_causes<'a>(
    items: &[StudentItem],
    errors: &'a [Diagnostic],
    origins: &'a [Origin],
) -> Vec<Blamed<'a>> {
    let mut blamed = Vec::new();
    for error in errors {
        let Some((file, _)) = error.remark.place else { continue };
        if let Some(origin) = origins.iter().find(|origin| origin.holds(file, error.byte)) {
            blamed.push(Blamed { error, origin });
        }
    }
    let first_kind = blamed.iter().map(|one| kind(items, one)).min();
    blamed.retain(|one| Some(kind(items, one)) == first_kind);
    blamed
}

fn kind(items: &[StudentItem], blamed: &Blamed) -> ErrorKind {
    if blamed.origin.is_hook {
        ErrorKind::Signature
    } else if blamed.error.code.is_empty() {
        ErrorKind::Syntax
    } else if items[blamed.origin.item].function.is_none() {
        ErrorKind::InHelper
    } else {
        ErrorKind::InStep
    }
}

/// A function with a wrong signature that the error's line names. The error may only mean that
/// the caller was changed to match it.
fn wrong_signature_called(
    items: &[StudentItem],
    caller: &StudentItem,
    error: &Diagnostic,
) -> Option<usize> {
    let (_, line) = error.remark.place?;
    let named = words(caller.item.text.lines().nth(line.saturating_sub(caller.item.line))?);
    items
        .iter()
        .position(|own| own.state == State::WrongSignature && named.contains(&own.item.name))
}

/// The function goes on under another name, which its callers now use. Its own step still fails.
fn keep_as_helper(items: &mut Vec<StudentItem>, function: usize) {
    items[function].state = State::LeftOut;
    let helper = StudentItem {
        function: None,
        state: State::Kept,
        faults: Vec::new(),
        ..items[function].clone()
    };
    let old_name = helper.item.name.clone();
    let new_name = format!("{old_name}_as_changed");
    // The items of a file stay in the order of their lines.
    let next =
        items.iter().position(|own| own.file == helper.file && own.item.line >= helper.item.line);
    items.insert(next.unwrap_or(function), helper);
    for own in items {
        if own.is_kept() && own.words.contains(&old_name) {
            rename_in(own, &old_name, &new_name);
        }
    }
}

fn rename_in(own: &mut StudentItem, old: &str, new: &str) {
    let tokens = all(&own.item.text).map(|token| if token.text == old { new } else { token.text });
    own.item.text = tokens.collect();
    own.words.insert(new.into());
    if own.item.name == old {
        own.item.name = new.into();
    }
}

/// Takes the compiler's advice on a semicolon, if that is at the end of a line or a block.
/// Returns whether it did.
fn repair_semicolon(own: &mut StudentItem, error: &Diagnostic, origin: &Origin) -> bool {
    if origin.is_hook || own.faults.len() >= MOST_REPAIRS {
        return false;
    }
    let Some(advice) = &error.semicolon else { return false };
    let text = &own.item.text;
    let Some(bytes) = origin.in_item(text, advice) else { return false };
    let (replacement, why) = match text.get(bytes.clone()) {
        Some("") => (";", "a semicolon is missing"),
        Some(";") => ("", "this semicolon keeps the value from being returned"),
        _ => return false,
    };
    if !text[bytes.end..].trim_start_matches([' ', '\t']).starts_with(['\n', '}', '/']) {
        return false;
    }
    own.faults.push(Remark::at(own.file, own.line_of(bytes.start), why));
    own.item.text.replace_range(bytes, replacement);
    true
}

fn leave_out(reference: &Reference, own: &mut StudentItem, error: &Diagnostic, origin: &Origin) {
    if !origin.is_hook {
        own.leave_out(error.remark.clone());
    } else if let Some(function) = own.function
        && own.is_kept()
    {
        let right = &reference.functions[function].first_line;
        own.faults.push(own.remark(format!("this first line was changed, and must be `{right}`")));
        own.state = State::WrongSignature;
    }
}

/// An error in the checks' own lines means that a type such as `Turn` has lost what they name.
/// Returns whether there was such a type.
fn leave_out_changed_type(
    reference: &Reference,
    items: &mut [StudentItem],
    error: &Diagnostic,
) -> bool {
    for own in items {
        let name = &own.item.name;
        if own.is_kept() && reference.own_types.contains(name) {
            let why = format!("`{name}` must keep what the kit gave it: {}", error.remark.text);
            own.leave_out(own.remark(why));
            return true;
        }
    }
    false
}
