//! Says which step a crash belongs to, and which is still unwritten.

use std::panic::PanicHookInfo;

use super::function::Function;
use super::lesson::Stage;
use super::table::FUNCTIONS;

pub fn unwritten() -> Option<String> {
    let unwritten = FUNCTIONS.iter().filter_map(|it| Some((it, it.todo_line?)));
    let (Function { name, step, file, .. }, line) = unwritten.min_by_key(|(it, _)| it.step)?;
    Some(format!("Step {step} is not written yet: {name} still has its TODO.\n{file}, line {line}"))
}

/// The page knows a crash by the first words of this.
pub fn crash(panic: &PanicHookInfo, stage: Stage) -> String {
    let owned = panic.payload().downcast_ref::<String>().map(String::as_str);
    let message = owned.or(panic.payload().downcast_ref::<&str>().copied()).unwrap_or("a panic");
    let place = panic.location().map(|at| (at.file().replace('\\', "/"), at.line()));
    let (file, line) = place.unwrap_or_default();
    let mut text = format!("The game has crashed: {}\n", message.replace('\0', ""));
    text += &match file.rsplit_once('/') {
        Some((_, name)) if !file.starts_with("src/") => {
            format!("In a library: {name}, line {line}")
        }
        _ => format!("{file}, line {line}"),
    };
    let holds_it =
        |it: &&Function| it.file == file && (it.first_line..=it.last_line).contains(&line);
    let own = FUNCTIONS.iter().find(holds_it);
    if let Some(Function { name, step, .. }) = own {
        text += &format!("\nThat is in {name}, of step {step}.");
    }
    let mut steps: Vec<String> =
        suspects(stage, &file).map(|it| format!("step {}", it.step)).collect();
    steps.sort();
    steps.dedup();
    let steps = steps.join(" or ");
    if stage == Stage::PlayingOffTheBoard && !steps.is_empty() {
        text += &format!("\nThe cell from click_to_cell, of {steps}, is not on the board.");
    } else if own.is_none() && !steps.is_empty() && file != "src/main.rs" {
        text += &format!("\nIt was called from {steps}.");
    }
    text
}

/// The functions that the game loop calls at this stage, and that could have led into `file`.
fn suspects(stage: Stage, file: &str) -> impl Iterator<Item = &'static Function> {
    let draws = ["draw.rs", "drawing.rs", "shapes.rs"].iter().any(|name| file.ends_with(name));
    FUNCTIONS.iter().filter(move |it| match stage {
        Stage::Unknown => false,
        Stage::Dealing => ["new_board", "shuffle"].contains(&it.name),
        Stage::Drawing => {
            it.name == "draw_board" || !draws && ["winner", "game_over"].contains(&it.name)
        }
        Stage::FindingTheCell | Stage::PlayingOffTheBoard => it.name == "click_to_cell",
        Stage::Playing => it.file.ends_with("turn.rs"),
    })
}
