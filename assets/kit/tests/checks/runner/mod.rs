//! `cargo test`. Each check runs in a process of its own, so that nothing can take the others down.

mod arguments;
mod child;
mod memory_cap;
mod parent;
mod report;
mod screen;

use std::process::ExitCode;
use std::{env, thread};

use self::arguments::Request;
use crate::check::{Game, STEPS};

/// What Rust's own tests end with when one fails.
const FAILED: u8 = 101;

pub fn run(game: &'static dyn Game) -> ExitCode {
    if let Some(index) = env::var(child::CHECK_VARIABLE).ok().and_then(|index| index.parse().ok()) {
        child::run(game, index);
    }
    let request = Request::new(env::args().skip(1));
    let all = game.checks().into_iter().enumerate();
    let chosen: Vec<_> = all.filter(|(_, check)| request.wants(check)).collect();
    if request.only_lists {
        chosen.iter().for_each(|(_, check)| println!("{}: test", check.test_name()));
        return ExitCode::SUCCESS;
    }
    if chosen.is_empty() {
        println!(
            "\nNo check has that name, so nothing was checked. Try `cargo test step_1`. \
             The steps go up to {}.\n",
            STEPS.len()
        );
        return ExitCode::from(FAILED);
    }

    let refusals = screen::refusals();
    if !refusals.is_empty() {
        println!("\nNothing was checked, because your teacher's marker would not compile this:\n");
        refusals.iter().for_each(|refusal| println!("  {refusal}.\n"));
        return ExitCode::from(FAILED);
    }

    report::start(chosen.len());
    let running: Vec<_> = chosen
        .into_iter()
        .map(|(index, check)| (check, thread::spawn(move || parent::run(index))))
        .collect();
    let mut results = Vec::new();
    for (check, thread) in running {
        match thread.join().expect("a check's watcher does not panic") {
            Ok(ending) => {
                report::line(check, &ending, request.shows_printing);
                results.push((check, ending));
            }
            Err(error) => {
                println!("The checks could not be started: {error}.");
                return ExitCode::from(FAILED);
            }
        }
    }
    if report::finish(game, &results) { ExitCode::SUCCESS } else { ExitCode::from(FAILED) }
}
