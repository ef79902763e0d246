//! Text as a desktop's editors and shells write it: UTF-8 or UTF-16.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// For a text with no byte-order mark. The library follows a mark by itself.
pub fn unmarked_encoding(start: &[u8]) -> &'static Encoding {
    // In UTF-16, one byte of an ASCII character is zero.
    match start {
        [1..=0x7F, 0, ..] => UTF_16LE,
        [0, 1..=0x7F, ..] => UTF_16BE,
        _ => UTF_8,
    }
}

/// Leaves out the mark. What is not text becomes [`char::REPLACEMENT_CHARACTER`].
pub fn decode(bytes: &[u8]) -> String {
    // A browser hands over UTF-8, so the page is spared the library's tables.
    if cfg!(target_arch = "wasm32") {
        return String::from_utf8_lossy(bytes).trim_start_matches('\u{FEFF}').to_owned();
    }
    unmarked_encoding(bytes).decode(bytes).0.into_owned()
}
