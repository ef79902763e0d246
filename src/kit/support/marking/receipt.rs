//! `hand-in.txt`, which `cargo hand-in` puts in the zip: what the kit told the student, and of
//! which files. It earns no point. Where the marker gives less for the same files, the mark waits.

use std::fmt::{self, Display, Formatter};

pub const RECEIPT: &str = "hand-in.txt";
const FIRST_LINE: &str = "What `cargo hand-in` found in these files. Leave it as it is.";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Receipt {
    /// The value of `--game`.
    pub game: String,
    /// Whether the whole program compiles, with its `main.rs`.
    pub starts: bool,
    /// The sum of what the checks that passed are worth.
    pub promised: f64,
    /// As the handout had them. There are none if it could not be read, or the game has no steps.
    pub steps: Vec<Step>,
    /// Each path in the zip, and its `checksum`.
    pub files: Vec<(String, u32)>,
    /// There are none if the code did not compile, or was refused.
    pub checks: Vec<Check>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub points: f64,
    pub came_done: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Check {
    pub step: usize,
    pub verdict: Verdict,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Passed,
    Failed,
    /// It failed, and it uses an earlier step that fails.
    Waits,
    /// The checks cannot judge it.
    Unseen,
}

impl Verdict {
    pub fn word(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::Waits => "waits",
            Self::Unseen => "unseen",
        }
    }

    pub fn from_word(word: &str) -> Option<Self> {
        let all = [Self::Passed, Self::Failed, Self::Waits, Self::Unseen];
        all.into_iter().find(|verdict| verdict.word() == word)
    }
}

/// CRC-32. It skips a byte-order mark and carriage returns, which git and editors add or remove.
pub fn checksum(bytes: &[u8]) -> u32 {
    let mut remainders: [u32; 256] = std::array::from_fn(|byte| byte as u32);
    for remainder in &mut remainders {
        for _ in 0..8 {
            *remainder = (*remainder >> 1) ^ if *remainder & 1 == 1 { 0xEDB8_8320 } else { 0 };
        }
    }
    let mut sum = u32::MAX;
    for &byte in bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes) {
        if byte != b'\r' {
            sum = (sum >> 8) ^ remainders[usize::from(sum as u8 ^ byte)];
        }
    }
    !sum
}

impl Receipt {
    /// `None` if it is no receipt, or a spoilt one. A line of a kind that is not known is skipped.
    pub fn read(text: &str) -> Option<Self> {
        let mut lines = text.trim_start_matches('\u{feff}').lines();
        if lines.next()?.trim() != FIRST_LINE {
            return None;
        }
        let mut receipt = Self::default();
        for line in lines {
            let Some((kind, rest)) = line.split_once(": ") else { continue };
            match kind {
                "game" => receipt.game = rest.into(),
                "starts" => receipt.starts = rest == "yes",
                "promised" => receipt.promised = read_points(rest)?,
                "step" => receipt.steps.push(read_step(rest)?),
                "file" => receipt.files.push(read_file(rest)?),
                "check" => receipt.checks.push(read_check(rest)?),
                _ => {}
            }
        }
        Some(receipt)
    }

    /// Whether it was written for these bytes at this path.
    pub fn is_of(&self, path: &str, bytes: &[u8]) -> bool {
        self.files.iter().any(|(own, sum)| own == path && *sum == checksum(bytes))
    }

    pub fn verdict(&self, step: usize, name: &str) -> Option<Verdict> {
        let check = self.checks.iter().find(|check| check.step == step && check.name == name)?;
        Some(check.verdict)
    }

    /// How many of the first steps came done with the kit.
    pub fn steps_done(&self) -> usize {
        self.steps.iter().take_while(|step| step.came_done).count()
    }
}

fn read_points(text: &str) -> Option<f64> {
    text.parse().ok().filter(|points: &f64| points.is_finite() && *points >= 0.0)
}

fn read_step(text: &str) -> Option<Step> {
    let (_number, rest) = text.split_once(" is worth ")?;
    let without_done = rest.strip_suffix(", and came done");
    let points = read_points(without_done.unwrap_or(rest))?;
    Some(Step { points, came_done: without_done.is_some() })
}

fn read_file(text: &str) -> Option<(String, u32)> {
    let (sum, path) = text.split_once(' ')?;
    Some((path.into(), u32::from_str_radix(sum, 16).ok()?))
}

fn read_check(text: &str) -> Option<Check> {
    let (step, rest) = text.split_once(' ')?;
    let (word, name) = rest.split_once(' ')?;
    Some(Check { step: step.parse().ok()?, verdict: Verdict::from_word(word)?, name: name.into() })
}

impl Display for Receipt {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        writeln!(out, "{FIRST_LINE}\n")?;
        writeln!(out, "game: {}", self.game)?;
        writeln!(out, "starts: {}", if self.starts { "yes" } else { "no" })?;
        writeln!(out, "promised: {}", self.promised)?;
        for (number, step) in (1..).zip(&self.steps) {
            let done = if step.came_done { ", and came done" } else { "" };
            writeln!(out, "step: {number} is worth {}{done}", step.points)?;
        }
        for (path, sum) in &self.files {
            writeln!(out, "file: {sum:08x} {}", path.replace(['\n', '\r'], " "))?;
        }
        for Check { step, verdict, name } in &self.checks {
            writeln!(out, "check: {step} {} {name}", verdict.word())?;
        }
        Ok(())
    }
}
