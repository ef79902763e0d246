//! Reads the steps' points from the handout's headings, which are the one place that holds them.
//!
//! ```text
//! ## Step 1: make the board (10 points, done for you)
//! ## Step 2: shuffle it (7.5 points)
//! ```

use std::fmt::{self, Display, Formatter};

pub const HANDOUT: &str = "README.md";
/// Follows the points of a step that came done with the kit.
pub const DONE_FOR_YOU: &str = "done for you";
const UNITS: [&str; 7] = ["points", "point", "pts", "pt", "marks", "mark", ""];
const MOST_POINTS: f64 = 1_000_000.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Step<'a> {
    pub title: &'a str,
    /// As the heading has them, to two places at most.
    pub points: f64,
    pub came_done: bool,
}

impl Step<'_> {
    /// What it can earn. A step that is worth 0 is not counted.
    pub fn worth(&self) -> f64 {
        if self.came_done { 0.0 } else { self.points }
    }
}

/// Why the points cannot be read. Lines are counted from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum Unreadable {
    Points { line: usize, step: usize },
    OutOfOrder { line: usize, step: usize, expected: usize },
    Missing { step: usize },
    Extra { line: usize, step: usize },
}

/// The text of the handout's file, which Windows may have saved as UTF-16 or in a code page.
/// All that counts in a heading is ASCII, and that survives.
pub fn text_of(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace('\0', "")
}

/// Step N is at index N - 1.
pub fn read(handout: &str) -> Result<Vec<Step<'_>>, Unreadable> {
    read_up_to(handout, usize::MAX)
}

/// As `read`, for a game that is known to have `count` steps.
pub fn read_exactly(handout: &str, count: usize) -> Result<Vec<Step<'_>>, Unreadable> {
    let steps = read_up_to(handout, count)?;
    if steps.len() < count {
        return Err(Unreadable::Missing { step: steps.len() + 1 });
    }
    Ok(steps)
}

/// How many of the first steps came done with the kit.
pub fn steps_done(steps: &[Step]) -> usize {
    steps.iter().take_while(|step| step.came_done).count()
}

/// What checks with `part` of a step's `all` shares earn, if the step is worth `most`.
pub fn share(part: u32, all: u32, most: f64) -> f64 {
    rounded(most * f64::from(part) / f64::from(all))
}

/// To two places, as gradebooks keep them.
pub fn rounded(points: f64) -> f64 {
    (points * 100.0).round() / 100.0
}

fn read_up_to(handout: &str, most: usize) -> Result<Vec<Step<'_>>, Unreadable> {
    let mut steps = Vec::new();
    let mut is_in_code = false;
    for (line, text) in (1..).zip(handout.trim_start_matches(['\u{feff}', '\u{fffd}']).lines()) {
        if text.trim_start().starts_with("```") && text.matches("```").count() == 1 {
            is_in_code = !is_in_code;
        }
        let Some((step, rest)) = numbered_heading(text).filter(|_| !is_in_code) else { continue };
        let expected = steps.len() + 1;
        let is_beyond = expected > most && step > most;
        match read_step(rest) {
            // Such as `### Step 2: more hints`.
            None if step < expected => {}
            // A step of the teacher's own, such as handing in.
            None if is_beyond => {}
            Some(found) if is_beyond && found.points == 0.0 => {}
            Some(_) if is_beyond => return Err(Unreadable::Extra { line, step }),
            _ if step != expected => return Err(Unreadable::OutOfOrder { line, step, expected }),
            Some(found) => steps.push(found),
            None => return Err(Unreadable::Points { line, step }),
        }
    }
    Ok(steps)
}

/// The 2 of `## Step 2: shuffle it (15 points)`, and what follows it.
fn numbered_heading(line: &str) -> Option<(usize, &str)> {
    let is_markup = |letter: char| letter.is_whitespace() || "#*_".contains(letter);
    let heading = line.trim_start().strip_prefix('#')?.trim_matches(is_markup);
    let (word, rest) = heading.split_at_checked("step".len())?;
    if !word.eq_ignore_ascii_case("step") {
        return None;
    }
    let rest = rest.trim_start();
    let after_number = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let number = rest[..rest.len() - after_number.len()].parse().ok()?;
    Some((number, after_number))
}

/// Reads `: shuffle it (15 points)`.
fn read_step(rest: &str) -> Option<Step<'_>> {
    let (title, brackets) = rest.strip_suffix([')', ']'])?.rsplit_once(['(', '['])?;
    let brackets = brackets.trim().to_lowercase();
    let without_done = brackets.strip_suffix(DONE_FOR_YOU).or(brackets.strip_suffix("done"));
    let points = without_done.unwrap_or(&brackets).trim_end_matches([' ', ',', ';', '.']);
    let is_around_title = |letter: char| letter.is_whitespace() || ":.-–—*_".contains(letter);
    Some(Step {
        title: title.trim_start_matches(')').trim_matches(is_around_title),
        points: read_points(points)?,
        came_done: without_done.is_some(),
    })
}

/// Reads `7.5 points`, `7,5 pts` or `7.5`. It refuses `1,000`, which may mean two things.
fn read_points(text: &str) -> Option<f64> {
    let is_of_number = |letter: char| letter.is_ascii_digit() || ".,".contains(letter);
    let unit = text.trim_start_matches(is_of_number);
    let number = text[..text.len() - unit.len()].replace(',', ".");
    let places = number.split_once('.').map_or(0, |(_, places)| places.len());
    if !UNITS.contains(&unit.trim()) || places > 2 {
        return None;
    }
    number.parse().ok().filter(|points| *points <= MOST_POINTS)
}

impl Display for Unreadable {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Points { line, step } => write!(
                out,
                "{HANDOUT}, line {line}: the points of step {step} cannot be read. \
                 End the heading with them, as in (15 points), (7.25 points) or (0 points)"
            ),
            Self::OutOfOrder { line, step, expected } => write!(
                out,
                "{HANDOUT}, line {line}: this heading is of step {step}, and step {expected} is \
                 next. Each step keeps its heading, and one with (0 points) is not counted"
            ),
            Self::Missing { step } => write!(
                out,
                "{HANDOUT} has no heading for step {step}, such as \"## Step {step}: its title \
                 (15 points)\". Each step keeps its heading, and one with (0 points) is not counted"
            ),
            Self::Extra { line, step } => write!(
                out,
                "{HANDOUT}, line {line}: the game has no checks for a step {step}, \
                 so that heading can have no points"
            ),
        }
    }
}
