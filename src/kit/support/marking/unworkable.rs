//! Finds ideas that would compile, and then not work in the window or on the page.

const SOUND: [&str; 4] = ["load_sound", "load_sound_from_bytes", "play_sound", "play_sound_once"];
const FONT_LOADERS: [&str; 2] = ["load_ttf_font", "load_ttf_font_from_bytes"];
/// What these are given is never drawn with the game's font.
const NOT_DRAWN: [&str; 17] = [
    "print",
    "println",
    "eprint",
    "eprintln",
    "writeln",
    "dbg",
    "panic",
    "todo",
    "unreachable",
    "assert",
    "assert_eq",
    "expect",
    "include_bytes",
    "include_str",
    "draw_picture",
    "load_texture",
    "run",
];

/// The index of the first such token in one file, and a sentence with no full stop.
/// `all` holds the tokens of all the game's files.
pub fn first(tokens: &[&str], all: &[&str]) -> Option<(usize, String)> {
    for index in 0..tokens.len() {
        let why = match tokens[index..] {
            [name, "(", ..] if SOUND.contains(&name) && is_library_name(name, all) => {
                "your game cannot play sound, so take this line out"
            }
            ["fs", ":", ":", ..] | ["std", ":", ":", "fs", ..] => {
                "a web page has no files, so keep what you need in a variable, \
                 or read a file from assets/ with `load_string`"
            }
            ["thread", ":", ":", "spawn" | "scope" | "Builder", ..] => {
                "a web page has no threads, so do a little of the work in each frame"
            }
            ["stdin", "(", ")", ..] => {
                "a web page has no terminal to type in, so use `get_char_pressed`"
            }
            _ => continue,
        };
        return Some((index, why.into()));
    }
    if all.iter().any(|token| FONT_LOADERS.contains(token)) {
        return None;
    }
    let (index, letter) = first_missing_letter(tokens)?;
    let why = format!(
        "the game's font has no {letter}, and would draw a box in its place, so use plain letters, \
         or a picture (IDEAS.md shows how)"
    );
    Some((index, why))
}

/// A student may give a function of their own the same name.
fn is_library_name(name: &str, all: &[&str]) -> bool {
    !all.windows(2).any(|pair| pair == ["fn", name])
}

fn first_missing_letter(tokens: &[&str]) -> Option<(usize, char)> {
    let draws = tokens.iter().any(|token| token.starts_with("draw_") && token.contains("text"));
    let prints = tokens.iter().any(|token| token.contains("print") && !token.contains('"'));
    if prints && !draws {
        return None;
    }
    // For each bracket that is open, whether what it holds may be drawn.
    let mut open = Vec::new();
    for (index, &token) in tokens.iter().enumerate() {
        let may_be_drawn = open.last().copied().unwrap_or(true);
        match (token, &tokens[..index]) {
            ("(" | "[" | "{", [.., name, "!"] | [.., name]) => {
                open.push(may_be_drawn && !NOT_DRAWN.contains(name));
            }
            (")" | "]" | "}", _) => drop(open.pop()),
            _ if may_be_drawn
                && token.ends_with(['"', '\'', '#'])
                && !token.contains("assets/") =>
            {
                if let Some(letter) = letters(token).into_iter().find(|it| !is_in_font(*it)) {
                    return Some((index, letter));
                }
            }
            _ => {}
        }
    }
    None
}

/// Those of a literal, and those that it spells as `\u{1F600}`.
fn letters(literal: &str) -> Vec<char> {
    let mut letters: Vec<char> = literal.chars().collect();
    for escape in literal.split("\\u{").skip(1) {
        let digits = escape.split('}').next().unwrap_or_default();
        letters.extend(u32::from_str_radix(digits, 16).ok().and_then(char::from_u32));
    }
    letters
}

/// macroquad's font has Latin-1 and the euro sign.
fn is_in_font(letter: char) -> bool {
    letter <= 'ÿ' || letter == '€'
}
