//! `cargo test`. Each check runs in a process of its own, so that nothing can take the others down.

mod arguments;
mod child;
mod json;
mod memory_cap;
mod own_tests;
mod parent;
mod report;
mod score;
mod waits;

use std::process::ExitCode;
use std::sync::{Mutex, mpsc};
use std::{env, fs, io, thread};

use self::arguments::{Request, View};
use self::parent::Ending;
use self::score::Score;
use crate::check::{Check, Game};
use crate::marking::sources::{self, LIBRARY};
use crate::marking::{freshness, points, screen};

/// What Rust's own tests end with when one fails.
const FAILED: u8 = 101;
/// With more, a small computer would miss the time limits. With fewer, runaways would queue.
const MOST_AT_ONCE: usize = 8;

const STALE: &str = "Nothing was checked, because Cargo missed a change to your files. \
                     That happens when one is copied in with an old date. Run the command again.";
const REFUSED: &str = "Nothing was checked, because your teacher's marker would not compile this:";

/// `built_from` is the checksum of the code that `game` was compiled from.
pub fn run(game: &'static dyn Game, built_from: &str) -> ExitCode {
    if let Some(index) = env::var(child::CHECK_VARIABLE).ok().and_then(|index| index.parse().ok()) {
        child::run(game, index);
    }
    match passes(&game.checks(), &Request::new(env::args().skip(1)), built_from) {
        Ok(true) => return ExitCode::SUCCESS,
        Ok(false) => {}
        Err(error) => println!("The checks could not be started: {error}."),
    }
    ExitCode::from(FAILED)
}

fn passes(all: &[Check], request: &Request, built_from: &str) -> io::Result<bool> {
    let chosen: Vec<_> =
        all.iter().copied().enumerate().filter(|(_, it)| request.wants(it)).collect();
    if request.only_lists {
        chosen.iter().for_each(|(_, check)| println!("{}: test", check.test_name()));
        return Ok(true);
    }
    if built_from != freshness::checksum() {
        freshness::force_rebuild();
        match request.view {
            View::Json => println!("{}", json::unchecked(STALE, &[], true)),
            _ => println!("\n{STALE}\n"),
        }
        return Ok(false);
    }
    if chosen.is_empty() {
        return own_tests_alone(all, request);
    }
    let refusals = screen::refusals();
    if !refusals.is_empty() {
        refuse(&refusals, request.view);
        return Ok(false);
    }

    let results = run_each(&chosen, request)?;
    let handout = points::text_of(&fs::read(points::HANDOUT).unwrap_or_default());
    let library = sources::under(LIBRARY);
    let score = Score::new(all, &results, &handout, &library);
    let warning = screen::warning(&library);
    if request.view == View::Json {
        println!("{}", json::checked(&score, warning.as_slice()));
    } else {
        report::finish(&score, request.view);
        warning.inspect(|warning| println!("{warning}\n"));
    }
    Ok(own_tests::run(request)? != Some(false) && score.passes())
}

fn own_tests_alone(all: &[Check], request: &Request) -> io::Result<bool> {
    if let Some(passed) = own_tests::run(request)? {
        return Ok(passed);
    }
    println!(
        "\nNo check has that name, so nothing was checked. Try `cargo test step_1`. \
         The steps go up to {}.\n",
        score::count_steps(all)
    );
    Ok(false)
}

fn refuse(refusals: &[String], view: View) {
    let sentences: Vec<String> = refusals.iter().map(|refusal| format!("{refusal}.")).collect();
    if view == View::Json {
        println!("{}", json::unchecked(REFUSED, &sentences, false));
        return;
    }
    println!("\n{REFUSED}\n");
    for sentence in sentences {
        println!("  {sentence}\n");
    }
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
