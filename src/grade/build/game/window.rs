//! The kit's window and lesson, as a library that is compiled once for a whole class.
//! They would be half of each game's compile. Only their list of the student's functions differs.

use std::io;
use std::path::Path;

use crate::grade::build::project::{File, Project};
use crate::grade::source::given::is_given;
use crate::grade::source::items::split;
use crate::grade::source::reference::REFERENCES;
use crate::grade::source::screen::RESERVED;
use crate::kit::folder::write_files;

pub const ROOT: &str = "src/root.rs";
const WINDOW: &str = "src/window.rs";
const TROUBLE: &str = "src/window/trouble.rs";
const DRAWING: &str = "src/drawing.rs";

pub fn write_library(folder: &Path) -> io::Result<()> {
    let kit = &REFERENCES[0];
    let (list, trouble) = (list_in(kit.text_of(TROUBLE)), kit.text_of(TROUBLE));
    let linked = r#"unsafe extern "Rust" { safe static FUNCTIONS: &'static [Function]; }"#;
    let root = "extern crate self as pairs_and_pegs; mod drawing; pub mod window;";
    write_files(
        folder,
        &Vec::from_iter(kit.project.iter().filter(|it| is_in_library(it.0)).cloned()),
    )?;
    write_files(folder, &[(TROUBLE, &*trouble.replace(&list, linked)), (ROOT, root)])
}

/// Whether the game has the window, once, and all that the library holds is unchanged.
pub fn fits(program: &Project) -> bool {
    let is_kits = |file: &File| is_given(program.work.solution, &file.path, &file.text);
    let count = |path| program.files.iter().filter(|file| file.path == path).count();
    [WINDOW, TROUBLE, DRAWING].map(count) == [1; 3]
        && program.files.iter().filter(|file| is_in_library(&file.path)).all(is_kits)
}

/// What a file of the game holds when the library takes the window's place.
pub fn leaning_on_library(file: &File) -> String {
    let window = format!("::{RESERVED}::window");
    match &*file.path {
        WINDOW => format!("pub use {window}::*; mod trouble;"),
        TROUBLE => {
            let list = list_in(&file.text).replacen("const ", "#[unsafe(no_mangle)] static ", 1);
            format!("use {window}::trouble::Function; {list}")
        }
        _ => file.text.clone(),
    }
}

fn is_in_library(path: &str) -> bool {
    path.starts_with("src/window") || path == DRAWING
}

fn list_in(trouble: &str) -> String {
    split(trouble).into_iter().filter(|item| item.name == "FUNCTIONS").map(|it| it.text).collect()
}
