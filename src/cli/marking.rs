//! Carries out the `grade` command.

use std::io::{self, Write};
use std::path::{self, PathBuf};

use anyhow::Context;
use clap::ArgMatches;

use super::flags::{is_set, refusal, text};
use crate::app::options::{choice, number};
use crate::grade::folder::Update;
use crate::grade::intake::Layout;
use crate::grade::options::Options;
use crate::grade::{self, gradescope};
use crate::kit::KITS;

pub struct Request {
    options: Options,
    task: Task,
}

enum Task {
    Class { input: PathBuf, out: PathBuf, update: Update },
    Autograder(PathBuf),
    SetUp,
    Results { input: PathBuf, results: PathBuf },
}

impl Request {
    pub fn new(matches: &ArgMatches) -> Result<Self, String> {
        let path = |name| matches.get_one::<PathBuf>(name).cloned();
        let (input, out) = (path("input").unwrap_or_default(), path("out"));
        let is_update = is_set(matches, "update");
        let update = match is_update {
            true if is_set(matches, "drop-missing") => Update::DroppingMissing,
            true => Update::Yes,
            false => Update::No,
        };
        let task = match (path("gradescope"), path("results")) {
            (Some(zip), _) => Task::Autograder(zip),
            _ if is_set(matches, "set-up") => Task::SetUp,
            (_, Some(results)) => Task::Results { input, results },
            _ => Task::Class { input, out: out.unwrap_or("marks".into()), update },
        };
        let options = options(matches)?;
        if options.column.is_some() && options.gradebook.is_none() && !is_update {
            return Err("--column needs --gradebook, the export that has it.".into());
        }
        Ok(Self { options, task })
    }

    /// The outer error is a sentence, and the inner one is from printing.
    pub fn run(self) -> Result<io::Result<()>, String> {
        match self.carry_out() {
            Ok(report) => Ok(writeln!(io::stdout(), "{report}")),
            Err(error) => Err(format!("{}.", format!("{error:#}").trim_end_matches('.'))),
        }
    }

    /// Returns what to tell the teacher.
    fn carry_out(self) -> anyhow::Result<String> {
        const STOPPED: &str = "Marking stopped";
        let Self { options, task } = self;
        match task {
            Task::Class { input, out, update } => grade::mark_class(&input, &out, options, update),
            Task::Autograder(zip) => {
                let name = zip.display();
                gradescope::write_autograder(&zip, &options)
                    .with_context(|| format!("The autograder cannot be written to \"{name}\""))?;
                Ok(format!(
                    "Wrote \"{name}\". Upload it to Gradescope as the assignment's autograder."
                ))
            }
            Task::SetUp => {
                gradescope::set_up(&options).context(STOPPED)?;
                Ok("Ready to mark.".into())
            }
            Task::Results { input, results } => {
                let why = gradescope::write_results(&input, &results, &options).context(STOPPED)?;
                let why = why.map_or(String::new(), |line| line + "\n");
                Ok(format!("{why}Wrote \"{}\".", results.display()))
            }
        }
    }
}

fn options(matches: &ArgMatches) -> Result<Options, String> {
    let word = |name, words: &[&str]| {
        let read = |word| choice(word, words).map_err(refusal(name, word));
        Ok::<_, String>(text(matches, name).map(read).transpose()?.map(|at| words[at].to_owned()))
    };
    let switch = |name| word(name, &["yes", "no"]).map(|word| word.map(|word| word == "yes"));
    let up_to = |name, most: usize| {
        let read = |word| number(word, 0..=most as u64).map_err(refusal(name, word));
        text(matches, name).map(read).transpose()
    };
    let game = word("game", &Vec::from_iter(KITS.iter().map(|kit| kit.name)))?;
    let kits = KITS.iter().filter(|kit| game.as_ref().is_none_or(|game| game == kit.name));
    // At least one step is left to mark.
    let most_done = kits.map(|kit| kit.steps.len().saturating_sub(1)).max().unwrap_or(0);
    let gradebook = matches.get_one::<PathBuf>("gradebook");
    Ok(Options {
        game,
        layout: word("layout", &Layout::NAMES)?,
        whole_steps: switch("whole-steps")?,
        steps_done: up_to("steps-done", most_done)?.map(|steps| steps as usize),
        style: up_to("style", 100)?.map(|points| points as u32),
        no_play: switch("no-play")?,
        // An update may be run from another folder.
        gradebook: gradebook.map(|path| path::absolute(path).unwrap_or(path.clone())),
        column: text(matches, "column").map(Into::into),
    })
}
