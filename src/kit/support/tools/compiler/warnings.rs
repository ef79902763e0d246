//! Tells which step a line of the student's code belongs to.

/// Whether `line` of `source` is in one of this step's functions, or in what they may call on:
/// a helper in the same file, or anything in a file that holds no step.
pub fn bears_on_step(source: &str, line: usize, step: usize) -> bool {
    if let Some(own_step) = step_at(source, line) {
        return own_step == step;
    }
    let steps: Vec<usize> = source.lines().filter_map(marked_step).collect();
    steps.is_empty() || steps.contains(&step)
}

/// The step whose marker stands last above the line, unless its function has ended by then.
fn step_at(source: &str, line: usize) -> Option<usize> {
    let mut step = None;
    for text in source.lines().take(line.saturating_sub(1)) {
        if text.trim_end() == "}" {
            step = None;
        } else if let Some(marked) = marked_step(text) {
            step = Some(marked);
        }
    }
    step
}

fn marked_step(line: &str) -> Option<usize> {
    line.strip_prefix("/// Step ")?.split_once('.')?.0.parse().ok()
}
