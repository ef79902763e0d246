//! Evidence of style: what rustfmt would change, and one-letter names.

use std::collections::BTreeSet;
use std::fs::{self, File};

use anyhow::Result;

use crate::grade::build::limits;
use crate::grade::build::toolchain::Toolchain;
use crate::grade::given::own_sources;
use crate::grade::source::tokens::{Token, code, line_at, words};
use crate::grade::work::{Remark, Work};
use crate::kit::cut::cut;

const MOST_LINES: usize = 40;

/// Either the kit's settings or rustfmt's own will do, since not every kit came with any.
pub fn rustfmt(toolchain: &Toolchain, work: &Work) -> Result<Option<Vec<Remark>>> {
    if !toolchain.has("rustfmt") {
        return Ok(None);
    }
    let Some(by_kit) = differences(toolchain, work, work.solution.text_of(".rustfmt.toml"))? else {
        return Ok(None);
    };
    if !by_kit.is_empty()
        && let Some(by_default) = differences(toolchain, work, "")?
        && by_default.len() < by_kit.len()
    {
        return Ok(Some(by_default));
    }
    Ok(Some(by_kit))
}

/// `None` if a file cannot be parsed.
fn differences(toolchain: &Toolchain, work: &Work, settings: &str) -> Result<Option<Vec<Remark>>> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("rustfmt.toml"), settings)?;
    let mut found = Vec::new();
    for (file, _, text) in own_sources(work) {
        // From its input, rustfmt follows no `mod` to another file.
        let input = folder.path().join("input");
        fs::write(&input, text)?;
        let mut rustfmt = toolchain.tool("rustfmt", folder.path());
        rustfmt.args(["--check", "--edition=2024", "--color=never", "--config-path=rustfmt.toml"]);
        let ran = limits::run(rustfmt.stdin(File::open(&input)?))?;

        let output = format!("\n{}", ran.output);
        let changes = output.split("\nDiff in <stdin>:").skip(1);
        let remarks: Vec<Remark> = changes.filter_map(|change| difference(file, change)).collect();
        if !ran.succeeded && remarks.is_empty() {
            return Ok(None);
        }
        found.extend(remarks);
    }
    Ok(Some(found))
}

/// A change is a line number, and then lines that begin with a space, `-` or `+`.
fn difference(file: usize, change: &str) -> Option<Remark> {
    let (start, lines) = change.split_once(":\n")?;
    let first_changed = start.parse::<usize>().ok()? + lines.lines().position(is_changed)?;
    let changed: Vec<&str> = lines.lines().filter(|line| is_changed(line)).collect();
    let mut text = changed[..changed.len().min(MOST_LINES)].join("\n");
    if changed.len() > MOST_LINES {
        let all = changed.len();
        text += &format!("\n… These are {MOST_LINES} of {all} lines. cargo fmt --check shows all.");
    }
    Some(Remark::at(file, first_changed, text))
}

fn is_changed(line: &str) -> bool {
    line.starts_with(['-', '+'])
}

/// Where each first stands in each file. Those that the kit hands out, such as `x`, do not count.
pub fn short_names(work: &Work) -> Vec<Remark> {
    let mut found = Vec::new();
    for (file, path, text) in own_sources(work) {
        let given = words(&cut(work.solution.kit, work.solution.text_of(path), 0));
        let mut seen = BTreeSet::new();
        for token in one_letter_variables(text) {
            if !given.contains(token.text) && seen.insert(token.text) {
                found.push(Remark::at(file, line_at(text, token.at), token.text));
            }
        }
    }
    found
}

/// A field or the end of a path is left out, since somebody else may have named it.
fn one_letter_variables(text: &str) -> Vec<Token<'_>> {
    let tokens: Vec<Token> = code(text).collect();
    let (mut found, mut open_brackets) = (Vec::new(), Vec::new());
    for three in tokens.windows(3) {
        let (before, token, after) = (three[0], three[1], three[2]);
        if before.opens() {
            open_brackets.push(before.text);
        } else if before.closes() {
            open_brackets.pop();
        }
        let is_in_braces = open_brackets.last() == Some(&"{");
        let is_field = is_in_braces && after.text == ":" && matches!(before.text, "{" | ",");
        let is_short = token.word().chars().count() == 1 && token.text != "_";
        if is_short && !is_field && !matches!(before.text, "." | ":") {
            found.push(token);
        }
    }
    found
}
