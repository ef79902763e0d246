//! What befalls a teacher's files, one mishap at a time.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use crate::desk::{Desk, assert_says, essays};
use crate::solved;
use crate::support::{file, program, under, write_all};

const SHEET: &str = "marks/teacher.csv";

/// With the totals 10, 20 and 30 typed and read.
fn settled() -> Desk {
    let desk = Desk::new(essays(&["a", "b", "z"]));
    desk.grade(&[]);
    desk.types(&[("a", "settle", "10"), ("b", "settle", "20"), ("z", "settle", "30")]);
    desk.update();
    desk
}

fn set_time(desk: &Desk, path: &str, time: SystemTime) {
    File::options().write(true).open(desk.path(path)).unwrap().set_modified(time).unwrap();
}

#[test]
fn the_headings_may_be_sorted_among_the_rows() {
    let desk = settled();
    desk.types(&[("a", "adjust", "-10"), ("b", "adjust", "-5")]);
    let sheet = desk.read(SHEET);
    let mut lines: Vec<&str> = sheet.lines().collect();
    lines.sort();
    assert!(!lines[0].contains("submission"));
    desk.write(SHEET, lines.join("\n"));
    desk.update();
    assert_eq!(desk.finals(), ["0", "15", "30"]);
}

#[test]
fn one_column_that_is_sorted_alone_gives_no_mark() {
    let desk = settled();
    desk.types(&[("a", "settle", "20"), ("b", "settle", "10")]);
    for _ in 0..2 {
        assert_says(&desk.update(), &["`settle` was \"10\" and is now \"20\""]);
        assert_eq!(desk.finals(), ["", "", "30"]);
    }
    let desk = settled();
    desk.write(
        SHEET,
        desk.read(SHEET).replace(",a,", ",_,").replace(",z,", ",a,").replace(",_,", ",z,"),
    );
    assert_says(&desk.refusal(&["--update"]), &["has \"z\" in row 2, beside", "001-a.html"]);
}

#[test]
fn an_older_copy_says_what_it_would_undo() {
    let desk = settled();
    let older = desk.read(SHEET);
    desk.types(&[("a", "adjust", "-5"), ("a", "comment", "Late"), ("b", "settle", "25")]);
    desk.update();
    for _ in 0..2 {
        desk.write(SHEET, older.clone());
        assert_says(&desk.update(), &["`comment` was \"Late\" and is now empty", "older copy"]);
        assert_eq!(desk.finals(), ["", "", "30"]);
    }
    assert_says(&desk.read("marks/kept/teacher-2.csv"), &["Late"]);

    desk.types(&[("a", "adjust", "-5"), ("a", "comment", "Late"), ("b", "version", "")]);
    desk.update();
    assert_eq!(desk.finals(), ["5", "20", "30"]);
}

#[test]
fn an_older_file_is_known_by_its_date_too() {
    let desk = settled();
    desk.types(&[("a", "settle", "11")]);
    set_time(&desk, SHEET, SystemTime::now() - Duration::from_secs(3600));
    desk.update();
    assert_eq!(desk.finals(), ["", "20", "30"]);
}

#[test]
fn an_old_answer_does_not_confirm_newer_work() {
    let desk = settled();
    write_all(&desk.path("class"), &file("a/main.rs", "Second"));
    desk.update();
    desk.types(&[("a", "version", "")]);
    let answered = desk.read(SHEET);
    desk.update();
    assert_eq!(desk.finals(), ["10", "20", "30"]);

    write_all(&desk.path("class"), &file("a/main.rs", "Third"));
    for _ in 0..2 {
        desk.write(SHEET, answered.clone());
        desk.update();
        assert_eq!(desk.finals(), ["", "20", "30"]);
    }
}

#[test]
fn a_missing_sheet_or_a_newer_one_beside_it_stops_every_run() {
    let desk = settled();
    for name in ["teacher.xlsx", "Copy of teacher.csv"] {
        let path = format!("marks/{name}");
        desk.write(&path, "PK");
        set_time(&desk, &path, SystemTime::now() + Duration::from_secs(60));
        assert_says(&desk.refusal(&["--update"]), &[name]);
        fs::remove_file(desk.path(&path)).unwrap();
    }
    fs::remove_file(desk.path(SHEET)).unwrap();
    assert_says(&desk.refusal(&["--update"]), &["is missing", "kept/teacher-1.csv"]);
}

#[test]
fn an_edit_to_the_marks_is_kept() {
    let desk = settled();
    let edited = desk.read("marks/marks.csv").replace(",30\r", ",35\r");
    desk.write("marks/marks.csv", edited.clone());
    assert_says(&desk.update(), &["marks.csv was edited", "kept/marks-1.csv"]);
    assert_eq!(desk.read("marks/kept/marks-1.csv"), edited);
    assert!(!desk.update().contains("was edited"));
}

#[test]
fn marks_that_a_run_could_not_replace_are_not_taken_for_edited() {
    let desk = settled();
    let first = desk.column("teacher.csv", "submission").remove(0);
    desk.types(&[(&first, "adjust", "1")]);
    // No file can take the place of a folder, and marks.csv comes after it.
    fs::remove_file(desk.path("marks/index.html")).unwrap();
    desk.write("marks/index.html/in the way", "");
    let blocked = program(desk.0.path()).args(["grade", "class", "--update"]).output().unwrap();
    assert_says(&String::from_utf8_lossy(&blocked.stderr), &["index.html cannot be replaced"]);
    fs::remove_dir_all(desk.path("marks/index.html")).unwrap();
    assert!(!desk.update().contains("was edited"));
}

#[test]
fn a_typed_number_is_never_rescaled_or_ignored_in_silence() {
    let desk = Desk::new([under("a/", solved().loose()), under("b/", solved().loose())].concat());
    desk.grade(&["--no-play"]);
    desk.types(&[("a", "settle", "50"), ("b", "marker_total", "70")]);
    let said = desk.grade(&["--update", "--steps-done", "4"]);
    assert_says(&said, &["typed out of 100, and would now be out of 60", "`marker_total` was 70"]);
    desk.update();
    assert_eq!(desk.finals(), ["", ""]);

    desk.types(&[("a", "settle", "30"), ("b", "settle", "45")]);
    desk.grade(&["--update", "--style", "20"]);
    desk.types(&[("a", "style", "10"), ("b", "style", "0")]);
    desk.update();
    assert_eq!(desk.finals(), ["50", "60"]);
    assert_says(&desk.grade(&["--update", "--style", "40"]), &["`style` was typed out of 20"]);
    assert_eq!(desk.finals(), ["", "45"]);
}

#[test]
fn a_comment_is_read_as_it_was_typed_or_not_at_all() {
    let desk = Desk::new(essays(&["a"]));
    desk.grade(&[]);
    let comment = "Хорошая работа, но названия переменных слишком короткие";
    let sheet = format!("submission,settle,comment\na,50,\"{comment}\"\n");
    desk.write(SHEET, encoding_rs::WINDOWS_1251.encode(&sheet).0);
    desk.update();
    assert_says(&desk.read("marks/students/001-a.html"), &[comment]);

    desk.write(SHEET, encoding_rs::MACINTOSH.encode("submission,comment\na,Très bien\n").0);
    assert_says(&desk.refusal(&["--update"]), &["CSV UTF-8"]);
}

#[test]
fn work_whose_kept_game_is_spoilt_is_marked_again() {
    let desk = Desk::new(essays(&["ann", "bo"]));
    desk.grade(&[]);
    let kept = desk.read("marks/kept/001-ann.json");
    desk.write("marks/kept/001-ann.json", kept.replace("\"game\":null", "\"game\":7"));
    assert_says(&desk.update(), &["New or changed: 1 of 2."]);
}
