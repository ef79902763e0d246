//! The binary, with no display.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use assert_cmd::Command;

const BINARY: &str = env!("CARGO_BIN_EXE_pairs-and-pegs");

/// The exit code, standard output and standard error.
fn outcome(command: &mut Command) -> (i32, String, String) {
    let output = command.env_remove("DISPLAY").output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn run(arguments: &str) -> (i32, String, String) {
    run_typing(arguments, "")
}

fn run_typing(arguments: &str, typed: &str) -> (i32, String, String) {
    outcome(Command::new(BINARY).args(arguments.split_whitespace()).write_stdin(typed))
}

#[test]
fn help_version_and_licences_need_no_display() {
    for (arguments, expected) in [
        ("--help", "--print-board"),
        ("memory --help", "--size <RxC>"),
        ("--version", concat!("pairs-and-pegs ", env!("CARGO_PKG_VERSION"))),
        ("solve --version", concat!("pairs-and-pegs ", env!("CARGO_PKG_VERSION"))),
        ("--licenses", "SIL Open Font License"),
    ] {
        let (code, printed, errors) = run(arguments);
        assert_eq!((code, errors.as_str()), (0, ""));
        assert!(printed.contains(expected), "{printed}");
    }
}

#[test]
fn a_bad_option_gets_one_sentence_and_exit_2() {
    for (arguments, named, allowed) in [
        ("--size 5x5", "--size \"5x5\"", "even number"),
        ("memory --size=9", "--size \"9\"", "from 2 to 8"),
        ("--seed -3", "--seed \"-3\"", "from 0 to"),
        ("--size", "--size needs a value", "2 to 8"),
        ("--narrate=yes", "--narrate", "no value"),
        ("--sise 4", "\"--sise\"", "--size"),
        ("--opponent cat", "--opponent \"cat\"", "solo, human, easy, sharp, expert"),
        ("concentration --seed 1 --classic", "--classic", "choose one"),
        ("concentration --sise 4", "\"--sise\"", "--ascii"),
        ("--pegs 5", "--pegs", "pairs-and-pegs mastermind"),
        ("--seed 7 concentration", "concentration", "must come first"),
        ("starter", "<DIR>", "empty folder"),
        ("starter kit --steps-done 8", "--steps-done \"8\"", "from 0 to 7"),
        ("mastermind --colours 13", "--colors \"13\"", "from 2 to 12"),
        ("solve", "solve needs", "--secret"),
        ("solve --all --secret 1111", "--all", "choose one"),
        ("solve --all --pegs 7", "--all", "the limit is 65536"),
        ("solve --strategy best --all", "--strategy \"best\"", "knuth, optimal"),
        ("solve --strategy optimal --colors 12 --secret 1111", "20736 codes", "the limit is"),
        ("solve --all --threads 0", "--threads \"0\"", "from 1 to 256"),
        ("solve --secret 10 11 12 1", "unknown colour \"10\"", "--colors"),
        ("solve --secret 123", "--secret \"123\"", "4 pegs"),
        ("solve --clue 1172=0,0", "unknown colour \"7\"", "from 1 to 6"),
        ("solve --clue 1122=3,1", "--clue \"1122=3,1\"", "3 exact and 1 misplaced of 4"),
        ("solve --clue 1122", "--clue \"1122\"", "GUESS=EXACT,MISPLACED"),
        ("chess", "\"chess\"", "memory"),
    ] {
        let (code, printed, errors) = run(arguments);
        assert_eq!((code, printed.as_str(), errors.lines().count()), (2, "", 1), "{errors}");
        assert!(errors.contains(named) && errors.contains(allowed), "{errors}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn no_display_gets_one_sentence_and_exit_1() {
    let (code, printed, errors) = run("memory");
    assert_eq!((code, printed.as_str(), errors.lines().count()), (1, "", 1), "{errors}");
    assert!(errors.contains("set DISPLAY"), "{errors}");
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_bare_command_plays_concentration() {
    let (code, printed, errors) = run("");
    assert_eq!((code, errors.lines().count()), (0, 1));
    assert!(errors.contains("no display") && printed.starts_with("\nWelcome to Concentration!"));
    assert_eq!(run("--size 6x6").0, 1, "the terminal game cannot do what was asked");
}

#[test]
fn a_seed_deals_the_terminal_the_same_positions_as_the_window() {
    let (code, printed, _) = run_typing("concentration --seed 7 --ascii", "\n1\n16\n\n2\n5\n");
    assert_eq!(code, 0);
    assert!(printed.contains("E B # # \nA # # # \n# # # # \n# # # E \n"), "{printed}");
    assert!(printed.is_ascii() && !printed.contains('\x1b'));
}

#[test]
fn a_closed_pipe_ends_concentration_quietly() {
    let mut command = std::process::Command::new(BINARY);
    command
        .arg("concentration")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    let _ = child.stdin.take().unwrap().write_all(&[b'\n'; 10_000]);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn the_kit_goes_only_into_a_new_or_empty_folder() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join("année 1/my kit");
    let starter = |path: &std::path::Path| outcome(Command::new(BINARY).arg("starter").arg(path));
    assert_eq!(starter(&folder).0, 0);
    let mine = folder.join("src/main.rs");
    fs::write(&mine, "my work").unwrap();
    for taken in [&folder, &mine] {
        let (code, _, errors) = starter(taken);
        assert_eq!((code, errors.lines().count()), (1, 1), "{errors}");
    }
    assert_eq!(fs::read_to_string(mine).unwrap(), "my work");
}

#[test]
fn solve_prints_its_promised_formats() {
    for (arguments, expected) in [
        ("--secret 3632", "1122 1 0\n1344 0 1\n3526 1 2\n1462 1 1\n3632 4 0\n"),
        ("--all", "total 5801\naverage 4.4761\nworst 5\n1: 1\n2: 6\n3: 62\n4: 533\n5: 694\n"),
        ("--clue 1122=1,0 --clue 1344=0,1", "44 codes fit\nnext 3526\n"),
        ("--clue 1122=4,0", "1 code fits\nnext 1122\n"),
    ] {
        assert_eq!(run(&format!("solve {arguments}")), (0, expected.into(), String::new()));
    }
}

#[test]
fn solve_reads_lists_and_its_own_output() {
    let game = run("solve --secret 3632");
    assert_eq!(run("solve --secret 3,6,3,2"), game);
    let rows: Vec<String> = game.1.lines().take(2).map(|row| format!("--clue {row}")).collect();
    assert_eq!(run(&format!("solve {}", rows.join(" "))).1, "44 codes fit\nnext 3526\n");
    assert!(run("solve --colors 12 --secret 10 11 12 1").1.ends_with("\nABC1 4 0\n"));
}

#[test]
fn solve_explains_a_probe_beside_its_output() {
    let (code, printed, errors) = run("solve --clue 1122=0,0 --clue 3456=1,0");
    assert_eq!((code, printed.as_str()), (0, "4 codes fit\nnext 1134\n"));
    assert!(errors.starts_with("1134 is a probe: it cannot be the code, but it leaves at most 2,"));
    assert_eq!(errors.lines().count(), 1);
}

#[test]
fn solve_plays_the_optimal_strategy_in_the_same_formats() {
    let solve = |question: &str| run(&format!("solve --strategy optimal {question}"));
    let all = solve("--all --threads 1");
    assert!(all.1.starts_with("total 5625\naverage 4.3403\nworst 6\n1: 1\n"), "{all:?}");
    assert_eq!((solve("--all --threads 5"), all.2.as_str()), (all.clone(), ""));

    let game = solve("--secret 3632").1;
    assert!(game.starts_with("1123 0 2\n") && game.ends_with("\n3632 4 0\n"), "{game}");
    let mut clues = String::new();
    for (row, next) in game.lines().zip(game.lines().skip(1)) {
        clues += &format!(" --clue {row}");
        assert!(solve(&clues).1.ends_with(&format!("\nnext {}\n", &next[..4])));
    }
    assert!(solve("--clue 1122=0,0 --clue 3456=1,0").2.contains("is a probe"));
    let wrong = "--clue 1111=2,0 --clue 1133=0,0";
    assert_eq!(solve(wrong), run(&format!("solve {wrong}")));
}

#[test]
fn solve_counts_above_the_limit_once_few_codes_fit() {
    let solve = |clue| run(&format!("solve --pegs 6 --colors 7 --clue {clue}")).1;
    assert!(solve("111111=5,0").starts_with("36 codes fit\nnext "));
    assert!(solve("111111=0,0").starts_with("too many codes to weigh: "));
}

#[test]
fn solve_takes_lower_case_and_spaces_at_the_largest_size() {
    let solve = |question: [&str; 2]| {
        outcome(
            Command::new(BINARY).args(["solve", "--pegs", "10", "--colours", "12"]).args(question),
        )
        .1
    };
    assert!(solve(["--secret", "abc 987 6543"]).ends_with("\nABC9876543 10 0\n"));
    assert_eq!(solve(["--clue", " cccccccccc = 10 , 0 "]), "1 code fits\nnext CCCCCCCCCC\n");
}

#[test]
fn solve_names_each_clue_that_may_be_wrong() {
    let (code, printed, _) = run("solve --clue 1111=2,0 --clue 2222=0,0 --clue 1133=0,0");
    let suspect = |clue| format!("check {clue}: without it, some code fits\n");
    let expected =
        format!("no code fits these clues\n{}{}", suspect("1111=2,0"), suspect("1133=0,0"));
    assert_eq!((code, printed), (1, expected));
    let (_, printed, _) = run("solve --clue 1111=4,0 --clue 2222=4,0 --clue 3333=4,0");
    assert!(printed.ends_with("more than one clue is wrong\n"));
}

#[test]
#[cfg(not(feature = "grade"))]
fn a_build_without_marking_says_how_to_get_it() {
    for arguments in ["grade", "grade class.zip --out marks", "grade --gradescope autograder.zip"] {
        let (code, _, error) = run(arguments);
        assert!(code != 0 && error.contains("--features grade"), "{arguments}: {error}");
    }
}
