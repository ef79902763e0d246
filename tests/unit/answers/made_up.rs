//! A made-up class for Memory, put together from the answers in memory.txt.

use std::collections::BTreeMap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::grade::source::reference::{REFERENCES, Reference};

type Dice = Xoshiro256PlusPlus;

const ANSWERS: &str = include_str!("memory.txt");

/// What each `$name` may become. A careless student takes the last. The longer come first, since
/// `$row` begins `$rows`.
const NAMES: [(&str, &[&str]); 21] = [
    ("$rows", &["rows", "row_count", "n"]),
    ("$columns", &["columns", "cols", "m"]),
    ("$row1", &["row1", "r1", "row_a", "a"]),
    ("$row2", &["row2", "r2", "row_b", "c"]),
    ("$column1", &["column1", "c1", "col_a", "b"]),
    ("$column2", &["column2", "c2", "col_b", "d"]),
    ("$row", &["row", "row", "r", "i"]),
    ("$column", &["column", "col", "c", "j"]),
    ("$board", &["board", "board", "board", "v"]),
    ("$count", &["count", "count", "dealt", "k"]),
    ("$list", &["row", "new_row", "cards", "l"]),
    ("$card", &["card", "number", "value", "z"]),
    ("$dice", &["dice", "dice", "rng", "thing"]),
    ("$kept", &["temp", "other", "tmp", "t"]),
    ("$pick", &["random_cell", "pick_cell", "pick", "foo"]),
    ("$done", &["over", "all_up", "finished", "flag"]),
    ("$width", &["cell_width", "width", "cell_w", "w"]),
    ("$height", &["cell_height", "height", "cell_h", "h"]),
    ("$place", &["rect", "place", "rectangle", "q"]),
    ("$grid", &["draw_grid", "grid_lines", "draw_lines", "stuff"]),
    ("$down", &["was_face_down", "face_down", "was_down", "f"]),
];

pub fn memory() -> &'static Reference {
    REFERENCES.iter().find(|reference| reference.kit.name == "memory").unwrap()
}

pub struct Student {
    pub name: String,
    /// The same for a copy and the work that it was taken from.
    pub source: usize,
    /// In the order of the kit's.
    pub files: Vec<String>,
}

/// Each function's body and helpers, with their names still to be picked.
type Draft = BTreeMap<&'static str, (String, String)>;

/// `copies` are the sources of the last few students, who rename, reorder and recomment them.
pub fn class(seed: u64, size: usize, copies: &[usize]) -> Vec<Student> {
    let mut dice = Dice::seed_from_u64(seed);
    let honest = size - copies.len();
    let drafts: Vec<Draft> = (0..honest).map(|_| draft(&mut dice)).collect();
    let mut class = Vec::new();
    for (number, source) in (0..honest).chain(copies.iter().copied()).enumerate() {
        let mut files = fill_in(&drafts[source], &mut dice);
        if number != source {
            files = files.iter().map(|file| reordered(file, &mut dice)).collect();
        }
        class.push(Student { name: format!("student-{:02}", number + 1), source, files });
    }
    class
}

fn draft(dice: &mut Dice) -> Draft {
    let mut draft = Draft::new();
    for section in ANSWERS.split("\n== ").skip(1) {
        let mut parts = section.split("\n-- ");
        let function = parts.next().unwrap().trim();
        let mut ways = Vec::new();
        for (share, way) in parts.map(|part| part.split_once('\n').unwrap()) {
            ways.extend(vec![way; share.trim().parse().unwrap()]);
        }
        let way = with_choices_made(ways.choose(dice).unwrap(), dice);
        let (body, helpers) = way.split_once("\n++").unwrap_or((&way, ""));
        draft.insert(function, (body.trim_end().into(), helpers.trim_end().into()));
    }
    draft
}

fn with_choices_made(way: &str, dice: &mut Dice) -> String {
    let mut text = String::new();
    for (index, part) in way.split(['«', '»']).enumerate() {
        let choices: Vec<&str> = part.split('¦').collect();
        text += if index % 2 == 0 { part } else { choices.choose(dice).unwrap() };
    }
    text
}

fn fill_in(draft: &Draft, dice: &mut Dice) -> Vec<String> {
    let (habit, writes_comments) = (*[0, 0, 1, 1, 2, 2, 3].choose(dice).unwrap(), dice.random());
    let mut files = Vec::new();
    for file in &memory().files {
        let mut text = file.starter.clone();
        for (function, (body, helpers)) in draft {
            text = with_body(&text, function, &with_comments(body, writes_comments), helpers);
        }
        for (blank, names) in NAMES {
            text = text.replace(blank, names[habit.min(names.len() - 1)]);
        }
        files.push(text);
    }
    files
}

fn with_comments(body: &str, writes_comments: bool) -> String {
    let is_kept = |line: &&str| writes_comments || !line.trim().starts_with('#');
    body.lines().filter(is_kept).collect::<Vec<_>>().join("\n").replace("# ", "// ")
}

/// A file that lacks the function stays as it is.
pub fn with_body(file: &str, function: &str, body: &str, helpers: &str) -> String {
    let Some(start) = file.find(&format!("pub fn {function}(")) else { return file.into() };
    let open = start + file[start..].find("{\n").unwrap();
    let close = open + file[open..].find("\n}\n").unwrap();
    let gap = if helpers.is_empty() { "" } else { "\n" };
    format!("{}{{\n{body}\n}}{gap}{helpers}{}", &file[..open], &file[close + 2..])
}

/// With the functions in another order, two pairs of statements swapped, and a comment of its own.
fn reordered(file: &str, dice: &mut Dice) -> String {
    let mut lines: Vec<&str> = file.lines().collect();
    for index in 1..lines.len() {
        let (above, line) = (lines[index - 1], lines[index]);
        let are_sizes = above.contains("= area.w /") && line.contains("= area.h /");
        if are_sizes || line.contains("make_move(board, second)") {
            lines.swap(index - 1, index);
        }
    }
    let file = lines.join("\n").replace("\n    for ", "\n    // go through them\n    for ");
    let mut functions: Vec<&str> = file.split("\n\n/// Step ").collect();
    functions[1..].shuffle(dice);
    functions.join("\n\n/// Step ") + "\n"
}
