//! What `cargo test` prints.

use std::io::{IsTerminal, stdout};
use std::{env, fs, io, path};

use super::arguments::View;
use super::parent::Ending;
use super::score::{CheckScore, Score, StepScore};
use crate::check::Check;
use crate::marking::receipt::Verdict;
use crate::outcome::{Failure, Outcome};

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

/// Explains one failure, lists the steps, and says what comes next.
pub fn finish(score: &Score, view: View) {
    for step in &score.steps {
        // An old picture would mislead.
        let _ = fs::remove_file(picture_file(&step.checks[0].check));
        if let Some(reason) = step.unseen() {
            println!("\nStep {}: {reason}", step.number);
        }
    }
    let failed = score.next_failure();
    if let Some(failed) = failed.filter(|_| view != View::Points) {
        explain(&failed.check, failed.ending);
    }
    if view == View::Whole {
        count_verdicts(score);
    }
    println!();
    for step in &score.steps {
        let is_next = failed.is_some_and(|failed| failed.check.step == step.number);
        if is_next || view != View::First {
            list_step(step, is_next || view == View::Points || score.steps.len() == 1);
        }
    }
    conclude(score, view);
}

/// In the words of Rust's own tests.
fn count_verdicts(score: &Score) {
    let count = |wanted| score.checks().filter(|it| verdict(it.ending) == wanted).count();
    let [passed, failed, waiting] = [OK, FAILED, WAITING].map(count);
    println!(
        "\ntest result: {}. {passed} passed; {failed} failed; {waiting} ignored; 0 measured; {} filtered out",
        colored(if failed == 0 { OK } else { FAILED }),
        score.left_out,
    );
}

fn conclude(score: &Score, view: View) {
    let is_everything = score.left_out == 0;
    if is_everything || score.unreadable.is_some() {
        println!("\n{}", score.summary());
    }
    let failed = score.next_failure().map(|failed| failed.check.step);
    let unseen = score.steps.iter().find(|step| step.unseen().is_some()).map(|step| step.number);
    match (failed, unseen) {
        (Some(_), _) if view == View::First => {}
        (Some(_), _) if view == View::Points => println!(
            "A check that fails only because of an earlier step still earns its points when marked."
        ),
        (Some(step), _) => println!(
            "\nNext is step {step}, which is explained above. `cargo test step_{step}` checks it alone.\n"
        ),
        (_, Some(step)) => {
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
pub fn shortened(got: &str) -> String {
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

fn list_step(step: &StepScore, with_checks: bool) {
    let word = match (step.first_failure(), step.unseen()) {
        (Some(_), _) => FAILED,
        (None, Some(_)) => WAITING,
        (None, None) if step.is_whole() => OK,
        (None, None) => return,
    };
    let gap = " ".repeat(WAITING.len() + 1 - word.len());
    print!("  Step {}  {}{gap}{}", step.number, colored(word), step.title());
    let earned = step.points(Verdict::Passed);
    if step.is_whole() && word != OK && earned > 0.0 {
        print!(" ({earned} of {} points)", step.worth());
    }
    match step.remark() {
        Some(remark) if !step.is_counted() => println!(" ({remark})"),
        Some(remark) if !with_checks => println!("\n                  ({remark})"),
        _ => println!(),
    }
    if with_checks {
        step.checks.iter().for_each(|check| list_check(step, check));
        return;
    }
    // A runaway is named even where it is not explained, as it made the student wait.
    let runaway = step.checks.iter().find(|check| check.ending.ran_away);
    if let Some(Outcome::Failed(failure)) = runaway.map(|check| &check.ending.outcome) {
        println!("                  ({})", failure.got);
    }
}

fn list_check(step: &StepScore, check: &CheckScore) {
    let worth = step.worth_of(check);
    let earned = match check.verdict() {
        _ if !step.is_counted() => verdict(check.ending).to_owned(),
        Verdict::Passed => format!("{worth} of {worth}"),
        Verdict::Unseen => format!("? of {worth}"),
        Verdict::Failed | Verdict::Waits => format!("0 of {worth}"),
    };
    print!("{earned:>16}  {}", check.check.name);
    match check.waits_for_step() {
        Some(earlier) => println!(" (waits for step {earlier})"),
        None => println!(),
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
