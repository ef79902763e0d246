//! Who gets a submission's mark.

use crate::desk::{Desk, assert_says};
use crate::gradebook::{CANVAS, COLUMN};
use crate::support::{Work, file, zipped};

/// Each is the start of a file's name in Canvas's download, a Names line and a line of code.
fn class(submissions: &[(&str, &str, &str)], export: &str, options: &[&str]) -> Desk {
    // Any work will do, and this needs no checks.
    let own = Work::starter(&["--game", "own"]);
    let mut download = Vec::new();
    for (start, names, thought) in submissions {
        let work = own.clone().named(names).append("turn.rs", thought);
        download.extend(file(&format!("{start}_w.zip"), zipped(work.0)));
    }
    let desk = Desk::new(download);
    desk.write("export.csv", export.replace("3.00", ""));
    desk.grade(
        &[&["--gradebook", "export.csv", "--column", COLUMN, "--no-play"], options].concat(),
    );
    desk
}

/// Such as "101: 10", having seen that canvas.csv says the same.
fn marks(desk: &Desk) -> Vec<String> {
    let percentages = desk.lines("canvas.csv").split_off(1);
    let lines = desk.lines("gradebook.csv").split_off(1);
    assert_eq!(percentages.len(), lines.len());
    let mut marks = Vec::new();
    for line in lines {
        let percentage = format!("{}%", line[COLUMN].parse::<f64>().unwrap() * 5.0);
        assert!(percentages.iter().any(|it| it["ID"] == line["ID"] && it[COLUMN] == percentage));
        marks.push(format!("{}: {}", line["ID"], line[COLUMN]));
    }
    marks
}

#[test]
fn a_partner_gets_the_mark_only_when_there_is_no_doubt() {
    let submissions = [
        ("a_101_1", "Test A (0071), TEST B 0072", "// One"),
        ("c_103_2", "Test, Test D, Test E, Test Y", "// Two"),
        ("e_106_3", "E, Test and nobody", "// Three"),
    ];
    let desk = class(&submissions, CANVAS, &[]);
    desk.types(&[("a", "settle", "50"), ("c", "settle", "60"), ("e", "settle", "70")]);
    let messages = [
        "c: The name \"Test D\" is not the whole name or ID of one student",
        "Perhaps it is D, Test (104) or D, Test (105).",
        "c: The name \"Test Y\" is not",
        "e: E, Test is in different submissions (e, c)",
        "Marked only for being named by another:\n  B, Tést, named by a\n",
    ];
    let said = desk.update();
    assert_says(&said, &messages);
    assert!(!said.contains("name \"Test\"") && !said.contains("  a: "), "{said}");
    assert_eq!(marks(&desk), ["101: 10", "102: 10", "103: 12"]);

    desk.types(&[("c", "partners", "105")]);
    assert!(!desk.update().contains("Left to do"));
    assert_eq!(marks(&desk), ["101: 10", "102: 10", "103: 12", "105: 12", "106: 14"]);
}

#[test]
fn a_part_of_a_name_gives_nobody_a_mark() {
    let export = CANVAS
        .replace("A, Test", "Doe, Ann")
        .replace("B, Tést\",102,0072,tb", "Stone, Sam\",102,0072,sam")
        .replace("E, Test", "Reed, Samantha")
        .replace("G, Test", "Lee, Ann");
    for names in ["Ann Doe, Sam", "Ann Doe & Stone", "Ann, Lee", "Ann Doe, Sam Stone (0076)"] {
        let desk = class(&[("a_101_1", names, "")], &export, &[]);
        desk.types(&[("a", "settle", "100")]);
        assert_says(&desk.update(), &["partner's mark waits", "with 1 to look at"]);
        assert_eq!(marks(&desk), ["101: 20"], "{names}");
    }
}

#[test]
fn partners_who_both_sent_the_work_need_one_mark_for_style() {
    let submissions = [("a_101_1", "Test A, Test B", ""), ("b_102_2", "Test B, Test A", "")];
    let desk = class(&submissions, CANVAS, &["--style", "20"]);
    desk.types(&[("a", "settle", "100"), ("a", "style", "20")]);
    desk.types(&[("b", "settle", "100"), ("b", "style", "10")]);
    assert_says(&desk.update(), &["a: The same work came as b"]);
    assert_eq!(desk.finals(), ["", ""]);

    desk.types(&[("b", "style", "20"), ("b", "adjust", "-10")]);
    desk.update();
    assert_eq!(marks(&desk), ["101: 20", "102: 18"]);
}

#[test]
fn a_row_with_one_students_id_is_for_them_alone() {
    let desk = class(&[("a_101_1", "Test A, Test B", "")], CANVAS, &[]);
    desk.write("marks/teacher.csv", "submission,settle,adjust\na,100,\n102,,-10\n78,0,\n");
    desk.update();
    assert_eq!(marks(&desk), ["101: 20", "102: 18", "108: 0"]);
    let names = ["a", "a (for B, Tést)", "Nothing handed in (for G, Test)"];
    assert_eq!(desk.column("marks.csv", "submission"), names);
    assert_eq!(desk.finals(), ["100", "90", "0"]);
    assert_says(&desk.read("marks/students/001-a-for-2.html"), &["<b>90</b> of 100"]);

    desk.write("marks/teacher.csv", "submission,settle,adjust\na,100,\n78,0,\n");
    assert_says(&desk.update(), &["`adjust` was \"-10\" and is now empty"]);
    assert_eq!(marks(&desk), ["101: 20", "108: 0"]);
    desk.types(&[("102", "version", "")]);
    desk.update();
    assert_eq!(marks(&desk), ["101: 20", "102: 20", "108: 0"]);
    assert!(!desk.path("marks/students/001-a-for-2.html").exists());
}
