//! The files that a student's game is compiled from.

use crate::grade::build::project::{LIBRARY, Project};
use crate::grade::source::given::is_given;
use crate::grade::source::screen::{can_assemble, refusal};
use crate::grade::work::{Remark, Work};

pub const MAIN: &str = "src/main.rs";

/// The files of both crates, and a sentence for each of the kit's that stands in for theirs.
pub fn program(work: &Work) -> (Project<'_>, Vec<String>) {
    let can_assemble = can_assemble(work.sources().filter_map(|(_, text)| text));
    let (mut said, mut unused) = (Vec::new(), Vec::new());
    for (source, (path, text)) in work.sources().enumerate() {
        let is_plumbing = path.starts_with("src/window") && !work.solution.text_of(path).is_empty();
        let Some(text) = text.filter(|_| is_plumbing) else { continue };
        // Today's copy explains a crash, and a released one may not.
        if is_given(work.solution, path, text) {
            unused.push(source);
        } else if let Some((line, why)) = refusal(path, text, can_assemble) {
            let why = work.placed(&Remark::at(source, line, why));
            said.push(format!("The kit's copy of a changed file is used ({why})."));
            unused.push(source);
        }
    }
    let [mut program, main] =
        [LIBRARY, MAIN].map(|root| Project::of(work, root, |source| !unused.contains(&source)));
    if main.files.iter().any(|file| file.path == MAIN && file.source.is_none()) {
        said.push("No `main.rs` came, so the kit's is used.".into());
    }
    program.files.extend(main.files);
    program.included.extend(main.included);
    program.missing.extend(main.missing);
    (program, said)
}

/// Why it must not be compiled. A file that did not come is never made up for.
pub fn obstacles(program: &Project) -> Vec<Remark> {
    let is_absent = |path| program.files.iter().any(|it| it.path == path && it.source.is_none());
    let absent = program.work.solution.files.iter().filter(|file| is_absent(file.path));
    let absent = absent.map(|file| file.name).chain(program.missing.iter().map(String::as_str));
    let absent = absent.map(|name| Remark::general(format!("`{name}` was not handed in.")));
    absent.chain(program.refusals()).chain(program.strays()).collect()
}
