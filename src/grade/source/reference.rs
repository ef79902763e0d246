//! Each kit's solution, read into the functions that earn its points.

use std::collections::BTreeSet;
use std::sync::{LazyLock, OnceLock};

use super::fingerprint::fingerprint;
use super::items::{Item, split};
use super::tokens::{Token, code, group, split_at_commas, words};
use crate::kit::assignment::Kit;
use crate::kit::{KITS, cut};

pub const LIBRARY: &str = "src/lib.rs";
pub const MAIN: &str = "src/main.rs";

pub static REFERENCES: LazyLock<Vec<Reference>> =
    LazyLock::new(|| KITS.iter().map(Reference::of).collect());

pub struct Reference {
    pub kit: &'static Kit,
    /// It is made when it is first needed, since a class uses only one kit.
    project: OnceLock<Vec<(&'static str, String)>>,
    /// Those that are handed in. Elsewhere a file is known by its place in this list.
    pub files: Vec<File>,
    pub functions: Vec<Function>,
    /// The enums and structs in those files, such as `Turn`. A student may add to them.
    pub own_types: BTreeSet<String>,
}

pub struct File {
    pub path: &'static str,
    /// Such as `board.rs`.
    pub name: &'static str,
    pub text: String,
    pub items: Vec<Item>,
    /// As the student gets it.
    pub starter: String,
    pub starter_words: BTreeSet<String>,
}

pub struct Function {
    pub name: String,
    pub file: usize,
    pub step: usize,
    /// It comes with the kit, but only leads to a step's functions, so it is tried with them.
    pub is_given: bool,
    /// The solution can stand in for it, as it uses none of `own_types`.
    pub has_hook: bool,
    pub first_line: String,
    /// The type of each parameter.
    pub parameters: Vec<String>,
    /// Such as `-> bool`, or nothing.
    pub returns: String,
}

impl Reference {
    fn of(kit: &'static Kit) -> Self {
        let mut files = Vec::new();
        for &(path, source) in &kit.handed_in {
            let solved = cut::file_to_hand_in(kit, source, kit.steps.len());
            files.push(File::new(path, &solved, &cut::file_to_hand_in(kit, source, 0)));
        }
        let mut own_types = BTreeSet::new();
        for item in files.iter().flat_map(|file| &file.items) {
            if matches!(item.keyword, "enum" | "struct") {
                own_types.insert(item.name.clone());
            }
        }
        let functions = functions(&files, &own_types);
        Self { kit, project: OnceLock::new(), files, functions, own_types }
    }

    /// The whole solved project: each path and its text.
    pub fn project(&self) -> &[(&'static str, String)] {
        self.project.get_or_init(|| cut::files(self.kit, self.kit.steps.len()))
    }

    /// Empty if the kit has no such file.
    pub fn text_of(&self, path: &str) -> &str {
        self.project().iter().find(|(own, _)| *own == path).map_or("", |(_, text)| text)
    }

    pub fn has_file(&self, path: &str) -> bool {
        !self.text_of(path).is_empty()
    }

    pub fn fingerprint(&self) -> u64 {
        fingerprint(self.files.iter().map(|file| file.text.as_str()))
    }

    pub fn starter_fingerprint(&self) -> u64 {
        fingerprint(self.files.iter().map(|file| file.starter.as_str()))
    }

    /// One bit for each function of the steps that are wanted.
    pub fn functions_of(&self, is_wanted: impl Fn(usize) -> bool) -> u64 {
        let mut bits = 0;
        for (index, function) in self.functions.iter().enumerate() {
            if is_wanted(function.step) {
                bits |= 1 << index;
            }
        }
        bits
    }
}

impl File {
    fn new(path: &'static str, text: &str, starter: &str) -> Self {
        Self {
            path,
            name: path.rsplit('/').next().unwrap_or(path),
            text: text.to_owned(),
            items: split(text),
            starter: starter.to_owned(),
            starter_words: words(starter),
        }
    }

    /// The name of its module.
    pub fn stem(&self) -> &'static str {
        self.name.trim_end_matches(".rs")
    }
}

/// Those that the student writes, and then the given ones that only lead to them.
fn functions(files: &[File], own_types: &BTreeSet<String>) -> Vec<Function> {
    let mut found = Vec::new();
    let mut given = Vec::new();
    for (index, file) in files.iter().enumerate() {
        let mut previous_end = 0;
        for item in &file.items {
            let comments = file.text.get(previous_end..item.span.start).unwrap_or_default();
            if let Some(step) = step_named_in(comments) {
                found.push(Function::new(item, index, step, own_types));
            } else if item.keyword == "fn" && !is_called(files, &item.name) {
                given.push((item, index));
            }
            previous_end = item.span.end;
        }
    }
    for (item, file) in given {
        let named = words(&item.text);
        let called = found.iter().filter(|function| named.contains(&function.name));
        if let Some(step) = called.map(|function| function.step).max() {
            found.push(Function { is_given: true, ..Function::new(item, file, step, own_types) });
        }
    }
    found
}

/// Reads the 3 of `/// Step 3.`.
fn step_named_in(comments: &str) -> Option<usize> {
    let (_, rest) = comments.split_once("/// Step ")?;
    let (number, _) = rest.split_once('.')?;
    number.parse().ok()
}

fn is_called(files: &[File], function: &str) -> bool {
    let mut items = files.iter().flat_map(|file| &file.items);
    items.any(|item| item.name != function && words(&item.text).contains(function))
}

impl Function {
    fn new(item: &Item, file: usize, step: usize, own_types: &BTreeSet<String>) -> Self {
        let first_line = item.text.split('{').next().unwrap_or_default().trim();
        let tokens: Vec<Token> = code(first_line).collect();
        let (list, after) = group(&tokens, "(");
        let parameters = split_at_commas(list).into_iter();
        Self {
            name: item.name.clone(),
            file,
            step,
            is_given: false,
            has_hook: words(&item.text).is_disjoint(own_types),
            first_line: first_line.to_owned(),
            parameters: parameters.filter_map(|tokens| type_of(tokens, first_line)).collect(),
            returns: after.first().map_or("", |arrow| &first_line[arrow.at..]).to_owned(),
        }
    }
}

/// What follows the colon, as `first_line` spells it.
fn type_of(parameter: &[Token], first_line: &str) -> Option<String> {
    let colon = parameter.iter().find(|token| token.text == ":")?;
    Some(first_line[colon.end()..parameter.last()?.end()].trim().to_owned())
}
