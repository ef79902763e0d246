//! Writes the student's files again, with the lines that hand their functions to the checks.
//! Each item stays on its own line of the file, so errors and crashes do too.

use std::ops::Range;

use super::hooks;
use super::project::{Project, START};
use super::stand_ins::stand_ins;
use super::student_items::StudentItem;
use super::uses::reached;
use crate::grade::source::reference::Reference;
use crate::grade::source::tokens::line_breaks;

pub struct Spliced<'a> {
    pub project: Project<'a>,
    pub origins: Vec<Origin>,
    /// The calls that fill the hooks.
    pub install: String,
}

/// Which of the student's items a stretch of a spliced file comes from.
pub struct Origin {
    file: usize,
    bytes: Range<usize>,
    pub item: usize,
    /// It is our line that hands the item to the checks, and not the item itself.
    pub is_hook: bool,
}

impl Origin {
    pub fn holds(&self, file: usize, byte: usize) -> bool {
        self.file == file && self.bytes.contains(&byte)
    }

    /// Where some bytes of the spliced file stand in the item's own `text`.
    pub fn in_item(&self, text: &str, bytes: &Range<usize>) -> Option<Range<usize>> {
        // Counted from the end, since the spliced item may begin differently.
        let start = text.len().checked_sub(self.bytes.end.checked_sub(bytes.start)?)?;
        let end = text.len().checked_sub(self.bytes.end.checked_sub(bytes.end)?)?;
        Some(start..end)
    }
}

/// An item, and its place in the list of all.
pub type Numbered<'a> = (usize, &'a StudentItem);

/// For work that compiles as it is. Its functions get hooks, and nothing else changes.
pub fn with_hooks<'a>(project: &Project<'a>, items: &[StudentItem]) -> Spliced<'a> {
    let reference = project.work.solution;
    let mut spliced = Spliced::new(project);
    for (place, source) in files_to_splice(project, items) {
        let original = &project.files[place].text;
        let mut file = SplicedFile::new(source);
        let mut fillings = String::new();
        let mut imports = String::new();
        let mut end = 0;
        for own in items.iter().filter(|own| own.file == source) {
            let Some(index) = own.function else { continue };
            file.text += &original[end..own.item.span.start];
            file.text += &spliced_text(reference, own);
            end = own.item.span.end;

            let function = &reference.functions[index];
            if function.has_hook {
                let path = reference.files[function.file].path;
                fillings += &hooks::fill_with_students(reference, index);
                imports += &hooks::import_from_reference(path, &function.name);
            }
        }
        file.text += &original[end..];
        file.text += &hooks::start_of_install(source);
        file.text += &fillings;
        file.text += hooks::END_OF_INSTALL;
        file.text += &imports;
        spliced.replace_file(place, file);
    }
    spliced
}

/// The items that are not left out, and that `functions` need. Each bit stands for one function.
pub fn kept_items<'a>(
    project: &Project,
    items: &'a [StudentItem],
    functions: u64,
) -> Vec<Numbered<'a>> {
    let own_types = &project.work.solution.own_types;
    let reached =
        reached(items, |own| is_root(own, functions) || own_types.contains(&own.item.name));
    items.iter().enumerate().filter(|&(index, own)| own.is_kept() && reached[index]).collect()
}

/// Whether it is wanted even if no other item names it.
fn is_root(own: &StudentItem, functions: u64) -> bool {
    if !own.is_kept() {
        return false;
    }
    match own.function {
        Some(index) => functions & (1 << index) != 0,
        None => own.item.name.is_empty() || matches!(own.item.keyword, "use" | "mod"),
    }
}

/// The project with only the `kept` items in the student's files.
pub fn without_our_lines<'a>(
    project: &Project<'a>,
    items: &[StudentItem],
    kept: &[Numbered],
) -> Project<'a> {
    let mut alone = project.clone();
    for (place, source) in files_to_splice(project, items) {
        let in_file = kept.iter().filter(|(_, own)| own.file == source);
        alone.files[place].text = in_file.map(|(_, own)| format!("{}\n", own.item.text)).collect();
    }
    alone
}

/// For work that does not compile as it is. Only the `kept` items are written, and the
/// reference's stand in for the rest.
pub fn with_stand_ins<'a>(
    project: &Project<'a>,
    items: &[StudentItem],
    kept: &[Numbered],
) -> Spliced<'a> {
    let reference = project.work.solution;
    let kept_items: Vec<&StudentItem> = kept.iter().map(|&(_, own)| own).collect();
    let mut spliced = Spliced::new(project);
    for (place, source) in files_to_splice(project, items) {
        let mut file = SplicedFile::new(source);
        file.add_items(reference, kept);
        file.add_install(reference, kept);
        file.text += &stand_ins(project, items, &kept_items, source);
        spliced.replace_file(place, file);
    }
    spliced
}

/// The assignment's files, whether they came or not, and the student's others that have items.
/// For each: its place in the project, and among the student's sources.
fn files_to_splice(project: &Project, items: &[StudentItem]) -> Vec<(usize, usize)> {
    let assigned = &project.work.solution.files;
    let mut found = Vec::new();
    for (place, file) in project.files.iter().enumerate() {
        if let Some(source) = assigned.iter().position(|own| own.path == file.path) {
            found.push((place, source));
        } else if let Some(source) = file.source
            && items.iter().any(|own| own.file == source)
        {
            found.push((place, source));
        }
    }
    found
}

/// Public, so that the checks can name it, and renamed if it has a hook.
fn spliced_text(reference: &Reference, own: &StudentItem) -> String {
    let text = &own.item.text;
    let text = if own.has_hook(reference) { hooks::renamed(text) } else { text.clone() };
    if text.starts_with("fn ") || text.starts_with("enum ") { format!("pub {text}") } else { text }
}

impl<'a> Spliced<'a> {
    fn new(project: &Project<'a>) -> Self {
        Self { project: project.clone(), origins: Vec::new(), install: String::new() }
    }

    fn replace_file(&mut self, place: usize, file: SplicedFile) {
        self.install += &hooks::call_of_install(file.source);
        self.origins.extend(file.origins);
        self.project.files[place].text = file.text;
        self.project.files[place].source = Some(file.source);
    }
}

/// A file that is being written.
struct SplicedFile {
    source: usize,
    text: String,
    origins: Vec<Origin>,
}

impl SplicedFile {
    fn new(source: usize) -> Self {
        Self { source, text: String::new(), origins: Vec::new() }
    }

    fn add_items(&mut self, reference: &Reference, kept: &[Numbered]) {
        let mut line = 1;
        for &(index, own) in kept {
            if own.file != self.source {
                continue;
            }
            while line < own.item.line {
                self.text.push('\n');
                line += 1;
            }
            self.add(&spliced_text(reference, own), index, false);
            line += line_breaks(&own.item.text);
        }
    }

    fn add_install(&mut self, reference: &Reference, kept: &[Numbered]) {
        self.text += &hooks::start_of_install(self.source);
        for &(item, own) in kept {
            if own.file == self.source
                && let Some(index) = own.function
            {
                let function = &reference.functions[index];
                let line = if function.has_hook {
                    hooks::fill_with_students(reference, index)
                } else {
                    hooks::signature_test(function)
                };
                self.add(&line, item, true);
            }
        }
        for (index, function) in reference.functions.iter().enumerate() {
            let is_left_out = kept.iter().all(|(_, own)| own.function != Some(index));
            if function.file == self.source && function.has_hook && is_left_out {
                self.text += &hooks::fill_with_left_out(reference, index);
            }
        }
        self.text += hooks::END_OF_INSTALL;
    }

    /// Adds text in which an error is the item's fault.
    fn add(&mut self, text: &str, item: usize, is_hook: bool) {
        let start = START.len() + self.text.len();
        let bytes = start..start + text.len();
        self.origins.push(Origin { file: self.source, bytes, item, is_hook });
        self.text += text;
    }
}
