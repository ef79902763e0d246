//! The sample class, marked as docs/marking.md marks it.

use crate::desk::{Desk, assert_says};
use crate::support::{program, read_all, succeeds};

#[test]
fn the_sample_class_is_marked_by_the_command_that_it_prints() {
    let desk = Desk(tempfile::tempdir().unwrap());
    let output = succeeds(program(desk.0.path()).args(["grade", "--sample", "."]));
    let said = String::from_utf8(output.stdout).unwrap();
    let command = said.lines().last().unwrap().strip_prefix("cargo ").unwrap();

    let output = succeeds(program(desk.0.path()).args(command.split(' ')).arg("--no-play"));
    assert_says(&String::from_utf8(output.stdout).unwrap(), &["Handed in nothing:\n  Sample 9"]);
    assert_eq!(desk.finals(), ["100", "94", "80", "98", "100", "100", ""]);
    assert_says(&desk.read("marks/gradebook.csv"), &["Sample 6,106,Sample course,20"]);
    let answers = desk.read("marks/answers.html");
    assert_says(&answers, &["Pairs 1<", "<b>sample1</b> and <b>sample7</b>"]);
}

#[test]
fn the_sample_class_overwrites_nothing() {
    let desk = Desk(tempfile::tempdir().unwrap());
    desk.write("export.csv", "the real one");
    let before = read_all(desk.0.path());
    let output = program(desk.0.path()).args(["grade", "--sample", "."]).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_says(&String::from_utf8(output.stderr).unwrap(), &["is not empty"]);
    assert_eq!(read_all(desk.0.path()), before);
}
