//! The page of answers and its sheet, through the whole marker.

use std::fs;

use crate::desk::{Desk, assert_says};
use crate::solved;
use crate::support::{Work, under};

fn student(name: &str, variable: &str) -> Work {
    let body = format!("let {variable} = board; // <b>{name}</b>\n    {variable}.is_empty()");
    solved().body("board.rs", "game_over", &body)
}

#[test]
fn a_comment_typed_once_reaches_each_member_and_is_never_lost() {
    let class = [("ann", student("ann", "cards")), ("bob", student("bob", "zq")), ("cy", solved())];
    let folder = |(name, work): (&str, Work)| under(&format!("{name}/"), work.loose());
    let desk = Desk::new(class.into_iter().flat_map(folder).collect());
    desk.grade(&["--style", "20", "--no-play"]);
    let page = desk.read("marks/answers.html");
    assert_says(
        &page,
        &[
            "<b>2</b> made this mistake in <code>game_over</code>",
            "Fails: ",
            "<dt>zq</dt>",
            "<mark>    <span class=keyword>true</span></mark>",
        ],
    );
    assert!(!page.contains("<b>ann</b></code>"), "a student's comment became HTML");
    assert_says(&desk.read("marks/index.html"), &["answers.html"]);

    let typed = desk.read("marks/answers.csv").replace(",2,,,", ",2,-1.5,Look at <every> card.,");
    desk.write("marks/answers.csv", typed.as_str());
    desk.types(&[("ann", "style", "20"), ("cy", "style", "20")]);
    desk.update();
    assert_eq!(desk.finals(), ["90.5", "", "100"]);
    assert_eq!(desk.read("marks/answers.csv"), typed);
    assert_eq!(desk.read("marks/kept/answers-1.csv"), typed);
    let ann = desk.read("marks/students/001-ann.html");
    assert_says(&ann, &["Look at &#60;every&#62; card. (−1.5 for style)", "style of game_over"]);
    assert!(!ann.contains("<b>bob") && !ann.contains("bob&#60;"));
    assert_says(&desk.read("marks/students/002-bob.html"), &["Look at "]);
    assert!(!desk.read("marks/students/003-cy.html").contains("Look at &#60;"));

    desk.write("marks/answers.csv", typed.replace("game_over-", "game_over-1"));
    assert_says(&desk.refusal(&["--update"]), &["answers.csv", "sorted or moved"]);
    fs::remove_file(desk.path("marks/answers.csv")).unwrap();
    assert_says(&desk.refusal(&["--update"]), &["is missing", "kept/answers-1.csv"]);
    desk.write("marks/answers.xlsx", "PK");
    assert_says(&desk.refusal(&["--update"]), &["answers.xlsx"]);
}
