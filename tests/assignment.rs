//! `cargo assignment [NAME]...` tries assignments as their author must. With no name, it tries all.

use std::error::Error;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, fs};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let mut names: Vec<String> = env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    if names.is_empty() {
        let entries = fs::read_dir("assets/assignments").unwrap().map(Result::unwrap);
        let folders = entries.filter(|entry| entry.path().is_dir());
        names.extend(folders.map(|entry| entry.file_name().into_string().unwrap()));
    }
    for name in names {
        println!("{name}");
        if let Err(fault) = try_one(&name) {
            eprintln!("\n{name} is not ready: {fault}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn try_one(name: &str) -> Outcome {
    let scratch = tempfile::tempdir()?;
    let (kit, blank) = (&scratch.path().join("kit"), &scratch.path().join("blank"));
    starter(kit, &["--game", name, "--solution"])?;
    starter(blank, &["--game", name])?;
    let points = points_of_steps(&fs::read_to_string(blank.join("README.md"))?)?;
    let steps = points.len();
    println!("  ok  the handout is whole, and the points add up");

    passes(kit, &["test", "--locked"], "the solution does not pass")?;
    if steps > 0 {
        let earned = points_earned(kit)?;
        let fault =
            format!("the steps' checks are worth {earned:?}, and the handout says {points:?}");
        require(earned == points, fault)?;
    }
    println!("  ok  the solution passes, and each step's checks add up to its points");
    is_tidy(kit)?;

    // In the same folder, so that the checks are not compiled again.
    let mut work = String::new();
    let game = Path::new("src").join(name.replace('-', "_"));
    for entry in fs::read_dir(blank.join(&game))? {
        let file = game.join(entry?.file_name());
        let text = fs::read_to_string(blank.join(&file))?;
        fs::write(kit.join(file), &text)?;
        work += &text;
    }
    passes(kit, &["test", "--no-run"], "the blank kit does not compile: see placeholders.txt")?;
    is_tidy(kit)?;
    println!("  ok  rustfmt and clippy have no complaint");
    if steps == 0 {
        return Ok(());
    }
    (1..=steps).try_for_each(|step| fails_with_a_hint(kit, &work, step))?;
    let stray = work.contains(&format!("/// Step {}.", steps + 1));
    require(!stray, format!("the source has a step {}, and the handout has not", steps + 1))?;
    let earned = if steps > 0 { points_earned(kit)? } else { Vec::new() };
    require(earned == vec![0; steps], format!("the blank kit earns {earned:?}"))?;
    println!("  ok  the blank kit earns nothing in any of its {steps} steps, and gets a hint");
    Ok(())
}

fn points_of_steps(handout: &str) -> Outcome<Vec<u32>> {
    let unfilled = handout.lines().find(|line| line.contains("{{"));
    require(unfilled.is_none(), format!("nothing fills {}", unfilled.unwrap_or_default()))?;
    let mut points: Vec<u32> = Vec::new();
    for (number, line) in (1..).zip(handout.lines().filter(|line| line.starts_with("## Step "))) {
        let start = format!("## Step {number}: ");
        let rest = line.strip_prefix(&start).and_then(|it| it.trim_end().strip_suffix(" points)"));
        let worth = rest.and_then(|rest| rest.rsplit_once(" (")?.1.parse().ok());
        points.push(worth.ok_or(format!("{line:?} must be like \"{start}win (10 points)\""))?);
    }
    let total: u32 = points.iter().sum();
    require(points.is_empty() || total == 100, format!("the points add up to {total}, not 100"))?;
    Ok(points)
}

/// For each step, the sum of its checks' lines, such as `2 of 2  A move turns one card up`.
fn points_earned(kit: &Path) -> Outcome<Vec<u32>> {
    let (_, said) = cargo(kit, &["test", "--test", "steps", "--", "--points"])?;
    let earned = |line: &str| line.split_once(" of ")?.0.trim().parse::<u32>().ok();
    Ok(said.split("\n  Step ").skip(1).map(|step| step.lines().filter_map(earned).sum()).collect())
}

fn fails_with_a_hint(kit: &Path, work: &str, step: usize) -> Outcome {
    let is_marked = work.contains(&format!("TODO step {step}:"));
    require(is_marked, format!("no function is marked `/// Step {step}.`"))?;
    let (passed, said) = cargo(kit, &["test", &format!("step_{step}")])?;
    require(!passed, format!("the blank kit passes step {step}"))?;
    let hint = said.lines().find_map(|line| line.trim().strip_prefix("Hint:"));
    require(hint.is_some_and(|hint| !hint.is_empty()), format!("step {step} has no hint.\n{said}"))
}

fn is_tidy(kit: &Path) -> Outcome {
    passes(kit, &["fmt", "--all", "--check"], "rustfmt would change it")?;
    let clippy =
        ["clippy", "--workspace", "--all-targets", "--features=ship/live", "--", "-Dwarnings"];
    passes(kit, &clippy, "clippy complains")
}

fn require(holds: bool, fault: String) -> Outcome {
    if holds { Ok(()) } else { Err(fault.into()) }
}

fn passes(kit: &Path, words: &[&str], fault: &str) -> Outcome {
    let (passed, said) = cargo(kit, words)?;
    require(passed, format!("{fault}.\n{said}"))
}

fn starter(folder: &Path, words: &[&str]) -> Outcome {
    let program = env!("CARGO_BIN_EXE_pairs-and-pegs");
    let (passed, said) = run(Command::new(program).arg("starter").arg(folder).args(words))?;
    require(passed, said)
}

fn cargo(kit: &Path, words: &[&str]) -> Outcome<(bool, String)> {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("kit");
    run(Command::new("cargo").args(words).current_dir(kit).env("CARGO_TARGET_DIR", target))
}

fn run(command: &mut Command) -> Outcome<(bool, String)> {
    let output = command.output()?;
    let said = String::from_utf8_lossy(&[output.stderr, output.stdout].concat()).into_owned();
    Ok((output.status.success(), said))
}
