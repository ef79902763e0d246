//! Which game a page holds, and which code it shows. tests/e2e/grade.test.js plays one.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::read::GzDecoder;

use crate::solved;
use crate::support::{Files, Work, file, program, read_all, succeeds, under, write_all};

const PLAY: &str = "<button id=play>";
/// From assets/grade/lesson.rs.
const WATCHED: &str = "not known before play_click is called";
/// From the release 3fa5f76.
const RELEASED_MAIN: &str = include_str!("released-main.txt");

/// The class's table, and then each page, in the order of their names.
fn pages<const N: usize>(class: [(&str, Files); N]) -> (String, [String; N]) {
    let folder = tempfile::tempdir().unwrap();
    for (name, files) in class {
        write_all(folder.path(), &under(&format!("class/{name}/"), files));
    }
    succeeds(program(folder.path()).args(["grade", "class"]));
    let pages = read_all(&folder.path().join("marks/students")).into_iter();
    let pages: Vec<_> = pages.map(|(_, page)| String::from_utf8(page).unwrap()).collect();
    let index = std::fs::read_to_string(folder.path().join("marks/index.html")).unwrap();
    (index, pages.try_into().unwrap_or_else(|_| panic!("a page is missing")))
}

fn changed(Work(mut files): Work, path: &str, change: impl Fn(&str) -> String) -> Files {
    let (_, bytes) = files.iter_mut().find(|(own, _)| own == path).unwrap();
    let text = change(str::from_utf8(bytes).unwrap());
    assert_ne!(text.as_bytes(), bytes);
    *bytes = text.into();
    files
}

fn program_holds(page: &str, text: &str) -> bool {
    let packed = page.split_once(r#"id=\"wasm\">"#).unwrap().1.split('\\').next().unwrap();
    let mut wasm = Vec::new();
    GzDecoder::new(&STANDARD.decode(packed).unwrap()[..]).read_to_end(&mut wasm).unwrap();
    String::from_utf8_lossy(&wasm).contains(text)
}

fn row<'a>(index: &'a str, name: &str) -> &'a str {
    index.split("<tr").find(|row| row.contains(&format!("-{name}.html"))).unwrap()
}

#[test]
fn the_game_and_the_listing_are_the_students_own() {
    let own_main = |main: &str| {
        main.replace("\"Turns: {turns}\"", "\"{} {turns}\", words::GOES") + "mod words;\n"
    };
    let beyond = [
        changed(solved(), "src/main.rs", own_main),
        file("src/words.rs", "pub const GOES: &str = \"Goes taken:\";"),
        file("assets/1.png", "a picture"),
    ];
    let (index, [beyond, loose, own, released]) = pages([
        ("beyond", beyond.concat()),
        ("loose", solved().loose()),
        (
            "own",
            changed(Work::starter(&["--game", "own"]), "src/main.rs", |main| {
                main.replace("every lamp.\")", "them all.\" )")
            }),
        ),
        ("released", changed(solved(), "src/main.rs", |_| RELEASED_MAIN.replace('\n', "\r\n"))),
    ]);
    assert!(
        program_holds(&beyond, "Goes taken:") && beyond.contains(&STANDARD.encode("a picture"))
    );
    assert!(!program_holds(
        &beyond,
        std::env::home_dir().unwrap().join(".cargo").to_str().unwrap()
    ));
    assert!(row(&index, "beyond").contains("2 lines of main.rs, words.rs, 1 picture"));
    assert!(beyond.contains("<h3>words.rs</h3>") && !beyond.contains("<h3>window.rs</h3>"));
    let main = beyond.split_once("<h3>main.rs</h3>").unwrap().1.split("</section>").next().unwrap();
    let lines = main.split("<code id=").skip(1).filter(|line| !line.contains(" class=given>"));
    assert_eq!(lines.map(|line| line.contains("words")).collect::<Vec<_>>(), [true, true]);

    assert!(loose.contains(PLAY) && loose.contains("No <code>main.rs</code> came"));
    assert!(program_holds(&own, "Light them all.") && own.contains("<b>rustfmt</b> 1 change"));
    assert!(!own.contains("was not run"));
    assert!(own.contains("No mark yet") && !own.contains(">Steps<"));
    assert!(released.contains(PLAY) && !released.contains("does not start"));
    assert!(!row(&index, "released").contains("main.rs"));
    // That main.rs tells the lesson nothing, so the marker does.
    assert!(program_holds(&released, WATCHED) && !program_holds(&beyond, WATCHED));
}

#[test]
fn an_older_kits_plumbing_is_not_the_students_and_what_they_added_to_it_works() {
    let main = |main: &str| format!("{main}mod window;\n").replace("Turns:", "{GOES}");
    let window = "pub use ::window::*;\npub const GOES: &str = \"Goes taken:\";";
    let older = [
        changed(solved(), "src/main.rs", |text| main(text) + "use window::GOES;\n"),
        file("src/window.rs", window),
    ];
    let older =
        changed(Work(older.concat()), "src/drawing.rs", |text| format!("{text}fn old() {{}}"));
    let (index, [older]) = pages([("older", older)]);
    assert!(program_holds(&older, "Goes taken:") && !older.contains("does not start"));
    assert!(!older.contains("<h3>window.rs</h3>") && !older.contains("<h3>drawing.rs</h3>"));
    assert!(older.contains("<h3>main.rs</h3>") && !index.contains("drawing.rs"));
}

#[test]
fn a_game_whose_slips_were_repaired_is_played_and_says_so() {
    let slips = solved()
        .replace("board.rs", "let mut cards_dealt = 0;", "let mut cards_dealt = 0")
        .replace("board.rs", "-board[row][column];\n}", "-board[row][column];")
        .replace("turn.rs", "number_at};", "number_at}");
    let (_, [page]) = pages([("slips", slips.loose())]);
    assert!(page.contains(PLAY));
    let repaired = |why: &str| page.matches(&format!("{why}. The marker has repaired")).count();
    assert_eq!(repaired("a semicolon is missing"), 2);
    assert_eq!(repaired("a closing brace is missing"), 1);
}

#[test]
fn a_game_gets_the_pages_clock_and_is_told_what_a_page_cannot_do() {
    let ideas = "info!(\"{}\", std::any::type_name::<std::time::Instant>());
    let _ = std::fs::write(\"score.txt\", \"0\");
    let mut turns";
    let work = changed(solved(), "src/main.rs", |main| main.replace("let mut turns", ideas));
    let (_, [page]) = pages([("ideas", work)]);
    assert!(page.contains(PLAY) && page.contains("a web page has no files"));
    assert!(program_holds(&page, "page_std::time::Instant"));
}

#[test]
fn a_game_wholly_in_main_is_listed_and_played() {
    let main = "use macroquad::prelude::*;

#[macroquad::main(\"Snake\")]
async fn main() {
    loop {
        draw_text(\"Eat the apple\", 20.0, 20.0, 30.0, WHITE);
        next_frame().await;
    }
}
";
    let folder = tempfile::tempdir().unwrap();
    write_all(folder.path(), &file("class/ann/src/main.rs", main));
    succeeds(program(folder.path()).args(["grade", "class", "--game", "own"]));
    let (_, page) = read_all(&folder.path().join("marks/students")).remove(0);
    let page = String::from_utf8(page).unwrap();
    assert!(page.contains(PLAY) && program_holds(&page, "Eat the apple"));
    assert!(page.contains("main.rs</h3>") && !page.contains("board.rs"));
}

#[test]
fn a_game_that_cannot_be_built_says_why_and_nothing_stands_in() {
    let in_main = |line: &str| changed(solved(), "src/main.rs", |main| format!("{main}{line}\n"));
    let mut two_files = solved().loose();
    two_files.retain(|(name, _)| name != "draw.rs");
    let (_, pages) = pages([
        ("a", in_main("fn more() -> u8 { \"one\" }")),
        ("b", in_main("const HOME: &str = env!(\"HOME\");")),
        ("c", two_files),
        ("d", solved().body("board.rs", "game_over", "no_such_function()").loose()),
    ]);
    let reasons =
        ["mismatched types", "<code>env!</code>", "the top of this page", "no_such_function"];
    for (page, reason) in pages.iter().zip(reasons) {
        let said = page.split_once("cannot be played").unwrap().1.split("</div>").next().unwrap();
        assert!(said.contains(reason), "{said}");
        assert!(!page.contains(PLAY) && !page.contains("id=game"));
    }
    assert!(pages[0].contains("<b>100</b> of 100"));
}
