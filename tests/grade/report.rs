//! What is written. tests/e2e/grade.test.js opens it in a browser.

use crate::support::Marked;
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
    assert!(!page.contains("=first") && !page.contains("Identical") && !page.contains("<a "));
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
