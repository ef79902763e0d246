//! Reads the `// Names:` line.

const LABELS: [&str; 3] = ["names", "name", "name(s)"];
const MOST_LETTERS: usize = 300;

/// What follows `// Names:`, if this is such a line.
pub fn names_in(line: &str) -> Option<&str> {
    let comment = line.trim_start().strip_prefix("//")?.trim_start_matches(['/', '!']);
    let (label, names) = comment.split_once([':', '：'])?;
    if !LABELS.iter().any(|known| label.trim().eq_ignore_ascii_case(known)) {
        return None;
    }
    Some(names.trim())
}

/// Everyone whom the files name, once each.
pub fn names<'a>(files: impl Iterator<Item = &'a str>) -> String {
    let mut found: Vec<String> = Vec::new();
    for file in files {
        let names = names_in_file(file);
        if !names.is_empty() && !found.contains(&names) {
            found.push(names);
        }
    }
    found.join("; ").replace(char::is_control, " ").chars().take(MOST_LETTERS).collect()
}

fn names_in_file(file: &str) -> String {
    let mut lines = file.lines();
    match lines.find_map(names_in) {
        None => String::new(),
        // They may be listed under it.
        Some("") => lines.map_while(plain_comment).collect::<Vec<_>>().join(", "),
        Some(names) => names.to_owned(),
    }
}

/// The text of a comment that is neither empty nor a doc comment.
fn plain_comment(line: &str) -> Option<&str> {
    let comment = line.strip_prefix("//")?;
    if comment.starts_with(['/', '!']) || comment.trim().is_empty() {
        return None;
    }
    Some(comment.trim())
}
