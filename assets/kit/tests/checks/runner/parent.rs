//! Starts the process for one check, and works out how it ended.

use std::io::{self, BufReader, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::{env, thread};

use super::CHECK_VARIABLE;
use super::child::{BETWEEN_FIELDS, ENDLESS, MESSAGE_EDGE, SLOW};
use super::memory_cap::OUT_OF_MEMORY;
use crate::outcome::{Failure, Outcome, Stop};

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
    let outcome = outcome(&out, &errors, child.wait()?);
    Ok(Ending {
        outcome,
        ran_away: out.verdict.is_empty(),
        printed: out.printed() + &errors.printed(),
    })
}

fn outcome(out: &Stream, errors: &Stream, status: ExitStatus) -> Outcome {
    let stop = match (&out.verdict[..], status.code()) {
        ([kind], _) if kind == "passed" => return Outcome::Passed,
        ([kind, reason], _) if kind == "unseen" => return Outcome::Unseen(reason.clone()),
        ([kind, message], _) if kind == "crash" => Stop::Crash(message.clone()),
        ([_, tried, got, expected, hint, picture], _) => {
            let [tried, got, expected, hint] = [tried, got, expected, hint].map(String::clone);
            let picture = Some(picture.clone()).filter(|picture| !picture.is_empty());
            return Outcome::Failed(Failure { tried, got, expected, hint, picture });
        }
        _ if String::from_utf8_lossy(&errors.last_bytes).contains(OVERFLOW) => Stop::Recursion,
        (_, Some(WINDOWS_OVERFLOW)) => Stop::Recursion,
        (_, Some(ENDLESS)) => Stop::Endless,
        (_, Some(SLOW)) => Stop::Slow,
        (_, Some(OUT_OF_MEMORY)) => Stop::Memory,
        (_, Some(_)) => Stop::Exit,
        (_, None) => Stop::Crash(format!("the program was ended by {status}")),
    };
    match &out.attempt[..] {
        [_, tried, expected, hint] => stop.explain(tried, expected, hint),
        _ => stop.explain("starting the check", "that it starts", "Run `cargo test` again."),
    }
}

/// What is worth keeping of a child's output, however much there is.
#[derive(Default)]
struct Stream {
    /// The fields of the last message that announced an attempt, and of the last other one.
    attempt: Vec<String>,
    verdict: Vec<String>,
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
        let fields = message.split(|byte| *byte == BETWEEN_FIELDS);
        let fields: Vec<String> =
            fields.map(|field| String::from_utf8_lossy(field).into()).collect();
        if fields[0] == "attempt" {
            *self = Self { attempt: fields, ..Self::default() };
        } else {
            self.verdict = fields;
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
