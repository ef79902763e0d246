//! Makes up submissions, marks them with the real program, and reads the marks.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Each game's steps, as released.
pub const FULL_MARKS: [&[u32]; 3] =
    [&[10, 15, 5, 10, 25, 10, 25], &[10, 10, 10, 30, 25, 15], &[5, 20, 5, 20, 30, 5, 15]];

pub type Files = Vec<(String, Vec<u8>)>;

/// It runs away from the checkout, as an installed copy does.
pub fn program(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pairs-and-pegs"));
    let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("grade-cache");
    command.current_dir(folder).env("PAIRS_AND_PEGS_CACHE", cache);
    command
}

pub fn succeeds(command: &mut Command) -> Output {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    output
}

/// Every file under a folder, in order.
pub fn read_all(folder: &Path) -> Files {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().to_string_lossy().into_owned();
        match entry.file_type().unwrap() {
            kind if kind.is_dir() => {
                files.extend(under(&format!("{name}/"), read_all(&entry.path())))
            }
            kind if kind.is_file() => files.push((name, fs::read(entry.path()).unwrap())),
            _ => {}
        }
    }
    files.sort();
    files
}

pub fn write_all(folder: &Path, files: &Files) {
    for (path, bytes) in files {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
}

pub fn file(path: &str, bytes: impl Into<Vec<u8>>) -> Files {
    vec![(path.to_owned(), bytes.into())]
}

pub fn under(prefix: &str, files: Files) -> Files {
    files.into_iter().map(|(path, bytes)| (format!("{prefix}{path}"), bytes)).collect()
}

pub fn zipped(files: Files) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A student's project.
#[derive(Clone)]
pub struct Work(pub Files);

impl Work {
    pub fn starter(arguments: &[&str]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        succeeds(program(folder.path()).args(["starter", "."]).args(arguments));
        Self(read_all(folder.path()))
    }

    pub fn solved(game: &str) -> Self {
        Self::starter(&["--game", game, "--solution"])
    }

    pub fn edit(mut self, name: &str, change: impl FnOnce(&str) -> String) -> Self {
        let is_it = |path: &str| is_handed_in(path) && path.ends_with(name);
        let (_, bytes) = self.0.iter_mut().find(|(path, _)| is_it(path)).unwrap();
        *bytes = change(str::from_utf8(bytes).unwrap()).into_bytes();
        self
    }

    pub fn replace(self, name: &str, old: &str, new: &str) -> Self {
        self.edit(name, |text| {
            assert!(text.contains(old), "{name} lacks {old}");
            text.replacen(old, new, 1)
        })
    }

    pub fn append(self, name: &str, more: &str) -> Self {
        self.edit(name, |text| format!("{text}\n{more}\n"))
    }

    /// Gives a function a new body.
    pub fn body(self, name: &str, function: &str, body: &str) -> Self {
        self.edit(name, |text| {
            let start = text.find(&format!("pub fn {function}(")).unwrap();
            let open = start + text[start..].find("{\n").unwrap();
            let close = open + text[open..].find("\n}\n").unwrap();
            format!("{}{{\n    {body}{}", &text[..open], &text[close..])
        })
    }

    pub fn named(self, names: &str) -> Self {
        self.replace("board.rs", "// Names:", &format!("// Names: {names}"))
    }

    /// The three files alone.
    pub fn loose(self) -> Files {
        let files = self.0.into_iter().filter(|(path, _)| is_handed_in(path));
        files.map(|(path, bytes)| (path.rsplit('/').next().unwrap().to_owned(), bytes)).collect()
    }
}

fn is_handed_in(path: &str) -> bool {
    path.starts_with("src/")
        && ["/board.rs", "/turn.rs", "/draw.rs"].iter().any(|end| path.ends_with(end))
}

pub struct Marked {
    pub folder: TempDir,
    /// By submission, and then by column.
    pub rows: BTreeMap<String, BTreeMap<String, String>>,
}

impl Marked {
    /// Writes `files`, and marks the one that is called `input`.
    pub fn of(files: &Files, input: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        write_all(folder.path(), files);
        Self::run(folder, &[input])
    }

    pub fn class(class: Vec<(&str, Work)>) -> Self {
        let folder = |(name, work): (&str, Work)| under(&format!("class/{name}/"), work.loose());
        Self::of(&class.into_iter().flat_map(folder).collect(), "class")
    }

    pub fn run(folder: TempDir, arguments: &[&str]) -> Self {
        let before = read_all(folder.path());
        succeeds(program(folder.path()).arg("grade").args(arguments).args(["--out", "marks"]));
        let mut after = read_all(folder.path());
        after.retain(|(path, _)| !path.starts_with("marks/"));
        assert!(before == after, "something outside the marks was changed");
        let mut sheet = csv::Reader::from_path(folder.path().join("marks/marks.csv")).unwrap();
        let rows = sheet.deserialize::<BTreeMap<String, String>>().map(Result::unwrap);
        Self { rows: rows.map(|row| (row["submission"].clone(), row)).collect(), folder }
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.folder.path().join("marks").join(path)
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn page(&self, slug: &str) -> String {
        let mut pages = read_all(&self.path("students")).into_iter();
        let (_, page) = pages.find(|(name, _)| name[4..] == format!("{slug}.html")).unwrap();
        String::from_utf8(page).unwrap()
    }

    /// Holds the table to a list of every submission, the steps where it lost points, and a part of its notes.
    #[track_caller]
    pub fn check(&self, expected: &[(&str, &[usize], &str)]) {
        let mut names: Vec<&str> = expected.iter().map(|(name, ..)| *name).collect();
        names.sort();
        assert_eq!(self.rows.keys().collect::<Vec<_>>(), names);
        let is_wrong = |(name, lost, note): &&(&str, &[usize], &str)| {
            let row = &self.rows[*name];
            let steps = (1..=7).filter_map(|step| row.get(&format!("step_{step}")));
            let points: Vec<Option<u32>> = steps.map(|points| points.parse().ok()).collect();
            let total: u32 = points.iter().flatten().sum();
            let fits = |full: &&[u32]| {
                let Some((own, beyond)) = points.split_at_checked(full.len()) else { return false };
                let short = (1..=full.len()).filter(|step| own[step - 1] != Some(full[step - 1]));
                // A step that was not judged has an empty cell, and then so has the total.
                let shown = if own.contains(&None) { String::new() } else { total.to_string() };
                short.eq(lost.iter().copied())
                    && beyond.iter().all(Option::is_none)
                    && row["total"] == shown
            };
            !FULL_MARKS.iter().any(fits)
                || lost.is_empty() != (total == 100)
                || !row["notes"].contains(note)
        };
        let wrong =
            expected.iter().filter(is_wrong).map(|one| format!("{one:?}: {:?}", self.rows[one.0]));
        let wrong: Vec<String> = wrong.collect();
        assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
    }
}
