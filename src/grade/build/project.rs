//! The files that one crate of a student's project is compiled from: theirs, and else the kit's.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use crate::grade::source::screen::{can_assemble, refusal, stray, texts};
use crate::grade::work::{Remark, Work};
use crate::kit::folder::write_file;
use crate::kit::support::marking::rules;

pub const LIBRARY: &str = "src/lib.rs";
/// rustc skips a first line such as `#!/*`, and would then read what we took for a comment.
pub const START: &str = "/**/";
const LONGEST_PATH: usize = 200;

#[derive(Clone)]
pub struct Project<'a> {
    pub work: &'a Work,
    pub files: Vec<File>,
    /// What `include_bytes!` and `include_str!` name, by its path.
    pub included: BTreeMap<String, &'a [u8]>,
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
        let solution = work.solution;
        let sources = work.sources().enumerate().filter(|(source, _)| is_used(*source));
        let own: Vec<_> = sources
            .filter_map(|(source, (path, text))| Some((path, text?, Some(source))))
            .collect();
        let library = declaring_loose_files(work);
        let starters = solution.files.iter().map(|file| (file.path, file.starter.as_str()));
        let given = solution.project.iter().map(|(path, text)| (*path, text.as_str()));
        let kits = starters.chain([(LIBRARY, library.as_str())]).chain(given);
        let all: Vec<_> = own.iter().copied().chain(kits.map(|it| (it.0, it.1, None))).collect();

        let mut project = Self { work, files: vec![], included: BTreeMap::new(), missing: vec![] };
        let mut wanted = vec![[root.to_owned(), String::new()]];
        while let Some(paths) = wanted.pop() {
            let in_place = all.iter().copied().find(|file| paths.iter().any(|path| path == file.0));
            // A file that was uploaded by itself has lost its folder.
            let is_free = |file: &&(&str, &str, Option<usize>)| {
                is_same_name(file.0, &paths[0])
                    && project.files.iter().all(|it| it.source != file.2)
            };
            let loose = || own.iter().find(is_free).map(|file| (&*paths[0], file.1, file.2));
            let Some((path, text, source)) =
                in_place.or_else(loose).filter(|it| it.0.len() < LONGEST_PATH)
            else {
                project.missing.push(name_of(&paths[0]).into());
                continue;
            };
            if project.files.iter().all(|file| file.path != path) {
                let tokens = texts(text);
                wanted.extend(rules::modules(path, &tokens));
                let starts = (0..tokens.len()).map(|start| &tokens[start..]);
                starts
                    .filter_map(|it| rules::included(path, it))
                    .for_each(|it| project.include(it));
                project.files.push(File { path: path.into(), text: text.into(), source });
            }
        }
        project.files.sort_by_key(|file| file.source);
        project
    }

    fn include(&mut self, path: String) {
        let extras = &self.work.extras;
        let is_free =
            |bytes: &&Vec<u8>| self.included.values().all(|it| !std::ptr::eq(*it, &bytes[..]));
        let named = extras.iter().filter(|(own, _)| is_same_name(own, &path));
        let by_name = || named.map(|(_, bytes)| bytes).find(is_free);
        match extras.get(&path).or_else(by_name) {
            // A `mod` could reach it, and it has not been screened.
            _ if path.to_lowercase().ends_with(".rs") => {}
            Some(bytes) => drop(self.included.insert(path, bytes)),
            None => self.missing.push(name_of(&path).into()),
        }
    }

    /// Screen it first. `text_of` may change what a file holds.
    pub fn write(&self, folder: &Path, text_of: impl Fn(&File) -> String) -> io::Result<()> {
        for file in &self.files {
            write_file(&folder.join(&file.path), START.to_owned() + &text_of(file))?;
        }
        for (path, bytes) in &self.included {
            match write_file(&folder.join(path), bytes) {
                Err(error) if error.kind() == io::ErrorKind::StorageFull => return Err(error),
                // The compiler names the line that asks for a file which no disk can hold.
                _ => {}
            }
        }
        Ok(())
    }

    /// The student's own files, each with its place among their sources.
    pub fn own(&self) -> impl Iterator<Item = (usize, &File)> {
        self.files.iter().filter_map(|file| Some((file.source?, file)))
    }

    pub fn can_assemble(&self) -> bool {
        can_assemble(self.own().map(|(_, file)| file.text.as_str()))
    }

    /// The first thing in each of the student's files that must not be compiled.
    pub fn refusals(&self) -> Vec<Remark> {
        let can_assemble = self.can_assemble();
        self.first_in_each(|file| refusal(&file.path, &file.text, can_assemble))
    }

    /// The compiler guesses at what is not Rust, so it must not see these either.
    pub fn strays(&self) -> Vec<Remark> {
        self.first_in_each(|file| stray(&file.text))
    }

    fn first_in_each(&self, find: impl Fn(&File) -> Option<(usize, String)>) -> Vec<Remark> {
        let found = self.own().filter_map(|(source, file)| Some((source, find(file)?)));
        found.map(|(source, (line, why))| Remark::at(source, line, why)).collect()
    }
}

fn name_of(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// Windows and macOS find a file in any letter case.
fn is_same_name(one: &str, other: &str) -> bool {
    name_of(one).eq_ignore_ascii_case(name_of(other))
}

/// The kit's lib.rs, with a line for each file that the student's own, which did not come, had.
fn declaring_loose_files(work: &Work) -> String {
    let (solution, module) = (work.solution, work.solution.kit.module);
    let mut library = solution.text_of(LIBRARY).to_owned();
    let code = work.texts().collect::<Vec<_>>().join("\n");
    let tokens = texts(&code);
    for path in work.extras.keys().filter(|path| solution.text_of(path).is_empty()) {
        let name =
            path.strip_prefix(&format!("src/{module}/")).and_then(|it| it.strip_suffix(".rs"));
        let is_used = |name: &&str| tokens.windows(3).any(|row| row == [":", ":", name]);
        let is_declared = |name: &&str| tokens.windows(2).any(|row| row == ["mod", name]);
        if let Some(name) =
            name.filter(|it| !it.contains(['/', '"']) && is_used(it) && !is_declared(it))
        {
            library = library.replace("pub mod board;", &format!("pub mod board; pub mod {name};"));
            library += &format!("pub use {module}::{name};");
        }
    }
    library
}
