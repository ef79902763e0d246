//! Whose work it is.

use super::files::File;

/// Those of each file that has any, with no repeats.
pub fn in_files(files: &[File]) -> Vec<String> {
    let mut all = Vec::new();
    for file in files.iter().filter(|file| file.path.ends_with(".rs")) {
        let names = names_in(&String::from_utf8_lossy(&file.bytes));
        all.extend(names.filter(|names| !all.contains(names)));
    }
    all
}

/// What follows `// Names:`, on that line or on the comment lines under it.
fn names_in(source: &str) -> Option<String> {
    let mut lines = source.trim_start_matches('\u{feff}').lines();
    let names = lines.find_map(|line| {
        let comment = line.trim_start().strip_prefix("//")?.trim_start_matches(['/', '!']);
        let (label, names) = comment.split_once([':', '：'])?;
        ["names", "name", "name(s)"]
            .contains(&label.trim().to_lowercase().as_str())
            .then_some(names.trim())
    })?;
    let below = lines.map_while(|line| line.strip_prefix("//")).map(str::trim);
    let below: Vec<&str> =
        below.take_while(|it| !it.is_empty() && !it.starts_with(['/', '!'])).collect();
    Some(if names.is_empty() { below.join(", ") } else { names.into() }).filter(|it| !it.is_empty())
}
