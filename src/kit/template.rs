//! Fills the `{{blanks}}` in a kit's files.

use super::assignment::{Function, Kit, Step};
use super::embedded;
use super::support::marking::points::DONE_FOR_YOU;

/// Ends the comment above a `#[path]` that only the checkout needs.
const ONLY_IN_THE_CHECKOUT: &str = "and loses these lines.";

/// Line ends come out as LF, whatever the checkout had.
pub fn fill(kit: &Kit, source: &str, steps_done: usize) -> String {
    let mut text = with_includes(&without_mounts(source));
    while let Some((before, rest)) = text.split_once("{{if steps}}\n") {
        let (part, after) = rest.split_once("{{end}}\n").unwrap_or((rest, ""));
        text = [before, if kit.steps.is_empty() { "" } else { part }, after].concat();
    }
    for (number, Step { title, points }) in (1..).zip(&kit.steps) {
        let came_done = number <= kit.steps_not_counted(steps_done);
        let done = if came_done { format!(", {DONE_FOR_YOU}") } else { String::new() };
        let heading = format!("## Step {number}: {title} ({points} points");
        text = text.replace(&heading, &format!("{heading}{done}"));
    }
    text.replace("{{name}}", kit.name)
        .replace("{{title}}", kit.title)
        .replace("{{module}}", kit.module)
        .replace("/* {{functions}} */", &kit.functions().map(table_line).collect::<String>())
        .replace("{{where_to_start}}", &where_to_start(kit, steps_done))
}

/// A line of the table in `support/window/build.rs`.
fn table_line(Function { name, step, file, .. }: Function) -> String {
    format!("\n    ({name:?}, {step}, {file:?}),")
}

/// In a kit each module lies where Rust looks for it, and `window` and `marking` are crates.
fn without_mounts(source: &str) -> String {
    let mut kept = String::new();
    let mut lines = source.lines();
    while let Some(line) = lines.next() {
        if line.ends_with(ONLY_IN_THE_CHECKOUT) {
            lines.next();
        } else {
            kept += line;
            kept += "\n";
        }
    }
    kept.replace("\nmod window;\n\n", "\n").replace("\nmod marking;", "\nextern crate marking;")
}

/// A line `{{include PATH}}` becomes that file of the checkout.
fn with_includes(source: &str) -> String {
    let included =
        |line: &str| embedded::file(line.strip_prefix("{{include ")?.strip_suffix("}}")?);
    source.lines().map(|line| included(line).map_or(format!("{line}\n"), with_includes)).collect()
}

fn where_to_start(kit: &Kit, steps_done: usize) -> String {
    let next = steps_done + 1;
    match steps_done {
        0 => "Start at step 1. Until you write a step, its checks fail.".to_owned(),
        all if all == kit.steps.len() => "**Every step is done already.**".to_owned(),
        1 => "**Step 1 is done already.** Read its code, and start at step 2.".to_owned(),
        _ => format!(
            "**Steps 1 to {steps_done} are done already.** Read their code, and start at step {next}."
        ),
    }
}
