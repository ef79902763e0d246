//! Finds a function whose first line has changed, so that one sentence can take the place of
//! the compiler's many errors. In any doubt it says nothing, and leaves it to the compiler.

use super::tokens::tokens;

/// Names that mean the same in every student's files.
const KNOWN: &str = "mut Vec Option Color Rect Vec2 Turn String str bool char f32 f64 \
                     i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize";

/// A sentence, if `source` has no function that can be called as `right` can.
/// `right` is a first line without its brace, such as `pub fn game_over(board: &Board) -> bool`.
pub fn changed(source: &str, right: &str) -> Option<String> {
    let wanted = words(right);
    let name = wanted.get(2)?;
    let wanted_types = types(&wanted[3..])?;
    let found = words(source);
    let mut is_missing = true;
    for at in (1..found.len()).filter(|&at| found[at - 1] == "fn" && found[at] == *name) {
        is_missing = false;
        let is_public = found[..at - 1].iter().rev().take(2).any(|word| *word == "pub");
        if is_public && types(&found[at + 1..]).is_none_or(|types| may_be(&types, &wanted_types)) {
            return None;
        }
    }
    if !is_missing {
        return Some(format!("The first line of {name} has changed, and it must be: {right} {{"));
    }
    let is_made_elsewhere = source.contains("pub use") || source.contains("macro_rules");
    // A quote or a comment that is not closed hides what follows it.
    let is_hidden = source.lines().any(|line| line.starts_with(&format!("pub fn {name}(")));
    if is_made_elsewhere || is_hidden {
        return None;
    }
    Some(format!("{name} is missing, and its first line must be: {right} {{"))
}

/// The tokens of the code, without its lifetimes.
fn words(source: &str) -> Vec<&str> {
    let mut words = tokens(source);
    words.retain(|word| !word.starts_with('\''));
    words
}

/// The type of each parameter and then of the result, from the words after a function's name.
fn types(words: &[&str]) -> Option<Vec<String>> {
    let line = &words[..words.iter().position(|word| *word == "{").unwrap_or(words.len())];
    if *line.first()? != "(" {
        return None;
    }
    let mut types = Vec::new();
    let (mut depth, mut start) = (0, 1);
    for (at, &word) in line.iter().enumerate() {
        match word {
            "(" | "[" | "<" => depth += 1,
            ")" | "]" | ">" => depth -= 1,
            _ => {}
        }
        if (depth == 0 || depth == 1 && word == ",") && start < at {
            let parameter = &line[start..at];
            types.push(spelled_out(&parameter[parameter.iter().position(|it| *it == ":")? + 1..]));
            start = at + 1;
        }
        if depth == 0 {
            types.push(spelled_out(line.get(at + 3..).unwrap_or_default()));
            return Some(types);
        }
    }
    None
}

/// One spelling for the ways to write a type. A slice of rows serves as well as a `Board`.
fn spelled_out(words: &[&str]) -> String {
    format!(" {} ", words.join(" "))
        .replace(" Board ", " Vec < Vec < i32 > > ")
        .replace(" Cell ", " ( usize , usize ) ")
        .replace(" [ Vec < i32 > ] ", " Vec < Vec < i32 > > ")
        .replace(" ( ) ", "  ")
}

fn may_be(found: &[String], wanted: &[String]) -> bool {
    let is_known = |word: &str| {
        word.starts_with(|sign: char| sign.is_ascii_punctuation() && sign != '_')
            || KNOWN.split(' ').any(|known| known == word)
    };
    let is_in_doubt = |name: &String| !name.split_whitespace().all(is_known);
    found.len() == wanted.len() && found.iter().zip(wanted).all(|(a, b)| a == b || is_in_doubt(a))
}
