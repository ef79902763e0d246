//! The `solve` command: the solver with no window.

pub mod progress;
mod report;
pub mod typed;

use std::io::{self, IsTerminal, Write, stderr, stdout};
use std::thread::available_parallelism;

use clap::{ArgAction, ArgMatches, Command};
use pairs_and_pegs::mastermind::code::{Clue, Code, Size};
use pairs_and_pegs::mastermind::solver::optimal::{OPTIMAL_LIMIT, Optimal};
use pairs_and_pegs::mastermind::solver::{EXACT_LIMIT, Machine};

use super::flags::{argument, flag, options, refusal, value};
use crate::app::mastermind::options::{COLORS, PEGS, settings};
use crate::app::options::{Kind, Spec};
use crate::platform;
use progress::with_progress;
use report::Solver;
use typed::{parse_clue, parse_code};

const STRATEGY: Spec =
    Spec::new("strategy", "", "NAME", Kind::Words(&["knuth", "optimal"]), "knuth");
const THREADS: Spec = Spec::new("threads", "", "N", Kind::Number(1..=256), "one for each core");
const TABLE: &[Spec] = &[COLORS, PEGS, STRATEGY, THREADS];

enum Question {
    Secret(Code),
    All,
    Clues(Vec<Clue>),
}

pub fn command() -> Command {
    let clue = "A row on a real board, such as 1122=1,0; repeat for each";
    let solve = [
        value("secret", "CODE", "Break this code, such as 3632")
            .conflicts_with_all(["all", "clue"]),
        flag("all", "Break every code, and sum up the guesses").conflicts_with("clue"),
        value("clue", "GUESS=EXACT,MISPLACED", clue).action(ArgAction::Append),
    ];
    Command::new("solve")
        .about("Ask the Mastermind solver")
        .args(TABLE.iter().map(argument))
        .args(solve)
}

pub struct Request {
    size: Size,
    is_optimal: bool,
    threads: usize,
    question: Question,
}

impl Request {
    pub fn new(matches: &ArgMatches) -> Result<Self, String> {
        let options = options(matches, TABLE)?;
        let (size, is_optimal) =
            (settings(&options).size, options.meaning(&STRATEGY, &[false, true]));
        if is_optimal {
            check_limit("--strategy optimal", size, OPTIMAL_LIMIT)?;
        }
        let threads = if options.has(&THREADS) {
            options.number(&THREADS)
        } else {
            available_parallelism().map_or(1, usize::from)
        };
        Ok(Self { size, is_optimal, threads, question: question(matches, size)? })
    }

    /// The outer error is a sentence, and the inner one is from printing.
    pub fn run(self) -> Result<io::Result<()>, String> {
        let machine = Machine { threads: self.threads, simd: platform::simd(), ..Machine::PLAIN };
        let optimal = self.is_optimal.then(|| Optimal::new(self.size, machine));
        let solver = Solver::new(self.size, machine, optimal);
        let report = with_progress(
            stderr().is_terminal().then(stderr),
            || solver.progress(),
            || match &self.question {
                Question::Secret(secret) => solver.break_code(secret),
                Question::All => solver.summarise(),
                Question::Clues(clues) => solver.advise(clues),
            },
        );
        let printed = report.lines.iter().try_for_each(|line| writeln!(stdout(), "{line}"));
        match report.remark {
            Err(sentence) if printed.is_ok() => return Err(sentence),
            Ok(Some(sentence)) => drop(writeln!(stderr(), "{sentence}")),
            _ => {}
        }
        Ok(printed)
    }
}

fn question(matches: &ArgMatches, size: Size) -> Result<Question, String> {
    if let Some(text) = matches.get_one::<String>("secret") {
        parse_code(text, size).map(Question::Secret).map_err(refusal("secret", text))
    } else if let Some(texts) = matches.get_many::<String>("clue") {
        let clues = texts.map(|text| parse_clue(text, size).map_err(refusal("clue", text)));
        clues.collect::<Result<_, _>>().map(Question::Clues)
    } else if matches.get_flag("all") {
        check_limit("--all", size, EXACT_LIMIT).map(|()| Question::All)
    } else {
        Err("solve needs one of --secret CODE, --all or --clue GUESS=EXACT,MISPLACED.".into())
    }
}

fn check_limit(option: &str, size: Size, limit: u64) -> Result<(), String> {
    let codes = size.codes();
    if codes > limit {
        return Err(format!(
            "{option} would take too long with {codes} codes: the limit is {limit}."
        ));
    }
    Ok(())
}
