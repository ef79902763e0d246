//! Writes the student kit. It is cut from the source that the real game runs.
//!
//! The marker is a doc comment that begins `/// Step N.`. In a kit with fewer than N steps done,
//! the function below it loses its body to a placeholder.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

pub const STEPS: usize = 7;

/// The kit's own files end in `.in`, or Cargo would take their folder for a package of its own.
const FILES: [(&str, &str); 11] = [
    ("Cargo.toml", include_str!("../assets/starter/Cargo.toml.in")),
    ("Cargo.lock", include_str!("../assets/starter/Cargo.lock.in")),
    ("README.md", include_str!("../assets/starter/README.md")),
    (".gitignore", "/target\n"),
    ("tests/steps.rs", include_str!("../assets/starter/steps.rs")),
    ("src/lib.rs", include_str!("../assets/starter/lib.rs")),
    ("src/main.rs", include_str!("student.rs")),
    ("src/memory/board.rs", include_str!("memory/board.rs")),
    ("src/memory/turn.rs", include_str!("memory/turn.rs")),
    ("src/memory/draw.rs", include_str!("memory/draw.rs")),
    ("src/memory/shapes.rs", include_str!("memory/shapes.rs")),
];

/// Each does just enough that the steps before it can be seen in the window.
fn placeholder(function: &str) -> &'static str {
    match function {
        "new_board" => "vec![vec![0; columns]; rows]",
        "game_over" | "second_click" => "false",
        "number_to_color" => "Color::from_hex(0x808080)",
        "click_to_cell" => "Some((0, 0))",
        "first_click" => "make_move(board, cell);\nTurn::FirstClick",
        "compare" | "turn_back" => "Turn::FirstClick",
        "draw_board" => {
            "for row in 0..board.len() {
    for column in 0..board[row].len() {
        let number = board[row][column];
        let middle = cell_to_rect(board, area, (row, column)).center();
        let color = number_to_color(number);
        macroquad::text::draw_text(number.to_string(), middle.x - 16.0, middle.y, 64.0, color);
    }
}"
        }
        _ => "",
    }
}

const UNUSED_FOR_NOW: &str = "\
// Until every step in this file is written, some names go unused. Then delete these two lines.
#![allow(unused_imports, unused_variables)]

";

/// Blanks the steps after `steps_done`. Line ends come out as LF, whatever the checkout had.
pub fn cut(source: &str, steps_done: usize) -> String {
    let mut kept = String::new();
    let mut unwritten = None;
    let mut lines = source.lines();
    while let Some(line) = lines.next() {
        kept += &format!("{line}\n");
        if let Some((step, _)) =
            line.strip_prefix("/// Step ").and_then(|rest| rest.split_once('.'))
        {
            unwritten = step.parse().ok().filter(|&step: &usize| step > steps_done);
        }
        if let Some((function, _)) =
            line.strip_prefix("pub fn ").and_then(|rest| rest.split_once('('))
            && let Some(step) = unwritten.take()
        {
            lines.find(|&line| line == "}");
            kept += &format!("    // TODO step {step}: write this function. See README.md.\n");
            for line in placeholder(function).lines() {
                kept += &format!("    {line}\n");
            }
            kept += "}\n";
        }
    }
    if kept.contains("    // TODO step") {
        kept = kept.replacen("\nuse ", &format!("\n{UNUSED_FOR_NOW}use "), 1);
    }
    kept
}

/// Writes the kit into `folder`, which must be new or empty. The error is a sentence.
pub fn write(folder: &Path, steps_done: usize) -> Result<(), String> {
    let name = folder.display();
    let cannot = |error| format!("The kit cannot be written to \"{name}\": {error}.");
    match fs::read_dir(folder).map(Iterator::count) {
        Ok(0) => {}
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Ok(_) => return Err(format!("\"{name}\" is not empty: name a new or empty folder.")),
        Err(error) => return Err(cannot(error)),
    }
    for (file, source) in FILES {
        let path = folder.join(file);
        fs::create_dir_all(path.with_file_name("")).map_err(cannot)?;
        fs::write(path, cut(source, steps_done)).map_err(cannot)?;
    }
    Ok(())
}
