//! Evidence of style: what rustfmt would change, and one-letter names.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;

use crate::grade::build::limits;
use crate::grade::build::toolchain::Toolchain;
use crate::grade::source::given::own_sources;
use crate::grade::source::tokens::{Token, code, line_at, words};
use crate::grade::work::{Remark, Work};
use crate::kit::cut::cut;

const MOST_LINES: usize = 40;

/// Either the kit's settings or rustfmt's own will do, since the first kit came with none.
pub fn rustfmt(toolchain: &Toolchain, work: &Work) -> io::Result<Option<Vec<Remark>>> {
    if !toolchain.has("rustfmt") {
        return Ok(None);
    }
    let Some(by_kit) = differences(toolchain, work, work.solution.text_of(".rustfmt.toml"))? else {
        return Ok(None);
    };
    let by_default = if by_kit.is_empty() { None } else { differences(toolchain, work, "")? };
    Ok(by_default.filter(|by_default| by_default.len() < by_kit.len()).or(Some(by_kit)))
}

/// `None` if a file cannot be parsed.
fn differences(
    toolchain: &Toolchain,
    work: &Work,
    settings: &str,
) -> io::Result<Option<Vec<Remark>>> {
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
        let before = found.len();
        found.extend(changes.filter_map(|change| difference(file, change)));
        if !ran.succeeded && found.len() == before {
            return Ok(None);
        }
    }
    Ok(Some(found))
}

/// A change is a line number, and then lines that begin with a space, `-` or `+`.
fn difference(file: usize, change: &str) -> Option<Remark> {
    let (start, lines) = change.split_once(":\n")?;
    let is_changed = |line: &&str| line.starts_with(['-', '+']);
    let line = start.parse::<usize>().ok()? + lines.lines().position(|line| is_changed(&line))?;
    let changed: Vec<&str> = lines.lines().filter(is_changed).collect();
    let mut text = changed[..changed.len().min(MOST_LINES)].join("\n");
    if changed.len() > MOST_LINES {
        let all = changed.len();
        text += &format!("\n… These are {MOST_LINES} of {all} lines. cargo fmt --check shows all.");
    }
    Some(Remark::at(file, line, text))
}

/// Where each first stands in each file. Those that the kit hands out, such as `x`, do not count.
pub fn short_names(work: &Work) -> Vec<Remark> {
    let mut found = Vec::new();
    for (file, path, text) in own_sources(work) {
        let given = &words(&cut(work.solution.kit, work.solution.text_of(path), 0));
        let tokens: Vec<Token> = code(text).collect();
        let (mut seen, mut open) = (BTreeSet::new(), Vec::new());
        for row in tokens.windows(3) {
            let (before, name, after) = (row[0].text, row[1].word(), row[2].text);
            if row[0].opens() {
                open.push(before);
            } else if row[0].closes() {
                open.pop();
            }
            let is_field = after == ":" && matches!(before, "{" | ",") && open.last() == Some(&"{");
            let is_others = is_field || matches!(before, "." | ":");
            let is_short = name.chars().count() == 1 && name != "_" && !given.contains(name);
            if is_short && !is_others && seen.insert(name) {
                found.push(Remark::at(file, line_at(text, row[1].at), name));
            }
        }
    }
    found
}
