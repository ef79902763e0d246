//! Text as editors and file systems save it.

use pairs_and_pegs::encoding::Encoding;

/// UTF-8 or UTF-16, with or without a mark, or else Latin-1. Line ends come out as LF.
pub fn decode(bytes: &[u8]) -> String {
    let text = match Encoding::of(bytes) {
        Encoding::Utf8 => Encoding::Utf8.decode(utf8_or_latin1(bytes).as_bytes()),
        wide => wide.decode(bytes),
    };
    let text = text.trim_end_matches(['\0', '\u{1A}']);
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

pub fn utf8_or_latin1(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(|&byte| char::from(byte)));
    }
    text
}
