//! The files that a student's game is compiled from.

use crate::grade::build::project::{File, LIBRARY, Project};
use crate::grade::source::given::{OLD_WINDOW, is_old_window};
use crate::grade::work::{Remark, Work};

pub const MAIN: &str = "src/main.rs";
/// A released kit's window has this module only on Linux. It is `unsafe`, and no page needs it.
const OLD_X11: &str = "src/window/x11.rs";

/// The files of both crates, and a sentence for each of the kit's that stands in for theirs.
pub fn program(work: &Work) -> (Project<'_>, Vec<String>) {
    let mut said = Vec::new();
    let mut program = Project::of(work, LIBRARY, |_| true);
    let main = main_crate(work, &mut said);
    if main.files.iter().any(|file| file.path == MAIN && file.source.is_none()) {
        said.push("No `main.rs` came, so the kit's is used.".into());
    }
    program.files.extend(main.files);
    program.included.extend(main.included);
    program.missing.extend(main.missing);
    (program, said)
}

/// Work from a released kit has a window of its own. Today's stands in if that cannot be used.
fn main_crate<'a>(work: &'a Work, said: &mut Vec<String>) -> Project<'a> {
    let mut main = Project::of(work, MAIN, |_| true);
    main.files.retain(|file| file.path != OLD_X11);
    main.missing.retain(|name| name != "x11.rs");

    let is_lacking = |name: &String| {
        is_old_window(&format!("src/{name}")) || is_old_window(&format!("src/window/{name}"))
    };
    let is_in_window = |refusal: &Remark| {
        let mut files = main.own().filter(|(_, file)| is_old_window(&file.path));
        files.any(|(source, _)| refusal.place.is_some_and(|(file, _)| file == source))
    };
    let refusal = main.refusals().into_iter().find(is_in_window);
    if refusal.is_none() && !main.missing.iter().any(is_lacking) {
        return main;
    }
    if let Some(refusal) = refusal {
        said.push(format!("The kit's copy of a changed file is used ({}).", work.placed(&refusal)));
    }
    main.missing.retain(|name| !is_lacking(name));
    main.files.retain(|file| !is_old_window(&file.path));
    let text = "pub use ::window::*;".into();
    main.files.push(File { path: OLD_WINDOW.into(), text, source: None });
    main
}

/// Why it must not be compiled. A file that did not come is never made up for.
pub fn obstacles(program: &Project) -> Vec<Remark> {
    let is_absent = |path| program.files.iter().any(|it| it.path == path && it.source.is_none());
    let absent = program.work.solution.files.iter().filter(|file| is_absent(file.path));
    let absent = absent.map(|file| file.name).chain(program.missing.iter().map(String::as_str));
    let absent = absent.map(|name| Remark::general(format!("`{name}` was not handed in.")));
    absent.chain(program.refusals()).chain(program.strays()).collect()
}
