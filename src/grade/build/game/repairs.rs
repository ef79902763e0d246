//! Gives a game the semicolons and braces that were repaired for its checks.

use std::ops::Range;

use super::program::Program;
use crate::grade::build::student_items::StudentItem;
use crate::grade::source::tokens::{code, line_at, line_breaks};
use crate::grade::work::Remark;

/// New text for some bytes of a file.
struct Edit {
    bytes: Range<usize>,
    text: String,
    faults: Vec<Remark>,
}

/// `None` if nothing was repaired.
pub fn apply<'a>(program: &Program<'a>, items: &[StudentItem]) -> Option<Program<'a>> {
    let mut repaired = program.clone();
    for file in &mut repaired.project.files {
        let in_file = items.iter().filter(|own| own.is_kept() && Some(own.file) == file.source);
        let mut edits: Vec<Edit> = in_file.filter_map(|own| edit_for(own, &file.text)).collect();
        // A `use` of several names is an item for each.
        edits.dedup_by_key(|edit| edit.bytes.clone());
        // From the end, so that the other edits' bytes stay where they are.
        for edit in edits.iter().rev() {
            file.text.replace_range(edit.bytes.clone(), &edit.text);
        }
        for fault in edits.into_iter().flat_map(|edit| edit.faults) {
            let text = format!("{}. The marker has repaired that in this game.", fault.text);
            repaired.remarks.push(Remark { text, ..fault });
        }
    }
    // What was harmless with a brace missing may not be so now.
    if repaired.remarks.len() == program.remarks.len() || !repaired.obstacles().is_empty() {
        return None;
    }
    Some(repaired)
}

fn edit_for(own: &StudentItem, file: &str) -> Option<Edit> {
    let span = own.item.span.clone();
    let original = &file[span.clone()];
    if !own.faults.is_empty() {
        // A repair drops the comments that follow, and the lines below must keep their numbers.
        let dropped = line_breaks(original).saturating_sub(line_breaks(&own.item.text));
        let text = own.item.text.clone() + &"\n".repeat(dropped);
        return Some(Edit { bytes: span, text, faults: own.faults.clone() });
    }
    // An import is read with or without its semicolon, so it has no fault to show for it.
    let last = code(original).last()?;
    if own.item.keyword != "use" || last.text == ";" {
        return None;
    }
    let end = span.start + last.end();
    let fault = Remark::at(own.file, line_at(file, end), "a semicolon is missing");
    Some(Edit { bytes: end..end, text: ";".into(), faults: vec![fault] })
}
