//! Each kit's solution, read into the functions that earn its points.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::fingerprint::fingerprint;
use super::items::{Item, split};
use super::tokens::{Token, code, group, split_at_commas, words};
use crate::kit::assignment::Kit;
use crate::kit::{KITS, cut};

pub static REFERENCES: LazyLock<Vec<Reference>> =
    LazyLock::new(|| KITS.iter().map(Reference::of).collect());

pub struct Reference {
    pub kit: &'static Kit,
    /// The whole solved project: each path and its text.
    pub project: Vec<(&'static str, String)>,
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
        let (project, starter) = (cut::files(kit, kit.steps.len()), cut::files(kit, 0));
        let read = |&(path, _): &(&'static str, &str)| {
            let (text, starter) = (text_of(&project, path), text_of(&starter, path));
            File {
                path,
                name: path.rsplit('/').next().unwrap_or(path),
                text: text.to_owned(),
                items: split(text),
                starter: starter.to_owned(),
                starter_words: words(starter),
            }
        };
        let files: Vec<File> = kit.handed_in.iter().map(read).collect();
        let items = files.iter().flat_map(|file| &file.items);
        let types = items.filter(|item| matches!(item.keyword, "enum" | "struct"));
        let own_types = types.map(|item| item.name.clone()).collect();
        Self { kit, functions: functions(&files, &own_types), files, project, own_types }
    }

    pub fn text_of(&self, path: &str) -> &str {
        text_of(&self.project, path)
    }

    pub fn fingerprint(&self) -> u64 {
        fingerprint(self.files.iter().map(|file| file.text.as_str()))
    }

    pub fn starter_fingerprint(&self) -> u64 {
        fingerprint(self.files.iter().map(|file| file.starter.as_str()))
    }

    /// One bit for each function of the steps that are wanted.
    pub fn functions_of(&self, is_wanted: impl Fn(usize) -> bool) -> u64 {
        let wanted = self.functions.iter().enumerate().filter(|(_, one)| is_wanted(one.step));
        wanted.map(|(index, _)| 1 << index).sum()
    }
}

impl File {
    /// The name of its module.
    pub fn stem(&self) -> &'static str {
        self.name.trim_end_matches(".rs")
    }
}

fn text_of<'a>(project: &'a [(&str, String)], path: &str) -> &'a str {
    project.iter().find(|(own, _)| *own == path).map_or("", |(_, text)| text)
}

fn functions(files: &[File], own_types: &BTreeSet<String>) -> Vec<Function> {
    let (mut found, mut given) = (Vec::new(), Vec::new());
    for (index, file) in files.iter().enumerate() {
        let mut end = 0;
        for item in &file.items {
            let above = file.text.get(end..item.span.start).unwrap_or_default();
            let marker = above.split_once("/// Step ").and_then(|(_, rest)| rest.split_once('.'));
            match marker.and_then(|(step, _)| step.parse().ok()) {
                Some(step) => found.push(function(item, index, step, own_types)),
                None if item.keyword == "fn" => given.push((item, index)),
                None => {}
            }
            end = item.span.end;
        }
    }
    let all = || files.iter().flat_map(|file| &file.items);
    for (item, file) in given {
        let calls =
            |other: &Item| other.name != item.name && words(&other.text).contains(&item.name);
        let is_called = all().any(calls);
        let called = found.iter().filter(|one| words(&item.text).contains(&one.name));
        if let Some(step) = called.map(|one| one.step).max().filter(|_| !is_called) {
            found.push(Function { is_given: true, ..function(item, file, step, own_types) });
        }
    }
    found
}

fn function(item: &Item, file: usize, step: usize, own_types: &BTreeSet<String>) -> Function {
    let first_line = item.text.split('{').next().unwrap_or_default().trim();
    let tokens: Vec<Token> = code(first_line).collect();
    let (list, after) = group(&tokens, "(");
    let type_of = |parameter: &[Token]| {
        let colon = parameter.iter().find(|token| token.text == ":")?;
        Some(first_line[colon.end()..parameter.last()?.end()].trim().to_owned())
    };
    Function {
        name: item.name.clone(),
        file,
        step,
        is_given: false,
        has_hook: words(&item.text).is_disjoint(own_types),
        first_line: first_line.to_owned(),
        parameters: split_at_commas(list).into_iter().filter_map(type_of).collect(),
        returns: after.first().map_or("", |arrow| &first_line[arrow.at..]).to_owned(),
    }
}
