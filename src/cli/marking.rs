//! Carries out the `grade` command.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::ArgMatches;

use super::flags::{is_set, refusal, text};
use crate::app::options::choice;
use crate::grade::intake::Layout;
use crate::grade::{class, gradescope, single};
use crate::kit::KITS;
use crate::kit::assignment::Kit;

pub struct Request {
    game: Option<&'static Kit>,
    task: Task,
}

enum Task {
    Class { input: PathBuf, out: PathBuf, layout: Option<Layout> },
    Autograder(PathBuf),
    SetUp,
    Results { input: PathBuf, results: PathBuf },
}

impl Request {
    pub fn new(matches: &ArgMatches) -> Result<Self, String> {
        let names: Vec<&str> = KITS.iter().map(|kit| kit.name).collect();
        let game =
            text(matches, "game").map(|game| choice(game, &names).map_err(refusal("game", game)));
        let layout = text(matches, "layout")
            .map(|layout| choice(layout, &Layout::NAMES).map_err(refusal("layout", layout)));
        let layout = layout.transpose()?.map(|place| Layout::ALL[place]);
        let path = |name| matches.get_one::<PathBuf>(name).cloned();
        let input = path("input").unwrap_or_default();
        let task = match (path("gradescope"), path("results")) {
            (Some(zip), _) => Task::Autograder(zip),
            _ if is_set(matches, "set-up") => Task::SetUp,
            (_, Some(results)) => Task::Results { input, results },
            _ => Task::Class { input, out: path("out").unwrap_or("marks".into()), layout },
        };
        Ok(Self { game: game.transpose()?.map(|place| &KITS[place]), task })
    }

    /// The outer error is a sentence, and the inner one is from printing.
    pub fn run(self) -> Result<io::Result<()>, String> {
        let stopped = |error| format!("Marking stopped: {error}.");
        let report = match self.task {
            Task::Class { input, out, layout } => class::mark(&input, &out, self.game, layout)?,
            Task::Autograder(zip) => {
                let name = zip.display();
                let cannot =
                    |error| format!("The autograder cannot be written to \"{name}\": {error}.");
                gradescope::write_autograder(&zip, self.game).map_err(cannot)?;
                format!("Wrote \"{name}\". Upload it to Gradescope as the assignment's autograder.")
            }
            Task::SetUp => {
                single::set_up(self.game).map_err(stopped)?;
                "Ready to mark.".into()
            }
            Task::Results { input, results } => {
                single::write_results(&input, &results, self.game).map_err(stopped)?;
                format!("Wrote \"{}\".", results.display())
            }
        };
        Ok(writeln!(io::stdout(), "{report}"))
    }
}
