//! answers.csv, through a teacher's typing and accidents.

use super::support::{solution_with, summary};
use crate::grade::answers::groups;
use crate::grade::page_name::PageName;
use crate::grade::scheme::Scheme;
use crate::grade::sheets::table::Table;
use crate::grade::sheets::teacher::comments::check_order;
use crate::grade::sheets::teacher::form::{ANSWERS, Form, TEACHER};
use crate::grade::sheets::teacher::history::History;
use crate::grade::sheets::teacher::sheet::TeacherSheet;
use crate::grade::sheets::{self, Graded, Sources};
use crate::grade::summary::Summary;

/// Ann and Bob share a shape of `game_over`, and Cy has another. Each has 80 and 20 for style.
struct Desk {
    class: Vec<Summary>,
    teacher: Table,
    answers: Table,
    history: History,
    scheme: Scheme,
    last_scheme: Scheme,
    /// The row of Ann and Bob's group.
    row: usize,
}

fn student(number: usize, name: &str, body: &str) -> Summary {
    summary(number, name, &solution_with("game_over", body, ""))
}

fn reread(form: &Form, table: &Table) -> TeacherSheet {
    TeacherSheet::read(form, &table.for_excel().unwrap(), false).ok().unwrap()
}

fn set(table: &mut Table, row: usize, heading: &str, text: &str) {
    table.set(row, table.column(heading).unwrap(), text);
}

impl Desk {
    fn new() -> Self {
        let scheme = Scheme { style: 20, ..Scheme::default() };
        let mut desk = Self {
            class: vec![
                student(1, "=ann", "let a = board; a.is_empty()"),
                student(2, "bob", "let cards = board; cards.is_empty()"),
                student(3, "cy", "false"),
            ],
            teacher: TeacherSheet::empty(&TEACHER).table,
            answers: TeacherSheet::empty(&ANSWERS).table,
            history: History::default(),
            last_scheme: scheme.clone(),
            scheme,
            row: 0,
        };
        desk.update();
        let is_theirs = |&row: &usize| desk.answers.cell_under(row, "marker_count") == "2";
        desk.row = desk.answers.body().find(is_theirs).unwrap();
        for row in 1..=3 {
            set(&mut desk.teacher, row, "settle", "100");
            set(&mut desk.teacher, row, "style", "20");
        }
        desk
    }

    fn types(&mut self, heading: &str, text: &str) {
        set(&mut self.answers, self.row, heading, text);
    }

    fn update(&mut self) -> Graded {
        let mut pages = Vec::new();
        for summary in &mut self.class {
            summary.scheme = self.scheme.clone();
            let (name, slug) = (summary.name.clone(), summary.page.clone());
            pages.push(PageName { key: name.clone(), first_name: name, slug });
        }
        let sources = Sources {
            summaries: &self.class,
            sheet: &reread(&TEACHER, &self.teacher),
            groups: &groups::of(&self.class, &self.history.first_wordings),
            sheet_of_groups: &reread(&ANSWERS, &self.answers),
            gradebook: None,
            scheme: &self.scheme,
            pages: &pages,
            history: &self.history,
            last_scheme: &self.last_scheme,
        };
        let graded = sheets::give_grades(&sources).ok().unwrap();
        (self.teacher, self.answers) = (graded.sheet.clone(), graded.comments.sheet.clone());
        self.history = serde_json::from_value(serde_json::json!(graded.history)).unwrap();
        self.last_scheme = self.scheme.clone();
        graded
    }

    /// Updates, and expects these finals and a remark with these words.
    #[track_caller]
    fn expect(&mut self, finals: &str, words: &str) {
        let graded = self.update();
        let mut marks = Vec::new();
        let mut said: String = graded.alerts.iter().map(ToString::to_string).collect();
        for grade in &graded.grades {
            marks.push(grade.final_mark().map_or("waits".into(), |mark| mark.to_string()));
            said.extend(grade.waiting().iter().map(ToString::to_string));
        }
        assert_eq!(marks.join(" "), finals, "{said}");
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn a_groups_points_are_added_to_each_members_own_style() {
    let mut desk = Desk::new();
    assert_eq!(desk.answers.cell_under(desk.row, "marker_notes"), "'=ann, bob");
    desk.types("style", "−1,5");
    set(&mut desk.teacher, 2, "style", "");
    desk.expect("98.5 waits 100", "not given yet");
    set(&mut desk.teacher, 2, "style", "1");
    desk.expect("98.5 80 100", "");
    desk.types("style", "2");
    desk.expect("waits 83 100", "come to 22, of 20");
}

#[test]
fn a_comment_does_not_follow_one_who_changed_the_function() {
    for body in ["board.len() == 0", "let rows = board; rows.is_empty()"] {
        let mut desk = Desk::new();
        desk.types("comment", "Name it better.");
        desk.types("style", "-2");
        // The comment was typed about the old work, though this run is the first to read it.
        desk.class[0] = student(1, "=ann", body);
        desk.expect("waits 98 100", "the work has changed");
        set(&mut desk.teacher, 1, "version", "");
        desk.expect("100 98 100", "");

        desk.class[1] = student(2, "bob", "true");
        desk.expect("100 waits 100", "nobody has this answer now");
        assert_eq!(desk.answers.cell_under(desk.row, "comment"), "Name it better.");
    }
}

#[test]
fn a_comment_stays_with_one_who_changed_something_else_and_reaches_a_latecomer() {
    let mut desk = Desk::new();
    desk.types("comment", "Neat.");
    desk.update();
    let files = solution_with("game_over", "let a = board; a.is_empty()", "");
    let files: Vec<_> =
        files.iter().map(|it| it.replace("1000", "9").replace('\n', "\r\n")).collect();
    desk.class[0] = summary(1, "=ann", &files);
    desk.class.push(student(4, "di", "let z = board; z.is_empty()"));
    let grades = desk.update().grades;
    let counts: Vec<usize> = grades.iter().map(|it| it.entry.group_comments.len()).collect();
    assert_eq!(counts, [1, 1, 0, 1]);
    assert_eq!(grades[3].final_mark(), None);
}

#[test]
fn a_row_that_cannot_be_used_holds_the_marks_that_it_could_touch() {
    let mut desk = Desk::new();
    desk.types("style", "minus two");
    desk.expect("waits waits 100", "must be a number from -20 to 20");
    desk.types("style", "-2");
    desk.answers.rows.push(desk.answers.rows[desk.row].clone());
    desk.types("style", "-3");
    desk.expect("waits waits 100", "for the same group");
    *desk.answers.rows.last_mut().unwrap() = ["game_over", "", "-1"].map(String::from).to_vec();
    desk.expect("waits waits waits", "names no group");
    desk.answers.rows.last_mut().unwrap()[0] = "# game_over".into();
    desk.expect("97 97 100", "");
}

#[test]
fn an_older_copy_a_lost_row_or_another_scale_is_asked_about() {
    let mut desk = Desk::new();
    let older = desk.answers.clone();
    desk.types("style", "-2");
    desk.expect("98 98 100", "");
    let newer = std::mem::replace(&mut desk.answers, older);
    desk.expect("waits waits 100", "was \"-2\" and is now empty");
    desk.answers = newer.clone();
    desk.answers.rows.remove(desk.row);
    desk.expect("waits waits 100", "was \"-2\" and is now empty");
    desk.answers = newer;
    desk.expect("98 98 100", "");

    desk.scheme.style = 40;
    desk.update();
    (1..=3).for_each(|row| set(&mut desk.teacher, row, "version", ""));
    desk.expect("waits waits 80", "typed out of 20");
    desk.types("version", "");
    desk.expect("78 78 80", "");
}

#[test]
fn whole_rows_may_be_sorted_but_not_one_column() {
    let mut desk = Desk::new();
    desk.types("style", "-2");
    desk.expect("98 98 100", "");
    let mut parted = desk.answers.clone();
    parted.rows[1][0] = desk.answers.rows[2][0].clone();
    assert!(check_order(&reread(&ANSWERS, &parted)).is_err());

    desk.answers.rows.sort();
    desk.answers.separator = b';';
    assert!(check_order(&reread(&ANSWERS, &desk.answers)).is_ok());
    desk.expect("98 98 100", "");
}

#[test]
fn only_a_line_that_names_them_all_declares_partners() {
    let mut desk = Desk::new();
    for (lines, teams) in [
        (["Ann Doe, Bob Roe", "bob roe and Ann Doe", ""], [0, 0, 2]),
        (["Ann Doe", "Ann Doe", ""], [0, 1, 2]),
        (["Ann Doe, Bob Roe"; 3], [0, 1, 2]),
    ] {
        for (summary, line) in desk.class.iter_mut().zip(lines) {
            summary.names = line.into();
        }
        assert_eq!(desk.update().teams, teams);
    }
}
