//! The kit's window and lesson, as a library that is compiled once for a whole class.
//! Only its table of the student's functions differs, so each game's `main.rs` supplies that.

use std::io;
use std::path::Path;

use super::program::MAIN;
use crate::grade::build::project::{File, Project};
use crate::grade::source::reference::REFERENCES;
use crate::grade::source::screen::RESERVED;
use crate::kit::folder::write_file;
use crate::kit::support::window::function::Function;

pub const ROOT: &str = "support/window/lib.rs";
const TABLE: &str = "support/window/table.rs";
const LINKED_TABLE: &str = r#"
unsafe extern "Rust" { pub safe static FUNCTIONS: &'static [crate::function::Function]; }"#;

pub fn write_library(folder: &Path) -> io::Result<()> {
    for (path, text) in &REFERENCES[0].project {
        if path.starts_with("support/window/") {
            write_file(&folder.join(path), text)?;
        }
    }
    write_file(&folder.join(TABLE), LINKED_TABLE)
}

/// The text of one of the game's files. `main.rs` gains the table that the library links to.
pub fn with_table(program: &Project, file: &File) -> String {
    if file.path != MAIN {
        return file.text.clone();
    }
    let mut functions = Vec::new();
    for wanted in program.work.solution.kit.functions() {
        let home = program.files.iter().find(|file| file.path == wanted.file);
        let source = home.map_or("", |file| &file.text);
        functions.push(Function::find(wanted.name, wanted.step, wanted.file, source));
    }
    format!(
        "{}\nmod {RESERVED}_table {{
            use ::window::function::Function;
            #[unsafe(no_mangle)] static FUNCTIONS: &[Function] = &{functions:?};
        }}",
        file.text
    )
}
