//! What is written. tests/e2e/grade.test.js opens it in a browser.

use crate::support::{Marked, Work};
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
    assert!(line.starts_with(" class=faulty>") && line.contains("board[first."), "{line}");

    let page = marked.page("blank");
    assert!(page.contains("<code>game_over</code> is not written yet") && !page.contains(">Hint<"));
    assert!(page.contains("<code>compare</code> and <code>turn_back</code> are not written yet"));
    assert!(page.contains("These are 40 of 60 lines. cargo fmt --check shows all."));
}
