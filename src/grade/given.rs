//! Tells what came with the kit from what the student wrote.
//!
//! Only today's kit is at hand to compare with. In work from an older one, the files that a
//! student is not asked to touch are known by their paths.

use std::collections::HashSet;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::source::reference::{LIBRARY, MAIN};
use super::source::tokens::{Token, all, code};
use super::work::Work;

/// Older kits have the window here, with its modules in `src/window/`.
pub const OLD_WINDOW: &str = "src/window.rs";
/// The line of an older kit's `main.rs` that declares it.
const OLD_WINDOW_LINE: &str = "mod window;";
/// The first kit had no such file, and its `main.rs` began with this.
const FIRST_KITS_LINE: &str = "#[macroquad::main(window)]";
const PICTURES: [&str; 4] = [".png", ".tga", ".jpg", ".jpeg"];

pub fn is_old_window(path: &str) -> bool {
    let module = path.strip_prefix("src/window/");
    path == OLD_WINDOW || matches!(module, Some("lesson.rs" | "panel.rs" | "trouble.rs" | "x11.rs"))
}

fn is_from_older_kit(work: &Work) -> bool {
    let main = work.sources().find(|(path, _)| *path == MAIN).and_then(|(_, text)| text);
    let main = main.unwrap_or_default();
    work.extras.contains_key(OLD_WINDOW)
        || main.contains(OLD_WINDOW_LINE)
        || main.contains(FIRST_KITS_LINE)
}

/// The assignment's files, and the others that they wrote or changed: place, path and text.
/// A file is compared with the kit's only when it is reached, since every link on a page asks.
pub fn own_sources(work: &Work) -> impl Iterator<Item = (usize, &str, &str)> {
    work.sources().enumerate().filter_map(|(source, (path, text))| {
        let text = text?;
        let is_own = source < work.files.len() || !is_given(work, path, text);
        is_own.then_some((source, path, text))
    })
}

fn is_given(work: &Work, path: &str, text: &str) -> bool {
    if is_old_window(path) {
        return true;
    }
    let reference = work.solution;
    // An assignment's extras go into main.rs. A game of their own may change any file.
    let is_theirs_to_change = path == MAIN || reference.kit.steps.is_empty();
    if reference.has_file(path) && !is_theirs_to_change && is_from_older_kit(work) {
        return true;
    }
    let text = text.replace(OLD_WINDOW_LINE, "");
    without_layout(all(&text)) == without_layout(all(reference.text_of(path)))
}

fn without_layout<'a>(tokens: impl Iterator<Item = Token<'a>>) -> String {
    // rustfmt adds a comma to a list that it spreads over several lines.
    let tokens = tokens.filter(|token| token.text != ",");
    tokens.flat_map(|token| token.text.split_whitespace()).collect()
}

/// What they made that the assignment did not ask for: `3 lines of main.rs`, `2 pictures`.
pub fn beyond(work: &Work) -> Vec<String> {
    let mut made = Vec::new();
    if work.solution.kit.steps.is_empty() {
        return made;
    }
    for (source, path, text) in own_sources(work) {
        // lib.rs only lists the others.
        if source < work.files.len() || path == LIBRARY {
            continue;
        }
        let name = work.file_name(source);
        if !work.solution.has_file(path) {
            made.push(name.to_owned());
        } else if !is_from_older_kit(work) {
            match changed_lines(work.solution.text_of(path), text) {
                0 => {}
                1 => made.push(format!("1 line of {name}")),
                count => made.push(format!("{count} lines of {name}")),
            }
        }
    }
    match work.extras.keys().filter(|path| is_picture(path)).count() {
        0 => {}
        1 => made.push("1 picture".into()),
        count => made.push(format!("{count} pictures")),
    }
    made
}

/// How many lines of code the student has added or changed.
fn changed_lines(given: &str, text: &str) -> usize {
    if without_layout(code(given)) == without_layout(code(text)) {
        return 0;
    }
    let lines = text.lines().zip(given_lines(given, text));
    lines.filter(|&(line, is_given)| !is_given && code(line).next().is_some()).count()
}

fn is_picture(path: &str) -> bool {
    PICTURES.iter().any(|ending| path.to_lowercase().ends_with(ending))
}

/// A line without its indentation, and the start of the line that it is indented under.
struct Line<'a> {
    item: &'a str,
    text: &'a str,
}

/// For each line of `text`, whether `given` has it too, in the same function or other item.
pub fn given_lines(given: &str, text: &str) -> Vec<bool> {
    let mut given = lines_of(given);
    let lines = lines_of(text);
    // What a written function shares with its placeholder is the student's.
    let written = &unwritten_items(&given) - &unwritten_items(&lines);
    given.retain(|line| !written.contains(line.item));

    // Items may have changed places, so each is compared by itself.
    let mut answers = Vec::new();
    for run in lines.chunk_by(|line, next| line.item == next.item) {
        let as_given = given.iter().filter(|line| line.item == run[0].item);
        answers.extend(unchanged(&Vec::from_iter(as_given.map(|line| line.text)), run));
    }
    with_closing_brackets(&lines, answers)
}

fn unchanged(given: &[&str], lines: &[Line]) -> Vec<bool> {
    // What stands between the items has no order to keep.
    if lines[0].item.is_empty() {
        return lines.iter().map(|line| given.contains(&line.text)).collect();
    }
    let texts: Vec<&str> = lines.iter().map(|line| line.text).collect();
    let mut answers = vec![false; texts.len()];
    for stretch in capture_diff_slices(Algorithm::Myers, given, &texts) {
        answers[stretch.new_range()].fill(stretch.tag() == DiffTag::Equal);
    }
    answers
}

/// A closing bracket goes with the line that opened it.
fn with_closing_brackets(lines: &[Line], mut answers: Vec<bool>) -> Vec<bool> {
    // For each bracket that a line has left open, whether that line was given.
    let mut open = Vec::new();
    for (line, is_given) in lines.iter().zip(&mut answers) {
        if line.text.starts_with([')', ']', '}'])
            && let Some(was_opener_given) = open.pop()
        {
            let is_only_brackets = !line.text.contains(char::is_alphanumeric);
            *is_given = was_opener_given && (*is_given || is_only_brackets);
        }
        if line.text.ends_with(['(', '[', '{']) {
            open.push(*is_given);
        }
    }
    answers
}

fn lines_of(text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    let mut item = "";
    for line in text.lines() {
        if line.is_empty() || line.starts_with([' ', '\t']) {
            lines.push(Line { item, text: line.trim() });
        } else {
            item = line.split('(').next().unwrap_or(line);
            lines.push(Line { item: "", text: line.trim() });
        }
    }
    lines
}

fn unwritten_items<'a>(lines: &[Line<'a>]) -> HashSet<&'a str> {
    let todos = lines.iter().filter(|line| line.text.starts_with("// TODO step"));
    todos.map(|line| line.item).collect()
}
