//! What a teacher does, by design or by accident. Each event ends with the sheet mended.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use super::checks::{Expect, gradebook_marks};
use super::model::Row;
use super::service::Service;
use super::sheet::Sheet;
use super::teacher::Teacher;

type Event = fn(&mut Teacher);

pub const ALL: &[(&str, Event)] = &[
    ("types partners", type_partners),
    ("gives a student a row", give_a_student_a_row),
    ("mistypes a student's ID", mistype_an_id),
    ("gives partners different style marks", give_twins_different_style),
    ("gives a bonus, and takes it back", give_a_bonus),
    ("sorts whole rows", sort_whole_rows),
    ("sorts with the heading row", sort_with_the_headings),
    ("sorts the first column alone", sort_the_first_column),
    ("shifts a column", shift_a_column),
    ("saves an older copy", save_an_older_copy),
    ("saves as a workbook", save_as_a_workbook),
    ("loses the sheet", lose_the_sheet),
    ("gets late work", get_late_work),
    ("gets work again", get_work_again),
    ("saves an old answer over a new question", save_an_old_answer),
    ("gives a group's first member a row", give_a_first_member_a_row),
    ("downloads a part", download_a_part),
    ("imports the marks", import_the_marks),
    ("changes a mark in the service", change_a_mark_in_the_service),
    ("edits the marker's files", edit_the_markers_files),
    ("changes --style", change_the_style_points),
];

pub fn mark_everyone(teacher: &mut Teacher) {
    teacher.download_all();
    teacher.export();
    teacher.mark();
    teacher.old_copies.push(teacher.open());
    for submission in teacher.model.class.present() {
        judge(teacher, submission);
    }
    teacher.update();
}

/// Partners who sent the same work get the same cells.
fn judge(teacher: &mut Teacher, submission: usize) {
    let mut headings = vec!["settle"];
    if teacher.model.style_points > 0 {
        headings.push("style");
    }
    if teacher.dice.one_in(2) {
        headings.push(teacher.dice.pick(&["adjust", "comment"]));
    }
    for heading in headings {
        let text = teacher.new_text(heading);
        teacher.types(Row::Submission(submission), heading, &text);
        if let Some(twin) = teacher.model.class.submissions[submission].twin {
            teacher.types(Row::Submission(twin), heading, &text);
        }
    }
}

/// The submissions that have a known owner and no twin.
fn ordinary_submissions(teacher: &Teacher) -> Vec<usize> {
    let class = &teacher.model.class;
    let mut submissions = class.present();
    submissions.retain(|&index| class.submissions[index].twin.is_none());
    submissions.retain(|&index| !class.has_unknown_owner(index));
    submissions
}

fn any_submission(teacher: &mut Teacher) -> usize {
    let submissions = ordinary_submissions(teacher);
    teacher.dice.pick(&submissions)
}

fn any_student(teacher: &mut Teacher) -> usize {
    let mut students = Vec::new();
    for submission in ordinary_submissions(teacher) {
        students.extend(teacher.model.sharers(submission));
    }
    teacher.dice.pick(&students)
}

fn change_a_cell(teacher: &mut Teacher) {
    let row = Row::Submission(any_submission(teacher));
    let heading = teacher.dice.pick(&["adjust", "adjust", "settle", "comment"]);
    teacher.types_new(row, heading);
}

/// A second update must not wave through what the first held back.
fn update_once_or_twice(teacher: &mut Teacher) -> bool {
    let has_run = teacher.update_after_accident();
    if has_run && teacher.dice.one_in(2) {
        return teacher.update_after_accident();
    }
    has_run
}

fn confirm_and_update(teacher: &mut Teacher) {
    teacher.confirm();
    teacher.update();
}

fn type_partners(teacher: &mut Teacher) {
    if teacher.model.class.has_moodle_groups() {
        return;
    }
    for submission in teacher.model.class.present() {
        if teacher.model.class.has_unknown_owner(submission) {
            let owner = teacher.model.class.submissions[submission].owners[0];
            type_partner(teacher, submission, owner);
        }
    }
    let submission = any_submission(teacher);
    let named = &teacher.model.class.submissions[submission].named;
    // A row of their own would be left with no work to go with it.
    if !named.iter().any(|&student| teacher.model.has_own_row(student)) {
        let sam = teacher.dice.pick(&[2, 3]);
        type_partner(teacher, submission, sam);
    }
    teacher.update();
}

fn type_partner(teacher: &mut Teacher, submission: usize, student: usize) {
    let name = teacher.model.class.clear_name(student, &mut teacher.dice);
    teacher.types(Row::Submission(submission), "partners", &name);
    teacher.model.typed_partners.insert(submission, vec![student]);
}

fn give_a_student_a_row(teacher: &mut Teacher) {
    let row = Row::Student(any_student(teacher));
    let heading = teacher.dice.pick(&["adjust", "settle"]);
    teacher.types_new(row, heading);
    if teacher.dice.one_in(2) {
        teacher.types_new(row, "comment");
    }
    if teacher.model.style_points > 0 && teacher.dice.one_in(2) {
        teacher.types_new(row, "style");
    }
    teacher.update();
}

/// The group's row then carries that member's mark, so each of the others needs a row.
fn give_a_first_member_a_row(teacher: &mut Teacher) {
    for submission in teacher.model.class.present() {
        if let [first, _, _] = teacher.model.class.submissions[submission].owners[..] {
            teacher.types_new(Row::Student(first), "adjust");
            teacher.update();
        }
    }
}

fn mistype_an_id(teacher: &mut Teacher) {
    let row = Row::Student(any_student(teacher));
    let wrong_id = format!("{}99", teacher.label(row));
    let adjust = teacher.new_text("adjust");
    let mut sheet = teacher.open();
    sheet.set(&wrong_id, "adjust", &adjust);
    teacher.save(&sheet);
    teacher.model.cells.insert((row, "adjust"), adjust);
    update_once_or_twice(teacher);

    let mut sheet = teacher.open();
    sheet.rows.remove(sheet.find(&wrong_id).expect("the mistyped row stays"));
    teacher.save(&sheet);
    teacher.restore_cells();
    teacher.update_after_accident();
    confirm_and_update(teacher);
}

fn give_twins_different_style(teacher: &mut Teacher) {
    if teacher.model.style_points == 0 {
        return;
    }
    for submission in teacher.model.class.present() {
        if teacher.model.class.submissions[submission].twin.is_some() {
            teacher.types(Row::Submission(submission), "style", "7.5");
            teacher.update();
        }
    }
}

fn give_a_bonus(teacher: &mut Teacher) {
    let row = Row::Submission(any_submission(teacher));
    teacher.types(row, "adjust", "70");
    teacher.update();
    teacher.types(row, "adjust", "");
    teacher.update_after_accident();
    confirm_and_update(teacher);
}

fn sort_whole_rows(teacher: &mut Teacher) {
    change_a_cell(teacher);
    let mut sheet = teacher.open();
    teacher.dice.shuffle(&mut sheet.rows);
    teacher.save(&sheet);
    teacher.update();
}

fn sort_with_the_headings(teacher: &mut Teacher) {
    change_a_cell(teacher);
    let good = teacher.open();
    let mut rows = good.rows.clone();
    rows.push(good.headings.clone());
    rows.sort_by_key(|row| row[0].to_lowercase());
    let top = rows.remove(0);
    teacher.save(&Sheet { headings: top, rows });
    teacher.update_after_accident();
    teacher.save(&good);
    teacher.update();
}

fn sort_the_first_column(teacher: &mut Teacher) {
    change_a_cell(teacher);
    let good = teacher.open();
    let mut names = good.column("submission");
    names.sort();
    if names == good.column("submission") {
        names.reverse();
    }
    let mut sheet = good.clone();
    sheet.set_column("submission", names);
    teacher.save(&sheet);
    update_once_or_twice(teacher);
    teacher.save(&good);
    teacher.update();
}

fn shift_a_column(teacher: &mut Teacher) {
    let heading = teacher.dice.pick(&["settle", "adjust"]);
    let mut sheet = teacher.open();
    let good = sheet.column(heading);
    let mut shifted = good.clone();
    shifted.rotate_right(1);
    sheet.set_column(heading, shifted);
    teacher.save(&sheet);
    update_once_or_twice(teacher);

    let mut sheet = teacher.open();
    sheet.set_column(heading, good);
    teacher.save(&sheet);
    teacher.update();
}

fn save_an_older_copy(teacher: &mut Teacher) {
    change_a_cell(teacher);
    teacher.update();
    overwrite_and_mend(teacher);
    confirm_and_update(teacher);
}

/// A second marker may have typed in the older copy.
fn overwrite_and_mend(teacher: &mut Teacher) {
    let newer = teacher.open();
    let copy = teacher.dice.below(teacher.old_copies.len() - 1);
    let older = teacher.old_copies[copy].clone();
    teacher.note(format!("saves copy {copy} of {} over the sheet", teacher.old_copies.len()));
    teacher.save(&older);
    let row = Row::Submission(any_submission(teacher));
    if teacher.dice.one_in(2) && older.find(&teacher.label(row)).is_some() {
        teacher.types_new(row, "comment");
    }
    if !update_once_or_twice(teacher) {
        teacher.save(&newer);
    }
    teacher.restore_cells();
    teacher.update_after_accident();
}

fn save_as_a_workbook(teacher: &mut Teacher) {
    let before = fs::read(teacher.sheet_path()).unwrap();
    change_a_cell(teacher);
    fs::write(teacher.sheet_path(), before).unwrap();
    let path = teacher.desk.path("marks/teacher.xlsx");
    let later = SystemTime::now() + Duration::from_secs(60);
    File::create(&path).unwrap().set_modified(later).unwrap();
    update_once_or_twice(teacher);
    fs::remove_file(path).unwrap();
    teacher.restore_cells();
    teacher.update();
}

fn lose_the_sheet(teacher: &mut Teacher) {
    let sheet = teacher.open();
    fs::remove_file(teacher.sheet_path()).unwrap();
    teacher.update_after_accident();
    teacher.save(&sheet);
    teacher.update();
}

fn get_late_work(teacher: &mut Teacher) {
    let late = teacher.model.class.submissions.len() - 1;
    teacher.download(&[late]);
    let has_run = teacher.update_after_accident();
    assert!(!has_run, "a download of the latecomer alone must stop the run");

    teacher.model.class.submissions[late].is_missing = false;
    teacher.download_all();
    teacher.update();
    judge(teacher, late);
    teacher.update();
}

fn send_again(teacher: &mut Teacher) {
    let submission = any_submission(teacher);
    teacher.note(format!("{} is sent again", teacher.model.class.label(submission)));
    teacher.model.class.submissions[submission].attempt += 1;
    teacher.model.unconfirmed.insert(submission);
    teacher.download_all();
    teacher.update();
}

fn get_work_again(teacher: &mut Teacher) {
    send_again(teacher);
    if teacher.dice.one_in(2) {
        overwrite_and_mend(teacher);
    } else {
        teacher.update();
    }
    confirm_and_update(teacher);
}

/// A `version` that was emptied before the work came again says nothing about the new work.
fn save_an_old_answer(teacher: &mut Teacher) {
    teacher.confirm();
    let older = teacher.open();
    teacher.update();
    send_again(teacher);
    teacher.note("saves the copy with no versions over the sheet".into());
    teacher.save(&older);
    teacher.update_after_accident();
    confirm_and_update(teacher);
}

fn download_a_part(teacher: &mut Teacher) {
    let left_out = any_submission(teacher);
    let mut part = teacher.model.class.present();
    part.retain(|&submission| submission != left_out);
    teacher.download(&part);
    teacher.update_after_accident();

    let mut can_be_dropped = true;
    for student in teacher.model.sharers(left_out) {
        let has_namesake = teacher.model.class.students[student].has_namesake;
        can_be_dropped &= !has_namesake && !teacher.model.has_own_row(student);
    }
    if can_be_dropped {
        teacher.model.class.submissions[left_out].is_missing = true;
        teacher.run(&["--update", "--drop-missing"], Expect::Final);
        teacher.model.class.submissions[left_out].is_missing = false;
    }
    teacher.download_all();
    teacher.update();
}

/// The next export holds the marker's own marks, which it may replace.
fn import_the_marks(teacher: &mut Teacher) {
    let imported = gradebook_marks(&teacher.desk.path("marks"), &teacher.model.class);
    for (student, mark) in imported {
        teacher.model.class.students[student].cell = format!("{mark:.2}");
    }
    teacher.export();
    change_a_cell(teacher);
    teacher.update();
}

fn change_a_mark_in_the_service(teacher: &mut Teacher) {
    let student = any_student(teacher);
    teacher.note(format!("{} appeals", teacher.model.class.id(student)));
    // No mark of the model's is so low.
    teacher.model.class.students[student].cell = "0.37".into();
    teacher.model.class.students[student].has_appealed = true;
    if teacher.model.class.service == Service::Moodle {
        let student = any_student(teacher);
        teacher.note(format!("{} is locked", teacher.model.class.id(student)));
        teacher.model.class.students[student].is_locked = true;
    }
    teacher.export();
    teacher.update();
}

fn edit_the_markers_files(teacher: &mut Teacher) {
    let mark_heading = teacher.model.class.mark_heading();
    let edits = [("marks.csv", "final", "77.777"), ("gradebook.csv", &mark_heading, "8.888")];
    for (name, heading, text) in edits {
        let path = teacher.desk.path("marks").join(name);
        let mut sheet = Sheet::open(&path);
        let place = sheet.place(heading);
        sheet.rows.last_mut().unwrap()[place] = text.into();
        sheet.save(&path);
        teacher.edits.push(text.into());
    }
    teacher.update();
}

fn change_the_style_points(teacher: &mut Teacher) {
    let points = if teacher.model.style_points == 20 { 10 } else { 20 };
    teacher.model.style_points = points;
    teacher.model.unconfirmed.extend(teacher.model.class.present());
    teacher.run(&["--update", "--style", &points.to_string()], Expect::Final);
    teacher.update_after_accident();

    let mut rows: Vec<Row> =
        teacher.model.class.present().into_iter().map(Row::Submission).collect();
    for student in 0..teacher.model.class.students.len() {
        if teacher.model.cell(Row::Student(student), "style").is_some() {
            rows.push(Row::Student(student));
        }
    }
    for row in rows {
        let style = teacher.model.cell(row, "style").map(|text| text.parse::<f64>().unwrap());
        if style.is_none_or(|style| style > points as f64) {
            teacher.types(row, "style", "9");
        }
    }
    teacher.confirm();
    teacher.update_after_accident();
    confirm_and_update(teacher);
}
