//! `cargo hand-in`: writes `dist/hand-in.zip`, and says what is in it.

use std::error::Error;
use std::io::{Cursor, Write};
use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, fs};

use walkdir::{DirEntry, WalkDir};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const ZIP: &str = "dist/hand-in.zip";
/// What the marker reads: of one file of text, of any other file, and of each kind in all.
const MOST_MEGABYTES: [usize; 3] = [1, 4, 16];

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
    // First, so that the zip holds what was checked, even if they go on typing.
    let files = files()?;
    show_points()?;
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in &files {
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    let zip = zip.finish()?.into_inner();
    fs::create_dir_all("dist")?;
    fs::write(ZIP, &zip)?;
    println!("Wrote {ZIP}: {} files, {} kB. Hand in that file.", files.len(), zip.len() / 1000);

    warn_of_sizes(&files);
    let mut names = Vec::new();
    for (_, bytes) in files.iter().filter(|(path, _)| path.ends_with(".rs")) {
        names.extend(names_in(&String::from_utf8_lossy(bytes)).filter(|it| !names.contains(it)));
    }
    if names.is_empty() {
        println!(
            "Warning: it carries no names. Fill in `// Names:` in board.rs, and run this again."
        );
    } else {
        println!("Names: {}", names.join("; "));
    }
    Ok(())
}

fn files() -> Outcome<Vec<(String, Vec<u8>)>> {
    let mut files = Vec::new();
    let is_shown = |entry: &DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
    for top in ["Cargo.toml", "src", "assets"].into_iter().filter(|top| Path::new(top).exists()) {
        let walk = WalkDir::new(top).follow_links(true).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(is_shown) {
            let path = entry?.into_path();
            if path.is_file() {
                files.push((path.to_string_lossy().replace('\\', "/"), fs::read(path)?));
            }
        }
    }
    Ok(files)
}

fn warn_of_sizes(files: &[(String, Vec<u8>)]) {
    let [text, other, all] = MOST_MEGABYTES;
    let mut totals = [0, 0];
    for (path, bytes) in files {
        let is_text = path.ends_with(".rs") || path.ends_with(".txt");
        totals[usize::from(is_text)] += bytes.len();
        let most = if is_text { text } else { other };
        if bytes.len() > most << 20 {
            println!("Warning: {path} is over {most} MB, and will not be marked. Make it smaller.");
        }
    }
    if totals.iter().any(|&total| total > all << 20) {
        println!(
            "Warning: the files are over {all} MB, and not all will be marked. Take some out."
        );
    }
}

fn show_points() -> Outcome {
    let has_steps = Path::new("support/steps.rs").exists();
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    println!("Checking...");
    let builds = cargo.args(["build", "--quiet"]).output()?.status.success();
    if !builds {
        println!("Warning: your game does not compile. `cargo run` says why.");
    }
    if has_steps {
        let mut cargo = Command::new(cargo.get_program());
        let ran = cargo.args(["test", "--quiet", "--test", "steps", "--", "--points"]).output()?;
        match String::from_utf8_lossy(&ran.stdout).trim_end() {
            "" => println!("Warning: no step could be checked. `cargo test` says why."),
            points => println!("{points}\n"),
        }
    }
    Ok(())
}

/// What follows `// Names:`, on that line or on the comment lines under it.
fn names_in(source: &str) -> Option<String> {
    let mut lines = source.trim_start_matches('\u{feff}').lines();
    let names = lines.find_map(|line| {
        let comment = line.trim_start().strip_prefix("//")?.trim_start_matches(['/', '!']);
        let (label, names) = comment.split_once([':', '：'])?;
        ["names", "name", "name(s)"]
            .contains(&label.trim().to_lowercase().as_str())
            .then_some(names.trim())
    })?;
    let below = lines.map_while(|line| line.strip_prefix("//")).map(str::trim);
    let below: Vec<&str> =
        below.take_while(|it| !it.is_empty() && !it.starts_with(['/', '!'])).collect();
    Some(if names.is_empty() { below.join(", ") } else { names.into() }).filter(|it| !it.is_empty())
}
