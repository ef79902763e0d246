//! An assignment, as its folder under `assets/assignments/` describes it.

use super::embedded::{self, File};
use super::support::marking::points;

/// Says what stands in each function until it is written. It is no part of a kit.
pub const PLACEHOLDERS: &str = "placeholders.txt";

/// Files that a kit shares with the game: where each lands, and where the checkout has it.
const SHARED: [(&str, &str); 6] = [
    (".rustfmt.toml", ".rustfmt.toml"),
    ("src/drawing.rs", "src/drawing.rs"),
    ("support/tools/index.html", "assets/web/index.html"),
    ("support/tools/page.js", "assets/web/page.js"),
    ("support/window/drawing.rs", "src/drawing.rs"),
    ("support/window/x11.rs", "src/platform/x11.rs"),
];

#[derive(Default)]
pub struct Kit {
    /// Its folder, the value of `--game`, and the student's package and program: `{{name}}`.
    pub name: &'static str,
    /// The handout's first heading: `{{title}}`.
    pub title: &'static str,
    /// The game's folder under `src/`: `{{module}}`.
    pub module: &'static str,
    /// Step N is at index N - 1. The points add up to 100.
    pub steps: Vec<Step>,
    /// The files with `/// Step N.` comments, which the student writes and hands in.
    pub handed_in: Vec<File>,
}

pub struct Step {
    pub points: u32,
    pub title: &'static str,
}

/// One that the student writes.
pub struct Function {
    pub name: &'static str,
    pub step: usize,
    pub file: &'static str,
    /// Without its brace.
    pub first_line: &'static str,
}

impl Kit {
    pub(super) fn read(name: &'static str, module: &'static str) -> Self {
        let kit = Self { name, module, ..Self::default() };
        let source = |path: &str| kit.sources().find(|file| file.0 == path);
        let handout = source("README.md").map_or("", |(_, text)| text);
        let title = handout.lines().find_map(|line| line.strip_prefix("# ")).unwrap_or(name);
        let steps = points::read(handout).unwrap_or_default();
        let steps = steps.iter().map(|it| Step { points: it.points as u32, title: it.title });
        let steps = steps.collect();
        let three =
            ["board", "turn", "draw"].map(|file| source(&format!("src/{module}/{file}.rs")));
        Self { title, steps, handed_in: three.into_iter().flatten().collect(), ..kit }
    }

    /// With every step done it is the solution, and nothing came done for a student.
    pub(super) fn steps_not_counted(&self, steps_done: usize) -> usize {
        if steps_done == self.steps.len() { 0 } else { steps_done }
    }

    pub fn functions(&self) -> impl Iterator<Item = Function> {
        self.handed_in.iter().flat_map(|&(file, source)| {
            source.split("\n/// Step ").skip(1).filter_map(move |below| {
                let step = below.split_once('.')?.0.parse().ok()?;
                let first_line = below.lines().find(|line| line.starts_with("pub fn "))?;
                let name = first_line.strip_prefix("pub fn ")?.split_once('(')?.0;
                Some(Function { name, step, file, first_line: first_line.trim_end_matches(" {") })
            })
        })
    }

    /// Each file under the path where it lands. A later one takes the place of an earlier.
    pub(super) fn sources(&self) -> impl Iterator<Item = File> {
        let shared = SHARED.iter().filter_map(|&(path, from)| Some((path, embedded::file(from)?)));
        let folder = format!("src/{}/", self.module);
        let game = embedded::under("")
            .filter(move |(path, _)| path.strip_prefix(&folder).is_some_and(|it| it != "mod.rs"));
        let own = embedded::under(&format!("assets/assignments/{}/", self.name));
        let support = embedded::under("src/kit/").filter(|(path, _)| *path != "support/mod.rs");
        shared.chain(support).chain(embedded::under("assets/kit/")).chain(game).chain(own)
    }

    /// The indented lines below `function:`, in the assignment's own list or else in everyone's.
    pub(super) fn placeholder(&self, function: &str) -> impl Iterator<Item = &'static str> {
        let lists = [format!("{}/{PLACEHOLDERS}", self.name), PLACEHOLDERS.into()]
            .map(|list| embedded::file(&format!("assets/assignments/{list}")).unwrap_or_default());
        let lines = lists.into_iter().flat_map(str::lines);
        let below = lines.skip_while(move |line| line.strip_suffix(':') != Some(function)).skip(1);
        below.take_while(|line| line.starts_with(' '))
    }
}
