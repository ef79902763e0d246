//! What `cargo test` prints.

use std::io::{IsTerminal, stdout};
use std::{env, fs, io, path};

use super::parent::Ending;
use crate::check::{Check, Game, STEPS, Step};
use crate::outcome::{Failure, Outcome};

pub fn start(count: usize) {
    println!("\nrunning {count} {}", if count == 1 { "test" } else { "tests" });
}

pub fn line(check: Check, ending: &Ending, shows_printing: bool) {
    let has_passed = failure(ending).is_none();
    println!(
        "test {} ... {}",
        check.test_name(),
        colored(if has_passed { "ok" } else { "FAILED" })
    );
    if shows_printing {
        print!("{}", ending.printed);
    }
}

/// Explains the first failure, lists the steps, and returns whether all passed.
pub fn finish(game: &dyn Game, results: &[(Check, Ending)]) -> bool {
    let failed: Vec<_> = results
        .iter()
        .filter_map(|(check, ending)| Some((check, ending, failure(ending)?)))
        .collect();
    for (check, ending) in results {
        // An old picture would mislead.
        let _ = fs::remove_file(picture_file(check));
        if let Outcome::Unseen(reason) = &ending.outcome {
            println!("\nStep {}: {reason}", check.step);
        }
    }
    if let Some(&(check, ending, failure)) = failed.first() {
        explain(check, failure, &ending.printed);
    }
    println!(
        "\ntest result: {}. {} passed; {} failed; 0 ignored; 0 measured; {} filtered out\n",
        colored(if failed.is_empty() { "ok" } else { "FAILED" }),
        results.len() - failed.len(),
        failed.len(),
        game.checks().len() - results.len(),
    );
    list_steps(game, results);
    match failed.first() {
        Some((Check { step, .. }, ..)) => {
            println!(
                "\nNext is step {step}, which is explained above. `cargo test step_{step}` checks it alone.\n"
            );
        }
        None if results.len() == game.checks().len() => println!("\nEvery step passes.\n"),
        None => println!("\n`cargo test` checks every step.\n"),
    }
    failed.is_empty()
}

fn failure(ending: &Ending) -> Option<&Failure> {
    match &ending.outcome {
        Outcome::Failed(failure) => Some(failure),
        _ => None,
    }
}

fn explain(check: &Check, failure: &Failure, printed: &str) {
    let Failure { tried, got, expected, hint, picture } = failure;
    println!("\n---- {} ----\n", check.test_name());
    if !printed.is_empty() {
        println!("  Your code printed:\n{printed}");
    }
    println!("  Tried:    {tried}\n  Got:      {}", shortened(got));
    println!("  Expected: {expected}\n  Hint:     {hint}");
    match picture.as_ref().map(|svg| save(check, svg)) {
        Some(Ok(path)) => {
            println!("  Picture:  {}\n            Open it in a web browser.", path.display())
        }
        Some(Err(error)) => println!("  Picture:  it could not be saved: {error}"),
        None => {}
    }
}

/// A wrong board can be of any size.
fn shortened(got: &str) -> String {
    match got.char_indices().nth(700) {
        Some((end, _)) => format!("{} (The rest is cut.)", &got[..end]),
        None => got.into(),
    }
}

/// Cargo runs the checks in the project's folder.
fn picture_file(check: &Check) -> path::PathBuf {
    path::Path::new("target").join(format!("step_{}.svg", check.step))
}

fn save(check: &Check, svg: &str) -> io::Result<path::PathBuf> {
    fs::create_dir_all("target")?;
    fs::write(picture_file(check), svg)?;
    path::absolute(picture_file(check))
}

fn list_steps(game: &dyn Game, results: &[(Check, Ending)]) {
    let mut is_first_failure = true;
    for (step, Step { title, .. }) in (1..).zip(STEPS) {
        let endings: Vec<&Ending> = results
            .iter()
            .filter(|(check, _)| check.step == step)
            .map(|(_, ending)| ending)
            .collect();
        let is_whole =
            endings.len() == game.checks().iter().filter(|check| check.step == step).count();
        if let Some((ending, failure)) = endings.iter().find_map(|it| Some((it, failure(it)?))) {
            println!("  Step {step}  {}  {title}", colored("FAILED"));
            // A runaway is named even where it is not explained, as it made the student wait.
            if !is_first_failure && ending.ran_away {
                println!("                  ({})", failure.got);
            }
            is_first_failure = false;
        } else if endings.iter().any(|ending| ending.outcome != Outcome::Passed) {
            println!(
                "  Step {step}  {}      {title} (but the checks cannot see the picture)",
                colored("ok")
            );
        } else if is_whole {
            println!("  Step {step}  {}      {title}", colored("ok"));
        }
    }
}

/// Green for "ok" and red for the rest, where colours are sure to work.
fn colored(verdict: &str) -> String {
    let has_colors = stdout().is_terminal()
        && env::var_os("NO_COLOR").is_none()
        && (env::var("TERM").is_ok_and(|name| name != "dumb")
            || env::var_os("WT_SESSION").is_some());
    let color = if verdict == "ok" { 32 } else { 31 };
    if has_colors { format!("\x1b[{color}m{verdict}\x1b[0m") } else { verdict.into() }
}
