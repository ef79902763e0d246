//! `cargo hand-in`: writes `dist/hand-in.zip`, and says what it will earn.

mod files;
mod names;
mod trial;
mod warnings;

use std::error::Error;
use std::io::{Cursor, Write};
use std::process::ExitCode;
use std::{env, fs};

use marking::points;
use marking::receipt::{self, RECEIPT, Receipt};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use files::File;
use trial::{Trial, has_steps};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const ZIP: &str = "dist/hand-in.zip";
const MOST_TRIES: usize = 3;

fn main() -> ExitCode {
    match hand_in() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{ZIP} could not be written: {error}.");
            ExitCode::FAILURE
        }
    }
}

fn hand_in() -> Outcome {
    // Cargo names this program's own folder, which is inside the project's.
    env::set_current_dir(env::var_os("CARGO_MANIFEST_DIR").unwrap_or("support/tools".into()))?;
    env::set_current_dir("../..")?;
    // `.cargo/config.toml` supplies it.
    let game = env::args().nth(1).unwrap_or_default();

    println!("Checking...");
    let (files, trial) = check()?;
    let size = write_zip(&files, &receipt(game, &files, &trial))?;
    if let Some(summary) = trial.summary() {
        println!("{summary}");
    }
    for line in trial.missing() {
        println!("  {line}");
    }
    let names = names::in_files(&files);
    if !names.is_empty() {
        println!("Names: {}", names.join("; "));
    }
    for warning in all_warnings(&files, &trial, &names) {
        println!("Warning: {warning}");
    }
    println!("Wrote {ZIP}: {} files, {} kB. Hand in that file.", files.len() + 1, size / 1000);
    Ok(())
}

/// The zip must hold the very bytes that were checked, so a save meanwhile starts it again.
fn check() -> Outcome<(Vec<File>, Trial)> {
    for _ in 0..MOST_TRIES {
        let files = files::read()?;
        let trial = Trial::run()?;
        if !trial.is_stale() && files == files::read()? {
            return Ok((files, trial));
        }
    }
    Err("your files kept changing while they were checked. Save them, and run this again".into())
}

fn receipt(game: String, files: &[File], trial: &Trial) -> Receipt {
    let checks = trial.checks();
    let handout = points::text_of(&fs::read(points::HANDOUT).unwrap_or_default());
    let headings = match checks.last() {
        Some(last) => points::read_exactly(&handout, last.step),
        None if has_steps() => points::read(&handout),
        None => Ok(Vec::new()),
    };
    let mut steps = Vec::new();
    for points::Step { points, came_done, .. } in headings.unwrap_or_default() {
        steps.push(receipt::Step { points, came_done });
    }
    let files = files.iter().map(|it| (it.path.clone(), receipt::checksum(&it.bytes))).collect();
    Receipt { game, starts: trial.starts, promised: trial.promised(), steps, files, checks }
}

/// Returns its size in bytes.
fn write_zip(files: &[File], receipt: &Receipt) -> Outcome<usize> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for File { path, bytes } in files {
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    zip.start_file(RECEIPT, SimpleFileOptions::default())?;
    write!(zip, "{receipt}")?;
    let zip = zip.finish()?.into_inner();
    fs::create_dir_all("dist")?;
    fs::write(ZIP, &zip)?;
    Ok(zip.len())
}

fn all_warnings(files: &[File], trial: &Trial, names: &[String]) -> Vec<String> {
    let mut all = Vec::new();
    if !trial.starts {
        all.push("your game does not compile, so it does not start. `cargo run` says why.".into());
    }
    if has_steps() && trial.summary().is_none() {
        all.push(
            "no step could be checked, so no points are promised. `cargo test` says why.".into(),
        );
    }
    all.extend(warnings::of(files));
    all.extend(trial.notes());
    if names.is_empty() {
        all.push(
            "it carries no names. Fill in `// Names:` in board.rs, and run this again.".into(),
        );
    }
    all
}
