//! `cargo bench --profile dev --features grade --bench grade -- [SIZE] [LARGE]`, on Linux.
//!
//! Compares marking a class of SIZE (100) with a bare macroquad build, with `--no-play`, with
//! an `--update` that finds nothing new, and with a class of LARGE (1,000). 0 leaves that out.

// A benchmark is a crate of its own, and makes its class as the tests do.
#[allow(dead_code)]
#[path = "../grade/support.rs"]
mod support;

use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use support::{Work, file, program, read_all, succeeds, write_all, zipped};
use tempfile::TempDir;

const BARE_MANIFEST: &str =
    "[package]\nname = \"bare\"\nedition = \"2024\"\n\n[dependencies]\nmacroquad = \"0.4.16\"\n";
const BARE_MAIN: &str = "use macroquad::prelude::*;
#[macroquad::main(\"Bare\")]
async fn main() { loop { draw_circle(99.0, 99.0, 50.0, RED); next_frame().await; } }";

struct Cost {
    cpu: f64,
    wall: f64,
    /// The peaks of the program's own memory, and of its temporary files.
    megabytes: f64,
    scratch_megabytes: f64,
    /// The size of the students' pages.
    kilobytes_written: f64,
}

fn main() -> ExitCode {
    let sizes: Vec<usize> = env::args().filter_map(|word| word.parse().ok()).collect();
    let (size, large) = (*sizes.first().unwrap_or(&100), *sizes.get(1).unwrap_or(&1000));
    let (solved, folder) = (Work::solved("memory"), tempfile::tempdir().unwrap());
    succeeds(program(folder.path()).args(["grade", "--set-up", "--game", "memory"]));

    // In this order, a machine that grows steadily busier or quieter favours neither.
    let download = download_of(&solved, size);
    let before = bare_build(&solved).cpu;
    let class = mark(download.path(), size, &[]);
    let after = bare_build(&solved).cpu;
    println!("A bare macroquad build: {before:.1} s of CPU before that, and {after:.1} s after");
    let bare_cpu = (before + after) / 2.0;

    let update = mark(download.path(), size, &["--update"]);
    let (time, cpu) = (class.wall / update.wall, class.cpu / update.cpu);
    let mut is_met = judge("times less time for an update", time, time > 20.0);
    is_met &= judge("times less CPU for an update", cpu, cpu > 20.0);
    fs::remove_dir_all(download.path().join("marks")).unwrap();
    let plain = mark(download.path(), size, &["--no-play"]);
    let marked = bare_cpu / (class.cpu / size as f64);
    is_met &= judge("submissions with their games for that build's CPU", marked, marked >= 11.0);
    let cpu = (class.cpu - plain.cpu) / size as f64;
    let kilobytes = (class.kilobytes_written - plain.kilobytes_written) / size as f64;
    is_met &= judge("s of CPU for each game", cpu, cpu <= 0.7);
    is_met &= judge("kB for each game", kilobytes, kilobytes <= 450.0);
    if large > 0 {
        let download = download_of(&solved, large);
        let larger = mark(download.path(), large, &[]);
        // An update makes the page of answers from the start, so it costs more than that page does.
        let percent = 100.0 * mark(download.path(), large, &["--update"]).cpu / larger.cpu;
        is_met &= judge("% of its CPU for the page of answers, at most", percent, percent < 5.0);
        let time = (larger.cpu / large as f64) / (class.cpu / size as f64);
        let memory = larger.megabytes / class.megabytes;
        is_met &= judge("times the CPU for each, in the large class", time, time < 1.25);
        is_met &= judge("times the memory, in the large class", memory, memory < 1.5);
    }
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// The yardstick, which no change of ours can move. It has the kit's versions of the crates.
fn bare_build(kit: &Work) -> Cost {
    let folder = tempfile::tempdir().unwrap();
    let mut files = [file("Cargo.toml", BARE_MANIFEST), file("src/main.rs", BARE_MAIN)].concat();
    files.extend(kit.0.iter().find(|(path, _)| path == "Cargo.lock").cloned());
    write_all(folder.path(), &files);
    succeeds(Command::new("cargo").arg("fetch").current_dir(&folder));
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--quiet", "--target-dir", "target"]).current_dir(&folder);
    measure(cargo.env_remove("CARGO_PROFILE_DEV_DEBUG"), folder.path())
}

fn judge(what: &str, ratio: f64, is_met: bool) -> bool {
    println!("{ratio:.2} {what}: {}", if is_met { "met" } else { "MISSED" });
    is_met
}

/// No two are the same. Of each ten, six are right, three are wrong and one does not compile.
fn submission(solved: &Work, number: usize) -> Work {
    let red = format!("{:#X}", 0xD62F00 + number % 100 + number / 100 * 0x100);
    let work = solved.clone().named(&format!("Test {number}")).replace("draw.rs", "0xD62F3A", &red);
    match number % 10 {
        1 => work.replace("board.rs", "let mut cards_dealt = 0;", "let mut cards_dealt = 0"),
        4 => work.replace("draw.rs", "(row, column));", "(row, 0));"),
        6 => work.replace("board.rs", "*number > 0", "*number > 1"),
        9 => work.body("turn.rs", "compare", "Turn::FirstClick"),
        _ => work,
    }
}

fn download_of(solved: &Work, size: usize) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let upload = |number| {
        let name = format!("test{number}_{number}_{number}_work.zip");
        file(&name, zipped(submission(solved, number).0))
    };
    write_all(folder.path(), &file("class.zip", zipped((0..size).flat_map(upload).collect())));
    folder
}

fn mark(folder: &Path, size: usize, options: &[&str]) -> Cost {
    let cost = measure(program(folder).args(["grade", "class.zip"]).args(options), folder);
    let sheet = fs::read_to_string(folder.join("marks/marks.csv")).unwrap();
    let right = (0..size).filter(|number| ![1, 4, 6, 9].contains(&(number % 10))).count();
    assert_eq!(sheet.lines().filter(|row| row.split(',').nth(2) == Some("100")).count(), right);
    println!(
        "{size} submissions {options:?}: {:.3} s of CPU each, {:.1} s in all, {:.0} MB of memory, {:.1} MB of scratch",
        cost.cpu / size as f64,
        cost.wall,
        cost.megabytes,
        cost.scratch_megabytes,
    );
    cost
}

fn measure(command: &mut Command, folder: &Path) -> Cost {
    let scratch = folder.join("scratch");
    fs::create_dir_all(&scratch).unwrap();
    let (cpu_before, began) = (cpu_of_children(), Instant::now());
    let mut child = command.env("TMPDIR", &scratch).stdout(Stdio::null()).spawn().unwrap();
    let (mut kilobytes, mut bytes) = (0.0, 0);
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
        kilobytes = peak.map_or(kilobytes, |peak| peak.trim().parse().unwrap());
        bytes = bytes.max(size_of(&scratch));
        thread::sleep(Duration::from_millis(100));
    }
    assert!(child.wait().unwrap().success());
    assert!(read_all(&scratch).is_empty(), "temporary files were left behind");
    Cost {
        cpu: cpu_of_children() - cpu_before,
        wall: began.elapsed().as_secs_f64(),
        megabytes: kilobytes / 1e3,
        scratch_megabytes: bytes as f64 / 1e6,
        kilobytes_written: size_of(&folder.join("marks/students")) as f64 / 1e3,
    }
}

/// Files come and go while it looks.
fn size_of(path: &Path) -> u64 {
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().map(|entry| size_of(&entry.path())).sum(),
        Err(_) => fs::metadata(path).map_or(0, |file| file.len()),
    }
}

/// In seconds, from `cutime` and `cstime`, which count every descendant that has ended.
fn cpu_of_children() -> f64 {
    let stat = fs::read_to_string("/proc/self/stat").expect("this benchmark needs Linux");
    let fields = stat.rsplit(") ").next().unwrap().split(' ');
    fields.skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
}
