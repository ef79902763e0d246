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
use crate::grade::{self, gradescope, sample};
use crate::kit::KITS;

pub struct Request {
    options: Options,
    task: Task,
}

enum Task {
    Class { input: PathBuf, out: PathBuf, update: Update },
    Autograder(PathBuf),
    Sample(PathBuf),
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
        let task = match (path("gradescope"), path("sample"), path("results")) {
            (Some(zip), _, _) => Task::Autograder(zip),
            (_, Some(folder), _) => Task::Sample(folder),
            _ if is_set(matches, "set-up") => Task::SetUp,
            (_, _, Some(results)) => Task::Results { input, results },
            _ => Task::Class { input, out: out.unwrap_or("marks".into()), update },
        };
        let options = options(matches)?;
        if options.column.is_some() && options.gradebook.is_none() && !is_update {
            return Err("--column needs --gradebook, the export that has it.".into());
        }
        let has_game = options.game.is_some() || options.kit_folder.is_some();
        if matches!(task, Task::Autograder(_)) && !has_game {
            return Err("--gradescope must know the game, or it would give any game's work the \
                        points: add --kit with the folder that you handed out, or --game."
                .into());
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
            Task::Class { input, out, update } => grade::mark_class(&input, &out, &options, update),
            Task::Autograder(zip) => {
                let (name, options) = (zip.display(), options.completed(&Options::default())?);
                gradescope::write_autograder(&zip, &options)
                    .with_context(|| format!("The autograder cannot be written to \"{name}\""))?;
                Ok(format!(
                    "Wrote \"{name}\". Upload it to Gradescope as the assignment's autograder."
                ))
            }
            Task::Sample(folder) => sample::write(&folder),
            Task::SetUp => {
                gradescope::set_up(&options).context(STOPPED)?;
                Ok("Ready to mark.".into())
            }
            Task::Results { input, results } => {
                let options = options.completed(&Options::default())?;
                let why = gradescope::write_results(&input, &results, &options).context(STOPPED)?;
                let why = why.map_or(String::new(), |line| line + "\n");
                Ok(format!("{why}Wrote \"{}\".", results.display()))
            }
        }
    }
}

fn options(matches: &ArgMatches) -> Result<Options, String> {
    let games: Vec<&str> = KITS.iter().map(|kit| kit.name).collect();
    let game = one_of(matches, "game", &games)?;
    let most_done = most_steps_done(game.as_deref());
    Ok(Options {
        kit_folder: whole_path(matches, "kit"),
        game,
        steps_done: up_to(matches, "steps-done", most_done)?.map(|steps| steps as usize),
        points: matches.get_many::<f64>("points").map(|points| points.copied().collect()),
        layout: one_of(matches, "layout", &Layout::NAMES)?,
        whole_steps: yes_or_no(matches, "whole-steps")?,
        style: up_to(matches, "style", 100)?.map(|points| points as u32),
        no_play: yes_or_no(matches, "no-play")?,
        gradebook: whole_path(matches, "gradebook"),
        column: text(matches, "column").map(Into::into),
    })
}

/// At least one step is left to mark.
fn most_steps_done(game: Option<&str>) -> usize {
    let kits = KITS.iter().filter(|kit| game.is_none_or(|game| game == kit.name));
    kits.map(|kit| kit.steps.len().saturating_sub(1)).max().unwrap_or(0)
}

fn one_of(matches: &ArgMatches, name: &str, words: &[&str]) -> Result<Option<String>, String> {
    let Some(word) = text(matches, name) else { return Ok(None) };
    let index = choice(word, words).map_err(refusal(name, word))?;
    Ok(Some(words[index].to_owned()))
}

fn yes_or_no(matches: &ArgMatches, name: &str) -> Result<Option<bool>, String> {
    Ok(one_of(matches, name, &["yes", "no"])?.map(|word| word == "yes"))
}

fn up_to(matches: &ArgMatches, name: &str, most: usize) -> Result<Option<u64>, String> {
    let Some(word) = text(matches, name) else { return Ok(None) };
    number(word, 0..=most as u64).map(Some).map_err(refusal(name, word))
}

/// An update may be run from another folder.
fn whole_path(matches: &ArgMatches, name: &str) -> Option<PathBuf> {
    let path = matches.get_one::<PathBuf>(name)?;
    Some(path::absolute(path).unwrap_or(path.clone()))
}
