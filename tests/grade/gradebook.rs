//! `--gradebook`: Canvas's export, Moodle's worksheet, and partners.

use std::fs::File;

use crate::desk::{Desk, assert_says};
use crate::support::{Files, Work, file, under};

const CANVAS: &str = "\
Student,ID,SIS User ID,SIS Login ID,Section,Memory quiz (1),Lab 3: Memory (2),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,20.00,(read only)
\"A, Test\",101,0071,ta,One,4.50,,90.00
\"B, Tést\",102,0072,tb,One,,,
\"C, Test\",103,0073,tc,One,EX,3.00,
\"D, Test\",104,0074,td,One,,,
\"D, Test\",105,0075,td2,One,,,
\"E, Test\",106,0076,te,One,,,
\"F, Test\",107,0077,tf,One,,EX,
\"G, Test\",108,0078,tg,One,,,
";
const COLUMN: &str = "Lab 3: Memory (2)";

fn pdfs(names: &[&str]) -> Files {
    names.iter().flat_map(|name| file(&format!("{name}essay.pdf"), "%PDF")).collect()
}

#[test]
fn only_this_assignments_final_marks_are_filled_in() {
    let desk = Desk::new(pdfs(&["a_101_1_", "c_103_2_", "f_107_3_", "z_999_4_"]));
    desk.write("export.csv", CANVAS);
    let said = desk.grade(&["--gradebook", "export.csv", "--game", "memory"]);
    assert_says(&said, &["Handed in nothing:\n  B, Tést\n  D, Test\n", "z: It fits nobody"]);
    assert_eq!(desk.read("marks/gradebook.csv").replace('\r', ""), CANVAS);
    desk.types(&[("a", "settle", "87"), ("f", "settle", "50")]);
    assert_says(&desk.update(), &["F, Test has EX in the gradebook"]);
    let filled = CANVAS.replace("4.50,,", "4.50,17.4,");
    assert_eq!(desk.read("marks/gradebook.csv").replace('\r', ""), filled);
    assert_eq!(desk.column("canvas.csv", "ID"), ["", "101", "107"]);

    desk.write("export.csv", CANVAS.replace("Lab 3: Memory", "Cards"));
    assert_says(
        &desk.refusal(&["--update"]),
        &["--column one of \"Memory quiz (1)\", \"Cards (2)\""],
    );
    desk.grade(&["--update", "--column", "cards"]);
    assert_eq!(desk.column("gradebook.csv", "Cards (2)")[2], "17.4");
    assert_says(&desk.refusal(&["--update", "--gradebook", "marks/gradebook.csv"]), &["export"]);
    desk.write("export.csv", "name,mark\n");
    assert_says(&desk.refusal(&["--update"]), &["has no headings of Canvas's"]);
}

#[test]
fn a_partner_gets_the_mark_only_when_there_is_no_doubt() {
    // Any work will do, and this needs no checks.
    let own = Work::starter(&["--game", "own"]);
    let work = |prefix: &str, names: &str, thought: &str| {
        under(prefix, own.clone().named(names).append("turn.rs", thought).0)
    };
    let zip = |(name, work)| file(name, crate::support::zipped(work));
    let download = [
        ("a_101_1_w.zip", work("", "Test A (0071), TEST B 0072", "// One")),
        ("c_103_2_w.zip", work("", "Test, Test D, Test E, Test Y", "// Two")),
        ("e_106_3_w.zip", work("", "E, Test and nobody", "// Three")),
    ];
    let desk = Desk::new(download.into_iter().flat_map(zip).collect());
    desk.write("export.csv", CANVAS);
    desk.grade(&["--gradebook", "export.csv", "--column", COLUMN, "--no-play"]);
    desk.types(&[("a", "settle", "50"), ("c", "settle", "60"), ("e", "settle", "70")]);
    let messages = [
        "c: The name \"Test D\" fits D, Test and D, Test in",
        "c: The name \"Test Y\" fits nobody",
        "e: E, Test is in different submissions (c, e)",
    ];
    let said = desk.update();
    assert_says(&said, &messages);
    assert!(!said.contains("\"Test\"") && !said.contains("  a: "), "{said}");
    let marks = || desk.column("gradebook.csv", COLUMN).split_off(2);
    assert_eq!(marks(), ["10", "10", "12", "", "", "", "EX", ""]);

    desk.types(&[("c", "partners", "105")]);
    assert!(!desk.update().contains("Left to do"));
    assert_eq!(marks(), ["10", "10", "12", "", "12", "14", "EX", ""]);
}

#[test]
fn a_translated_moodle_worksheet_is_filled_in_and_the_pages_go_back() {
    let worksheet = "\u{FEFF}ID,Name,Status,Gruppe,Bewertung,Bestwertung,Änderbar,Geändert\r\n\
                     Teilnehmer/in1,Test A_a,Abgegeben,Team 2,,\"10,00\",Ja,-\r\n\
                     Teilnehmer/in2,Test B,Abgegeben,Team 1,,\"10,00\",Ja,-\r\n\
                     Teilnehmer/in3,Test C,Abgegeben,Team 2,,\"10,00\",Ja,-\r\n";
    let marked = |folders: [&str; 2], typed: &[_]| {
        let folders = folders.map(|name| format!("{name}_assignsubmission_file/"));
        let desk = Desk::new(pdfs(&folders.each_ref().map(String::as_str)));
        desk.write("export.csv", worksheet);
        desk.grade(&["--gradebook", "export.csv"]);
        desk.types(typed);
        desk.update();
        let zip = zip::ZipArchive::new(File::open(desk.path("marks/feedback.zip")).unwrap());
        let pages: Vec<String> = zip.unwrap().file_names().map(Into::into).collect();
        (desk.column("gradebook.csv", "Bewertung"), pages)
    };
    let (marks, pages) = marked(["Test A a_1", "Test B_2"], &[("Test A a", "settle", "75")]);
    assert_eq!(marks, ["7,5", "", ""]);
    assert_eq!(pages, ["Test A a_1_assignsubmission_file/feedback.html"]);

    // A group's number is not its members'.
    let typed = [("Team 2", "settle", "100"), ("Team 2", "adjust", "5")];
    let (marks, pages) = marked(["Team 1_1", "Team 2_2"], &typed);
    assert_eq!(marks, ["10", "", "10"]);
    assert_eq!(pages[1], "Test C_3_assignsubmission_file/feedback.html");
}

#[test]
fn an_english_worksheet_is_read_by_its_headings() {
    let desk = Desk::new(pdfs(&[
        "Participant_7_assignsubmission_file/",
        "Participant_8_assignsubmission_file/",
    ]));
    let worksheet = "Grade;Status;Maximum Grade;Identifier;Week\r\n\
                     ;Submitted;40;Participant 7;3\r\n9;Submitted;40;Participant 8;3\r\n";
    desk.write("export.csv", worksheet);
    desk.grade(&["--gradebook", "export.csv"]);
    desk.types(&[("Participant (7)", "settle", "50")]);
    desk.update();
    assert_eq!(desk.read("marks/gradebook.csv"), worksheet.replace("\n;", "\n20;"));
}
