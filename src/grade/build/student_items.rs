//! A student's files as separate items, each of which is kept or left out by itself.

use std::collections::BTreeSet;

use super::hooks::module_path;
use super::project::Project;
use crate::grade::not_judged::NotJudgedReason;
use crate::grade::source::items::{Item, split};
use crate::grade::source::reference::{Function, Reference};
use crate::grade::source::refusal::{forbidden, not_rust};
use crate::grade::source::repair::repair;
use crate::grade::source::tokens::{code, line_breaks, words};
use crate::grade::work::Remark;

#[derive(Clone)]
pub struct StudentItem {
    /// Its file's place among the student's sources.
    pub file: usize,
    /// That file's module, such as `board`.
    pub module: String,
    pub item: Item,
    /// Which of the reference's functions it is.
    pub function: Option<usize>,
    pub state: State,
    /// Why it is left out, or if it is kept, what was repaired.
    pub faults: Vec<Remark>,
    /// Every name in it.
    pub words: BTreeSet<String>,
}

#[derive(Clone, PartialEq)]
pub enum State {
    Kept,
    LeftOut,
    /// A step's function whose first line was changed, so that the checks cannot call it.
    WrongSignature,
    /// It is left out, though no line of it is to blame.
    InDoubt(NotJudgedReason),
}

impl StudentItem {
    fn new(file: usize, path: &str, item: Item) -> Self {
        let module = module_path(path).rsplit(':').next().unwrap_or_default().to_owned();
        let words = words(&item.text);
        Self { file, module, item, function: None, state: State::Kept, faults: Vec::new(), words }
    }

    pub fn is_kept(&self) -> bool {
        self.state == State::Kept
    }

    /// Whether it is a function that the reference's can stand in for.
    pub fn has_hook(&self, reference: &Reference) -> bool {
        self.function.is_some_and(|index| reference.functions[index].has_hook)
    }

    /// The line of the file on which a byte of its text stands.
    pub fn line_of(&self, byte: usize) -> usize {
        self.item.line + line_breaks(&self.item.text[..byte])
    }

    /// A remark at its first line.
    pub fn remark(&self, text: impl Into<String>) -> Remark {
        Remark::at(self.file, self.item.line, text)
    }

    pub fn leave_out(&mut self, why: Remark) {
        self.state = State::LeftOut;
        self.faults.push(why);
    }
}

/// `errors` are the whole program's, which often say best what is wrong with a broken item.
pub fn read(project: &Project, errors: &[Remark]) -> Vec<StudentItem> {
    let reference = project.work.solution;
    let can_assemble = project.can_assemble();
    let mut items = Vec::new();
    for (source, file) in project.own() {
        // A file that came with the kit is not taken apart.
        if source >= reference.files.len() && reference.has_file(&file.path) {
            continue;
        }
        for item in split(&file.text) {
            if item.keyword == "#!" {
                continue;
            }
            let mut own = StudentItem::new(source, &file.path, item);
            let text = &own.item.text;
            if let Some(refusal) = forbidden(&file.path, text, can_assemble).or(not_rust(text)) {
                own.leave_out(Remark::at(source, own.item.line + refusal.line - 1, refusal.why));
            } else if !own.item.is_well_formed {
                repair_or_leave_out(&mut own, errors);
            }
            items.push(own);
        }
    }
    for (index, function) in reference.functions.iter().enumerate() {
        find_function(&mut items, index, function);
    }
    items
}

fn repair_or_leave_out(own: &mut StudentItem, errors: &[Remark]) {
    if let Some(repair) = repair(&own.item.text) {
        own.faults.push(Remark::at(own.file, own.line_of(repair.at), repair.why));
        own.item.text = repair.text;
        return;
    }
    own.leave_out(own.remark("the brackets or quotes of what begins here do not pair up"));
    let code_end = code(&own.item.text).last().map_or(0, |last| last.end());
    let places = (own.file, own.item.line)..=(own.file, own.line_of(code_end));
    let first_inside =
        errors.iter().find(|error| error.place.is_some_and(|at| places.contains(&at)));
    own.faults.extend(first_inside.cloned());
}

/// Looks in the function's own file first, though it may have been moved to another.
fn find_function(items: &mut [StudentItem], index: usize, function: &Function) {
    let mut found: Vec<&mut StudentItem> = items.iter_mut().collect();
    found.retain(|own| own.item.keyword == "fn" && own.item.name == function.name);
    let Some(first) = found.first() else { return };
    let is_in_place = found.iter().any(|own| own.file == function.file);
    let file = if is_in_place { function.file } else { first.file };
    found.retain(|own| own.file == file);

    let is_repeated = found.len() > 1;
    for own in found {
        own.function = Some(index);
        if is_repeated {
            own.leave_out(own.remark(format!("`{}` is written more than once", function.name)));
        }
    }
}
