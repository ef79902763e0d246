//! What comes back beside the work: the receipt and the README.

use super::support::*;

fn handed_in(tag: &str) -> Files {
    let receipt = file("hand-in.txt", format!("receipt {tag}"));
    [project(tag), receipt, file("README.md", format!("\u{FEFF}# {tag}\r\n"))].concat()
}

#[test]
fn they_come_from_the_chosen_project_with_no_remark() {
    for files in [handed_in("A"), under("hw/memory/", handed_in("A")), flat(handed_in("A"))] {
        let read = read(&[files], None).unwrap();
        let row = &read.rows[0];
        assert_eq!((row.summary(), row.said()), ("class: A".into(), "".into()));
        assert_eq!(row.receipt.as_deref(), Some(&b"receipt A"[..]));
        assert_eq!(row.readme.as_deref(), Some("# A\n"));
        assert!(row.extras.is_empty() && read.roster.left_out.is_empty());
    }
    let sent = [
        file("testa_101_904_m.zip", zip(handed_in("old"))),
        zipped("testa_101_905_m.zip", "A"),
        zipped("testb_102_906_m.zip", "B"),
    ];
    let later = read(&sent, None).unwrap().rows.remove(0);
    assert_eq!((later.receipt, later.readme), (None, None));
}

#[test]
fn a_project_that_holds_its_zip_counts_and_has_the_zips_receipt() {
    let row = row(&[project("A"), file("dist/hand-in.zip", zip(handed_in("old")))]);
    assert_eq!(row.summary(), "class: A");
    assert_eq!((row.receipt, row.readme), (Some(b"receipt old".into()), None));
}
