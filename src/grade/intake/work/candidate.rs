//! A file of code, with what it takes to tell what it is.
//!
//! Here a `file` is one of a kit's files, by its place in `Reference::files`.

use std::collections::BTreeSet;

use crate::grade::intake::files::entry::Entry;
use crate::grade::intake::files::gather::TextFile;
use crate::grade::source::reference::{REFERENCES, Reference};
use crate::grade::source::tokens::{Token, code, words};

pub struct Candidate<'a> {
    pub entry: &'a Entry,
    pub text: &'a str,
    /// Its own name, in lower case.
    pub name: String,
    pub words: BTreeSet<String>,
    functions: BTreeSet<&'a str>,
}

/// The project that has a candidate in `src/<game>/`.
pub struct KitProject<'a> {
    pub reference: &'static Reference,
    pub top: &'a [String],
}

impl<'a> Candidate<'a> {
    pub fn of(file: &'a TextFile) -> Self {
        let tokens: Vec<Token> = code(&file.text).collect();
        let mut functions = BTreeSet::new();
        for pair in tokens.windows(2) {
            if pair[0].text == "fn" {
                functions.insert(pair[1].text.trim_start_matches("r#"));
            }
        }
        Self {
            entry: &file.entry,
            text: &file.text,
            name: file.entry.name().to_lowercase(),
            words: words(&file.text),
            functions,
        }
    }

    pub fn project(&self) -> Option<KitProject<'a>> {
        let [top @ .., src, module] = self.entry.folder() else { return None };
        if src != "src" {
            return None;
        }
        let reference = REFERENCES.iter().find(|reference| module == reference.kit.module)?;
        Some(KitProject { reference, top })
    }

    pub fn is_in_project_of(&self, reference: &Reference) -> bool {
        self.project().is_some_and(|project| project.reference.kit.name == reference.kit.name)
    }

    /// Which of a kit's files it is. What it holds says more than its name.
    pub fn which_file(&self, reference: &Reference) -> Option<usize> {
        if self.project().is_some() && !self.is_in_project_of(reference) {
            return None;
        }
        let mut by_content = Vec::new();
        for (file, kits) in reference.files.iter().enumerate() {
            let is_in_name = self.name.contains(kits.stem());
            let held = self.functions_held(reference, file);
            if held > 0 && (is_in_name || self.holds_most_of(reference, file)) {
                by_content.push((is_in_name, held, file));
            }
        }
        match by_content.into_iter().max() {
            Some((_, _, file)) => Some(file),
            None => reference.files.iter().position(|kits| self.is_named(kits.stem())),
        }
    }

    /// Whether it has over half of the step functions of a kit's file.
    pub fn holds_most_of(&self, reference: &Reference, file: usize) -> bool {
        2 * self.functions_held(reference, file) > step_functions(reference, file).count()
    }

    fn functions_held(&self, reference: &Reference, file: usize) -> usize {
        step_functions(reference, file).filter(|name| self.functions.contains(name)).count()
    }

    /// Whether it is `<module>.rs`, but for what a service or an editor adds.
    pub fn is_named(&self, module: &str) -> bool {
        self.entry.is_code() && module_of(&self.name) == module
    }

    /// Whether it is a `main.rs` that calls on none of the files that a kit has students write.
    pub fn is_whole_program(&self) -> bool {
        if !self.is_named("main") || !self.functions.contains("main") {
            return false;
        }
        for reference in REFERENCES.iter() {
            for file in &reference.files {
                if self.text.contains(&format!("{}::{}", reference.kit.module, file.stem())) {
                    return false;
                }
            }
        }
        true
    }

    pub fn differs_from(&self, other: &Candidate) -> bool {
        self.text.trim_end() != other.text.trim_end()
    }
}

fn step_functions(reference: &Reference, file: usize) -> impl Iterator<Item = &str> {
    let in_file = reference.functions.iter().filter(move |function| function.file == file);
    in_file.map(|function| function.name.as_str())
}

/// `board` for `board.rs`, `board-1.rs` or `board (2).rs.txt`.
pub fn module_of(name: &str) -> &str {
    let stem = name.split('.').next().unwrap_or(name);
    let unnumbered = stem.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == ')');
    unnumbered.strip_suffix(['-', '(']).map_or(stem, str::trim_end)
}
