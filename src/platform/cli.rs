//! The command line. clap splits it up, and `Options::set` judges the values.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::mastermind::code::Size;
use crate::mastermind::game::Settings;
use crate::mastermind::solve::{Question, check_all, parse_clue, parse_code};
use crate::options::{Choice, GameKind, NAMES, Options, number, quoted};
use crate::starter::STEPS;

const LICENSES: &str =
    concat!(include_str!("../../LICENSE"), "\n", include_str!("../../assets/font/OFL.txt"));

#[derive(Debug, PartialEq)]
pub enum Request {
    /// With no command named, `or_terminal` lets Concentration stand in for a missing display.
    Window {
        options: Options,
        or_terminal: bool,
    },
    Concentration {
        seed: Option<u64>,
        classic: bool,
        ascii: bool,
    },
    Starter {
        folder: PathBuf,
        steps_done: usize,
    },
    Solve(Size, Question),
    /// The help, the version or the licences.
    Print(String),
}

fn value(name: &'static str, placeholder: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(placeholder).help(help).allow_negative_numbers(true)
}

fn flag(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).help(help).action(ArgAction::SetTrue)
}

fn command() -> Command {
    let seed = value("seed", "N", "The same seed always gives the same game [default: random]");
    let narrate = flag("narrate", "Print what a screen reader should hear");
    let memory = [
        value(
            "size",
            "RxC",
            "Rows and columns: 2 to 8 each, and an even number of cards [default: 4x4]",
        ),
        value("opponent", "WHO", "solo, human, easy, sharp or expert [default: solo]"),
        seed.clone(),
        flag("lesson", "Open the panel that shows how the game works"),
        flag("print-board", "Print the signed numbers after every change"),
        narrate.clone(),
    ];
    let size = [
        value("colors", "C", "2 to 12 [default: 6]").visible_alias("colours"),
        value("pegs", "P", "2 to 10 [default: 4]"),
    ];
    let mastermind = [
        value("trials", "T", "1 to 99 [default: 10]"),
        value("mode", "MODE", "solo, two-players or computer [default: solo]"),
        seed.clone(),
        narrate,
    ];
    let solve = [
        value("secret", "CODE", "Break this code, such as 3632")
            .conflicts_with_all(["all", "clue"]),
        flag("all", "Break every code, and sum up the guesses").conflicts_with("clue"),
        value(
            "clue",
            "GUESS=EXACT,MISPLACED",
            "A row on a real board, such as 1122=1,0; repeat for each",
        )
        .action(ArgAction::Append),
    ];
    let concentration = [
        seed,
        flag("classic", "Play the original's fixed deal").conflicts_with("seed"),
        flag("ascii", "Use letters and # instead of symbols"),
    ];
    let starter = [
        Arg::new("folder")
            .value_name("DIR")
            .help("A new or empty folder")
            .required(true)
            .value_parser(value_parser!(PathBuf)),
        flag("solution", "Write the finished program"),
        value("steps-done", "K", "Fill in steps 1 to K, from 0 to 7 [default: 0]")
            .conflicts_with("solution"),
    ];
    Command::new("pairs-and-pegs")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .propagate_version(true)
        .args_override_self(true)
        .args_conflicts_with_subcommands(true)
        .args(&memory)
        .arg(flag("licenses", "Print the licences of the program and its font"))
        .subcommands([
            Command::new("memory").about("Play Memory in a window").args(&memory),
            Command::new("mastermind")
                .about("Play Mastermind in a window")
                .args(&size)
                .args(mastermind),
            Command::new("solve").about("Ask Knuth's Mastermind solver").args(size).args(solve),
            Command::new("concentration").about("Play Memory in the terminal").args(concentration),
            Command::new("starter").about("Write the assignment as a Cargo project").args(starter),
        ])
}

/// The error is one sentence.
pub fn parse(arguments: &[OsString]) -> Result<Request, String> {
    let top = match command().try_get_matches_from(arguments) {
        Ok(top) if top.get_flag("licenses") => return Ok(Request::Print(LICENSES.to_owned())),
        Ok(top) => top,
        Err(error) if error.use_stderr() => return Err(explain(&error, arguments)),
        Err(help) => return Ok(Request::Print(help.to_string())),
    };
    let (name, matches) = top.subcommand().unwrap_or(("", &top));
    let is_set = |name| matches!(matches.try_get_one(name), Ok(Some(true)));
    let text = |name| matches.try_get_one::<String>(name).ok().flatten();

    let mut options = Options {
        game: GameKind::from_word(name),
        lesson: is_set("lesson"),
        print_board: is_set("print-board"),
        narrate: is_set("narrate"),
        ..Options::default()
    };
    for name in NAMES {
        if let Some(value) = text(name) {
            options.set(name, value).map_err(|sentence| format!("--{sentence}"))?;
        }
    }
    Ok(match name {
        "concentration" => Request::Concentration {
            seed: options.seed,
            classic: is_set("classic"),
            ascii: is_set("ascii"),
        },
        "solve" => {
            let size = Settings::new(&options, 0).size;
            Request::Solve(size, question(matches, size)?)
        }
        "starter" => {
            let steps_done = match text("steps-done") {
                Some(steps) => number(steps, 0..=STEPS).map_err(refusal("steps-done", steps))?,
                None if is_set("solution") => STEPS,
                None => 0,
            };
            Request::Starter {
                folder: matches.get_one("folder").cloned().unwrap_or_default(),
                steps_done,
            }
        }
        _ => {
            let only_a_seed = options == Options { seed: options.seed, ..Options::default() };
            options.settle_game()?;
            Request::Window { options, or_terminal: name.is_empty() && only_a_seed }
        }
    })
}

fn question(matches: &ArgMatches, size: Size) -> Result<Question, String> {
    if let Some(text) = matches.get_one::<String>("secret") {
        parse_code(text, size).map(Question::Secret).map_err(refusal("secret", text))
    } else if let Some(texts) = matches.get_many::<String>("clue") {
        let clues = texts.map(|text| parse_clue(text, size).map_err(refusal("clue", text)));
        clues.collect::<Result<_, _>>().map(Question::Clues)
    } else if matches.get_flag("all") {
        check_all(size).map_err(|why| format!("--all {why}."))
    } else {
        Err("solve needs one of --secret CODE, --all or --clue GUESS=EXACT,MISPLACED.".into())
    }
}

fn refusal(name: &str, value: &str) -> impl Fn(String) -> String {
    move |why| format!("--{name} {} {why}.", quoted(value))
}

/// Turns clap's several lines into one sentence that says what is allowed.
fn explain(error: &clap::Error, arguments: &[OsString]) -> String {
    let top = command();
    let command = arguments.get(1).and_then(|name| top.find_subcommand(name)).unwrap_or(&top);
    let context = |kind| error.get(kind).map(ToString::to_string);
    let culprit = context(ContextKind::InvalidArg)
        .or(context(ContextKind::InvalidSubcommand))
        .unwrap_or_default();
    let name = culprit.split(' ').next().unwrap_or_default();

    match (error.kind(), option(command, name).and_then(Arg::get_help)) {
        (ErrorKind::InvalidUtf8, _) => {
            "An option holds bytes that are not text: type it again as UTF-8.".to_owned()
        }
        (ErrorKind::MissingRequiredArgument, _) => {
            format!("starter needs {name}, a new or empty folder.")
        }
        (ErrorKind::InvalidValue, Some(help)) => {
            format!("{name} needs a value ({help}).")
        }
        (ErrorKind::TooManyValues, Some(_)) => format!("{name} takes no value."),
        (ErrorKind::ArgumentConflict, Some(_))
            if let Some(other) = context(ContextKind::PriorArg) =>
        {
            format!("{name} cannot go with {other}: choose one.")
        }
        _ if top.find_subcommand(name).is_some() => {
            format!("{name} is a command, so it must come first.")
        }
        (_, None)
            if let Some(owner) =
                top.get_subcommands().find(|command| option(command, name).is_some()) =>
        {
            format!(
                "{name} belongs to another command, such as `pairs-and-pegs {}`.",
                owner.get_name()
            )
        }
        _ => {
            let commands = command.get_subcommands().map(|command| command.get_name().to_owned());
            let flags =
                command.get_arguments().filter_map(Arg::get_long).map(|long| format!("--{long}"));
            let allowed = commands.chain(flags).collect::<Vec<_>>().join(", ");
            format!("{} is not allowed here: use {allowed} or --help.", quoted(&culprit))
        }
    }
}

fn option<'a>(command: &'a Command, name: &str) -> Option<&'a Arg> {
    command
        .get_arguments()
        .find(|arg| arg.get_long().is_some_and(|long| name == format!("--{long}")))
}
