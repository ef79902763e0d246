//! What `cargo test` prints.

use std::io::{IsTerminal, stdout};
use std::{env, fs, io, path};

use super::arguments::View;
use super::parent::Ending;
use crate::check::{Check, STEPS};
use crate::outcome::{Failure, Outcome};

type Results<'a> = &'a [(Check, Ending)];

const OK: &str = "ok";
const WAITING: &str = "waiting";
const FAILED: &str = "FAILED";

pub fn start(count: usize) {
    println!("\nrunning {count} {}", if count == 1 { "test" } else { "tests" });
}

pub fn line(check: Check, ending: &Ending, shows_printing: bool) {
    println!("test {} ... {}", check.test_name(), colored(verdict(ending)));
    if shows_printing {
        print!("{}", ending.printed);
    }
}

/// Explains the first failure, lists the steps, and returns whether none failed.
pub fn finish(all: &[Check], results: Results, view: View) -> bool {
    let steps: Vec<Results> = results.chunk_by(|a, b| a.0.step == b.0.step).collect();
    for step in &steps {
        // An old picture would mislead.
        let _ = fs::remove_file(picture_file(&step[0].0));
        if let Some((check, Outcome::Unseen(reason))) =
            first(step, WAITING).map(|it| (it.0, &it.1.outcome))
        {
            println!("\nStep {}: {reason}", check.step);
        }
    }
    let failed = first(results, FAILED);
    if let Some((check, ending)) = failed.filter(|_| view != View::Points) {
        explain(check, ending);
    }
    if view == View::Whole {
        let [passed, failed, waiting] = [OK, FAILED, WAITING].map(|it| with(results, it).count());
        println!(
            "\ntest result: {}. {passed} passed; {failed} failed; {waiting} ignored; 0 measured; {} filtered out",
            colored(if failed == 0 { OK } else { FAILED }),
            all.len() - results.len(),
        );
    }
    println!();
    let next = failed.map(|(check, _)| check.step);
    for step in &steps {
        let is_next = Some(step[0].0.step) == next;
        if is_next || view != View::First {
            list_step(all, step, is_next || view == View::Points || steps.len() == 1);
        }
    }
    conclude(results, results.len() == all.len(), view);
    failed.is_none()
}

fn conclude(results: Results, is_everything: bool, view: View) {
    if is_everything {
        let waiting = match points(results, WAITING) {
            0 => String::new(),
            points => format!(", and {points} more are waiting for your teacher"),
        };
        println!("\nPoints: {} of 100{waiting}.", points(results, OK));
    }
    match (first(results, FAILED), first(results, WAITING)) {
        (Some(_), _) if view == View::First => {}
        (Some(_), _) if view == View::Points => println!(
            "A check that fails only because of an earlier step still earns its points when marked."
        ),
        (Some((Check { step, .. }, _)), _) => println!(
            "\nNext is step {step}, which is explained above. `cargo test step_{step}` checks it alone.\n"
        ),
        (_, Some((Check { step, .. }, _))) => {
            println!("\nNothing fails, but only your teacher can judge all of step {step}.\n");
        }
        _ if is_everything => println!("\nEvery step passes.\n"),
        _ => println!("\n`cargo test` checks every step.\n"),
    }
}

fn verdict(ending: &Ending) -> &'static str {
    match ending.outcome {
        Outcome::Passed => OK,
        Outcome::Unseen(_) => WAITING,
        Outcome::Failed(_) => FAILED,
    }
}

fn with<'a>(
    results: Results<'a>,
    wanted: &'static str,
) -> impl Iterator<Item = &'a (Check, Ending)> {
    results.iter().filter(move |(_, ending)| verdict(ending) == wanted)
}

fn first<'a>(results: Results<'a>, wanted: &'static str) -> Option<&'a (Check, Ending)> {
    with(results, wanted).next()
}

fn points(results: Results, wanted: &'static str) -> u32 {
    with(results, wanted).map(|(check, _)| check.points).sum()
}

fn explain(check: &Check, Ending { outcome, printed, .. }: &Ending) {
    let Outcome::Failed(Failure { tried, got, expected, hint, picture }) = outcome else { return };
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

/// `results` are those of one step.
fn list_step(all: &[Check], results: Results, with_checks: bool) {
    let number = results[0].0.step;
    let (step, earned) = (&STEPS[number - 1], points(results, OK));
    let is_whole = results.len() == all.iter().filter(|check| check.step == number).count();
    let word = [FAILED, WAITING].into_iter().find(|it| first(results, it).is_some()).unwrap_or(OK);
    if word == OK && !is_whole {
        return;
    }
    let share = match is_whole && word != OK && earned > 0 {
        true => format!(" ({earned} of {} points)", step.points),
        false => String::new(),
    };
    let gap = " ".repeat(WAITING.len() + 1 - word.len());
    println!("  Step {number}  {}{gap}{}{share}", colored(word), step.title);
    for (Check { points, name, .. }, ending) in results.iter().filter(|_| with_checks) {
        let earned = match verdict(ending) {
            OK => points.to_string(),
            WAITING => "?".into(),
            _ => "0".into(),
        };
        println!("{earned:>11} of {points}  {name}");
    }
    // A runaway is named even where it is not explained, as it made the student wait.
    let runaway = results.iter().find(|(_, ending)| ending.ran_away && !with_checks);
    if let Some((_, Ending { outcome: Outcome::Failed(failure), .. })) = runaway {
        println!("                  ({})", failure.got);
    }
}

/// Green, yellow or red, where colours are sure to work.
fn colored(verdict: &str) -> String {
    let has_colors = stdout().is_terminal()
        && env::var_os("NO_COLOR").is_none()
        && (env::var("TERM").is_ok_and(|name| name != "dumb")
            || env::var_os("WT_SESSION").is_some());
    let color = match verdict {
        OK => 32,
        WAITING => 33,
        _ => 31,
    };
    if has_colors { format!("\x1b[{color}m{verdict}\x1b[0m") } else { verdict.into() }
}
