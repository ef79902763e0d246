//! Writes the crate that the sandbox runs: the kit's support/steps.rs, with the student's library
//! as a module of it, as in their own `cargo test`.

use std::io;
use std::path::Path;

use super::hooks::module_path;
use super::project::{File, Project};
use crate::grade::source::reference::{LIBRARY, Reference};
use crate::grade::source::refusal::RESERVED;
use crate::grade::source::tokens::words;
use crate::kit::folder::write_file;

pub const ROOT: &str = "support/steps.rs";
const GUEST: &str = include_str!("../../../assets/grade/guest.rs");
const PRINTING: &str = include_str!("../../../assets/grade/printing.rs");
const CLOCK: &str = include_str!("../../../assets/grade/clock.rs");

/// `install` is the body of the function that puts the student's functions into the hooks.
pub fn write(folder: &Path, project: &Project, install: &str) -> io::Result<()> {
    let reference = project.work.solution;
    project.write(folder, |file| module_text(reference, file))?;
    write_file(&folder.join(ROOT), root_text(reference, install))
}

fn module_text(reference: &Reference, file: &File) -> String {
    if file.path == LIBRARY {
        // It is not the root here, so what it keeps to its crate must be opened.
        return file.text.replace("\nmod ", "\npub mod ");
    }
    let is_assigned = reference.files.iter().any(|assigned| assigned.path == file.path);
    if file.source.is_none() && !is_assigned {
        // The harness has compiled it already.
        return format!("pub use ::{RESERVED}::{}::*;", module_path(&file.path));
    }
    if words(&file.text).contains("Instant") {
        return format!("{}\nuse crate::{RESERVED}_guest::std;", file.text);
    }
    file.text.clone()
}

/// The kit's own, with the functions that the sandbox calls.
fn root_text(reference: &Reference, install: &str) -> String {
    // What must come first in a file no longer does, and the warnings are wanted here.
    const DROPPED: [&str; 3] = ["//!", "#![", "#[allow(warnings)]"];
    let mut steps = String::new();
    for line in reference.text_of(ROOT).lines() {
        if !DROPPED.iter().any(|start| line.starts_with(start)) {
            steps += &format!("{line}\n");
        }
    }
    format!(
        "{PRINTING}
        {steps}
        pub use game::*;
        pub mod {RESERVED}_guest {{ {GUEST}{CLOCK} }}
        fn {RESERVED}_install(_chosen: u64) {{ {install} }}"
    )
}
