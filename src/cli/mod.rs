//! The commands: arguments in, text out.

pub mod answers;
pub mod arguments;
pub mod concentration;
mod flags;
mod grade;
#[cfg(feature = "grade")]
mod marking;
pub mod solve;
mod starter;

use std::env;
use std::io::{self, ErrorKind, Write, stderr, stdin, stdout};
use std::process::ExitCode;

use pairs_and_pegs::memory::board::{new_board, shuffle};

use crate::app::launch::Launch;
use crate::platform;
use answers::Answers;
use arguments::Request;
use concentration::{Colors, Terminal, classic_board};

/// `play` opens the window. A bad option exits with 2, and any other failure with 1.
pub fn start(play: fn(Launch) -> Result<(), String>) -> ExitCode {
    if !platform::HAS_COMMAND_LINE {
        let launch = Launch::from_link(&platform::link());
        return play(launch).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    let request =
        arguments::parse(&env::args_os().collect::<Vec<_>>()).map_err(|sentence| (sentence, 2));
    match request.and_then(|request| run(request, play).map_err(|sentence| (sentence, 1))) {
        Ok(()) => ExitCode::SUCCESS,
        Err((sentence, code)) => {
            let _ = writeln!(stderr(), "{sentence}");
            ExitCode::from(code)
        }
    }
}

fn run(request: Request, play: fn(Launch) -> Result<(), String>) -> Result<(), String> {
    let printed = match request {
        Request::Print(text) => write!(stdout(), "{text}"),
        Request::Window { launch, or_terminal } => match play(launch.clone()) {
            Err(why) if or_terminal && why == platform::NO_DISPLAY => {
                let _ = writeln!(
                    stderr(),
                    "There is no display, so here is Concentration, the same game in text."
                );
                concentration(launch.options.seed(), false, false)
            }
            result => return result,
        },
        Request::Concentration { seed, classic, ascii } => concentration(seed, classic, ascii),
        Request::Solve(request) => request.run()?,
        Request::Grade(request) => request.run()?,
        Request::Starter(request) => request.run()?,
    };
    match printed {
        // A closed pipe means that the reader has seen enough.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(format!("Reading or printing failed: {error}."))
        }
        _ => Ok(()),
    }
}

fn concentration(seed: Option<u64>, classic: bool, ascii: bool) -> io::Result<()> {
    let mut board = classic_board();
    if !classic {
        board = new_board(4, 4);
        shuffle(&mut board, seed.unwrap_or(platform::randomness()));
    }
    let input = Answers::new(stdin().lock());
    Terminal { input, output: stdout().lock(), ascii, colors: Colors::of_terminal() }.play(board)
}
