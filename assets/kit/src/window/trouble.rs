//! Says which step a crash belongs to, and which is still unwritten.

use std::panic::PanicHookInfo;

use super::lesson::Stage;

/// The functions that the handout asks for. Only their line numbers get into the program.
#[rustfmt::skip]
#[allow(long_running_const_eval)]
const FUNCTIONS: &[Function] = &[/* {{functions}} */];

pub struct Function {
    name: &'static str,
    step: usize,
    file: &'static str,
    first_line: u32,
    last_line: u32,
    todo_line: Option<u32>,
}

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

impl Function {
    /// The compiler runs this. A function is taken to last until the next one begins.
    pub const fn find(
        name: &'static str,
        step: usize,
        file: &'static str,
        mut rest: &[u8],
    ) -> Self {
        let mut found = Self { name, step, file, first_line: 0, last_line: 0, todo_line: None };
        let mut line = 1;
        while !rest.is_empty() {
            let is_function = begins(rest, &["pub fn "]) || begins(rest, &["fn "]);
            if begins(rest, &["pub fn ", name, "("]) {
                found.first_line = line;
            } else if found.first_line > 0 && is_function {
                break;
            } else if found.first_line > 0 && begins(rest, &["    // TODO step"]) {
                found.todo_line = Some(line);
            }
            while let [letter, others @ ..] = rest {
                rest = others;
                if *letter == b'\n' {
                    break;
                }
            }
            line += 1;
        }
        found.last_line = if found.first_line > 0 { line - 1 } else { 0 };
        found
    }
}

const fn begins(mut text: &[u8], mut words: &[&str]) -> bool {
    while let [word, others @ ..] = words {
        let mut word = word.as_bytes();
        while let [wanted, rest_of_word @ ..] = word {
            match text {
                [letter, rest @ ..] if *letter == *wanted => (text, word) = (rest, rest_of_word),
                _ => return false,
            }
        }
        words = others;
    }
    true
}
