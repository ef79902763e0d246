//! What is written. tests/e2e/grade.test.js opens it in a browser.

use std::io::{self, Cursor};

use zip::ZipArchive;

use crate::desk::{Desk, assert_says, essays};
use crate::gradebook::{CANVAS, COLUMN};
use crate::support::{Files, Marked, Work, file, under, zipped};
use crate::{NONE, never_over, solved};

#[test]
fn the_sheet_keeps_names_as_text_and_pages_name_nobody_else() {
    let respaced =
        never_over().edit("turn.rs", |text| text.replace("    ", "\t").replace(" {\n", "\n{\n"));
    let marked = Marked::class(vec![
        ("=first", never_over().named("@SUM(1,2);+3 \"x\"")),
        ("second", respaced.named("-Test")),
        ("third", never_over().append("turn.rs", "// A thought of my own.")),
    ]);
    marked.check(&[
        ("'=first", &[6], "Identical to second."),
        ("second", &[6], "Identical to =first."),
        ("third", &[6], ""),
    ]);
    let header = "\u{FEFF}submission,names,total,step_1,step_2,step_3,step_4,step_5,step_6,step_7,notes,final\r\n";
    assert!(marked.read("marks.csv").starts_with(header));
    assert_eq!(marked.rows["'=first"]["names"], "'@SUM(1,2);'+3 \"x\"");
    assert_eq!(marked.rows["second"]["names"], "'-Test");
    assert_eq!(marked.rows["third"]["notes"], "");
    let page = marked.page("second");
    assert!(!page.contains("=first") && !page.contains("Identical"));
    assert!(page.split("<a href=\"").skip(1).all(|link| link.starts_with('#')));
    assert!(marked.read("code/003-third/turn.rs").contains("A thought of my own."));
    assert!(marked.read("starter/turn.rs").contains("TODO step 7"));
}

#[test]
fn style_is_evidence_and_costs_nothing() {
    let untidy = "let q=board.concat();\n    return q.iter().all(|card| *card < 0);";
    let marked = Marked::class(vec![
        ("tidy", solved()),
        ("untidy", solved().body("board.rs", "game_over", untidy)),
    ]);
    marked.check(&[("tidy", NONE, ""), ("untidy", NONE, "")]);
    assert_eq!(marked.page("tidy").matches("nothing found").count(), 3);
    let page = marked.page("untidy");
    for said in
        ["+    let q = board.concat();", "unneeded <code>return</code>", ": q</li>", "</b> 1 name<"]
    {
        assert!(page.contains(said), "{said}");
    }
}

/// The line that a link of the page leads to, as the page has it.
fn line_behind<'a>(page: &'a str, label: &str) -> &'a str {
    let (before, _) = page.split_once(&format!("\">{label}</a>")).expect(label);
    let id = before.rsplit('#').next().unwrap();
    page.split_once(&format!("<code id={id}")).expect(id).1.split("<code id=").next().unwrap()
}

#[test]
fn a_lost_check_leads_to_the_code_and_a_cause_is_told_once() {
    let faulty = solved().replace("draw.rs", "0xF28C1B", "0xD62F3A").body(
        "turn.rs",
        "compare",
        "if board[first.0 + 9][0] > 0 { Turn::FirstClick } else { todo!() }",
    );
    let untidy = format!("fn main() {{\n{}}}", "let q=1;\n".repeat(30));
    let marked = Marked::class(vec![
        ("blank", Work::starter(&["--steps-done", "5"]).append("board.rs", &untidy)),
        ("faulty", faulty),
    ]);
    let page = marked.page("faulty");
    assert!(line_behind(&page, "<code>number_to_color</code>").contains(" number_to_color("));
    assert!(page.contains("style=background:#D62F3AFF></i>0xD62F3A for both"));
    assert_eq!(page.matches("<dd>a crash: index out of bounds").count(), 1);
    let (_, crash) = page.split_once("<dd>a crash").unwrap();
    let place = &crash[crash.find("turn.rs, line").unwrap()..crash.find("</a>").unwrap()];
    let line = line_behind(&page, place);
    assert!(line.contains(" class=faulty>") && line.contains("board[first."), "{line}");
    let (_, wrong_answer) = page.split_once("0xD62F3A for both").unwrap();
    let place = &wrong_answer[wrong_answer.find("draw.rs, line").unwrap()..];
    let line = line_behind(&page, place.split_once("</a>").unwrap().0);
    assert_says(line, &[" class=faulty>", " number_to_color(", "A wrong answer"]);
    let reasons = "Wrong answer: <code>number_to_color</code>. Crashed: step 7.";
    assert_says(&marked.read("index.html"), &[reasons, "Not written: steps 6 and 7."]);

    let page = marked.page("blank");
    assert!(page.contains("<code>game_over</code> is not written yet") && !page.contains(">Hint<"));
    assert!(page.contains("<code>compare</code> and <code>turn_back</code> are not written yet"));
    assert!(page.contains("These are 40 of 60 lines. cargo fmt --check shows all."));
}

/// What a reader sees of some HTML, with one space between words.
fn words(html: &str) -> String {
    let texts = html.split('<').map(|part| part.split_once('>').map_or(part, |(_, text)| text));
    String::from_iter(texts).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The listings of a page, without what is folded away.
fn code_in_sight(page: &str) -> String {
    let (_, listings) = page.split_once("id=to-code>").unwrap();
    let (listings, _) = listings.split_once("<script>").unwrap();
    let parts = listings.split("</details>");
    words(&String::from_iter(parts.map(|part| part.split("<details").next().unwrap())))
}

fn sum(page: &str) -> String {
    let (_, sum) = page.split_once("class=\"panel sum\">").unwrap();
    words(sum.split_once("</p>").unwrap().0)
}

#[test]
fn a_page_shows_what_the_student_wrote_and_how_the_mark_is_made() {
    let mut two_files = solved().loose();
    two_files.retain(|(name, _)| name != "turn.rs");
    let slip = never_over()
        .replace("board.rs", "cards_dealt = 0;", "cards_dealt = 0")
        .edit("board.rs", |text| text.replace('\n', "\r\n"));
    let class = [
        under("a/", slip.loose()),
        under("b/", two_files),
        under("c/", Work::starter(&[]).loose()),
        essays(&["d"]),
    ];
    let desk = Desk::new(class.concat());
    desk.grade(&["--no-play"]);
    let page = |name: &str| desk.read(&format!("marks/students/{name}.html"));

    let code = code_in_sight(&page("001-a"));
    assert_says(&code, &["pub fn game_over(", "board.is_empty() }", "let mut dice"]);
    assert!(!code.contains("fn print_board") && page("001-a").contains(" print_board("));
    assert!(!page("001-a").contains('\r'));
    let steps = "10 step 1 + 15 step 2 + 5 step 3 + 10 step 4 + 25 step 5 + 10 step 6 + 0 step 7";
    assert_eq!(sum(&page("002-b")), format!("{steps} = 75 final mark"));
    assert_eq!(page("002-b").matches("turn.rs").count(), 1);
    let guidance = "None of your own code is here yet";
    assert!(page("003-c").contains(guidance) && !page("001-a").contains(guidance));
    assert!(!code_in_sight(&page("003-c")).contains("fn "));

    // Work that could not be marked comes first, in the sheet as on the teacher's way.
    assert_eq!(desk.column("teacher.csv", "submission"), ["d", "a", "b", "c"]);
    assert_says(&desk.read("marks/class.js"), &[r#""slug":"004-d"},{"look":true,"name":"a""#]);
    assert_says(&desk.read("marks/index.html"), &["A slip was mended: step 1."]);
    check_that_the_checks_add_up(&desk);

    desk.grade(&["--update", "--style", "20", "--whole-steps"]);
    check_that_the_checks_add_up(&desk);
    desk.types(&[("b", "style", "17.5"), ("b", "adjust", "-5")]);
    desk.types(&[("d", "settle", "10"), ("d", "style", "0"), ("d", "adjust", "-20")]);
    desk.update();
    assert_eq!(
        sum(&page("002-b")),
        "60 the steps: 75 of 100, scaled to 80 + 17.5 style, of 20 \
         − 5 your teacher&#39;s adjustment = 72.5 final mark"
    );
    assert_says(&sum(&page("004-d")), &["8 set by your teacher: 10 of 100", "never below 0"]);
    assert_eq!(desk.column("teacher.csv", "submission"), ["d", "a", "b", "c"]);
}

/// Three submissions were marked, and the last was not.
fn check_that_the_checks_add_up(desk: &Desk) {
    let lines = desk.lines("checks.csv");
    assert_eq!(desk.column("checks.csv", "total"), desk.column("marks.csv", "total"));
    for line in &lines[..3] {
        let checks = line.iter().filter(|(heading, _)| heading.starts_with(char::is_numeric));
        let earned: f64 = checks.map(|(_, points)| points.parse::<f64>().unwrap()).sum();
        let taken_off: f64 = line["taken_off"].parse().unwrap();
        assert_eq!((earned - taken_off).to_string(), line["total"]);
    }
    assert_eq!(lines[3].values().filter(|cell| !cell.is_empty()).collect::<Vec<_>>(), ["d"]);
}

fn unzipped(bytes: &[u8]) -> Files {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).unwrap();
    let mut files = Vec::new();
    for index in 0..zip.len() {
        let (mut entry, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        io::copy(&mut entry, &mut bytes).unwrap();
        files.push((entry.name().to_owned(), bytes));
    }
    files
}

fn canvas_feedback(desk: &Desk) -> Files {
    unzipped(&std::fs::read(desk.path("marks/canvas-feedback.zip")).unwrap())
}

fn names(files: &Files) -> Vec<&str> {
    files.iter().map(|(name, _)| name.as_str()).collect()
}

#[test]
fn canvas_gets_each_final_page_in_reply_to_an_upload() {
    let download = [
        file("a_101_5001_link work.ZIP", zipped(file("a.pdf", "a"))),
        file("a_101_5002_notes.pdf", "a"),
        file("b_LATE_102_5003_essay.pdf", "b"),
        file("c_103_text.html", "c"),
        file("pair_1_104_5004_work.zip", zipped(file("d.pdf", "d"))),
        file("waits_106_5005_essay.pdf", "e"),
        file("x_999_5006_essay.pdf", "x"),
    ];
    let desk = Desk::new(download.concat());
    desk.write("export.csv", CANVAS.replace("3.00", ""));
    desk.grade(&["--gradebook", "export.csv", "--column", COLUMN]);
    assert!(!desk.path("marks/canvas-feedback.zip").exists());

    desk.types(&["a", "b", "c", "pair_1"].map(|name| (name, "settle", "50")));
    assert_says(&desk.update(), &["Send them yourself: c.", "back to feedback.html: b."]);
    let sent = canvas_feedback(&desk);
    let [a, b, pair] =
        ["feedback_101_5001_page.zip", "feedback_102_5003_page.html", "feedback_104_5004_page.zip"];
    assert_eq!(names(&sent), [a, b, pair]);
    assert_eq!(unzipped(&sent[0].1), file("feedback.html", desk.read("marks/students/001-a.html")));
    let (first_line, page) = str::from_utf8(&sent[1].1).unwrap().split_once('\n').unwrap();
    assert!(first_line.contains("Rename") && page == desk.read("marks/students/002-b.html"));

    // Canvas would show one member's own mark to the whole group.
    desk.types(&[("pair_1", "partners", "104, 105")]);
    desk.types(&[("waits", "submission", "105"), ("105", "adjust", "-10")]);
    desk.types(&["marker_page", "version"].map(|heading| ("105", heading, "")));
    assert_says(&desk.update(), &["Send them yourself: c, pair_1."]);
    assert_eq!(names(&canvas_feedback(&desk)), [a, b]);

    // The uploader is not in the class, and the mark is another's.
    desk.types(&[("x", "settle", "50"), ("x", "partners", "108")]);
    assert_says(&desk.update(), &["Send them yourself: c, pair_1, x."]);
    assert_eq!(names(&canvas_feedback(&desk)), [a, b]);
}

#[test]
fn an_anonymous_page_goes_back_under_its_code() {
    let desk = Desk::new(file("LATE_anon_a1B2c_5001_work.zip", zipped(file("a.pdf", "a"))));
    desk.grade(&[]);
    desk.types(&[("anon_a1B2c", "settle", "50")]);
    desk.update();
    assert_eq!(names(&canvas_feedback(&desk)), ["anon_a1B2c_5001_page.zip"]);
}
