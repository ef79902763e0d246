//! A mixed class from each kind of download.

use crate::support::{Files, Marked, Work, file, program, succeeds, under, write_all, zipped};
use crate::{ALL, NONE, NOT_COMPILED, never_over, solved};

fn encoded(files: Files, encode: impl Fn(String) -> Vec<u8>) -> Files {
    let encode = |bytes| encode(String::from_utf8(bytes).unwrap().replace('\n', "\r\n"));
    files.into_iter().map(|(path, bytes)| (path, encode(bytes))).collect()
}

fn utf16(text: String) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn only(name: &str, work: Work) -> Vec<u8> {
    work.loose().into_iter().find(|(path, _)| path == name).unwrap().1
}

#[test]
fn a_canvas_download() {
    let project = [
        under("hw/final/memory/", solved().named("Test A & Test B").0),
        file("hw/final/memory/target/package/src/memory/board.rs", only("board.rs", never_over())),
        file("__MACOSX/hw/final/memory/src/memory/._board.rs", [0, 5, 22, 7]),
    ];
    let typo = solved().replace("board.rs", "cards_dealt += 1;", "cards_dealt += ;");
    let download = [
        file("testa_101_9001_my work.zip", zipped(project.concat())),
        under("testb_LATE_102_9002_", never_over().loose()),
        under("testc_103_9003_", never_over().loose()),
        file("testc_103_9004_board-1.rs", only("board.rs", typo)),
        file("testd_104_9005_essay.pdf", "%PDF"),
        file("testd_105_9006_cut short.zip", &zipped(solved().0)[..300]),
    ];
    let marked = Marked::of(&file("submissions.zip", zipped(download.concat())), "submissions.zip");
    marked.check(&[
        ("testa", NONE, "Identical to the published solution"),
        ("testb", &[6], "Handed in late"),
        ("testc", &[1], "Marked \"board-1.rs\", which was sent last"),
        ("testd (104)", ALL, "None of the assignment's files was found"),
        ("testd (105)", ALL, "\"cut short.zip\" cannot be read"),
    ]);
    assert_eq!(marked.rows["testa"]["names"], "Test A & Test B");
    assert!(!marked.rows["testa"]["notes"].contains("Copies"));
    assert!(marked.rows["testc"]["notes"].contains(NOT_COMPILED));

    let total = |name: &str| &marked.rows[name]["total"];
    let gradebook = [
        "Student,ID,SIS User ID,SIS Login ID,Section,Memory",
        "Points Possible,,,,,100",
        "testa,101,,,,100%",
        &format!("testb,102,,,,{}%", total("testb")),
        &format!("testc,103,,,,{}%", total("testc")),
    ];
    assert_eq!(marked.read("canvas.csv").lines().collect::<Vec<_>>(), gradebook);
}

#[test]
fn a_moodle_download() {
    let backslashes = solved().0.into_iter().map(|(path, bytes)| (path.replace('/', "\\"), bytes));
    let latin1 = |text: String| text.chars().map(|letter| letter as u8).collect();
    let with_mark = |text: String| format!("\u{FEFF}{text}").into_bytes();
    let download = [
        under(
            "试验 一_11_assignsubmission_file_/",
            encoded(never_over().named("试验 一").loose(), utf16),
        ),
        under(
            "Tést Two_12_assignsubmission_file/",
            encoded(solved().named("Tést").loose(), latin1),
        ),
        under("Тест Три_13_assignsubmission_file_", encoded(never_over().loose(), with_mark)),
        file("Participant_14_assignsubmission_file/work.ZIP", zipped(backslashes.collect())),
        file("Participant_15_assignsubmission_file/target/debug/memory", "built"),
    ];
    let marked = Marked::of(&file("course.zip", zipped(download.concat())), "course.zip");
    marked.check(&[
        ("试验 一", &[6], "Identical to Тест Три."),
        ("Tést Two", NONE, ""),
        ("Тест Три", &[6], "Identical to 试验 一."),
        ("Participant (14)", NONE, ""),
        ("Participant (15)", ALL, "None of the assignment's files"),
    ]);
    assert_eq!(
        [&marked.rows["试验 一"]["names"], &marked.rows["Tést Two"]["names"]],
        ["试验 一", "Tést"]
    );
    assert!(!marked.path("canvas.csv").exists());
}

#[test]
fn a_folder_of_folders_and_zips() {
    let renamed = [
        file("Board (2).RS", only("board.rs", solved())),
        file("draw.rs.txt", only("draw.rs", solved())),
        file("part three.rs", only("turn.rs", solved())),
    ];
    let two_files = solved().loose().into_iter().filter(|(path, _)| path != "turn.rs").collect();
    let calls_own = solved().replace("board.rs", "*number > 0", "super::cards::is_down(*number)");
    let pasted =
        String::from_utf8(solved().loose().into_iter().flat_map(|(_, text)| text).collect());
    let pasted = pasted.unwrap().replace("//!", "//").replace("use super::board", "// ");
    let unwritten = Work::starter(&[]).edit("board.rs", |_| pasted.clone());
    let class = [
        file("one file/all.rs", pasted.clone()),
        file("one board/board.rs", pasted.clone()),
        file("one draw/draw.rs", pasted),
        under("beside the starter/", unwritten.loose()),
        under("four files/", calls_own.loose()),
        file("four files/cards.rs", "pub fn is_down(card: i32) -> bool { card > 0 }"),
        under("renamed/", renamed.concat()),
        under("two files/", two_files),
        under("two copies/a/", never_over().loose()),
        under("two copies/b/", solved().loose()),
        under("backup/", solved().0),
        under("backup/old/", never_over().loose()),
        file("nested.zip", zipped(file("inner/again.zip", zipped(never_over().0)))),
        file("other.rar", "Rar!"),
    ];
    Marked::of(&under("class/", class.concat()), "class").check(&[
        ("four files", NONE, ""),
        ("one file", NONE, "is missing"),
        ("one board", NONE, "turn.rs is missing"),
        ("one draw", NONE, "turn.rs is missing"),
        ("beside the starter", &[4, 5, 7], "were not marked: `"),
        ("renamed", NONE, ""),
        ("two files", &[7], "turn.rs is missing"),
        (
            "two copies",
            &[6],
            "nothing says which is meant. Marked \"a/board.rs\", not \"b/board.rs\"",
        ),
        ("backup", NONE, "which is the project's own, not \"old/board.rs\""),
        ("nested", &[6], ""),
        ("other.rar", ALL, "only zips"),
    ]);
}

#[test]
fn the_first_line_names_the_layout_and_the_teacher_can_too() {
    let folder = tempfile::tempdir().unwrap();
    let class = ["cs_101_1001_a.zip", "cs_101_1002_b.zip"].map(|name| file(name, zipped(vec![])));
    write_all(folder.path(), &under("class/", [class.concat(), file("a.csv", "")].concat()));
    let stopped = program(folder.path()).args(["grade", "class"]).output().unwrap();
    assert!(!stopped.status.success() && !folder.path().join("marks").exists());
    assert!(String::from_utf8_lossy(&stopped.stderr).contains("--layout by-hand"));
    let told = succeeds(program(folder.path()).args(["grade", "class", "--layout", "by-hand"]));
    let said = String::from_utf8(told.stdout).unwrap();
    assert!(said.lines().next().unwrap().ends_with("named by hand: 2 students."), "{said}");
    assert!(said.contains("\"a.csv\" belongs to nobody"), "{said}");
}

#[cfg(unix)]
#[test]
fn a_temporary_file_that_cannot_be_made_is_the_machines_fault() {
    let folder = tempfile::tempdir().unwrap();
    let class = ["a.zip", "b.zip"].map(|name| file(name, zipped(file("board.rs", ""))));
    write_all(folder.path(), &file("class.zip", zipped(class.concat())));
    let mut command = program(folder.path());
    let stopped = command.env("TMPDIR", "absent").args(["grade", "class.zip"]).output().unwrap();
    assert!(!stopped.status.success() && !folder.path().join("marks/marks.csv").exists());
    assert!(String::from_utf8_lossy(&stopped.stderr).contains("a temporary file cannot be made"));
}

#[test]
fn one_submission() {
    Marked::of(&under("one/", never_over().0), "one").check(&[("one", &[6], "")]);
    let zip = zipped(under("project/", never_over().loose()));
    Marked::of(&file("two.zip", zip), "two.zip").check(&[("two", &[6], "")]);
}
