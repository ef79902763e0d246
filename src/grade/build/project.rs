//! The files that one crate of a student's project is compiled from: theirs, and else the kit's.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use crate::grade::source::reference::LIBRARY;
use crate::grade::source::refusal::{Refusal, can_assemble, forbidden, not_rust};
use crate::grade::source::tokens::texts;
use crate::grade::work::{Remark, Work};
use crate::kit::folder::write_file;
use crate::kit::support::marking::rules;

/// Begins each file. rustc skips a first line such as `#!/*`, and would then read what we took
/// for a comment.
pub const START: &str = "/**/";
const LONGEST_PATH: usize = 200;

#[derive(Clone)]
pub struct Project<'a> {
    pub work: &'a Work,
    pub files: Vec<File>,
    /// For each path that `include_bytes!` or `include_str!` names, the path among `Work::extras`.
    pub included: BTreeMap<String, &'a str>,
    /// The names of modules and included files that did not come.
    pub missing: Vec<String>,
}

#[derive(Clone)]
pub struct File {
    pub path: String,
    pub text: String,
    /// Its place among `Work::sources`. The kit's own has none.
    pub source: Option<usize>,
}

impl<'a> Project<'a> {
    /// All that `root` reaches by `mod`. `is_used` says which of the student's sources may be.
    pub fn of(work: &'a Work, root: &str, is_used: impl Fn(usize) -> bool) -> Self {
        let mut available = Vec::new();
        for (source, (path, text)) in work.sources().enumerate() {
            if let Some(text) = text
                && is_used(source)
            {
                available.push(File { path: path.into(), text: text.into(), source: Some(source) });
            }
        }
        available.extend(kits_files(work));

        let mut project = Self { work, files: vec![], included: BTreeMap::new(), missing: vec![] };
        // Each module, as the paths at which it may lie.
        let mut wanted = vec![vec![root.to_owned()]];
        while let Some(paths) = wanted.pop() {
            let Some(file) = project.find_module(&paths, &available) else {
                project.missing.push(name_of(&paths[0]).into());
                continue;
            };
            if project.has(&file.path) {
                continue;
            }
            let tokens = texts(&file.text);
            wanted.extend(rules::modules(&file.path, &tokens).into_iter().map(Vec::from));
            for start in 0..tokens.len() {
                if let Some(path) = rules::included(&file.path, &tokens[start..]) {
                    project.include(path);
                }
            }
            project.files.push(file);
        }
        project.files.sort_by_key(|file| file.source);
        project
    }

    fn find_module(&self, paths: &[String], available: &[File]) -> Option<File> {
        let file = match available.iter().find(|file| paths.contains(&file.path)) {
            Some(in_place) => in_place.clone(),
            None => {
                File { path: paths[0].clone(), ..self.loose_file(&paths[0], available)?.clone() }
            }
        };
        if file.path.len() < LONGEST_PATH { Some(file) } else { None }
    }

    /// A file that was uploaded by itself has lost its folder, and is known by its name alone.
    fn loose_file<'b>(&self, path: &str, available: &'b [File]) -> Option<&'b File> {
        available.iter().find(|file| {
            let is_taken = self.files.iter().any(|taken| taken.source == file.source);
            file.source.is_some() && is_same_name(&file.path, path) && !is_taken
        })
    }

    fn include(&mut self, path: String) {
        // A `mod` could reach it, and it has not been held to the rules.
        if path.to_lowercase().ends_with(".rs") {
            return;
        }
        let mut extras = self.work.extras.keys().map(String::as_str);
        let in_place = extras.clone().find(|extra| *extra == path);
        let loose = extras.find(|extra| {
            is_same_name(extra, &path) && self.included.values().all(|taken| taken != extra)
        });
        if let Some(extra) = in_place.or(loose) {
            self.included.insert(path, extra);
        } else {
            self.missing.push(name_of(&path).into());
        }
    }

    /// Only for a project with nothing `forbidden`. `text_of` may change what a file holds.
    pub fn write(&self, folder: &Path, text_of: impl Fn(&File) -> String) -> io::Result<()> {
        for file in &self.files {
            write_file(&folder.join(&file.path), START.to_owned() + &text_of(file))?;
        }
        for (path, &extra) in &self.included {
            match write_file(&folder.join(path), &self.work.extras[extra]) {
                Err(error) if error.kind() == io::ErrorKind::StorageFull => return Err(error),
                // The compiler names the line that asks for a file which no disk can hold.
                _ => {}
            }
        }
        Ok(())
    }

    pub fn has(&self, path: &str) -> bool {
        self.files.iter().any(|file| file.path == path)
    }

    /// The student's own files, each with its place among their sources.
    pub fn own(&self) -> impl Iterator<Item = (usize, &File)> {
        self.files.iter().filter_map(|file| Some((file.source?, file)))
    }

    /// Which of the student's sources the compiler means by a path.
    pub fn source_named(&self, compilers_path: &str) -> Option<usize> {
        let path = compilers_path.replace('\\', "/");
        let path = path.trim_start_matches("support/../");
        self.files.iter().find(|file| file.path == path)?.source
    }

    pub fn can_assemble(&self) -> bool {
        can_assemble(self.own().map(|(_, file)| file.text.as_str()))
    }

    /// The first thing in each of the student's files that the rules forbid.
    pub fn forbidden(&self) -> Vec<Remark> {
        let can_assemble = self.can_assemble();
        self.first_in_each(|file| forbidden(&file.path, &file.text, can_assemble))
    }

    /// The compiler guesses at what is not Rust, so it must not see these either.
    pub fn not_rust(&self) -> Vec<Remark> {
        self.first_in_each(|file| not_rust(&file.text))
    }

    fn first_in_each(&self, find: impl Fn(&File) -> Option<Refusal>) -> Vec<Remark> {
        let mut found = Vec::new();
        for (source, file) in self.own() {
            if let Some(Refusal { line, why }) = find(file) {
                found.push(Remark::at(source, line, why));
            }
        }
        found
    }
}

fn name_of(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// Windows and macOS find a file in any letter case.
fn is_same_name(one: &str, other: &str) -> bool {
    name_of(one).eq_ignore_ascii_case(name_of(other))
}

/// What is used where the student's own did not come. None of it is solved.
fn kits_files(work: &Work) -> Vec<File> {
    let mut files = Vec::new();
    for (path, given) in work.solution.project() {
        let text = match work.solution.files.iter().find(|file| file.path == *path) {
            Some(assigned) => assigned.starter.clone(),
            None if *path == LIBRARY => library_with_loose_modules(work),
            None => given.clone(),
        };
        files.push(File { path: path.to_string(), text, source: None });
    }
    files
}

/// The kit's lib.rs, with a line for each module that the student's own must have had.
fn library_with_loose_modules(work: &Work) -> String {
    let game = work.solution.kit.module;
    let mut library = work.solution.text_of(LIBRARY).to_owned();
    let code = work.texts().collect::<Vec<_>>().join("\n");
    let tokens = texts(&code);
    for path in work.extras.keys() {
        let Some(name) = module_in(path, &format!("src/{game}/")) else { continue };
        let is_used = tokens.windows(3).any(|row| row == [":", ":", name]);
        let is_declared = tokens.windows(2).any(|row| row == ["mod", name]);
        if is_used && !is_declared && !work.solution.has_file(path) {
            // It may have lain in the game's folder or beside it, so it gets both names.
            library = library.replace("pub mod board;", &format!("pub mod board; pub mod {name};"));
            library += &format!("pub use {game}::{name};");
        }
    }
    library
}

/// The module's name, if `path` is a Rust file directly in `folder`.
fn module_in<'a>(path: &'a str, folder: &str) -> Option<&'a str> {
    let name = path.strip_prefix(folder)?.strip_suffix(".rs")?;
    if name.contains(['/', '"']) { None } else { Some(name) }
}
