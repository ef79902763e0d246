//! Text as editors and file systems save it.

use pairs_and_pegs::encoding::Encoding;

/// UTF-8 or UTF-16, with or without a mark, or else Windows-1252. Line ends come out as LF.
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
        text.extend(chunk.invalid().iter().map(|&byte| western(byte)));
    }
    text
}

/// Windows has printable signs where Latin-1 has none.
fn western(byte: u8) -> char {
    let mut signs = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ".chars();
    signs.nth(byte.wrapping_sub(0x80).into()).unwrap_or(byte.into())
}
