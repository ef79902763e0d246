//! Each kind of archive. 7-Zip made the two in `archives/`, of three files that hold only a tag.

use super::support::*;

const SEVEN_Z: &[u8] = include_bytes!("archives/work.7z");
const DEFLATE64: &[u8] = include_bytes!("archives/deflate64.zip");

fn kinds() -> [Vec<u8>; 3] {
    let built = file("hw/target/src/memory/board.rs", "// Tag: built");
    let three = ["board", "draw", "turn"]
        .map(|name| file(&format!("hw/src/memory/{name}.rs"), "// Tag: A"));
    [SEVEN_Z.into(), DEFLATE64.into(), tar_gz([built, three.concat()].concat())]
}

#[test]
fn an_archive_is_known_by_what_it_holds() {
    for bytes in kinds() {
        for name in ["a.7z", "a.ZIP", "a.tgz"] {
            let row = row(&[file(name, bytes.clone()), file("notes.md", "")]);
            assert_eq!((row.summary(), row.said()), ("class: A".into(), "".into()));
        }
        assert_eq!(read_as(file("a.7z", bytes), "a.7z", None, None).unwrap().summary(), ["a: A"]);
    }
}

#[test]
fn a_damaged_archive_is_never_the_machines_fault_nor_a_final_mark() {
    for bytes in kinds() {
        let cut = (0..bytes.len()).step_by(29).map(|end| bytes[..end].to_vec());
        let class = cut.zip(0..).map(|(bytes, number)| file(&format!("{number}.zip"), bytes));
        for row in read(&Vec::from_iter(class), None).unwrap().rows {
            assert!(!row.is_final() && row.said().contains("cannot be read"), "{}", row.said());
        }
        let spoilt = (0..bytes.len()).step_by(7).map(|at| {
            let mut bytes = bytes.clone();
            bytes[at] ^= 0x55;
            file(&format!("{at}.zip"), bytes)
        });
        for row in read(&Vec::from_iter(spoilt), None).unwrap().rows {
            assert!(!row.is_final() || row.tags == ["A"], "{}", row.summary());
        }
    }
}

#[test]
fn a_tar_has_a_zips_limits() {
    let said = |bytes: Vec<u8>| row(&[file("a.tar", bytes), file("notes.md", "")]).said();
    let mut header = tar::Header::new_gnu();
    header.set_size(5 << 30);
    header.set_cksum();
    assert!(said(header.as_bytes().into()).contains("over 4 GB"));
    assert!(said(tar_gz(file(&"a".repeat(2 << 20), ""))).contains("too long"));
    assert!(said(tar_gz(file("board.rs", vec![b' '; 2 << 20]))).contains("over 1 MB"));
    let deep = (0..4).fold(tar_gz(loose("A")), |inner, _| tar_gz(file("a.tgz", inner)));
    assert!(said(deep).contains("inside 4 other"));
    let many = (0..100).flat_map(|name| file(&format!("{name}.zip"), zip(vec![])));
    assert!(said(tar_gz(many.collect())).contains("follows 100 archives"));

    let mut tar = tar::Builder::new(Vec::new());
    header.set_size(0);
    header.set_entry_type(tar::EntryType::Symlink);
    tar.append_link(&mut header, "board.rs", "../other/board.rs").unwrap();
    assert!(said(tar.into_inner().unwrap()).contains("\"a.tar/board.rs\" is a link"));
}
