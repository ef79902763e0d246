//! Says which step a crash or an endless loop belongs to, and which is still unwritten.

use std::backtrace::Backtrace;
use std::panic::PanicHookInfo;

use super::function::Function;
use super::layout::ON_A_PAGE;
use super::lesson::Stage;
use super::table::FUNCTIONS;

const MAIN: &str = "src/main.rs";
/// These came with the kit, so a crash in them is their caller's.
const GIVEN_DRAWING: [&str; 2] = ["drawing.rs", "shapes.rs"];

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
    let mut lines = vec![format!("The game has crashed: {}", message.replace('\0', ""))];
    lines.push(match file.rsplit_once('/') {
        Some((_, name)) if !file.starts_with("src/") => {
            format!("In a library: {name}, line {line}")
        }
        _ => format!("{file}, line {line}"),
    });
    let own = function_at(&file, line);
    if let Some(Function { name, step, .. }) = own {
        lines.push(format!("That is in {name}, of step {step}."));
    }
    let finder = FUNCTIONS.iter().find(|it| it.name == "click_to_cell");
    if let (Stage::PlayingOffTheBoard, Some(Function { step, .. })) = (stage, finder) {
        lines.push(format!("The cell from click_to_cell, of step {step}, is not on the board."));
    } else if own.is_none() && file != MAIN {
        lines.extend(caller(stage, &file));
    }
    lines.join("\n")
}

fn function_at(file: &str, line: u32) -> Option<&'static Function> {
    FUNCTIONS.iter().find(|it| it.file == file && (it.first_line..=it.last_line).contains(&line))
}

/// A sentence on what led into `file`. The live page lists the calls itself.
fn caller(stage: Stage, file: &str) -> Option<String> {
    if cfg!(live) {
        return None;
    }
    let on_the_stack = if ON_A_PAGE { None } else { caller_on_the_stack(file) };
    if on_the_stack.is_some() {
        return on_the_stack;
    }
    let mut steps: Vec<String> = suspects(stage).map(|it| format!("step {}", it.step)).collect();
    steps.sort();
    steps.dedup();
    if steps.is_empty() {
        return None;
    }
    Some(format!("It was called from main.rs or {}.", steps.join(" or ")))
}

/// The student's innermost line. Only a debug build that runs in its project's folder has one.
fn caller_on_the_stack(crashed_in: &str) -> Option<String> {
    let stack = Backtrace::force_capture().to_string().replace('\\', "/");
    for frame in stack.lines() {
        // As in `at ./src/main.rs:24:5`.
        let Some(place) = frame.trim().strip_prefix("at ./") else { continue };
        let mut parts = place.split(':');
        let (file, line) = (parts.next()?, parts.next()?.parse().ok()?);
        if let Some(Function { name, step, .. }) = function_at(file, line) {
            return Some(format!("It was called from {name}, of step {step}: {file}, line {line}"));
        }
        let is_given = GIVEN_DRAWING.iter().any(|name| file.ends_with(name));
        if file.starts_with("src/") && file != crashed_in && !is_given {
            return Some(format!("It was called from {file}, line {line}"));
        }
    }
    None
}

/// Another thread cannot see the game's stack, so this goes by what the game loop was doing.
pub fn endless_loop(stage: Stage, seconds: u64) -> String {
    let called = match stage {
        Stage::Unknown => "The game",
        Stage::Dealing if FUNCTIONS.iter().any(|it| it.name == "shuffle") => "new_board or shuffle",
        Stage::Dealing => "new_board",
        Stage::Drawing => "draw_board, game_over or a loop in main.rs",
        Stage::FindingTheCell => "click_to_cell",
        Stage::Playing | Stage::PlayingOffTheBoard => "play_click",
    };
    let mut text = format!(
        "{called} has not returned after {seconds} seconds, so there is probably an endless loop.\n"
    );
    for function in FUNCTIONS.iter().filter(|it| may_be_running(it, stage)) {
        if let Function { name, step, file, loop_line: Some(line), .. } = function {
            text += &format!("Look at the loop in {name}, of step {step}: {file}, line {line}\n");
        }
    }
    text + "Ctrl+C stops the game. `cargo live` tells exactly which function it is."
}

fn suspects(stage: Stage) -> impl Iterator<Item = &'static Function> {
    FUNCTIONS.iter().filter(move |it| may_be_running(it, stage))
}

/// Whether the game loop calls the function at this stage, itself or through another.
fn may_be_running(function: &Function, stage: Stage) -> bool {
    let is_playing = matches!(stage, Stage::Playing | Stage::PlayingOffTheBoard);
    match function.name {
        "new_board" | "shuffle" => stage == Stage::Dealing,
        "click_to_cell" => stage == Stage::FindingTheCell,
        "game_over" | "winner" => stage == Stage::Drawing,
        _ if function.file.ends_with("draw.rs") => stage == Stage::Drawing,
        _ => is_playing,
    }
}
