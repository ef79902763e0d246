//! Writes a kit. It is cut from the source that the real game runs.
//!
//! A step's function has a doc comment that begins `/// Step N.`. In a kit with fewer than N steps
//! done, it loses its body to a placeholder.

use std::collections::BTreeMap;
use std::path::Path;

use super::assignment::{Kit, PLACEHOLDERS};
use super::folder;
use super::template::fill;

/// Opens each function that a kit from `--steps-done` has written already.
pub const CAME_DONE: &str = "// This step came done with the kit.";

const NAMES: &str = "// Names:\n\n";

/// Modules of the checks. Each comes before any that it uses.
const HELPERS_OF_SOME_GAMES: [&str; 3] = ["shuffles", "wins", "two_players"];

const UNUSED_FOR_NOW: &str = "\
// Until every step in this file is written, some names go unused. Then delete these two lines.
#![allow(unused_imports, unused_variables)]

";

/// Blanks the steps after `steps_done`. Line ends come out as LF, whatever the checkout had.
pub fn cut(kit: &Kit, source: &str, steps_done: usize) -> String {
    let mut kept = String::new();
    let mut marked_step = None;
    let mut lines = source.lines();
    while let Some(line) = lines.next() {
        kept += &format!("{line}\n");
        marked_step = step_marked_by(line).or(marked_step);
        let Some(function) = function_begun_by(line) else { continue };
        let Some(step) = marked_step.take() else { continue };
        if step > steps_done {
            lines.find(|&line| line == "}");
            kept += &format!("    // TODO step {step}: write this function. See README.md.\n");
            kept.extend(kit.placeholder(function).map(|line| format!("{line}\n")));
            kept += "}\n";
        } else if step <= kit.steps_not_counted(steps_done) {
            kept += &format!("    {CAME_DONE}\n");
        }
    }
    if kept.contains("    // TODO step") {
        kept = kept.replacen("\nuse ", &format!("\n{UNUSED_FOR_NOW}use "), 1);
    }
    kept
}

fn step_marked_by(line: &str) -> Option<usize> {
    line.strip_prefix("/// Step ")?.split_once('.')?.0.parse().ok()
}

fn function_begun_by(line: &str) -> Option<&str> {
    Some(line.strip_prefix("pub fn ")?.split_once('(')?.0)
}

/// One of the assignment's own files, with a line for the student's name.
pub fn file_to_hand_in(kit: &Kit, source: &str, steps_done: usize) -> String {
    NAMES.to_owned() + &cut(kit, source, steps_done)
}

/// Every file of the student's project: its path and its text.
pub fn files(kit: &Kit, steps_done: usize) -> Vec<(&'static str, String)> {
    let mut files = BTreeMap::new();
    for (path, text) in kit.sources().filter(|(path, _)| *path != PLACEHOLDERS) {
        // The tools have blanks of their own, so they are copied as they are.
        let is_tool = path.starts_with("support/tools/") && !path.ends_with("Cargo.toml");
        let text = if is_tool { text.replace('\r', "") } else { fill(kit, text, steps_done) };
        files.insert(path, text);
    }
    for &(path, text) in &kit.handed_in {
        files.insert(path, file_to_hand_in(kit, text, steps_done));
    }
    files.insert("support/first_lines.txt", first_lines(kit));
    let main = files.get("src/main.rs").cloned().unwrap_or_default();
    files.insert("support/window/given_main.txt", main);
    leave_out_unused_helpers(&mut files);
    if kit.steps.is_empty() {
        files.retain(|path, _| !is_for_steps(path));
    }
    files.into_iter().collect()
}

/// Whether a kit with no steps does without the file.
fn is_for_steps(path: &str) -> bool {
    path.starts_with("support/checks/")
        || ["support/own_tests.rs", "support/tools/steps.rs"].contains(&path)
}

/// Such a helper would only slow the first build, and hint at another assignment's answers.
fn leave_out_unused_helpers(files: &mut BTreeMap<&'static str, String>) {
    for helper in HELPERS_OF_SOME_GAMES {
        let import = format!("use crate::{helper}");
        if files.values().any(|text| text.contains(&import)) {
            continue;
        }
        files.remove(format!("support/checks/{helper}.rs").as_str());
        if let Some(root) = files.get_mut("support/checks/lib.rs") {
            *root = root.replace(&format!("\nmod {helper};"), "");
        }
    }
}

/// The file and first line of each function to write. The checks hold the student to them.
fn first_lines(kit: &Kit) -> String {
    kit.functions().map(|it| format!("{}: {}\n", it.file, it.first_line)).collect()
}

/// Writes the kit into `path`, which must be new or empty. The error is a sentence.
pub fn write(kit: &Kit, path: &Path, steps_done: usize) -> Result<(), String> {
    let name = path.display();
    let cannot = |error| format!("The kit cannot be written to \"{name}\": {error}.");
    if !folder::is_new_or_empty(path).map_err(cannot)? {
        return Err(format!("\"{name}\" is not empty: name a new or empty folder."));
    }
    folder::write_files(path, &files(kit, steps_done)).map_err(cannot)
}
