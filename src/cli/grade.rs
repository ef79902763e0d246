//! The `grade` command: marks a class. Without its Cargo feature it only says how to get it.

use std::path::PathBuf;

use clap::{Arg, Command, value_parser};

use super::flags::{flag, value};
#[cfg(feature = "grade")]
pub use super::marking::Request;

pub fn command() -> Command {
    let path = |arg: Arg| arg.value_parser(value_parser!(PathBuf));
    let mut input = Arg::new("input")
        .value_name("SUBMISSIONS")
        .help("A service's download, a folder of folders or archives, or one submission");
    if cfg!(feature = "grade") {
        input = input.required_unless_present_any(["gradescope", "set-up"]);
    }
    let grade = [
        path(input),
        path(value("out", "DIR", "A new or empty folder for the marks [default: marks]")),
        value("game", "GAME", "Mark only this game [default: whichever the files are]"),
        value("layout", "LAYOUT", "canvas, moodle, blackboard, brightspace, by-hand or one"),
        path(value("gradescope", "ZIP", "Write a Gradescope autograder, and mark nothing"))
            .conflicts_with_all(["input", "out"]),
        // The autograder's two scripts call these.
        flag("set-up", "Only build what marking needs").hide(true),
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
