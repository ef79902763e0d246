//! What `cargo hand-in` writes down for the marker.

use crate::kit::support::marking::receipt::{Check, Receipt, Step, Verdict, checksum};

fn receipt() -> Receipt {
    let verdicts = [Verdict::Passed, Verdict::Failed, Verdict::Waits, Verdict::Unseen];
    Receipt {
        game: "connect-four".into(),
        starts: true,
        promised: 12.25,
        steps: vec![Step { points: 5.0, came_done: true }, Step { points: 17.5, came_done: false }],
        files: vec![("src/my é: game.rs".into(), checksum(b"fn a() {}\n"))],
        checks: verdicts.map(|verdict| Check { step: 2, verdict, name: "It: wins".into() }).into(),
    }
}

#[test]
fn it_reads_back_whatever_its_line_ends() {
    let text = receipt().to_string();
    for text in [text.clone(), format!("\u{feff}{}", text.replace('\n', "\r\n")), text + "new: 1"] {
        assert_eq!(Receipt::read(&text), Some(receipt()));
    }
    assert_eq!(receipt().steps_done(), 1);
}

#[test]
fn a_spoilt_one_or_another_file_is_no_receipt() {
    let text = receipt().to_string();
    for (right, wrong) in [("12.25", "NaN"), ("17.5", "-1"), ("passed", "ok"), ("What", "Notes")] {
        assert_eq!(Receipt::read(&text.replace(right, wrong)), None, "{wrong}");
    }
}

#[test]
fn it_knows_its_files_by_their_crc_32() {
    assert_eq!(checksum(b"123456789"), 0xCBF4_3926);
    assert!(receipt().is_of("src/my é: game.rs", "\u{feff}fn a() {}\r\n".as_bytes()));
    assert!(!receipt().is_of("src/my é: game.rs", b"fn b() {}\n"));
    assert!(!receipt().is_of("src/other.rs", b"fn a() {}\n"));
}
