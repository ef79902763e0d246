//! A marks folder that release 5d46b4d wrote and updated keeps its finals.
//!
//! tests/marks/v2 has that release's own files, less the pages, the copies of code and one large
//! cache entry. Only the export's path in class.json was changed. Do not write them again.

use std::path::Path;

use crate::desk::Desk;
use crate::support::{read_all, write_all};

const COLUMN: &str = "Lab 3: Memory (2)";

/// Ann's partner Li (105) is typed in the sheet, and Raj's partner Eva (104) is on his Names line.
const RELEASED_MARKS: [&str; 5] = ["101: 18", "102: 12", "103: 17.8", "104: 17.8", "105: 18"];

fn released_folder() -> Desk {
    let desk = Desk::new(Vec::new());
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/marks/v2");
    write_all(desk.0.path(), &read_all(&stored));
    let export = serde_json::to_string(&desk.path("export.csv")).unwrap();
    let saved = desk.read("marks/kept/class.json").replace("\"PATH OF THE EXPORT\"", &export);
    desk.write("marks/kept/class.json", saved);
    desk
}

/// Each student's ID and mark in gradebook.csv.
fn gradebook_marks(desk: &Desk) -> Vec<String> {
    let mut marks = Vec::new();
    for line in desk.lines("gradebook.csv") {
        if !line["ID"].is_empty() && !line[COLUMN].is_empty() {
            marks.push(format!("{}: {}", line["ID"], line[COLUMN]));
        }
    }
    marks
}

/// Canvas takes the marks in gradebook.csv, and writes them with two decimals.
fn import_and_export(desk: &Desk) {
    let imported = desk.lines("gradebook.csv");
    let mut export = String::new();
    for line in desk.read("export.csv").lines() {
        export += line;
        for row in &imported {
            if !row["ID"].is_empty()
                && line.contains(&format!("\",{},", row["ID"]))
                && let Ok(mark) = row[COLUMN].parse::<f64>()
            {
                export += &format!("{mark:.2}");
            }
        }
        export += "\n";
    }
    desk.write("export.csv", export);
}

fn check_that_a_new_adjust_replaces_the_imported_marks(desk: &Desk) {
    import_and_export(desk);
    desk.types(&[("patelraj", "adjust", "-7"), ("doeann", "adjust", "5")]);
    for _ in 0..2 {
        desk.update();
        assert_eq!(desk.finals(), ["95", "", "60", "80"]);
        assert_eq!(gradebook_marks(desk), ["101: 19", "102: 12", "103: 16", "104: 16", "105: 19"]);
    }
}

#[test]
fn a_released_folder_updates_with_the_same_finals() {
    let desk = released_folder();
    let finals = desk.finals();
    assert_eq!(finals, ["90", "", "60", "89"]);
    assert_eq!(gradebook_marks(&desk), RELEASED_MARKS);
    let typed = || {
        let headings = ["submission", "style", "adjust", "comment", "settle", "partners"];
        headings.map(|heading| desk.column("teacher.csv", heading))
    };
    let typed_before = typed();
    for _ in 0..2 {
        desk.update();
        assert_eq!(desk.finals(), finals);
        assert_eq!(gradebook_marks(&desk), RELEASED_MARKS);
        assert_eq!(typed(), typed_before);
    }
    assert!(desk.read("marks/students/001-doeann.html").contains("Très bien, Ann"));
    check_that_a_new_adjust_replaces_the_imported_marks(&desk);
}

#[test]
fn marks_that_the_release_gave_are_known_in_the_next_export() {
    check_that_a_new_adjust_replaces_the_imported_marks(&released_folder());
}

#[test]
fn a_style_mark_from_the_release_waits_when_the_work_is_sent_again() {
    let desk = released_folder();
    let path = "class/patelraj_103_5004_turn.rs";
    desk.write(path, desk.read(path) + "// Sent again\n");
    for _ in 0..2 {
        desk.update();
        assert_eq!(desk.finals(), ["90", "", "60", ""]);
        assert_eq!(gradebook_marks(&desk), ["101: 18", "102: 12", "105: 18"]);
    }
    desk.types(&[("patelraj", "version", "")]);
    desk.update();
    assert_eq!(gradebook_marks(&desk), RELEASED_MARKS);
}
