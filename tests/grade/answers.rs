//! Reads the made-up answers in tests/answers/. docs/testing.md describes their format.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::support::{Marked, Work, file, under};

pub const GAMES: [&str; 3] = ["memory", "tictactoe", "connect-four"];

/// A row of marks.csv, by column.
pub type Row = BTreeMap<String, String>;

/// Each answer's heading, such as `worth 95: ten swaps`, and its marks. Each game is a class.
pub fn marks(folder: &str, games: &[&str]) -> Vec<(String, Row)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/answers").join(folder);
    let of_game = |game: &&str| {
        let text =
            fs::read_to_string(folder.join(format!("{game}.txt"))).unwrap().replace('\r', "");
        let answers = text.split("\n=== ").skip(1).map(|it| it.split_once('\n').unwrap());
        let solved = Work::solved(game);
        let (headings, class): (Vec<String>, Vec<Work>) = answers
            .map(|(heading, changes)| (heading.into(), changed(solved.clone(), changes)))
            .unzip();
        headings.into_iter().zip(mark(&class))
    };
    games.iter().flat_map(of_game).collect()
}

/// Each hands in all of its `src/`.
pub fn mark(class: &[Work]) -> Vec<Row> {
    let folder = |(index, work): (usize, &Work)| {
        let own = work.0.iter().filter(|(path, _)| path.starts_with("src/")).cloned();
        under(&format!("class/test {index:02}/"), own.collect())
    };
    let marked = Marked::of(&class.iter().enumerate().flat_map(folder).collect(), "class");
    assert_eq!(marked.rows.len(), class.len());
    marked.rows.into_values().collect()
}

fn changed(mut work: Work, changes: &str) -> Work {
    let mut parts = changes.split("\n--- ");
    let (mut lines, mut code) = (parts.next().unwrap().lines(), String::new());
    while let Some(line) = lines.next() {
        match line.strip_prefix("replace: ") {
            Some(old) => {
                let new = lines.next().unwrap().strip_prefix("with: ").unwrap();
                replace(&mut work, old, |text, at| text.replace_range(at..at + old.len(), new));
            }
            None => code += &format!("\n{line}"),
        }
    }
    for function in code.split("\npub fn ").skip(1) {
        let start = format!("pub fn {}(", function.split('(').next().unwrap());
        replace(&mut work, &start, |text, at| {
            let end = at + text[at..].find("\n}\n").unwrap() + 2;
            text.replace_range(at..end, &format!("pub fn {function}"));
        });
    }
    for (path, more) in parts.map(|part| part.split_once('\n').unwrap()) {
        match work.0.iter_mut().find(|(own, _)| own == path) {
            Some((_, bytes)) => bytes.extend(format!("{more}\n").bytes()),
            None => work.0.extend(file(path, more)),
        }
    }
    work
}

/// Edits the one place where `old` stands: in the three files, or else in main.rs.
fn replace(work: &mut Work, old: &str, edit: impl FnOnce(&mut String, usize)) {
    for names in [&["/board.rs", "/draw.rs", "/turn.rs"][..], &["src/main.rs"]] {
        let is_named =
            |path: &str| path.starts_with("src/") && names.iter().any(|it| path.ends_with(it));
        let mut found = Vec::new();
        for (index, (_, bytes)) in work.0.iter().enumerate().filter(|(_, file)| is_named(&file.0)) {
            found.extend(
                str::from_utf8(bytes).unwrap().match_indices(old).map(|(at, _)| (index, at)),
            );
        }
        assert!(found.len() <= 1, "the solution holds this more than once: {old}");
        if let [(index, at)] = found[..] {
            let mut text = String::from_utf8(work.0[index].1.clone()).unwrap();
            edit(&mut text, at);
            work.0[index].1 = text.into_bytes();
            return;
        }
    }
    panic!("the solution does not hold {old}");
}
