//! The kit that was handed out sets the game and the points, and the marker never silently gives
//! less than a student's own kit promised.

use std::{fs, io};

use serde_json::{Value, json};

use crate::desk::{Desk, assert_says};
use crate::support::{Files, Marked, Work, file, program, succeeds, under, write_all};
use crate::{NONE, never_over, solved};

/// It gives every card the same place where a usize has 32 bits.
const DICE_OF_64_BITS: &str = "let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let columns = board[0].len();
    let mut cards = board.concat();
    for place in 0..cards.len() {
        let other = dice.random::<u64>() as usize / 65536 / 65536 % (place + 1);
        cards.swap(place, other);
    }
    *board = cards.chunks(columns).map(<[i32]>::to_vec).collect();";

fn class_of(class: Vec<(&str, Files)>) -> Desk {
    let folders = class.into_iter().flat_map(|(name, files)| under(&format!("{name}/"), files));
    Desk::new(folders.collect())
}

/// With each heading's end changed as given.
fn with_headings(mut kit: Work, changes: &[(usize, &str)]) -> Work {
    let (_, handout) = kit.0.iter_mut().find(|(path, _)| path == "README.md").unwrap();
    let mut text = String::from_utf8(handout.clone()).unwrap();
    for (step, points) in changes {
        let heading = text.find(&format!("## Step {step}:")).unwrap();
        let end = heading + text[heading..].find('\n').unwrap();
        text.replace_range(text[..end].rfind('(').unwrap()..end, points);
    }
    *handout = text.into_bytes();
    kit
}

/// Their `src/`, with a receipt for it that ends with these lines.
fn with_receipt(work: &Work, lines: &str) -> Files {
    let mut files = work.0.clone();
    files.retain(|(path, _)| path.starts_with("src/"));
    let mut receipt =
        "What `cargo hand-in` found in these files. Leave it as it is.\ngame: memory\n".to_owned();
    for (path, bytes) in &files {
        let mut sum = flate2::Crc::new();
        sum.update(bytes);
        receipt += &format!("file: {:08x} {path}\n", sum.sum());
    }
    [files, file("hand-in.txt", receipt + lines)].concat()
}

#[test]
fn the_kit_that_was_handed_out_sets_the_points() {
    let generous = with_headings(never_over(), &[(6, "(0 points)")]);
    let desk = class_of(vec![("ann", never_over().loose()), ("bob", generous.0)]);
    let weights = [(1, "(0 points)"), (2, "(7.5 points)"), (6, "(27.5 pts)")];
    write_all(&desk.path("kit"), &with_headings(Work::starter(&[]), &weights).0);
    desk.grade(&["--kit", "kit", "--no-play", "--whole-steps"]);
    assert_eq!(desk.column("marks.csv", "total"), ["72.5", "72.5"]);
    assert_eq!(desk.finals(), ["72.5", "72.5"]);

    // The points are read again by an update, and a total of 145 is scaled.
    write_all(&desk.path("kit"), &with_headings(Work::starter(&[]), &[(6, "(55 points)")]).0);
    assert_says(&desk.update(), &["New or changed: 0 of 2"]);
    assert_eq!(desk.finals(), ["62.07", "62.07"]);
    assert_says(&desk.refusal(&["--update", "--game", "tictactoe"]), &["is Memory"]);
    assert_says(&desk.refusal(&["--update", "--steps-done", "2"]), &["0 of its steps done"]);

    write_all(&desk.path("kit"), &with_headings(Work::starter(&[]), &[(3, "(five points)")]).0);
    assert_says(&desk.refusal(&["--update"]), &["README.md, line ", "step 3"]);
    fs::remove_dir_all(desk.path("kit")).unwrap();
    desk.update();
    assert_eq!(desk.finals(), ["62.07", "62.07"]);
    assert_says(&desk.refusal(&["--update", "--kit", "class"]), &["Cargo.toml cannot be read"]);
}

#[test]
fn work_from_another_kit_waits_until_the_marker_is_told() {
    let five_done = Work::starter(&["--steps-done", "5"]);
    let begun = five_done.clone().body(
        "board.rs",
        "game_over",
        "board.concat().iter().all(|card| *card < 0)",
    );
    let mut unlabelled = five_done.clone();
    for name in ["board.rs", "draw.rs"] {
        unlabelled = unlabelled.edit(name, |text| text.replace("// This step came done", "//"));
    }
    let desk = class_of(vec![
        ("begun", begun.loose()),
        ("other points", with_headings(solved(), &[(2, "(30 points)")]).0),
        ("unlabelled", unlabelled.loose()),
        ("untouched", five_done.0.clone()),
    ]);
    desk.grade(&["--no-play"]);
    assert_eq!(desk.finals(), ["", "", "", ""]);
    let notes = desk.column("marks.csv", "notes");
    for index in [0, 2, 3] {
        assert_says(&notes[index], &["--kit", "--steps-done 5"]);
    }
    assert_says(&notes[1], &["other points", "--kit"]);

    desk.grade(&["--update", "--steps-done", "5"]);
    assert_eq!(desk.finals(), ["28.57", "", "0", "0"]);
    // Those who were given more than the class earn nothing by it.
    write_all(&desk.path("kit"), &Work::starter(&[]).0);
    desk.grade(&["--update", "--kit", "kit"]);
    assert_eq!(desk.finals(), ["", "100", "", ""]);
    write_all(&desk.path("kit"), &five_done.0);
    desk.grade(&["--update", "--kit", "kit"]);
    assert_eq!(desk.finals(), ["28.57", "100", "0", "0"]);
}

#[test]
fn a_check_that_passed_in_their_kit_and_fails_here_makes_the_mark_wait() {
    let wide = solved().body("board.rs", "shuffle", DICE_OF_64_BITS);
    let first = class_of(vec![("ann", wide.clone().loose())]);
    first.grade(&["--no-play"]);
    assert_eq!(first.finals(), [""]);
    let kept: Value = serde_json::from_str(&first.read("marks/kept/001-ann.json")).unwrap();
    let verdicts = |step: usize, verdict: &str| -> String {
        let checks = kept["marks"]["steps"][step - 1]["checks"].as_array().unwrap().iter();
        checks
            .map(|it| format!("check: {step} {verdict} {}\n", it["name"].as_str().unwrap()))
            .collect()
    };

    let mut stale = with_receipt(&never_over(), &verdicts(6, "passed"));
    stale.iter_mut().find(|(path, _)| path.ends_with("turn.rs")).unwrap().1.extend(b"// Later.\n");
    let desk = class_of(vec![
        ("forged", with_receipt(&never_over(), &verdicts(6, "passed"))),
        ("right", with_receipt(&wide, &verdicts(2, "passed"))),
        ("stale", stale),
        ("wrong there too", with_receipt(&wide, &verdicts(2, "failed"))),
    ]);
    desk.grade(&["--no-play", "--whole-steps"]);
    assert_eq!(desk.finals(), ["", "", "90", "85"]);
    assert_eq!(desk.column("marks.csv", "total"), ["90", "85", "90", "85"]);
    assert_says(&desk.column("marks.csv", "notes")[1], &["In step 2, `cargo hand-in` passed"]);
    assert_says(&desk.read("marks/students/002-right.html"), &["passed what fails here", "Tried"]);
}

#[test]
fn a_wrong_answer_is_not_blamed_on_the_size_of_a_usize() {
    let one_swap = "let place: usize = 1 << 2;\n    board[0].swap(0, place / 8);";
    let marked = Marked::class(vec![
        ("shift", solved().body("board.rs", "shuffle", one_swap)),
        ("too far", solved().body("board.rs", "game_over", "board.len() + usize::MAX > 0")),
    ]);
    for row in marked.rows.values() {
        assert!(!row["final"].is_empty() && !row["notes"].contains("32 bits"), "{row:?}");
    }
}

#[test]
fn a_slow_right_step_is_not_hurt_by_an_endless_loop_before_it() {
    // About 1,200 million units of fuel, which is over half of what one call may use.
    let slowly = "let is_over = board.iter().flatten().all(|number| *number < 0);
        static IS_FIRST: std::sync::Once = std::sync::Once::new();
        IS_FIRST.call_once(|| for count in 0..150_000_000 { std::hint::black_box(count); });
        is_over";
    let work = solved().body("board.rs", "new_board", "loop {}");
    let marked = Marked::class(vec![("ann", work.body("board.rs", "game_over", slowly))]);
    marked.check(&[("ann", &[1], "endless loop")]);
}

#[test]
fn a_game_that_does_not_start_is_said_to_and_waits() {
    let mut work = solved();
    let (_, main) = work.0.iter_mut().find(|(path, _)| path == "src/main.rs").unwrap();
    main.extend(b"fn slip() -> i32 { \"one\" }\n");
    for options in [&["ann"][..], &["ann", "--no-play"]] {
        let folder = tempfile::tempdir().unwrap();
        write_all(folder.path(), &under("ann/", work.0.clone()));
        let marked = Marked::run(folder, options);
        marked.check(&[("ann", NONE, "The game does not start: main.rs, line")]);
        assert_eq!(marked.rows["ann"]["final"], "");
    }
}

#[test]
fn last_weeks_game_waits_however_many_hand_it_in() {
    let last_week = Work::solved("tictactoe");
    let upload = |owner: &str, work: &Work| under(&format!("{owner}_"), work.clone().loose());
    let desk = Desk::new(
        [
            upload("ann_1_11", &solved()),
            upload("bob_2_12", &last_week),
            upload("cy_3_13", &last_week),
        ]
        .concat(),
    );
    desk.grade(&["--no-play"]);
    assert_eq!(desk.finals(), ["", "", ""]);
    assert_says(&desk.column("marks.csv", "notes")[0], &["Say which was set, with --game"]);

    for (heading, options) in
        [("Memory (7)", &[][..]), ("Week 4 Memory (7)", &["--column", "Week 4 Memory"])]
    {
        let rows = "Points Possible,,,,100\nAnn,1,,A,\nBob,2,,A,\nCy,3,,A,\n";
        desk.write("export.csv", format!("Student,ID,SIS Login ID,Section,{heading}\n{rows}"));
        desk.grade(&[&["--update", "--gradebook", "export.csv"], options].concat());
        assert_eq!(desk.finals(), ["100", "", ""]);
        assert!(!desk.read("marks/gradebook.csv").contains("Bob"));
    }
}

#[test]
fn the_autograder_needs_the_game_and_counts_by_the_kit() {
    let desk = Desk::new(never_over().loose());
    let refused = program(desk.0.path()).args(["grade", "--gradescope", "a.zip"]).output().unwrap();
    assert!(!refused.status.success() && !desk.path("a.zip").exists());
    assert_says(&String::from_utf8_lossy(&refused.stderr), &["--kit", "--game"]);

    let kit = with_headings(Work::starter(&["--steps-done", "4"]), &[(6, "(12.5 points)")]);
    write_all(&desk.path("kit"), &kit.0);
    succeeds(program(desk.0.path()).args(["grade", "--gradescope", "a.zip", "--kit", "kit"]));
    let mut zip = zip::ZipArchive::new(fs::File::open(desk.path("a.zip")).unwrap()).unwrap();
    let script = io::read_to_string(zip.by_name("run_autograder").unwrap()).unwrap();
    let flags = script[script.find("--game").unwrap()..].split_whitespace();
    desk.grade(&Vec::from_iter(flags.chain(["--whole-steps", "--results", "results.json"])));
    let results: Value = serde_json::from_str(&desk.read("results.json")).unwrap();
    assert_eq!(json!([results["score"], results["tests"][1]["max_score"]]), json!([80.0, 12.5]));
}
