//! The teacher's sheet, the final mark, and `--update`.

use std::{fs, io};

use serde_json::{Value, json};

use crate::desk::{Desk, assert_says, essays};
use crate::support::{Work, file, program, read_all, succeeds, under, write_all};
use crate::{never_over, solved};

/// Right in the game as it is played, and wrong on some other board.
fn nearly() -> Work {
    solved().body("board.rs", "game_over", "board.concat().iter().take(16).all(|card| *card < 0)")
}

#[test]
fn the_final_mark_follows_the_sheet_and_the_options() {
    let desk = Desk::new([under("a/", nearly().loose()), essays(&["b"])].concat());
    let said = desk.grade(&["--style", "20", "--no-play"]);
    assert!(said.lines().next().unwrap().ends_with("by hand: 2 students."), "{said}");
    assert_says(&said, &["`settle` in teacher.csv, for 1 submission: b.", "0 to 20 under `style`"]);
    assert_eq!(desk.finals(), ["", ""]);
    assert_says(&desk.read("marks/index.html"), &["Median of 1 judged", "1 of 1 lost points"]);
    let total: f64 = desk.column("marks.csv", "total")[0].parse().unwrap();
    assert!(90.0 < total && total < 100.0, "{total}");

    let comment = "<b>Neat</b>, “really”";
    desk.types(&[("a", "style", "17,5"), ("a", "adjust", "-5"), ("a", "comment", comment)]);
    desk.types(&[("b", "settle", "50"), ("b", "style", "0")]);
    let typed = desk.read("marks/teacher.csv");
    // With nothing new, it needs no compiler.
    succeeds(program(desk.0.path()).args(["grade", "class", "--update"]).env("PATH", ""));
    let mark = ((total * 8.0 + 125.0) / 10.0).to_string();
    assert_eq!(desk.finals(), [&mark, "40"]);
    assert_says(
        &desk.read("marks/students/001-a.html"),
        &[&mark, "&#60;b&#62;Neat&#60;/b&#62;, “r"],
    );
    assert_says(&desk.read("marks/index.html"), &["Every mark is final"]);
    assert_eq!(desk.read("marks/teacher.csv"), typed);

    desk.grade(&["--update", "--whole-steps"]);
    assert_eq!(desk.column("marks.csv", "total"), ["90", ""]);
    assert_eq!(desk.finals(), ["84.5", "40"]);
    // Steps 5 to 7 have 60 points, of which it earns 50.
    desk.grade(&["--update", "--steps-done", "4"]);
    assert_eq!(desk.column("marks.csv", "step_4"), ["0", ""]);
    assert_eq!(desk.finals(), ["79.17", "40"]);
    desk.grade(&["--update", "--steps-done", "0", "--whole-steps=no"]);
    assert_eq!(desk.finals(), [&mark, "40"]);

    write_all(&desk.path("class/a"), &solved().loose());
    assert_says(&desk.update(), &["New or changed: 1 of 2", "a: teacher.csv, row 3: the work has"]);
    assert_says(&desk.update(), &["New or changed: 0 of 2", "has changed since you judged it"]);
    assert_eq!(desk.finals(), ["", "40"]);
    desk.types(&[("a", "version", "")]);
    desk.update();
    assert_eq!(desk.finals(), ["92.5", "40"]);
}

#[test]
fn what_cannot_be_used_is_named_and_withholds_the_mark() {
    let desk = Desk::new(essays(&["a", "b", "c", "d", "e", "f"]));
    desk.grade(&["--style", "10"]);
    let sheet = "submission,settle,style,adjust,comment\n\
                 a,50,11\nb,101,1\nc,50,1,10%\nd,50,1\nd,60,1\nz,50,1\ne,5,1,-20\nf,100,10,+2\n";
    desk.write("marks/teacher.csv", sheet);
    let messages = [
        "a: teacher.csv, row 2: `style` is \"11\", and must be a number from 0 to 10.",
        "b: teacher.csv, row 3: `settle` is \"101\"",
        "c: teacher.csv, row 4: `adjust` is \"10%\"",
        "d: teacher.csv, row 5: row 6 is for the same submission",
        "row 7: \"z\" fits no submission",
    ];
    assert_says(&desk.update(), &messages);
    assert_eq!(desk.finals(), ["", "", "", "", "", ""]);
    assert_eq!(desk.read("marks/kept/teacher-1.csv"), sheet);
    desk.types(&[("z", "submission", "# z")]);
    assert_says(&desk.update(), &["f: The final mark, 102, is above 100."]);
    assert_eq!(desk.finals(), ["", "", "", "", "0", "102"]);

    for (sheet, why) in [
        ("name,style\na,1\n", "has no column headed submission"),
        ("submission,style,late\na,1,-10\n", "has no column headed adjust"),
        ("submission,style,Style\na,1,2\n", "has two columns headed style"),
        ("submission,comment\na,\"Good\nb,Bad\n", "has a quote in row 2 that is never closed"),
    ] {
        desk.write("marks/teacher.csv", sheet);
        assert_says(&desk.refusal(&["--update"]), &[why]);
    }
}

#[test]
fn nothing_typed_is_lost_as_students_come_change_and_go() {
    let desk = Desk::new(essays(&["b", "c", "d"]));
    desk.grade(&[]);
    desk.types(&[("b", "comment", "Good; go on")]);
    desk.types(&[("b", "settle", "10"), ("c", "settle", "20"), ("d", "settle", "30")]);
    let own = desk.read("marks/teacher.csv").replacen('\n', ",mine\n", 4) + ",,,,,,,,,,,=1+1\n";
    desk.write("marks/teacher.csv", own);
    let before = desk.lines("teacher.csv");

    write_all(&desk.path("class"), &[essays(&["a"]), file("d/main.rs", "Again")].concat());
    fs::remove_dir_all(desk.path("class/c")).unwrap();
    assert_says(&desk.refusal(&["--update"]), &["lacks 1 of the submissions", ": c.", "--drop-m"]);
    let said = desk.grade(&["--update", "--drop-missing"]);
    assert_says(&said, &["\"c\" fits no submission", "d: teacher.csv, row 4: the work"]);
    assert_eq!(desk.finals(), ["", "10", ""]);
    let mut after = desk.lines("teacher.csv");
    assert_says(&after[2]["marker_notes"], &["Question 1: the work has changed"]);
    after[2].insert("marker_notes".into(), before[2]["marker_notes"].clone());
    assert_eq!(after[..4], before);
    assert_says(&desk.read("marks/teacher.csv"), &["\"Good; go on\""]);
    let pages = || read_all(&desk.path("marks/students")).into_iter().map(|(name, _)| name);
    assert!(pages().eq(["001-b.html", "003-d.html", "004-a.html"]));

    write_all(&desk.path("class"), &essays(&["c"]));
    desk.types(&[("d", "version", "")]);
    desk.update();
    assert_eq!(desk.finals(), ["", "10", "20", "30"]);
    assert!(pages().any(|name| name == "002-c.html"));
}

#[test]
fn the_sheet_reads_the_same_however_it_was_saved() {
    let desk = Desk::new(essays(&["007", "=a", "试验"]));
    desk.grade(&[]);
    let plain = "Submission ,settle,comment,marker_page,style,adjust\n\
                 7,1.5,“Café” – good,001-007.html\n'=a,2,,\n??,3,,003-试验.html\n";
    let utf16 = format!("\u{FEFF}{}", plain.replace(',', "\t"));
    let western = b"submission,settle,comment,marker_page\r\
                    7,1.5,\x93Caf\xE9\x94 \x96 good,001-007.html\r=a,2\r??,3,,003-??.html\r";
    for saved in [
        plain.into(),
        format!("sep=;\r\nMy class\r\n;;\r\n{}", plain.replace(',', ";").replace("1.5", "1,5"))
            .into(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        western.to_vec(),
    ] {
        desk.write("marks/teacher.csv", saved);
        for _ in 0..2 {
            desk.update();
            assert_eq!(desk.finals(), ["1.5", "2", "3"]);
            assert_says(&desk.read("marks/teacher.csv"), &["“Café” – good"]);
        }
    }
}

#[test]
fn a_run_that_cannot_finish_changes_nothing() {
    let desk = Desk::new([essays(&["a"]), under("b/", solved().loose())].concat());
    let without_compiler = |options: &[&str]| {
        let mut command = program(desk.0.path());
        !command.args(["grade", "class"]).args(options).env("PATH", "").status().unwrap().success()
    };
    assert!(without_compiler(&[]) && !desk.path("marks").exists());

    desk.write("marks/.marking-draft-killed/marks.csv", "Half");
    desk.grade(&[]);
    assert!(!desk.path("marks/.marking-draft-killed").exists());
    desk.types(&[("a", "settle", "10")]);
    write_all(&desk.path("class"), &under("c/", solved().loose()));
    let before = read_all(&desk.path("marks"));
    assert!(without_compiler(&["--update"]) && read_all(&desk.path("marks")) == before);
    assert_says(&desk.refusal(&[]), &["add --update"]);
}

#[test]
fn an_earlier_releases_folder_is_explained_and_left_alone() {
    let desk = Desk::new(essays(&["a", "b"]));
    desk.write("marks/marks.csv", "\u{FEFF}submission,names,total,step_1,notes\r\na,,0,0,\r\n");
    desk.write("marks/students/001-a.html", "<!doctype html>");
    assert_says(&desk.refusal(&["--update"]), &["an earlier release", "mark into a new folder"]);
}

#[test]
fn another_game_gets_its_mark_from_the_teacher() {
    let own = Work::starter(&["--game", "own"]).0;
    let class = [("a/", solved().loose()), ("b/", own), ("c/", Work::solved("tictactoe").loose())];
    let desk = Desk::new(class.into_iter().flat_map(|(name, work)| under(name, work)).collect());
    desk.grade(&["--no-play"]);
    assert_eq!(desk.finals(), ["100", "", ""]);
    assert_says(&desk.column("marks.csv", "notes")[1], &["This game has no checks"]);
    desk.types(&[("b", "settle", "88")]);
    desk.update();
    assert_eq!(desk.finals(), ["100", "88", ""]);
}

#[test]
fn gradescope_gets_a_final_mark_or_none() {
    let results = |files, options: &[&str]| {
        let desk = Desk::new(files);
        desk.grade(&[&["--results", "results.json"], options].concat());
        serde_json::from_str::<Value>(&desk.read("results.json")).unwrap()
    };
    let partial = results(nearly().loose(), &[]);
    let step = &partial["tests"][5];
    assert_eq!(partial["score"], 90.0 + step["score"].as_f64().unwrap());
    assert!(step["score"] != 0 && step["status"] == "failed");
    assert_says(step["output"].as_str().unwrap(), &["game_over (board.rs, line ", "Hint:"]);

    let whole = results(never_over().loose(), &["--whole-steps", "--steps-done", "5"]);
    let scores = whole["tests"].as_array().unwrap().iter().map(|test| &test["score"]);
    assert_eq!(json!([whole["score"], scores.collect::<Vec<_>>()]), json!([71.43, [0, 25]]));

    let waiting = results(file("essay.pdf", "%PDF"), &[]);
    assert!(waiting.get("score").is_none() && waiting.get("tests").is_none());
    assert_says(waiting["output"].as_str().unwrap(), &["only a PDF came"]);
}

#[test]
fn the_autograder_is_given_the_options() {
    let desk = Desk::new(Vec::new());
    let options = "--game memory --whole-steps --steps-done 2";
    let mut command = program(desk.0.path());
    succeeds(command.args(["grade", "--gradescope", "a.zip"]).args(options.split(' ')));
    let mut zip = zip::ZipArchive::new(fs::File::open(desk.path("a.zip")).unwrap()).unwrap();
    assert_says(&io::read_to_string(zip.by_name("run_autograder").unwrap()).unwrap(), &[options]);
}
