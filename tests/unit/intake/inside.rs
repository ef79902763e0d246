//! Which game, which copy, and the rest of the project.

use super::support::*;
use crate::kit::{KITS, cut};

fn game(parts: &[Files], wanted: Option<&str>) -> (&'static str, bool) {
    let files = under("one/", parts.concat());
    let row = read_as(files, "one", Some(crate::grade::intake::Layout::One), wanted)
        .unwrap()
        .rows
        .remove(0);
    (row.game, row.is_final())
}

#[test]
fn every_kit_is_known_at_every_step_loose_or_whole() {
    for kit in KITS.iter() {
        for steps in [0, kit.steps.len()] {
            let whole: Files = cut::files(kit, steps)
                .into_iter()
                .flat_map(|(path, text)| file(path, text))
                .collect();
            let mut three = whole.clone();
            three.retain(|(path, _)| kit.handed_in.iter().any(|(own, _)| own == path));
            let read = read(&[whole], None).unwrap();
            assert_eq!(
                (read.rows.len(), read.rows[0].game, read.rows[0].said()),
                (1, kit.name, "".into())
            );
            assert_eq!(game(&[flat(three.clone())], None), (kit.name, true));
            for alone in three {
                let (path, alone) = (alone.0.clone(), [flat(vec![alone])]);
                let (found, is_final) = game(&alone, None);
                assert!(found == kit.name || !is_final, "{path} is taken for {found}");
                assert_eq!(game(&alone, Some(kit.name)), (kit.name, true), "{path}");
            }
        }
    }
}

#[test]
fn an_unclear_game_has_no_final_mark() {
    let both = [under("a/", project("A")), under("b/", project_of("tictactoe", "T"))];
    assert!(!game(&both, None).1);
    assert_eq!(game(&both, Some("memory")), ("memory", true));
    assert_eq!(game(&[flat(project_of("tictactoe", "T"))], Some("memory")), ("", false));
    let bare = [file("board.rs", "fn main() {}")];
    assert!(!game(&bare, None).1);
    assert_eq!(game(&bare, Some("memory")), ("memory", true));
    let again = [
        under("testa_101_904_", flat(project_of("tictactoe", "T"))),
        under("testa_101_951_", loose("A")),
    ];
    let row = read(&again, None).unwrap().rows.remove(0);
    assert_eq!((row.game, row.summary()), ("memory", "testa #101: A".into()));
}

#[test]
fn an_unclear_copy_has_no_final_mark() {
    let starter = cut::files(&KITS[0], 0).into_iter().flat_map(|(path, text)| file(path, text));
    for (parts, summary) in [
        ([project("A"), under("old/", loose("B"))], "A"),
        ([project("A"), under("kopie/", loose("B"))], "A"),
        ([project("A"), zipped("dist/hand-in.zip", "B")], "A"),
        ([project("A"), file("final.zip", zip(loose("B")))], "A?"),
        ([project("A"), under("backup/", project("B"))], "A?"),
        ([project("A"), under("memory/", project("B"))], "A?"),
        ([project("A"), under("b/", project("B"))], "A?"),
        ([under("a/", loose("A")), under("b/", loose("A"))], "A"),
        ([under("a/", project("A")), under("b/c/", project("B"))], "A?"),
        ([zipped("m.zip", "A"), file("board.rs", board("B"))], "A?"),
        ([starter.collect(), under("memory/", project("B"))], "?"),
        ([signed("Test A", project("A")), under("old/", signed("Test B", loose("B")))], "A?"),
        (
            [signed("Test A & Test B", project("A")), under("old/", signed("test b", loose("B")))],
            "A",
        ),
        ([project("A"), file("final.rar", "Rar!")], "A?"),
        ([project("A"), file("log.txt", vec![b' '; 2 << 20])], "A"),
    ] {
        let row = row(&parts);
        assert_eq!(row.summary(), format!("class: {summary}"), "{}", row.said());
    }
    for (later, summary) in [("board-1.rs", "A+B"), ("board_old.rs", "A+B?")] {
        let sent = [
            under("testa_101_904_", loose("A")),
            file(&format!("testa_101_905_{later}"), board("B")),
        ];
        assert_eq!(read(&sent, None).unwrap().summary(), [format!("testa #101: {summary}")]);
    }
}

#[test]
fn only_the_teacher_is_told_a_path() {
    let row = row(&[
        under("a/", loose("A")),
        under("rival/", loose("B")),
        file("rival.tar.gz", &tar_gz(under("rival/", loose("B")))[..900]),
        file("rival.rar", ""),
    ]);
    assert_eq!(row.findings.len(), 5);
    for finding in &row.findings {
        assert!(finding.for_teacher().contains("rival") && !finding.to_string().contains("rival"));
    }
}

fn extras(row: &Row) -> Vec<String> {
    let shown =
        |(path, bytes): (&String, &Vec<u8>)| format!("{path}={}", String::from_utf8_lossy(bytes));
    row.extras.iter().map(shown).collect()
}

#[test]
fn the_rest_comes_from_the_same_project() {
    let rest = |text: &str| {
        let paths =
            ["assets/1.png", "src/main.rs", "src/memory/board/own.rs", "web/ship.rs", "build.rs"];
        paths.map(|path| file(path, text)).concat()
    };
    let old = [project("old"), rest("old"), file("src/gone.rs", "")].concat();
    let new = [
        project("A"),
        rest("\u{FEFF}A\r\n"),
        file("src/c:/x.rs", ""),
        file("src/main.rs/x.rs", ""),
    ];
    let sent = [
        file("testa_101_904_m.zip", zip(old)),
        file("testa_101_905_m.zip", zip(new[..3].concat())),
        zipped("testb_102_906_m.zip", "B"),
    ];
    let row_a = read(&sent, None).unwrap().rows.remove(0);
    assert_eq!(
        extras(&row_a),
        ["assets/1.png=\u{FEFF}A\r\n", "src/main.rs=A\n", "src/memory/board/own.rs=A\n"]
    );
    assert!(!row(&new).extras.contains_key("src/main.rs"));

    let inside_src =
        [under("memory/", loose("A")), file("main.rs", "m"), file("memory/shapes.rs", "s")];
    assert_eq!(extras(&row(&inside_src)), ["src/main.rs=m", "src/memory/shapes.rs=s"]);
}

#[test]
fn loose_files_go_to_their_places() {
    let others =
        ["main-1.rs", "shapes.rs", "own.rs", "1.png", "report.pdf"].map(|name| file(name, "new"));
    let sent = [
        under("testa_101_904_", [loose("A"), file("main.rs", "old")].concat()),
        under("testa_101_905_", others.concat()),
    ];
    assert_eq!(
        extras(&read(&sent, None).unwrap().rows[0]),
        [
            "assets/1.png=new",
            "src/main.rs=new",
            "src/memory/own.rs=new",
            "src/memory/shapes.rs=new"
        ]
    );
}

#[test]
fn a_picture_past_the_limit_matters_if_the_code_names_it() {
    let large = file("assets/big.png", vec![0; 5 << 20]);
    for (tag, is_final) in [("A", true), ("\"../../assets/big.png\"", false)] {
        let row = row(&[project(tag), large.clone()]);
        assert_eq!(row.said(), "\"assets/big.png\" was not read: it is over 4 MB.");
        assert_eq!(row.is_final(), is_final);
    }
}

#[test]
fn a_rival_copy_is_not_among_the_rest() {
    let row = row(&[loose("A"), file("rival_board.rs", board("B")), file("main.rs", "m")]);
    assert_eq!(extras(&row), ["src/main.rs=m"]);
}

#[test]
fn a_kits_support_is_never_the_work_and_a_students_own_folder_of_that_name_is() {
    let in_support = [file("support/board.rs", board("B")), file("support/old.rar", "Rar!")];
    let kit = row(&[whole_kit("memory", 0), in_support.concat()]);
    assert_eq!((kit.game, kit.said(), kit.tags.len()), ("memory", "".into(), 0));

    let own = row(&[under("support/", project("A")), file("support/src/support/steps.rs", "s")]);
    assert_eq!(extras(&own), ["src/support/steps.rs=s"]);
}
