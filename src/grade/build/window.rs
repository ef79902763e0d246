//! Lets a whole class share one compiled copy of the kit's window.
//!
//! In a kit, the window's build script writes down what it finds in the student's code.
//! Here the window only names those values, and each game's `main.rs` supplies them.

use super::project::Project;
use crate::grade::source::reference::MAIN;
use crate::grade::source::refusal::RESERVED;
use crate::grade::source::tokens::texts;
use crate::kit::support::window::function::Function;
use crate::kit::support::window::habits::Habits;

pub const ROOT: &str = "support/window/lib.rs";
pub const TABLE: &str = "support/window/table.rs";
/// What stands in `TABLE` here.
pub const LINKED_TABLE: &str = r#"
unsafe extern "Rust" {
    pub safe static FUNCTIONS: &'static [crate::function::Function];
    pub safe static HABITS: crate::habits::Habits;
}"#;

/// The lines to add to a game's `main.rs`.
pub fn table_of(project: &Project) -> String {
    let mut functions = Vec::new();
    for wanted in project.work.solution.kit.functions() {
        let file = project.files.iter().find(|file| file.path == wanted.file);
        let source = file.map_or("", |file| &file.text);
        functions.push(Function::find(wanted.name, wanted.step, wanted.file, source));
    }
    let all: Vec<&str> = project.files.iter().flat_map(|file| texts(&file.text)).collect();
    let main = project.files.iter().find(|file| file.path == MAIN).map_or("", |file| &file.text);
    let habits = Habits::of(&all, &texts(main), &texts(project.work.solution.text_of(MAIN)));
    format!(
        "mod {RESERVED}_table {{
            use ::window::{{function::Function, habits::Habits}};
            #[unsafe(no_mangle)] static FUNCTIONS: &[Function] = &{functions:?};
            #[unsafe(no_mangle)] static HABITS: Habits = {habits:?};
        }}"
    )
}
