//! `cargo test`. Each check runs in a process of its own, so that nothing can take the others down.

mod arguments;
mod child;
mod memory_cap;
mod own_tests;
mod parent;
mod report;
mod screen;
mod tokens;

use std::process::ExitCode;
use std::sync::{Mutex, mpsc};
use std::{env, io, thread};

use self::arguments::{Request, View};
use self::parent::Ending;
use crate::check::{Check, Game, STEPS};

/// What Rust's own tests end with when one fails.
const FAILED: u8 = 101;
/// With more, a small computer would miss the time limits. With fewer, runaways would queue.
const MOST_AT_ONCE: usize = 8;

pub fn run(game: &'static dyn Game) -> ExitCode {
    if let Some(index) = env::var(child::CHECK_VARIABLE).ok().and_then(|index| index.parse().ok()) {
        child::run(game, index);
    }
    let passes =
        passes(&game.checks(), &Request::new(env::args().skip(1))).unwrap_or_else(|error| {
            println!("The checks could not be started: {error}.");
            false
        });
    if passes { ExitCode::SUCCESS } else { ExitCode::from(FAILED) }
}

fn passes(all: &[Check], request: &Request) -> io::Result<bool> {
    let chosen: Vec<_> =
        all.iter().copied().enumerate().filter(|(_, it)| request.wants(it)).collect();
    if request.only_lists {
        chosen.iter().for_each(|(_, check)| println!("{}: test", check.test_name()));
        return Ok(true);
    }
    if chosen.is_empty() {
        return Ok(own_tests::run(request)?.unwrap_or_else(|| {
            println!(
                "\nNo check has that name, so nothing was checked. Try `cargo test step_1`. \
                 The steps go up to {}.\n",
                STEPS.len()
            );
            false
        }));
    }

    let refusals = screen::refusals();
    if !refusals.is_empty() {
        println!("\nNothing was checked, because your teacher's marker would not compile this:\n");
        refusals.iter().for_each(|refusal| println!("  {refusal}.\n"));
        return Ok(false);
    }

    let steps_pass = report::finish(all, &run_each(&chosen, request)?, request.view);
    screen::warning().inspect(|warning| println!("{warning}\n"));
    Ok(own_tests::run(request)? != Some(false) && steps_pass)
}

/// Reports each check as soon as those before it have ended.
fn run_each(chosen: &[(usize, Check)], request: &Request) -> io::Result<Vec<(Check, Ending)>> {
    let has_lines = request.view == View::Whole;
    if has_lines {
        report::start(chosen.len());
    }
    let (senders, receivers): (Vec<_>, Vec<_>) = chosen.iter().map(|_| mpsc::channel()).unzip();
    let queue = Mutex::new(chosen.iter().zip(senders));
    let next = || queue.lock().ok()?.next();
    thread::scope(|scope| {
        for _ in 0..MOST_AT_ONCE {
            scope.spawn(|| {
                while let Some(((index, _), sender)) = next() {
                    let _ = sender.send(parent::run(*index));
                }
            });
        }
        let mut results = Vec::new();
        for (&(_, check), receiver) in chosen.iter().zip(receivers) {
            let ending = receiver.recv().map_err(io::Error::other)??;
            if has_lines {
                report::line(check, &ending, request.shows_printing);
            }
            results.push((check, ending));
        }
        Ok(results)
    })
}
