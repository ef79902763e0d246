//! A small made-up class, so that a teacher can try marking before anyone has handed in.

use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::kit::assignment::Kit;
use crate::kit::{KITS, cut, folder};

/// The last of them hands in nothing.
const CLASS_SIZE: usize = 9;

/// A function's name, and the body that takes the place of the solution's.
type Answer = (&'static str, &'static str);

const BOARD_BY_INDEX: Answer = (
    "new_board",
    "
    let mut board = vec![vec![0; columns]; rows];
    for place in 0..rows * columns {
        board[place / columns][place % columns] = place as i32 / 2 + 1;
    }
    board",
);

const COUNTS_HIDDEN_CARDS: Answer = (
    "game_over",
    "
    let mut hidden = 0;
    for row in 0..board.len() {
        for column in 0..board[row].len() {
            if number_at(board, (row, column)) > 0 {
                hidden += 1;
            }
        }
    }
    hidden == 0",
);

const RENAMED_BOARD: Answer = (
    "new_board",
    "
    // make the grid
    let mut g = vec![vec![0; columns]; rows];
    for i in 0..rows * columns {
        g[i / columns][i % columns] = i as i32 / 2 + 1;
    }
    g",
);

const RENAMED_COUNT: Answer = (
    "game_over",
    "
    let mut n = 0;
    for r in 0..board.len() {
        for c in 0..board[r].len() {
            if number_at(board, (r, c)) > 0 { n += 1; }
        }
    }
    n == 0",
);

const LOOKS_AT_ONE_ROW: Answer = (
    "game_over",
    "
    for number in &board[0] {
        if *number > 0 {
            return false;
        }
    }
    true",
);

const NEVER_TURNS_BACK: Answer = ("turn_back", "\n    first_click(board, cell)");

const LACKS_A_SEMICOLON: Answer =
    ("make_move", "\n    let (row, column) = cell\n    board[row][column] *= -1;");

const ASKS_ALL_AT_ONCE: Answer =
    ("game_over", "\n    board.iter().flatten().all(|number| *number < 0)");

/// One blank page.
const PDF: &str = "%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]>> endobj
trailer <</Root 1 0 R/Size 4>>
%%EOF
";

/// Writes a kit, a Canvas download and a Canvas export into `path`, which must be new or empty.
/// Returns what to tell the teacher.
pub fn write(path: &Path) -> Result<String> {
    let name = path.display();
    let cannot = || format!("The sample class cannot be written to \"{name}\"");
    if !folder::is_new_or_empty(path).with_context(cannot)? {
        bail!("\"{name}\" is not empty: name a new or empty folder.");
    }
    let kit = KITS.iter().find(|kit| kit.name == "memory").context("There is no Memory kit")?;
    let files = [("submissions.zip", download(kit)?), ("export.csv", export().into_bytes())];
    folder::write_files(path, &files).with_context(cannot)?;
    folder::write_files(&path.join("kit"), &cut::files(kit, 0)).with_context(cannot)?;

    let [download, kit, export, marks] =
        ["submissions.zip", "kit", "export.csv", "marks"].map(|file| as_typed(&path.join(file)));
    Ok(format!(
        "Wrote a sample class of {CLASS_SIZE} to \"{name}\". Mark it with:\n\
         cargo grade {download} --kit {kit} --gradebook {export} --out {marks}"
    ))
}

fn as_typed(path: &Path) -> String {
    let text = path.display().to_string();
    if text.chars().all(|sign| sign.is_alphanumeric() || "/\\:._-".contains(sign)) {
        return text;
    }
    format!("\"{text}\"")
}

fn download(kit: &Kit) -> Result<Vec<u8>> {
    let projects: [(usize, &str, &[Answer]); 6] = [
        (1, "Sample 1", &[BOARD_BY_INDEX, COUNTS_HIDDEN_CARDS]),
        (2, "Sample 2", &[LOOKS_AT_ONE_ROW]),
        (3, "Sample 3", &[LOOKS_AT_ONE_ROW, NEVER_TURNS_BACK]),
        (4, "Sample 4", &[LACKS_A_SEMICOLON]),
        (5, "Sample 5, Sample 6", &[ASKS_ALL_AT_ONCE]),
        (7, "Sample 7", &[RENAMED_BOARD, RENAMED_COUNT]),
    ];
    let mut uploads = Vec::new();
    for (student, names, answers) in projects {
        uploads.push((upload_name(student, "hand-in.zip"), project(kit, names, answers)?));
    }
    uploads.push((upload_name(8, "memory.pdf"), PDF.into()));
    zipped(&uploads)
}

/// Canvas puts the student's name and ID, and the upload's number, before the file's own name.
fn upload_name(student: usize, file: &str) -> String {
    format!("sample{student}_{}_{}_{file}", 100 + student, 5000 + student)
}

/// The solution, with these names and answers in it.
fn project(kit: &Kit, names: &str, answers: &[Answer]) -> Result<Vec<u8>> {
    let mut files = Vec::new();
    for (path, mut text) in cut::files(kit, kit.steps.len()) {
        if !path.starts_with("src/") && path != "Cargo.toml" {
            continue;
        }
        if path.ends_with("/board.rs") {
            text = text.replacen("// Names:", &format!("// Names: {names}"), 1);
        }
        for answer in answers {
            text = with_answer(&text, answer).unwrap_or(text);
        }
        files.push((path.to_owned(), text.into_bytes()));
    }
    zipped(&files)
}

/// `None` if the function is not in this file.
fn with_answer(text: &str, (function, body): &Answer) -> Option<String> {
    let start = text.find(&format!("pub fn {function}("))?;
    let end_of_first_line = start + text[start..].find('\n')?;
    let end_of_body = start + text[start..].find("\n}")?;
    Some([&text[..end_of_first_line], body, &text[end_of_body..]].concat())
}

fn zipped(files: &[(String, Vec<u8>)]) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

fn export() -> String {
    let mut text = "Student,ID,Section,Memory (4711)\n    Points Possible,,,20\n".to_owned();
    for student in 1..=CLASS_SIZE {
        text += &format!("Sample {student},{},Sample course,\n", 100 + student);
    }
    text
}
