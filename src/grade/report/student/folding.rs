//! Which lines of a listing are folded away, so that a reader sees only the student's own.

/// Fewer lines than these take no more room than their fold would.
const SHORTEST_FOLD: usize = 3;

/// For each line of `source`, whether it is folded. `is_wanted` says which must be in sight.
pub fn folded_lines(source: &str, is_wanted: &[bool]) -> Vec<bool> {
    let mut is_folded: Vec<bool> = with_context(source, is_wanted).iter().map(|it| !it).collect();
    for run in is_folded.chunk_by_mut(|one, next| one == next) {
        if run.len() < SHORTEST_FOLD {
            run.fill(false);
        }
    }
    is_folded
}

/// An indented line makes no sense without the first line of its function, and the line after it
/// is often the closing brace.
fn with_context(source: &str, is_wanted: &[bool]) -> Vec<bool> {
    let mut is_shown = is_wanted.to_vec();
    let mut first_line = 0;
    for (index, (line, &is_wanted)) in source.lines().zip(is_wanted).enumerate() {
        if line.starts_with(char::is_alphabetic) {
            first_line = index;
        } else if is_wanted && line.starts_with([' ', '\t']) {
            is_shown[first_line] = true;
            if let Some(next) = is_shown.get_mut(index + 1) {
                *next = true;
            }
        }
    }
    is_shown
}
