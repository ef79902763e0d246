//! The `grade` command: marks a class. Without its Cargo feature it only says how to get it.

use std::path::PathBuf;

use clap::{Arg, ArgAction, Command, value_parser};

use super::flags::{flag, value};
#[cfg(feature = "grade")]
pub use super::marking::Request;

pub fn command() -> Command {
    let path = |arg: Arg| arg.value_parser(value_parser!(PathBuf));
    let mut input = Arg::new("input")
        .value_name("SUBMISSIONS")
        .help("A service's download, a folder of folders or archives, or one submission");
    if cfg!(feature = "grade") {
        input = input.required_unless_present_any(["gradescope", "sample", "set-up"]);
    }
    // An update remembers these, so `=no` turns one off again.
    let switch = |name, help| {
        value(name, "yes|no", help)
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("yes")
    };
    let of_class = ["out", "update", "layout", "style", "gradebook", "column", "no-play"];
    let grade = [
        path(input),
        path(value("out", "DIR", "A new or empty folder for the marks [default: marks]")),
        flag("update", "Read teacher.csv in --out, mark what is new, and keep earlier options"),
        flag("drop-missing", "Update although earlier submissions are not in the download")
            .requires("update"),
        path(value("kit", "DIR", "The kit that you handed out, which sets the game and points")),
        value("game", "GAME", "Mark only this game [default: the kit's, or the column's]"),
        value("layout", "LAYOUT", "canvas, moodle, blackboard, brightspace, by-hand or one"),
        value("style", "POINTS", "Keep this many of the 100 points for you to give [default: 0]"),
        value("steps-done", "N", "The kit came with steps 1 to N done [default: 0]"),
        switch("whole-steps", "A step earns all of its points or none"),
        path(value("gradebook", "CSV", "Your gradebook's export, or Moodle's grading worksheet")),
        value("column", "HEADING", "The gradebook's column [default: the game's title]"),
        switch("no-play", "Leave the games out of the pages"),
        path(value("gradescope", "ZIP", "Write a Gradescope autograder, and mark nothing"))
            .conflicts_with("input")
            .conflicts_with_all(of_class),
        path(value("sample", "DIR", "Write a small made-up class to try, and mark nothing"))
            .conflicts_with_all(["input", "gradescope", "kit", "game", "steps-done", "whole-steps"])
            .conflicts_with_all(of_class),
        // The autograder's two scripts call these.
        flag("set-up", "Only build what marking needs").hide(true),
        value("points", "POINTS", "The next step's points")
            .value_parser(value_parser!(f64))
            .action(ArgAction::Append)
            .requires("game")
            .hide(true),
        path(value("results", "JSON", "Mark one submission for Gradescope")).hide(true),
    ];
    Command::new("grade").about("Mark a class's submissions").args(grade)
}

/// What a copy without the feature makes of any request.
#[cfg(not(feature = "grade"))]
pub struct Request;

#[cfg(not(feature = "grade"))]
impl Request {
    pub fn new(_: &clap::ArgMatches) -> Result<Self, String> {
        Ok(Self)
    }

    pub fn run(self) -> Result<std::io::Result<()>, String> {
        Err("This copy was built without marking: in the project's folder, use `cargo grade`, \
             or install it with `cargo install --locked --path . --features grade`."
            .into())
    }
}
