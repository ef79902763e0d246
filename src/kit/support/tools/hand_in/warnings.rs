//! What would keep the teacher's marker from reading, building or playing the game.

use std::fs;
use std::path::Path;

use marking::limits::{MOST_BYTES_IN_ALL, MOST_BYTES_OF_A_FILE, MOST_BYTES_OF_TEXT, is_plain};
use marking::tokens::tokens;
use marking::{rules, screen, sources};

use super::files::File;

/// Pictures, sounds, fonts and words: what a game loads while it runs.
const LOADED: [&str; 14] = [
    "png", "jpg", "jpeg", "gif", "bmp", "tga", "wav", "ogg", "mp3", "ttf", "otf", "txt", "csv",
    "json",
];

/// Each is a sentence.
pub fn of(files: &[File]) -> Vec<String> {
    let mut warnings = Vec::new();
    for refusal in screen::refusals() {
        warnings.push(format!("your teacher's marker will not build your game. {refusal}."));
    }
    warnings.extend(over_the_limits(files));
    for (path, text) in sources::all() {
        warnings.extend(left_behind(&path, &text, files));
    }
    warnings
}

fn over_the_limits(files: &[File]) -> Vec<String> {
    let mut warnings = Vec::new();
    let mut total = 0;
    for File { path, bytes } in files {
        total += bytes.len() as u64;
        let is_text = path.ends_with(".rs") || path.ends_with(".txt");
        let most = if is_text { MOST_BYTES_OF_TEXT } else { MOST_BYTES_OF_A_FILE };
        if bytes.len() as u64 > most {
            let most = most >> 20;
            warnings.push(format!(
                "{path} is over {most} MB, and will not be marked. Make it smaller."
            ));
        }
        if !is_plain(path) {
            warnings.push(format!("{path} will not be marked. Give it a shorter, plainer name."));
        }
    }
    if total > MOST_BYTES_IN_ALL {
        let most = MOST_BYTES_IN_ALL >> 20;
        warnings.push(format!(
            "the files are over {most} MB, and not all will be marked. Take some out."
        ));
    }
    warnings
}

/// Files that the code at `path` names, which are on this computer and will not be in the game
/// that the teacher plays.
fn left_behind(path: &str, text: &str, files: &[File]) -> Vec<String> {
    let mut warnings = Vec::new();
    let tokens = tokens(text);
    for (at, token) in tokens.iter().enumerate() {
        // The call is three tokens before its literal, as in `include_bytes!("a.png")`.
        if let Some(included) = rules::included(path, &tokens[at.saturating_sub(3)..]) {
            let is_zipped = files.iter().any(|file| file.path.eq_ignore_ascii_case(&included));
            if !is_zipped && Path::new(&included).exists() {
                warnings.push(format!("{included} is not in the zip. Give it a plainer name."));
            }
        } else if literal(token).is_some_and(|named| is_outside_assets(&named)) {
            warnings.push(format!(
                "{path} names {token}, and your teacher's game can load only what is in assets/. \
                 Keep the file there, and begin its name with \"assets/\"."
            ));
        }
    }
    warnings
}

/// What stands between a token's quotes, with `/` for each backslash.
fn literal(token: &str) -> Option<String> {
    let quoted = token.trim_start_matches('r').trim_matches('#');
    let text = quoted.strip_prefix('"')?.strip_suffix('"')?;
    Some(text.replace("\\\\", "/").replace('\\', "/"))
}

/// `named` may be a pattern for `format!`, such as `cards/{number}.png`.
fn is_outside_assets(named: &str) -> bool {
    let Some((_, extension)) = named.rsplit_once('.') else { return false };
    let is_in_assets = named.trim_start_matches("./").to_lowercase().starts_with("assets/");
    if is_in_assets && !named.contains("../") || !LOADED.contains(&&*extension.to_lowercase()) {
        return false;
    }
    let Some((start, _)) = named.split_once('{') else { return Path::new(named).is_file() };
    let (folder, name_start) = start.rsplit_once('/').unwrap_or((".", start));
    let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.any(|entry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        name.starts_with(name_start) && name.ends_with(&format!(".{extension}"))
    })
}
