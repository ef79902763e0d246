//! `cargo live`: serves the game on a page that takes up the student's code at each save.

mod checks;
mod game;
mod module;
mod places;
mod server;
mod state;

use std::convert::Infallible;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::{env, io};

use tools::{compiler, imports, project, watcher};

use game::Build;
use project::Outcome;
use state::SharedState;
use watcher::Watcher;

const LINUX_DESKTOPS: [&str; 3] = ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME"];

fn main() -> ExitCode {
    let words: Vec<String> = env::args_os().skip(1).map(|w| w.to_string_lossy().into()).collect();
    let [title] = &words[..] else {
        eprintln!("`cargo live` takes no options.");
        return ExitCode::FAILURE;
    };
    let Err(error) = serve(title);
    eprintln!("`cargo live` has stopped: {error}.");
    ExitCode::FAILURE
}

fn serve(title: &str) -> Outcome<Infallible> {
    env::set_current_dir(project::root()?)?;
    project::install(project::WASM)?;
    let has_steps = Path::new("support/steps.rs").exists();
    let state = Arc::new(SharedState::new(has_steps));
    announce(server::start(title, Arc::clone(&state))?);
    let saves_to_check = checks::start(Arc::clone(&state));

    let mut watcher = Watcher::default();
    loop {
        watcher.wait_for_save();
        state.change(|state| {
            state.save = state.version;
            state.is_building = true;
        });
        let build = game::build();
        let compiles = build.game.is_some();
        publish(&state, build);
        println!("{}", if compiles { "Built." } else { "Not built. The page says why." });
        if compiles && has_steps {
            saves_to_check.send(state.read().save)?;
        }
    }
}

fn announce(port: u16) {
    let address = format!("http://127.0.0.1:{port}");
    println!("Your game is at {address}");
    if let Some(host) = server::codespace_host(port) {
        println!("From outside this codespace, that is https://{host}");
    }
    println!("It follows your code at each save. Ctrl+C stops.");
    // The address has been printed, so a failure needs no word.
    let _ = open_browser(&address);
}

fn open_browser(address: &str) -> io::Result<()> {
    // In a codespace, this opens a tab on the student's own computer.
    if let Ok(browser) = env::var("BROWSER") {
        return open::with_detached(address, browser);
    }
    // With no desktop, a browser for the terminal might be started.
    let is_set = |variable| env::var_os(variable).is_some();
    if cfg!(target_os = "linux") && !LINUX_DESKTOPS.into_iter().any(is_set) {
        return Ok(());
    }
    open::that_detached(address)
}

/// A build that failed leaves the last good game where it is.
fn publish(state: &SharedState, build: Build) {
    state.change(|state| {
        state.is_building = false;
        state.problems = build.problems;
        if let Some(game) = build.game {
            state.game = Some((state.save, Arc::new(game)));
        }
    });
}
