//! Starts the process for one check, and works out how it ended.

use std::io::{self, BufReader, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::{env, thread};

use super::child::{CHECK_VARIABLE, ENDLESS, MESSAGE_EDGE, SLOW};
use super::memory_cap::OUT_OF_MEMORY;
use crate::outcome::{Failure, Message, Outcome, Stop};

const MOST_PRINTED_BYTES: usize = 1200;
const MOST_PRINTED_LINES: usize = 10;
/// What Rust says on every system, as it ends a program whose stack is full.
const OVERFLOW: &str = "has overflowed its stack";
/// The exit code for that on Windows.
const WINDOWS_OVERFLOW: i32 = 0xC000_00FD_u32 as i32;

pub struct Ending {
    pub outcome: Outcome,
    /// The student's code neither returned nor panicked.
    pub ran_away: bool,
    /// The start of what the student's code printed in its last call.
    pub printed: String,
}

pub fn run(index: usize) -> io::Result<Ending> {
    let mut child = Command::new(env::current_exe()?)
        .args(env::args_os().skip(1))
        .env(CHECK_VARIABLE, index.to_string())
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()?;
    let (out, errors) = child.stdout.take().zip(child.stderr.take()).expect("both are piped");
    let errors = thread::spawn(|| Stream::read(errors));
    let out = Stream::read(out);
    let errors = errors.join().expect("reading does not panic");
    let (ran_away, printed) = (out.end.is_none(), out.printed() + &errors.printed());
    Ok(Ending { outcome: outcome(out, &errors, child.wait()?), ran_away, printed })
}

fn outcome(out: Stream, errors: &Stream, status: ExitStatus) -> Outcome {
    let stop = match (out.end, status.code()) {
        (Some(Message::Ended(outcome)), _) => return outcome,
        (Some(Message::Crashed(stop)), _) => stop,
        _ if String::from_utf8_lossy(&errors.last_bytes).contains(OVERFLOW) => Stop::Recursion,
        (_, Some(WINDOWS_OVERFLOW)) => Stop::Recursion,
        (_, Some(ENDLESS)) => Stop::Endless,
        (_, Some(SLOW)) => Stop::Slow,
        (_, Some(OUT_OF_MEMORY)) => Stop::Memory,
        (_, Some(_)) => Stop::Exit,
        (_, None) => Stop::Crash(format!("the program was ended by {status}"), None),
    };
    Outcome::Failed(stop.explain(out.attempt.unwrap_or(Failure {
        tried: "starting the check".into(),
        expected: "that it starts".into(),
        hint: "Run `cargo test` again.".into(),
        ..Failure::default()
    })))
}

/// What is worth keeping of a child's output, however much there is.
#[derive(Default)]
struct Stream {
    attempt: Option<Failure>,
    end: Option<Message>,
    /// The start and the end of what was printed in the last attempt.
    first_bytes: Vec<u8>,
    last_bytes: Vec<u8>,
}

impl Stream {
    fn read(pipe: impl Read) -> Self {
        let mut stream = Self::default();
        let mut message: Option<Vec<u8>> = None;
        for byte in BufReader::new(pipe).bytes().map_while(Result::ok) {
            match (&mut message, byte) {
                (None, MESSAGE_EDGE) => message = Some(Vec::new()),
                (None, _) => stream.keep(byte),
                (Some(bytes), MESSAGE_EDGE) => {
                    stream.receive(bytes);
                    message = None;
                }
                (Some(bytes), _) => bytes.push(byte),
            }
        }
        stream
    }

    fn receive(&mut self, message: &[u8]) {
        match Message::read(message) {
            Some(Message::Attempt(last)) => *self = Self { attempt: Some(last), ..Self::default() },
            end => self.end = end,
        }
    }

    fn keep(&mut self, byte: u8) {
        if self.first_bytes.len() <= MOST_PRINTED_BYTES {
            self.first_bytes.push(byte);
        }
        if self.last_bytes.len() == 2 * MOST_PRINTED_BYTES {
            self.last_bytes.drain(..MOST_PRINTED_BYTES);
        }
        self.last_bytes.push(byte);
    }

    fn printed(&self) -> String {
        let text = String::from_utf8_lossy(&self.first_bytes);
        let lines: Vec<&str> = text.lines().take_while(|line| !line.contains(OVERFLOW)).collect();
        let mut printed = String::new();
        for line in lines.iter().take(MOST_PRINTED_LINES).filter(|line| !line.is_empty()) {
            printed += &format!("    {line}\n");
        }
        if lines.len() > MOST_PRINTED_LINES || self.first_bytes.len() > MOST_PRINTED_BYTES {
            printed += "    (The rest is cut.)\n";
        }
        printed
    }
}
