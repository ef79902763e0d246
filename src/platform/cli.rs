//! The command line. clap splits it up, and `Options::set` judges the values.

use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command};

use crate::options::{Options, quoted};

const LICENSES: &str =
    concat!(include_str!("../../LICENSE"), "\n", include_str!("../../assets/font/OFL.txt"));

/// Why there is nothing to run.
#[derive(Debug, PartialEq)]
pub enum Stop {
    /// The help, the version or the licences.
    Print(String),
    Refuse(String),
}

fn value(name: &'static str, placeholder: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(placeholder).help(help).allow_negative_numbers(true)
}

fn flag(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).help(help).action(ArgAction::SetTrue)
}

fn command() -> Command {
    let memory = [
        value(
            "size",
            "RxC",
            "Rows and columns: 2 to 8 each, and an even number of cards [default: 4x4]",
        ),
        value("seed", "N", "The same seed always gives the same game [default: random]"),
        flag("print-board", "Print the signed numbers after every change"),
        flag("narrate", "Print what a screen reader should hear"),
    ];
    Command::new("pairs-and-pegs")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .propagate_version(true)
        .args_override_self(true)
        .args_conflicts_with_subcommands(true)
        .args(&memory)
        .arg(flag("licenses", "Print the licences of the program and its font"))
        .subcommand(
            Command::new("memory").about("Play Memory in a window (the default)").args(&memory),
        )
}

pub fn parse(arguments: impl IntoIterator<Item = OsString>) -> Result<Options, Stop> {
    let arguments: Vec<OsString> = arguments.into_iter().collect();
    let matches =
        command().try_get_matches_from(&arguments).map_err(|error| explain(&error, &arguments))?;
    if matches.get_flag("licenses") {
        return Err(Stop::Print(LICENSES.to_owned()));
    }
    options(matches.subcommand().map_or(&matches, |(_, matches)| matches)).map_err(Stop::Refuse)
}

fn options(matches: &ArgMatches) -> Result<Options, String> {
    let is_set = |name| matches!(matches.try_get_one::<bool>(name), Ok(Some(true)));
    let mut options = Options {
        print_board: is_set("print-board"),
        narrate: is_set("narrate"),
        ..Options::default()
    };
    for name in ["size", "seed"] {
        if let Ok(Some(value)) = matches.try_get_one::<String>(name) {
            options.set(name, value).map_err(|sentence| format!("--{sentence}"))?;
        }
    }
    Ok(options)
}

/// Turns clap's several lines into one sentence that says what is allowed.
fn explain(error: &clap::Error, arguments: &[OsString]) -> Stop {
    if matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) {
        return Stop::Print(error.to_string());
    }
    let top = command();
    let command = arguments.get(1).and_then(|name| top.find_subcommand(name)).unwrap_or(&top);
    let culprit = error.get(ContextKind::InvalidArg).or(error.get(ContextKind::InvalidSubcommand));
    let culprit = culprit.map(ToString::to_string).unwrap_or_default();
    let name = culprit.split(' ').next().unwrap_or_default();
    let known = command.get_arguments().find(|arg| arg.get_long() == name.strip_prefix("--"));
    Stop::Refuse(match (error.kind(), known.and_then(Arg::get_help)) {
        (ErrorKind::InvalidUtf8, _) => {
            "An option holds bytes that are not text: type it again as UTF-8.".to_owned()
        }
        (ErrorKind::InvalidValue, Some(help)) => format!("{name} needs a value ({help})."),
        (ErrorKind::TooManyValues, Some(_)) => format!("{name} takes no value."),
        _ => {
            let commands = command.get_subcommands().map(|command| command.get_name().to_owned());
            let flags =
                command.get_arguments().filter_map(Arg::get_long).map(|long| format!("--{long}"));
            let allowed: Vec<String> = commands.chain(flags).collect();
            format!(
                "{} is not allowed here: use {} or --help (a command comes first).",
                quoted(&culprit),
                allowed.join(", ")
            )
        }
    })
}
