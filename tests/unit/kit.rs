//! Cutting the kits. `tests/e2e/starter.test.js` builds them.

use std::collections::BTreeMap;

use crate::kit::KITS;
use crate::kit::assignment::Kit;
use crate::kit::cut::{CAME_DONE, cut, files};

/// Every kit at every stage, with its files.
fn stages() -> impl Iterator<Item = (&'static Kit, usize, BTreeMap<&'static str, String>)> {
    let stage = |kit, done| (kit, done, files(kit, done).into_iter().collect());
    KITS.iter().flat_map(move |kit| (0..=kit.steps.len()).map(move |done| stage(kit, done)))
}

#[test]
fn the_solution_is_the_real_source_whatever_its_line_ends() {
    for (kit, done, _) in stages() {
        for source in kit.handed_in.iter().map(|(_, source)| source.replace('\r', "")) {
            assert_eq!(cut(kit, &source, kit.steps.len()), source);
            assert_eq!(cut(kit, &source.replace('\n', "\r\n"), done), cut(kit, &source, done));
        }
    }
}

#[test]
fn exactly_the_later_steps_are_left_to_do_and_the_handout_says_so() {
    for (kit, done, files) in stages() {
        let work: String = kit.handed_in.iter().map(|(path, _)| files[path].as_str()).collect();
        let handout = &files["README.md"];
        for (number, step) in (1..).zip(&kit.steps) {
            assert_eq!(work.contains(&format!("TODO step {number}:")), number > done);
            let start = format!("## Step {number}: {} ({} points", step.title, step.points);
            let heading = handout.lines().find(|line| line.starts_with(&start)).expect(&start);
            let came_done = number <= done && done < kit.steps.len();
            assert_eq!(heading.contains("done"), came_done, "{heading}");
        }
        let done_functions = kit.functions().filter(|function| function.step <= done).count();
        let is_solution = done == kit.steps.len();
        assert_eq!(work.matches(CAME_DONE).count(), if is_solution { 0 } else { done_functions });
        assert_eq!(handout.contains("done already"), done > 0);
        assert!(!work.contains(&format!("/// Step {}.", kit.steps.len() + 1)), "{}", kit.name);
    }
}

#[test]
fn what_is_handed_in_has_a_names_line_and_is_worth_100_points() {
    for (kit, _, files) in stages() {
        let total: u32 = kit.steps.iter().map(|step| step.points).sum();
        assert_eq!(total, if kit.name == "own" { 0 } else { 100 }, "{}", kit.name);
        assert_eq!(kit.handed_in.len(), 3, "{}", kit.name);
        for (path, _) in &kit.handed_in {
            assert!(files[path].starts_with("// Names:\n"), "{path}");
            assert!(files["README.md"].contains(&format!("| `{path}` |")), "{path}");
        }
    }
}

#[test]
fn no_blank_is_left_unfilled_and_every_placeholder_has_its_function() {
    for (kit, _, files) in stages() {
        for path in ["README.md", "Cargo.toml", "Cargo.lock", ".cargo/config.toml", "src/lib.rs"] {
            assert!(!files[path].contains("{{"), "{}: {path}", kit.name);
        }
        let list = format!("assets/assignments/{}/placeholders.txt", kit.name);
        let list = std::fs::read_to_string(list).unwrap_or_default();
        for function in list.lines().filter_map(|line| line.strip_suffix(':')) {
            let first_lines = &files["support/first_lines.txt"];
            assert!(first_lines.contains(&format!("pub fn {function}(")), "{function}");
        }
    }
}

#[test]
fn each_step_of_memory_points_to_a_function_of_the_worked_example() {
    let files: BTreeMap<_, _> = files(&KITS[0], 0).into_iter().collect();
    let example = &files["TICTACTOE.md"];
    assert!(!example.contains("TODO"));
    for step in files["README.md"].split("\n## Step ").skip(1) {
        let pointer = step.split_once("(TICTACTOE.md#").expect(step).1;
        let function = pointer.split('`').nth(1).unwrap();
        assert!(example.contains(&format!("pub fn {function}(")), "{function}");
    }
}

#[test]
fn a_kit_holds_only_its_own_checks() {
    for kit in KITS.iter() {
        let checks = files(kit, 0).into_iter().filter(|(path, _)| path.starts_with("support/"));
        let checks: String = checks.map(|(_, text)| text.to_lowercase()).collect();
        for other in KITS.iter().filter(|other| other.name != kit.name) {
            let heading = format!("the checks of {}", other.title.to_lowercase());
            assert!(!checks.contains(&heading), "{} has {heading}", kit.name);
        }
        for helper in ["shuffles", "two_players", "wins"] {
            let is_called = checks.contains(&format!("use crate::{helper}"));
            assert_eq!(checks.contains(&format!("mod {helper};")), is_called, "{}", kit.name);
        }
        assert!(kit.name != "memory" || !checks.contains("connect four"));
    }
}

/// Otherwise a seed could deal differently in the kit.
#[test]
fn the_kit_locks_the_same_rand_and_macroquad_as_the_game() {
    let version = |lock: &'static str, name: &str| {
        lock.lines().skip_while(|line| *line != format!("name = \"{name}\"")).nth(1).unwrap()
    };
    for name in ["rand", "macroquad"] {
        let kit = version(include_str!("../../assets/kit/Cargo.lock.in"), name);
        assert_eq!(kit, version(include_str!("../../Cargo.lock"), name));
    }
}
