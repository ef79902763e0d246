//! The binary, with no display.

use assert_cmd::Command;

/// The exit code, standard output and standard error.
fn run(arguments: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pairs-and-pegs"));
    let output = command.args(arguments.split_whitespace()).env_remove("DISPLAY").output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn help_version_and_licences_need_no_display() {
    for (arguments, expected) in [
        ("--help", "--print-board"),
        ("memory --help", "--size <RxC>"),
        ("--version", concat!("pairs-and-pegs ", env!("CARGO_PKG_VERSION"))),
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
    assert!(errors.contains("set DISPLAY") || errors.contains("install libx11-6"), "{errors}");
}
