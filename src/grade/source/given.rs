//! Tells what came with the kit from what the student wrote.

use std::collections::HashSet;

use flate2::Crc;

use crate::grade::source::reference::Reference;
use crate::grade::source::tokens::{Token, all, code};
use crate::grade::work::Work;

/// Released kits have the window here, with its modules in `src/window/`.
pub const OLD_WINDOW: &str = "src/window.rs";

/// The `checksums` of the given files of the kits that were released before this one.
const RELEASED: &[[u32; 2]] = &[
    [0xD4BC6BC8, 0x8D979CBB], // f8ad963, lib.rs of memory
    [0x2E07FEC5, 0x7DBE05A1], // f8ad963, main.rs of memory
    [0xD3426419, 0x5C1E5F08], // f8ad963, shapes.rs of memory
    [0xEFDEBA5D, 0xEA3F2605], // 3fa5f76, shapes.rs of connect-four
    [0x1695FF47, 0x438C3DAC], // 3fa5f76, drawing.rs
    [0x2F680F10, 0x572D8208], // 3fa5f76, lib.rs of connect-four
    [0xF2232242, 0xA4A0721A], // 3fa5f76, main.rs of connect-four
    [0x31687439, 0xB9144DF6], // 3fa5f76, window.rs
    [0x618FFDE6, 0xFDE8AF21], // 3fa5f76, x11.rs
    [0x72F9E4C4, 0xFB57A1E8], // 3fa5f76, lib.rs of memory
    [0x7180BFE2, 0x97B3215C], // 3fa5f76, main.rs of memory
    [0xFAF31DC3, 0x745F0821], // 3fa5f76, shapes.rs of memory
    [0x412ECD6E, 0xDB1757E6], // 3fa5f76, lib.rs of tictactoe
    [0xB19635D9, 0xC9232D7D], // 3fa5f76, main.rs of tictactoe
    [0x30393CB7, 0x28A7A4A0], // 3fa5f76, shapes.rs of tictactoe
];

/// With its comments, and without. Neither depends on layout.
fn checksums(text: &str) -> [u32; 2] {
    let sum = |tokens: &mut dyn Iterator<Item = Token>| {
        let mut sum = Crc::new();
        // rustfmt adds a comma to a list that it spreads over several lines.
        for token in tokens.filter(|token| token.text != ",") {
            token.text.split_whitespace().for_each(|word| sum.update(word.as_bytes()));
        }
        sum.sum()
    };
    [sum(&mut all(text)), sum(&mut code(text))]
}

/// Whether a file is as a kit handed it out, and whether its code is.
fn sameness(solution: &Reference, path: &str, text: &str) -> [bool; 2] {
    if is_old_window(path) {
        return [true; 2];
    }
    let todays = checksums(solution.text_of(path));
    let (theirs, without_window) = (checksums(text), checksums(&text.replace("mod window;", "")));
    [0, 1].map(|kind| {
        without_window[kind] == todays[kind] || RELEASED.iter().any(|it| it[kind] == theirs[kind])
    })
}

pub fn is_old_window(path: &str) -> bool {
    let module = path.strip_prefix("src/window/");
    path == OLD_WINDOW || matches!(module, Some("lesson.rs" | "panel.rs" | "trouble.rs" | "x11.rs"))
}

pub fn is_given(solution: &Reference, path: &str, text: &str) -> bool {
    sameness(solution, path, text)[0]
}

/// The assignment's files, and the others that they wrote or changed: place, path and text.
pub fn own_sources(work: &Work) -> impl Iterator<Item = (usize, &str, &str)> {
    let found =
        work.sources().enumerate().filter_map(|(file, (path, text))| Some((file, path, text?)));
    found.filter(|&(file, path, text)| {
        file < work.files.len() || !is_given(work.solution, path, text)
    })
}

/// What they made that the assignment did not ask for, such as `main.rs` and `2 pictures`.
pub fn beyond(work: &Work) -> Vec<String> {
    if work.solution.kit.steps.is_empty() {
        return Vec::new();
    }
    // lib.rs only lists the others.
    let others = own_sources(work).filter(|&(file, path, text)| {
        file >= work.files.len() && path != "src/lib.rs" && !sameness(work.solution, path, text)[1]
    });
    let mut made: Vec<String> = others.map(|(file, ..)| work.file_name(file).into()).collect();
    made.extend(match work.extras.keys().filter(|path| is_picture(path)).count() {
        0 => None,
        1 => Some("1 picture".into()),
        count => Some(format!("{count} pictures")),
    });
    made
}

fn is_picture(path: &str) -> bool {
    [".png", ".tga", ".jpg", ".jpeg"].iter().any(|end| path.to_lowercase().ends_with(end))
}

/// For each line of `text`, whether `given` has it too, in the same function or other item.
pub fn given_lines(given: &str, text: &str) -> Vec<bool> {
    let unwritten = |text| {
        let todos = in_items(text).filter(|(_, line)| line.starts_with("// TODO step"));
        todos.map(|(item, _)| item).collect::<HashSet<_>>()
    };
    // What a written function shares with its placeholder is the student's.
    let written = &unwritten(given) - &unwritten(text);
    let given: HashSet<_> = in_items(given).filter(|(item, _)| !written.contains(item)).collect();
    let mut open = Vec::new();
    let is_given = |(item, line): (&str, &str)| {
        // A closing bracket goes with the line that opened it.
        let opener = line.starts_with([')', ']', '}']).then(|| open.pop()).flatten();
        let is_given = given.contains(&(item, line)) && opener != Some(false);
        open.extend(line.ends_with(['(', '[', '{']).then_some(is_given));
        is_given
    };
    in_items(text).map(is_given).collect()
}

/// Each line without its indentation, and the start of the line that it is indented under.
fn in_items(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.lines().scan("", |item, line| {
        let is_indented = line.is_empty() || line.starts_with([' ', '\t']);
        if !is_indented {
            *item = line.split('(').next().unwrap_or(line);
        }
        Some((if is_indented { *item } else { "" }, line.trim()))
    })
}
