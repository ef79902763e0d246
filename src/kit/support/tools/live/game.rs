//! Builds the game for the live page, as quickly as cargo can.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Map, Value};

use crate::compiler::{self, Problem};
use crate::imports;
use crate::module::Module;
use crate::places::place;
use crate::project::{self, Outcome};
use crate::state::Game;

const LIBRARY: &str = "pairs_and_pegs";
/// A loop such as `(1..).filter(..).count()` lies in one of std's functions, not in the student's.
const ITERATORS: &str = "iter";
const NO_WINDOW: &str = "`cargo live` needs a game that main.rs starts with `window::run` or \
    `window::open`. `cargo run` and `cargo web` work without them.";

/// There is a game unless one of the problems is an error.
pub struct Build {
    pub game: Option<Game>,
    pub problems: Vec<Problem>,
}

pub fn build() -> Build {
    try_build().unwrap_or_else(|error| {
        let rustc = error.to_string();
        let problem = Problem { is_error: true, file: String::new(), line: 0, advice: None, rustc };
        Build { game: None, problems: vec![problem] }
    })
}

fn try_build() -> Outcome<Build> {
    // A profile of its own has a folder of its own, so it never waits for the checks' build.
    let ran = project::cargo()
        .args(["build", "--quiet", "--bins", "--profile", "live", "--target", project::WASM])
        .arg("--message-format=json")
        .env("CARGO_ENCODED_RUSTFLAGS", "--cfg=live")
        .output()?;
    let messages = String::from_utf8_lossy(&ran.stdout);
    let problems = compiler::problems(&messages);
    if ran.status.success() {
        return Ok(Build { game: Some(game(&messages)?), problems });
    }
    if !problems.iter().any(|problem| problem.is_error) {
        return Err(String::from_utf8_lossy(&ran.stderr).trim().into());
    }
    Ok(Build { game: None, problems })
}

/// `messages` are those of a build that succeeded.
fn game(messages: &str) -> Outcome<Game> {
    let messages: Vec<Value> = messages.lines().flat_map(serde_json::from_str).collect();
    let is_main = |it: &&Value| path(&it["target"]["src_path"]).ends_with("src/main.rs");
    let main = messages.iter().rfind(is_main).ok_or("cargo built no src/main.rs")?;
    let miniquad = messages.iter().find(|message| message["target"]["name"] == "miniquad");
    let miniquad = path(&miniquad.ok_or("cargo built no miniquad")?["manifest_path"]);
    let program = main["target"]["name"].as_str().unwrap_or_default().replace('-', "_");

    let wasm = fs::read(path(&main["executable"]))?;
    let loader = fs::read_to_string(miniquad.with_file_name("js/gl.js"))?;
    imports::check(&wasm, &(loader.clone() + include_str!("page/frame.js")))
        .map_err(|why| format!("The game cannot start: {why}."))?;
    let module = Module::read(&wasm)?;
    Ok(Game {
        wasm: module.for_live_page(&[LIBRARY, &program, ITERATORS])?.ok_or(NO_WINDOW)?,
        loader,
        functions: functions(&module, &program),
        reads_keys: reads_keys(&module),
        assets: project::assets(Path::new("."))?,
    })
}

fn path(value: &Value) -> PathBuf {
    value.as_str().unwrap_or_default().into()
}

/// The linker has left out every function that the game does not call.
fn reads_keys(module: &Module) -> bool {
    let paths = module.functions_with("input");
    let mut names = paths.iter().filter_map(|(_, path)| path.strip_prefix("macroquad::input::"));
    names.any(|name| name.contains("key") || name.contains("char"))
}

/// The place of each function that the student can read, by its index.
fn functions(module: &Module, program: &str) -> Value {
    let mut places = Map::new();
    for (name, root) in [(LIBRARY, "src/lib.rs"), (program, "src/main.rs")] {
        for (index, path) in module.functions_with(name) {
            let is_own = path.trim_start_matches('<').split("::").next() == Some(name);
            if !is_own {
                continue;
            }
            places.extend(place(&path, root).map(|place| (index.to_string(), place)));
        }
    }
    places.into()
}
