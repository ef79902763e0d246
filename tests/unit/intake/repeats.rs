//! An archive may list one name twice, and neither entry may be lost in silence.

use super::seven_z::{SMALL, seven_z};
use super::support::*;

/// The writers refuse a repeated name. So a test writes `#` for `a`, and this puts that right.
fn zip_with_repeats(files: Files) -> Vec<u8> {
    let mut bytes = zip(files);
    for at in 0..bytes.len() {
        if bytes[at..].starts_with(b"#nn") {
            bytes[at] = b'a';
        }
    }
    bytes
}

fn archives_with_ann_twice() -> Vec<Vec<u8>> {
    let two = |second: &str| [file("ann/board.rs", board("A")), file(second, board("B"))].concat();
    vec![
        zip_with_repeats(two("#nn/board.rs")),
        zip(two("ann\\board.rs")),
        zip(two("./ann//board.rs")),
        tar_gz(two("ann/board.rs")),
        seven_z(&["ann/board.rs", "ann\\board.rs"], SMALL),
    ]
}

#[test]
fn a_download_with_a_name_twice_stops() {
    for bytes in archives_with_ann_twice() {
        let said = read_as(file("class.zip", bytes), "class.zip", None, None).err().unwrap();
        assert!(said.contains("holds \"ann/board.rs\" twice"), "{said}");
    }
}

#[test]
fn an_inner_archive_with_a_name_twice_waits() {
    for bytes in archives_with_ann_twice() {
        for beside in [Files::new(), zipped("bob.zip", "B")] {
            let read = read(&[file("a.zip", bytes.clone()), beside], None).unwrap();
            let (row, others) = read.rows.split_first().unwrap();
            assert!(!row.is_final() && others.iter().all(Row::is_final));
            assert!(row.said().contains("holds \"ann/board.rs\" twice"), "{}", row.said());
            // The student's page may not name a file, which could be a classmate's.
            assert!(row.findings.iter().all(|finding| !finding.to_string().contains("ann/")));
        }
    }
}

#[test]
fn an_archive_and_a_folder_of_one_name_stop() {
    let said = read(&[zipped("ann.zip", "A"), under("ann.zip/", loose("B"))], None).err().unwrap();
    assert!(said.contains("holds \"ann.zip\" twice"), "{said}");
}

#[test]
fn repeated_folders_and_litter_are_harmless() {
    let names = ["ann/", "#nn/", "ann/.DS_Store", "#nn/.DS_Store"];
    let mut files = names.map(|name| file(name, "")).concat();
    files.extend([under("ann/", loose("A")), under("bob/", loose("B"))].concat());
    let read = read_as(file("class.zip", zip_with_repeats(files)), "class.zip", None, None);
    assert_eq!(read.unwrap().summary(), ["ann: A", "bob: B"]);
}
