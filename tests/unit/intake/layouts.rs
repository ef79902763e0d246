//! Downloads in the shapes that services and teachers give them.

use super::support::*;
use crate::grade::intake::Layout::{self, *};

#[track_caller]
fn reads(parts: &[Files], layout: Layout, rows: &[&str]) -> Read {
    let read = read(parts, None).unwrap();
    assert_eq!(read.summary(), rows);
    assert!(
        read.roster.headline().starts_with(&format!("Read as {layout}")),
        "{}",
        read.roster.headline()
    );
    read
}

#[track_caller]
fn stops(parts: &[Files], said: &str, told: Layout, rows: &[&str]) {
    let error = read(parts, None).err().unwrap();
    assert!(
        error.contains(said) && error.contains(&format!("--layout {}", told.name())),
        "{error}"
    );
    assert_eq!(read(parts, Some(told)).unwrap().summary(), rows);
}

fn left_out(read: &Read) -> Vec<String> {
    read.roster.left_out.iter().map(ToString::to_string).collect()
}

#[test]
fn canvas() {
    let download = [
        zipped("testa_101_904_lab-2.zip", "old"),
        zipped("testa_101_951_final.zip", "A"),
        file("testb_LATE_102_905_work.tar-1.gz", tar_gz(project("B"))),
        file("testc_103_text.html", ""),
        zipped("testd_104_906_2026_10_05.zip", "D"),
        zipped("teste_105_907_20261234_lab.zip", "E"),
        file("notes.csv", ""),
        file("__MACOSX/._notes.csv", ""),
    ];
    let rows =
        ["testa #101: A", "testb #102: B", "testc #103: ?", "testd #104: D", "teste #105: E"];
    let read = reads(&download, Canvas, &rows);
    assert_eq!(read.roster.headline(), "Read as a Canvas download: 5 students.");
    assert_eq!(
        left_out(&read),
        [
            "\"__MACOSX\" was passed over: a system or a build left it.",
            "\"notes.csv\" belongs to nobody, and was not marked."
        ]
    );
    let anonymous = [
        under("anon_aB3xZ_5001_", loose("A")),
        under("LATE_anon_Qr7Tk_5011_", loose("B")),
        zipped("anon_12345_5021_m.zip", "C"),
    ];
    let read = reads(&anonymous, Canvas, &["anon_12345: C", "anon_Qr7Tk: B", "anon_aB3xZ: A"]);
    assert_eq!(read.rows[1].said(), "Handed in late.");
}

#[test]
fn canvas_groups() {
    let pairs = [
        zipped("pair_1_48211_5001_m.zip", "A"),
        zipped("pair_2_LATE_48212_5002_m.zip", "B"),
        file("pair_3_48213_link.html", ""),
    ];
    reads(&pairs, Canvas, &["pair_1 #48211: A", "pair_2 #48212: B", "pair_3 #48213: ?"]);
    reads(&pairs[..1], Canvas, &["pair_1 #48211: A"]);
    let team = zipped("team_101_48211_5001_m.zip", "A");
    reads(
        &[team.clone(), zipped("testb_102_5002_m.zip", "B")],
        Canvas,
        &["team: A?", "testb #102: B"],
    );
    reads(&[team, file("team_101_48211_5002_a.pdf", "")], Canvas, &["team_101 #48211: A"]);
    let numbered =
        [zipped("testa_101_904_7001_m.zip", "A"), zipped("testb_102_905_7002_m.zip", "B")];
    reads(&numbered, Canvas, &["testa #101: A", "testb #102: B"]);
}

#[test]
fn names_that_only_look_like_canvas() {
    for [one, other] in [
        ["lab_2_1001_ann", "lab_2_1002_bo-1"],
        ["lab_2026_10_a", "lab_2026_10_b"],
        ["a_2026_10_lab", "b_2026_11_lab"],
        ["A_1001_2_lab", "B_1002_2_lab"],
        ["2026_10_05_a", "2026_11_06_b"],
        ["a", "lab_2_1002_b"],
    ] {
        let download = [zipped(&format!("{one}.zip"), "A"), zipped(&format!("{other}.zip"), "B")];
        reads(&download, ByHand, &[&format!("{one}: A"), &format!("{other}: B")]);
    }
    let either = [zipped("cs_101_1001_a.zip", "A"), zipped("cs_101_1002_b.zip", "B")];
    stops(&either, "fits two layouts", ByHand, &["cs_101_1001_a: A", "cs_101_1002_b: B"]);
    stops(&either, "fits two layouts", Canvas, &["cs #101: B"]);
}

#[test]
fn moodle() {
    let download = [
        under("Test A_11_assignsubmission_file/", loose("A")),
        file("Test A_11_assignsubmission_onlinetext/onlinetext.html", ""),
        zipped("Test A_12_assignsubmission_file_x_1_2_y.zip", "B"),
        under("Default group_assignsubmission_file/", loose("C")),
    ];
    reads(&download, Moodle, &["Default group: C?", "Test A (11) #11: A", "Test A (12) #12: B"]);
}

#[test]
fn blackboard() {
    let attempt = |user: &str, day: u8| format!("lab_2_{user}_attempt_2026-10-0{day}-14-03-22");
    let receipt = |user: &str, day| {
        let text = format!("Name: Test ({day}) ({user})\r\nAssignment: lab_2\r\n");
        file(&format!("{}.txt", attempt(user, day)), text)
    };
    let sent = |user, day, files| under(&format!("{}_", attempt(user, day)), files);
    let download = [
        [receipt("1001", 1), sent("1001", 1, loose("old"))].concat(),
        [receipt("1001", 2), sent("1001", 2, zipped("m.zip", "A"))].concat(),
        [sent("b_1", 1, loose("old")), sent("b_1", 2, file("board.rs", board("B")))].concat(),
        [sent("c_1", 1, file("m.zip", "PK cut")), sent("c_1", 2, loose("C"))].concat(),
        [sent("d", 1, loose("D")), receipt("d", 3)].concat(),
        receipt("e", 4),
    ];
    let rows = [
        "Test (2) (1001) #1001: A",
        "Test (3) (d) #d: D?",
        "Test (4) (e) #e: ?",
        "b_1 #b_1: B+old?",
        "c_1 #c_1: C",
    ];
    let read = reads(&download, Blackboard, &rows);
    assert_eq!(left_out(&read).len(), 4);
}

fn blackboard_zip(head: &str, word: &str, tag: &str) -> Files {
    zipped(&format!("{head}_{word}_2026-10-01-14-03-22_m.zip"), tag)
}

#[test]
fn blackboard_in_any_language() {
    for word in ["attempt", "poging", "intento", "попытка", "尝试", "lần thử"] {
        let ann = blackboard_zip("lab_2_ann", word, "A");
        let receipt = file(&format!("lab_2_ann_{word}_2026-10-01-14-03-22.txt"), "Naam: Ann (ann)");
        let read = reads(&[ann.clone(), receipt], Blackboard, &["Ann (ann) #ann: A"]);
        assert_eq!(read.roster.submissions[0].key, "blackboard:lab_2_ann");
        reads(&[ann, blackboard_zip("lab_2_bob", word, "B")], Blackboard, &["ann: A", "bob: B"]);
    }
}

#[test]
fn a_time_in_a_name_does_not_make_it_blackboards() {
    let timed = |start: &str| zipped(&format!("{start}_2026-10-01-14-03-22.zip"), "A");
    let downloads = [
        [timed("lab_ann_final"), timed("lab_bob_final")],
        [blackboard_zip("ann_lab", "final", "A"), blackboard_zip("bob_lab", "final", "B")],
        [blackboard_zip("lab_ann", "final", "A"), blackboard_zip("lab_bob", "backup", "B")],
    ];
    for download in downloads {
        let submissions = read(&download, None).unwrap().roster.submissions;
        assert_eq!(Vec::from_iter(submissions.iter().map(|one| one.layout)), [ByHand, ByHand]);
    }
}

#[test]
fn without_a_receipt_a_user_name_is_an_id_only_if_it_is_certain() {
    let two = |a, b| [blackboard_zip(a, "attempt", "A"), blackboard_zip(b, "attempt", "B")];
    reads(&two("lab_ann", "lab_b_1"), Blackboard, &["ann #ann: A", "b_1 #b_1: B"]);
    // The users may be `s_1` and `s_2`, or `1` and `2`.
    reads(&two("lab_s_1", "lab_s_2"), Blackboard, &["1: A", "2: B"]);
    reads(&two("lab_Team 1", "lab_Team 2"), Blackboard, &["Team 1: A", "Team 2: B"]);
}

#[test]
fn brightspace() {
    let download = [
        under("21-44 - Test A - Oct 5, 2026 1249 AM - ", loose("old")),
        under("21-44 - Test A - Sep 30, 2026 1149 PM - ", loose("older")),
        under("21-44 - Test A - Oct 5, 2026 917 AM - ", loose("A")),
        under("22-44 - Test - B - Oct 5, 2026 4_17 PM/", loose("B")),
        under("22-44 - Test - B - Oct 5, 2026 11:17 AM/", loose("old")),
        zipped("23-44 - Test C- 13 October 2026 310 PM - my - Oct 1, 2026 101 AM.zip", "C"),
        file("index.html", ""),
    ];
    let read =
        reads(&download, Brightspace, &["Test - B #22: B", "Test A #21: A", "Test C #23: C"]);
    assert!(left_out(&read)[0].contains("index"));
    let dutch = [
        under("21-44 - Test A - 30 sep 2026 2349/", loose("A")),
        under("21-44 - Test A - 1 okt 2026 0949/", loose("A2")),
        under("22-44 - Test B - 1 okt 2026 0949/", loose("B")),
    ];
    reads(&dutch, Brightspace, &["Test A #21: A2?", "Test B #22: B"]);
}

#[test]
fn by_hand() {
    let download = [
        zipped("a.zip", "A"),
        file("b.tar.gz", tar_gz(project("B"))),
        file("c.pdf", ""),
        under("d/", loose("D")),
        zipped("d.zip", "D2"),
        file("e/target/debug/memory", ""),
        file("README.md", ""),
    ];
    let rows = ["a: A", "b: B", "c.pdf: ?", "d (d.zip): D2?", "d (folder): D?", "e: ?"];
    let read = reads(&download, ByHand, &rows);
    assert!(read.rows[2].said().ends_with("only a PDF came."));
    assert_eq!(left_out(&read), ["\"README.md\" belongs to nobody, and was not marked."]);
}

#[test]
fn a_loose_project_is_nobodys_beside_others_and_one_students_beside_its_copies() {
    for own in
        [loose("A"), [project("A"), file("Cargo.toml", ""), file("web/ship.rs", "")].concat()]
    {
        let (b, c) = (zipped("b.zip", "B"), under("c/", loose("C")));
        reads(&[own.clone(), b.clone(), c], ByHand, &["(loose files): A?", "b: B", "c: C"]);
        reads(&[own, b], ByHand, &["(loose files): A?", "b: B"]);
    }
    reads(&[project("A"), zipped("dist/hand-in.zip", "old")], One, &["class: A"]);
    // The Names line says that a folder is a copy. Its name does not.
    for name in ["old", "kopie"] {
        let copy = under(&format!("{name}/"), loose("B"));
        reads(&[signed("Test A", [project("A"), copy.clone()].concat())], One, &["class: A"]);
        reads(&[project("A"), copy], ByHand, &["(loose files): A?", &format!("{name}: B")]);
    }
    reads(&[under("memory/", project("A")), file("report.pdf", "")], One, &["class: A"]);
    let unnamed = [zipped("memory (1).zip", "A"), zipped("memory.zip", "B")];
    reads(&unnamed, ByHand, &["memory: B", "memory (1): A"]);
}

#[test]
fn a_download_that_fits_no_layout_stops() {
    let prefixed = [under("a_", loose("A")), under("b_", loose("B"))];
    stops(&prefixed, "several loose files are", One, &["class: A?"]);
    let mixed = [under("testa_101_904_", loose("A")), zipped("late.zip", "B")];
    stops(&mixed, "but for \"late.zip\"", Canvas, &["testa #101: A", "late: B"]);
    assert!(read(&mixed, Some(Moodle)).err().unwrap().contains("is not a Moodle download"));
}

#[test]
fn a_class_inside_the_download() {
    let two = |a: &str, b: &str| {
        [under(&format!("{a}/"), loose(a)), under(&format!("{b}/"), loose(b))].concat()
    };
    let canvas = [zipped("testa_101_904_m.zip", "A"), zipped("testb_102_905_m.zip", "B")].concat();
    let (notes, late) = (file("notes.csv", ""), under("late/", loose("L")));
    reads(&[under("all/hw/", two("a", "b")), notes.clone()], ByHand, &["a: a", "b: b"]);
    let inner = file("hw.zip", zip(canvas.clone()));
    reads(&[inner.clone(), notes], Canvas, &["testa #101: A", "testb #102: B"]);
    reads(&[inner, late.clone()], Canvas, &["hw/testa #101: A", "hw/testb #102: B", "late: L"]);
    let twice = [under("1/", canvas.clone()), under("2/", canvas)];
    reads(
        &twice,
        Canvas,
        &["1/testa #101: A?", "1/testb #102: B?", "2/testa #101: A?", "2/testb #102: B?"],
    );
    // With no Names lines, sections and copies look alike.
    let sections = [under("1/", two("a", "b")), file("2.zip", zip(two("a", "c")))];
    reads(&sections, ByHand, &["1/a: a?", "1/b: b?", "2/a: a?", "2/c: c?"]);
    let copies = [under("a/", two("v1", "v2")), under("b/", two("new", "old"))];
    reads(&copies, ByHand, &["a/v1: v1?", "a/v2: v2?", "b/new: new?", "b/old: old?"]);
    let [a, b] = copies;
    reads(&[signed("Test A", a), signed("Test B", b)], ByHand, &["a: v1?", "b: new?"]);
    let with_spare = |tag| [project(tag), under("spare/", loose("old"))].concat();
    reads(&[under("a/", with_spare("A")), under("b/", with_spare("B"))], ByHand, &["a: A", "b: B"]);
    reads(&[under("1/", two("a", "b")), late.clone()], ByHand, &["1: a?", "late: L"]);
    let named = [
        under("1/a/", signed("Test A", loose("a"))),
        under("1/b/", signed("Test B", loose("b"))),
        late,
    ];
    reads(&named, ByHand, &["1/a: a", "1/b: b", "late: L"]);
}
