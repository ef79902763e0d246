//! Fills the lesson of a game whose `main.rs` opens the kit's window, but tells the lesson nothing.

use super::program::Program;
use crate::grade::source::reference::MAIN;
use crate::grade::source::tokens::texts;

const WATCHER: &str = include_str!("../../../../assets/grade/lesson.rs");

/// `None` if the game needs no such help, or has no lesson to fill.
pub fn add_watcher<'a>(program: &Program<'a>) -> Option<Program<'a>> {
    if !uses_module(program, "window") || uses_module(program, "lesson") {
        return None;
    }
    let mut watched = program.clone();
    let game = program.project.work.solution.kit.module;
    let main = watched.project.files.iter_mut().find(|file| file.path == MAIN)?;
    main.text += &format!("\n{}", WATCHER.replace("GAME_MODULE", game));
    Some(watched)
}

fn uses_module(program: &Program, module: &str) -> bool {
    let mut files = program.project.files.iter();
    files.any(|file| texts(&file.text).windows(3).any(|row| row == [module, ":", ":"]))
}
