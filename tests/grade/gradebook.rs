//! `--gradebook`: each service's export, and what goes back to it.

use std::fs::File;

use crate::desk::{Desk, assert_says};
use crate::support::{Files, file};

pub const CANVAS: &str = "\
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
\"Student, Test\",109,,,One,,,
";
pub const COLUMN: &str = "Lab 3: Memory (2)";

pub fn pdfs(names: &[&str]) -> Files {
    names.iter().flat_map(|name| file(&format!("{name}essay.pdf"), "%PDF")).collect()
}

const CANVAS_HEADINGS: &str = "Student,ID,SIS User ID,SIS Login ID,Section,Lab 3: Memory (2)\r\n\
                               Points Possible,,,,,20.00\r\n";

fn with_export(download: &[&str], export: impl Into<Vec<u8>>) -> Desk {
    let desk = Desk::new(pdfs(download));
    desk.write("export.csv", export);
    desk.grade(&["--gradebook", "export.csv", "--game", "memory"]);
    desk
}

fn feedback(desk: &Desk) -> Vec<String> {
    let zip = zip::ZipArchive::new(File::open(desk.path("marks/feedback.zip")).unwrap());
    zip.unwrap().file_names().map(Into::into).collect()
}

#[test]
fn an_id_of_zero_is_an_id() {
    let export = format!("{CANVAS_HEADINGS}A,0,,,,\r\nB,7,,,,\r\nC,103,,,,\r\n");
    let desk = with_export(&["a_0_5001_", "c_103_5002_"], export);
    desk.types(&[("a", "settle", "50")]);
    assert_says(&desk.update(), &["Handed in nothing:\n  B\n"]);
    assert_eq!(desk.column("gradebook.csv", "Lab 3: Memory (2)"), ["20.00", "10"]);
}

#[test]
fn only_this_assignments_final_marks_are_written() {
    let desk = with_export(&["a_101_1_", "c_103_2_", "f_107_3_", "z_999_4_"], CANVAS);
    let said = desk.update();
    assert_says(&said, &["Handed in nothing:\n  B, Tést\n  D, Test (104)\n", "z: It fits nobody"]);
    assert!(!said.contains("Student, Test"), "{said}");
    assert_eq!(desk.read("marks/gradebook.csv"), CANVAS_HEADINGS);

    desk.types(&[("a", "settle", "87"), ("f", "settle", "50"), ("z", "settle", "50")]);
    assert_says(&desk.update(), &["F, Test has EX in the gradebook"]);
    let filled = format!("{CANVAS_HEADINGS}\"A, Test\",101,0071,ta,One,17.4\r\n");
    assert_eq!(desk.read("marks/gradebook.csv"), filled);
    assert_eq!(desk.column("canvas.csv", COLUMN), ["20", "87%"]);
    assert_eq!(desk.finals(), ["87", "", "", ""]);

    desk.write("export.csv", CANVAS.replace("Lab 3: Memory", "Cards"));
    assert_says(
        &desk.refusal(&["--update"]),
        &["--column one of \"Memory quiz (1)\", \"Cards (2)\""],
    );
    desk.grade(&["--update", "--column", "cards"]);
    assert_eq!(desk.column("gradebook.csv", "Cards (2)")[1], "17.4");
    assert_says(&desk.refusal(&["--update", "--gradebook", "marks/gradebook.csv"]), &["export"]);
    desk.write("export.csv", "name,mark\n");
    assert_says(&desk.refusal(&["--update"]), &["has no headings of Canvas's"]);
}

#[test]
fn a_mark_in_the_export_is_replaced_only_if_this_folder_gave_it() {
    let desk = with_export(&["a_101_1_", "c_103_2_"], CANVAS);
    desk.types(&[("a", "settle", "100"), ("c", "settle", "100")]);
    assert_says(&desk.update(), &["C, Test has 3.00 in the gradebook", "replaced by 20, empty"]);
    assert_eq!(desk.finals(), ["100", ""]);
    assert_eq!(desk.column("canvas.csv", "ID"), ["", "101"]);

    desk.write("export.csv", CANVAS.replace("4.50,,", "4.50,20.00,").replace("3.00", ""));
    desk.types(&[("a", "adjust", "-10")]);
    desk.update();
    assert_eq!(desk.column("gradebook.csv", COLUMN), ["20.00", "18", "20"]);

    desk.write("export.csv", CANVAS.replace("4.50,,", "4.50,17.00,").replace("3.00", "20"));
    desk.update();
    assert_eq!(desk.finals(), ["", "100"]);
    assert_eq!(desk.column("gradebook.csv", "ID"), ["", "103"]);
    assert_says(&desk.read("marks/students/001-a.html"), &["the one in the course"]);
}

#[test]
fn canvas_columns_may_stand_in_any_order() {
    let export = "Memory (2),Section,ID,Student\n20,,,Points Possible\n,One,101,\"=A, Test\"\n";
    let desk = with_export(&["a_101_1_"], export);
    desk.types(&[("a", "settle", "50")]);
    desk.update();
    assert_eq!(
        desk.read("marks/gradebook.csv"),
        "Student,ID,Section,Memory (2)\r\nPoints Possible,,,20\r\n\"'=A, Test\",101,One,10\r\n"
    );
}

#[test]
fn a_translated_moodle_worksheet_is_filled_in_and_the_pages_go_back() {
    let worksheet = "\u{FEFF}ID,Name,Status,Gruppe,Bewertung,Bestwertung,Änderbar,Geändert,Text\r\n\
                     Teilnehmer/in1,Test A_a,Abgegeben,Team 2,,\"10,00\",Ja,-,Alt\r\n\
                     Teilnehmer/in2,Test B,Abgegeben,Team 1,,\"10,00\",Nein,-,\r\n\
                     Teilnehmer/in3,Test C,Abgegeben,Team 2,,\"10,00\",Ja,-,\r\n";
    let marked = |folders: [&str; 2], typed: &[_]| {
        let folders = folders.map(|name| format!("{name}_assignsubmission_file/"));
        let desk = with_export(&folders.each_ref().map(String::as_str), worksheet);
        desk.types(typed);
        (desk.update(), desk)
    };
    let typed = [("Test A a", "settle", "75"), ("Test B", "settle", "75")];
    let (said, desk) = marked(["Test A a_1", "Test B_2"], &typed);
    assert_says(&said, &["Test B's grade is locked"]);
    assert_eq!(
        desk.read("marks/gradebook.csv"),
        "\u{FEFF}ID,Name,Bewertung,Geändert\r\nTeilnehmer/in1,Test A_a,\"7,5\",-\r\n"
    );
    assert_eq!(feedback(&desk), ["Test A a_1_assignsubmission_file/feedback.html"]);

    // A group's number is not its members'.
    let (_, desk) = marked(["Team 1_1", "Team 2_2"], &[("Team 2", "settle", "100")]);
    assert_eq!(desk.column("gradebook.csv", "Name"), ["Test A_a", "Test C"]);
    assert_eq!(feedback(&desk), ["Team 2_2_assignsubmission_file/feedback.html"]);

    desk.types(&[("Team 2", "adjust", "5")]);
    assert_says(&desk.update(), &["would be 105, and Moodle takes none above 100"]);
    assert!(desk.lines("gradebook.csv").is_empty() && !desk.path("marks/feedback.zip").exists());
}

#[test]
fn an_english_worksheet_is_read_by_its_headings() {
    let download = ["Participant_7_assignsubmission_file/", "Participant_8_assignsubmission_file/"];
    let worksheet = "Grade;Status;Maximum Grade;Identifier;Week\r\n\
                     ;Submitted;40;Participant 7;3\r\n9;Submitted;40;Participant 8;3\r\n";
    let desk = with_export(&download, worksheet);
    desk.types(&[("Participant (7)", "settle", "50")]);
    desk.update();
    assert_eq!(desk.read("marks/gradebook.csv"), "Grade;Identifier\r\n20;Participant 7\r\n");
}

#[test]
fn moodles_folders_are_matched_by_its_own_rule_for_names() {
    let worksheet = "Identifier,First name,Last name,Status,Grade,Maximum Grade,Last modified (grade)\n\
                     Participant 11,Pat,O'Brien,Submitted for grading - 2 days late,,20,-\n\
                     Participant 12,Test,B,Draft (not submitted),,20,-\n\
                     Participant 13,Test,C,Submitted for grading,,20,-\n";
    let folders = ["Pat OBrien_11", "Test B_12", "Test C Junior_13"];
    let folders = folders.map(|name| format!("{name}_assignsubmission_file/"));
    let desk = with_export(&folders.each_ref().map(String::as_str), worksheet);
    desk.types(&["Pat OBrien", "Test B", "Test C Junior"].map(|name| (name, "settle", "50")));
    assert_says(&desk.update(), &["2 days late", "Draft (not", "Test C Junior: It fits nobody"]);
    assert_eq!(desk.column("gradebook.csv", "Identifier"), ["Participant 11", "Participant 12"]);

    let export = "First name,Last name,ID number,Email address,Assignment: Memory (Real)\n";
    desk.write("export.csv", export);
    assert_says(&desk.refusal(&["--update"]), &["Download grading worksheet"]);
}

#[test]
fn blackboards_download_is_filled_in() {
    let heading = "Memory [Total Pts: 50 Score] |4711";
    let export = format!(
        "\u{FEFF}Last Name\tFirst Name\tUsername\tStudent ID\tQuiz [Total Pts: 5 Score] |1\t{heading}\n\
         A\tTest\tta\t71\t4\tNeeds Grading\nB\tTest\ttb\t72\t\tNeeds Grading(9.00)\n"
    );
    let export: Vec<u8> = export.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let download = ["Lab_ta_poging_2026-10-05-11-00-00_", "Lab_tb_poging_2026-10-05-11-00-00_"];
    let desk = with_export(&download, export);
    desk.types(&[("ta", "settle", "90"), ("tb", "settle", "90")]);
    assert_says(&desk.update(), &["B, Test has 9.00 in the gradebook"]);
    assert_eq!(
        desk.read("marks/gradebook.csv"),
        format!("\u{FEFF}Last Name,First Name,Username,{heading}\r\nA,Test,ta,45\r\n")
    );
}

#[test]
fn brightspaces_export_is_filled_in_and_namesakes_wait() {
    let heading = "Memory Points Grade <Numeric MaxPoints:10 Weight:5>";
    let export = format!(
        "OrgDefinedId,Last Name,First Name,Quiz Points Grade <Numeric MaxPoints:5>,{heading},\
         End-of-Line Indicator\n#71,A,Test,4,,#\n#72,B,Test,,,#\n#73,B,Test,,,#\n"
    );
    let download =
        ["72-9 - Test A - Oct 5, 2026 1149 AM - ", "71-9 - Test B - Oct 5, 2026 1149 AM - "];
    let desk = with_export(&download, export);
    desk.types(&[("Test A", "settle", "90"), ("Test B", "settle", "80")]);
    desk.update();
    assert_eq!(desk.finals(), ["90", ""]);
    desk.types(&[("Test B", "partners", "73")]);
    desk.update();
    assert_eq!(
        desk.read("marks/gradebook.csv"),
        format!(
            "OrgDefinedId,Last Name,First Name,{heading},End-of-Line Indicator\r\n\
             #71,A,Test,9,#\r\n#73,B,Test,8,#\r\n"
        )
    );
}
