//! Finds the checks that may fail only because an earlier step does.
//! The marker puts a right step in its place. A kit has none, so it follows the student's calls.

use std::collections::{BTreeMap, BTreeSet};

use crate::check::Check;
use crate::marking::tokens::{start, tokens};

pub struct Calls<'a> {
    /// Each function of the student's, and the names in its body.
    names: BTreeMap<&'a str, BTreeSet<&'a str>>,
    /// The functions that still have their `TODO`.
    unwritten: BTreeSet<&'a str>,
}

impl<'a> Calls<'a> {
    /// `files` are paths and texts.
    pub fn read(files: &'a [(String, String)]) -> Self {
        let mut calls = Self { names: BTreeMap::new(), unwritten: BTreeSet::new() };
        for (_, text) in files {
            let tokens = tokens(text);
            for at in (1..tokens.len()).filter(|at| tokens[at - 1] == "fn") {
                let (name, body) = (tokens[at], body(&tokens[at..]));
                calls.names.entry(name).or_default().extend(body);
                let whole = &text[start(text, name)..start(text, body[body.len() - 1])];
                if whole.contains("// TODO step") {
                    calls.unwritten.insert(name);
                }
            }
        }
        calls
    }

    /// The first of the `failed` checks, in an earlier step, whose function `check` comes to.
    pub fn waited_for(&self, check: Check, all: &[Check], failed: &[Check]) -> Option<Check> {
        let mut reached = BTreeSet::new();
        // A check of `compare` clicks, and so it goes through `play_click` too.
        for other in all.iter().filter(|other| other.step == check.step) {
            let from_there = self.reached_from(other.function);
            if from_there.contains(check.function) {
                reached.extend(from_there);
            }
        }
        // It would fail even if every earlier step were right.
        let mut own_step = all.iter().filter(|it| it.step == check.step);
        if own_step.any(|it| reached.contains(it.function) && self.unwritten.contains(it.function))
        {
            return None;
        }
        failed.iter().copied().find(|it| it.step < check.step && reached.contains(it.function))
    }

    fn reached_from(&self, function: &'a str) -> BTreeSet<&'a str> {
        let (mut reached, mut wanted) = (BTreeSet::new(), vec![function]);
        while let Some(name) = wanted.pop() {
            if reached.insert(name) {
                wanted.extend(self.names.get(name).into_iter().flatten());
            }
        }
        reached
    }
}

/// The tokens up to the brace that closes the first one.
fn body<'a, 'b>(tokens: &'b [&'a str]) -> &'b [&'a str] {
    let mut depth = 0;
    for (index, &token) in tokens.iter().enumerate() {
        match token {
            "{" => depth += 1,
            "}" if depth <= 1 => return &tokens[..=index],
            "}" => depth -= 1,
            _ => {}
        }
    }
    tokens
}
