//! The files that a student's game is compiled from.

use crate::grade::build::project::{File, Project};
use crate::grade::given::{OLD_WINDOW, is_old_window};
use crate::grade::source::reference::{LIBRARY, MAIN};
use crate::grade::source::tokens::{code, line_at, texts};
use crate::grade::work::{Remark, Work};
use crate::kit::support::marking::unworkable;

/// An older kit's window has this module only on Linux. It is `unsafe`, and no page needs it.
const OLD_X11: &str = "src/window/x11.rs";

#[derive(Clone)]
pub struct Program<'a> {
    /// The files of both crates.
    pub project: Project<'a>,
    /// How it differs from what was handed in.
    pub remarks: Vec<Remark>,
}

impl<'a> Program<'a> {
    /// Work from an older kit gets today's window, since that is the one which the page knows.
    pub fn of(work: &'a Work) -> Self {
        let old_window: Vec<bool> = work.sources().map(|(path, _)| is_old_window(path)).collect();
        let mut main = Project::of(work, MAIN, |source| !old_window[source]);
        if let Some(index) = main.missing.iter().position(|name| name == "window.rs") {
            main.missing.remove(index);
            let text = "pub use ::window::*;".into();
            main.files.push(File { path: OLD_WINDOW.into(), text, source: None });
        }
        Self::with_library(main)
    }

    /// With the window that came in its `src/`, if there is one and it may be compiled.
    pub fn with_own_window(work: &'a Work) -> Option<Self> {
        let mut main = Project::of(work, MAIN, |_| true);
        main.files.retain(|file| file.path != OLD_X11);
        main.missing.retain(|name| name != "x11.rs");
        let program = Self::with_library(main);
        if !program.project.has(OLD_WINDOW) || !program.obstacles().is_empty() {
            return None;
        }
        Some(program)
    }

    fn with_library(main: Project<'a>) -> Self {
        let mut project = Project::of(main.work, LIBRARY, |_| true);
        project.files.extend(main.files);
        project.included.extend(main.included);
        project.missing.extend(main.missing);
        let mut program = Self { project, remarks: Vec::new() };
        if !program.has_own_main() {
            program.remarks.push(Remark::general("No `main.rs` came, so the kit's is used."));
        }
        program
    }

    pub fn has_own_main(&self) -> bool {
        self.project.own().any(|(_, file)| file.path == MAIN)
    }

    /// What compiles, but will not work on a page. Today's kit says so when it builds.
    pub fn unworkable_ideas(&self) -> Vec<Remark> {
        let all: Vec<&str> = self.project.own().flat_map(|(_, file)| texts(&file.text)).collect();
        let mut remarks = Vec::new();
        for (source, file) in self.project.own() {
            if let Some((index, why)) = unworkable::first(&texts(&file.text), &all)
                && let Some(token) = code(&file.text).nth(index)
            {
                remarks.push(Remark::at(source, line_at(&file.text, token.at), format!("{why}.")));
            }
        }
        remarks
    }

    /// Why it must not be compiled.
    pub fn obstacles(&self) -> Vec<Remark> {
        let mut obstacles = Vec::new();
        for name in self.missing_files() {
            obstacles.push(Remark::general(format!("`{name}` was not handed in.")));
        }
        obstacles.extend(self.project.forbidden());
        obstacles.extend(self.project.not_rust());
        obstacles
    }

    /// The starter's file must not be played as if it were the student's.
    fn missing_files(&self) -> Vec<&str> {
        let Project { work, files, missing, .. } = &self.project;
        let is_all_in_main =
            work.solution.kit.steps.is_empty() && work.files.iter().all(Option::is_none);
        let mut names = Vec::new();
        for assigned in &work.solution.files {
            let is_starter =
                files.iter().any(|file| file.path == assigned.path && file.source.is_none());
            if is_starter && !is_all_in_main {
                names.push(assigned.name);
            }
        }
        names.extend(missing.iter().map(String::as_str));
        names
    }
}
