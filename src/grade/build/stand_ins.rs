//! Gives a student's file the reference's imports, helpers and types where its own are left out.

use super::hooks::{self, module_path};
use super::project::Project;
use super::student_items::StudentItem;
use crate::grade::source::items::Item;
use crate::grade::source::reference::Reference;
use crate::grade::source::tokens::words;

/// One of the reference's items, and the file that holds it there.
struct ReferenceItem {
    item: &'static Item,
    file: usize,
}

/// The lines to add to `file`. `kept` are those of the student's `items` that are compiled.
pub fn stand_ins(
    project: &Project,
    items: &[StudentItem],
    kept: &[&StudentItem],
    file: usize,
) -> String {
    let reference = project.work.solution;
    let mut text = String::new();
    for wanted in reference_items_for(reference, items, file) {
        // A function with a hook has been renamed, so its name is free.
        let is_taken = kept.iter().any(|own| {
            own.file == file && own.item.name == wanted.item.name && !own.has_hook(reference)
        });
        if !is_taken {
            text += &stand_in(project, items, kept, file, &wanted);
        }
    }
    text
}

/// What the file may name, with one item for each name.
fn reference_items_for(
    reference: &'static Reference,
    items: &[StudentItem],
    file: usize,
) -> Vec<ReferenceItem> {
    let mut found = Vec::new();
    for (index, reference_file) in reference.files.iter().enumerate() {
        if index != file && !holds_function_from(reference, items, file, index) {
            continue;
        }
        for item in &reference_file.items {
            let is_named = !["", "*", "_"].contains(&item.name.as_str());
            if is_named && !would_hide_students_own(item, items, file) {
                found.push(ReferenceItem { item, file: index });
            }
        }
    }
    // A definition goes before an import of it.
    found.sort_by_key(|one| (&one.item.name, one.item.keyword == "use"));
    found.dedup_by_key(|one| &one.item.name);
    found
}

/// A function that was moved to `file` needs what stood around it in `from`.
fn holds_function_from(
    reference: &Reference,
    items: &[StudentItem],
    file: usize,
    from: usize,
) -> bool {
    let mut functions = items.iter().filter(|own| own.file == file).filter_map(|own| own.function);
    functions.any(|index| reference.functions[index].file == from)
}

/// An import by name wins over one by `*`, which may bring in the student's item of that name.
fn would_hide_students_own(import: &Item, items: &[StudentItem], file: usize) -> bool {
    let mut has_star = false;
    let mut has_own = false;
    for own in items.iter().filter(|own| own.is_kept()) {
        has_star |= own.file == file && own.item.name == "*";
        has_own |= own.item.name == import.name && own.item.keyword != "use";
    }
    import.keyword == "use" && has_star && has_own
}

fn stand_in(
    project: &Project,
    items: &[StudentItem],
    kept: &[&StudentItem],
    file: usize,
    wanted: &ReferenceItem,
) -> String {
    let reference = project.work.solution;
    let name = &wanted.item.name;
    let path = reference.files[wanted.file].path;
    if words(&wanted.item.text).is_disjoint(&reference.own_types) {
        return hooks::import_from_reference(path, name);
    }
    // It uses a type such as `Turn`, which must be the student's. So it has to be in their crate.
    if let Some(own) = kept.iter().find(|own| own.item.name == *name && own.item.keyword != "use")
        && let Some((_, moved_to)) = project.own().find(|&(source, _)| source == own.file)
    {
        return format!("pub use crate::{}::{name};\n", module_path(&moved_to.path));
    }
    if file != wanted.file {
        return format!("pub use crate::{}::{name};\n", module_path(path));
    }
    // The reference's text must not earn the points of a function that is the student's.
    if let Some(index) = reference.functions.iter().position(|function| function.name == *name) {
        let function = &reference.functions[index];
        if !function.is_given || items.iter().any(|own| own.function == Some(index)) {
            return format!("{} {{ {} }}\n", function.first_line, hooks::left_out(index));
        }
    }
    format!("{}\n", wanted.item.text)
}
