//! Text as editors, spreadsheets and file systems save it.

use std::collections::BTreeSet;
use std::fmt::{self, Display, Formatter};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    Encoding, GBK, MACINTOSH, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252,
};

use super::spelling::{has_word_that_begins_with_a_sign, is_well_formed};

/// `Display` ends a sentence that begins with the file's name.
#[derive(Debug, PartialEq)]
pub struct UnknownEncoding;

impl Display for UnknownEncoding {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(
            "is not saved as UTF-8, and its text cannot be known for certain: \
             save it as \"CSV UTF-8\"",
        )
    }
}

/// A student's file: UTF-8 or UTF-16, with or without a mark, or else Windows-1252.
/// Line ends come out as LF.
///
/// Nothing is guessed here. A submission's version is a checksum of this text, so the same bytes
/// must give the same text in every release.
pub fn decode(bytes: &[u8]) -> String {
    let Some(utf16) = utf16_of(bytes) else {
        return tidy(&utf8_or_latin1(bytes));
    };
    // An odd byte at the end is half a character, and is left out.
    let whole_pairs = &bytes[..bytes.len() - bytes.len() % 2];
    tidy(&utf16.decode_without_bom_handling(whole_pairs).0)
}

/// Each byte that is not part of a UTF-8 character is read as Windows-1252.
pub fn utf8_or_latin1(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text += &WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0;
    }
    text
}

/// A teacher's spreadsheet, without its byte-order mark. Line ends come out as LF.
///
/// Its comments go to students, so an encoding that is in doubt is an error.
pub fn sheet_text(bytes: &[u8]) -> Result<String, UnknownEncoding> {
    let is_utf8 = bytes.starts_with("\u{FEFF}".as_bytes()) || str::from_utf8(bytes).is_ok();
    let text = match utf16_of(bytes) {
        Some(utf16) => read_as(utf16, bytes)?,
        None if is_utf8 => read_as(UTF_8, bytes)?,
        None => guess_text(bytes)?,
    };
    Ok(tidy(&text))
}

/// For bytes that are not Unicode.
fn guess_text(bytes: &[u8]) -> Result<String, UnknownEncoding> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let guess = detector.guess(None, Utf8Detection::Deny);
    let text = read_as(guess, bytes)?;
    if !is_well_formed(&text) || has_word_that_begins_with_a_sign(&text) {
        return Err(UnknownEncoding);
    }
    // Excel on a Mac saves Mac Roman, which the detector does not know.
    if is_well_formed(&read_as(MACINTOSH, bytes)?) {
        return Err(UnknownEncoding);
    }
    // A Western sheet may have no more than one accent in it.
    if text == read_as(WINDOWS_1252, bytes)? {
        return Ok(text);
    }
    let signs: BTreeSet<char> = text.chars().filter(|sign| !sign.is_ascii()).collect();
    if signs.len() < fewest_signs(guess) {
        return Err(UnknownEncoding);
    }
    Ok(text)
}

/// How many different signs outside ASCII it takes to trust a guess. The detector takes a few
/// words of Chinese for Korean, or of Russian for Hebrew, and seldom the other way round.
fn fewest_signs(guess: &'static Encoding) -> usize {
    if [WINDOWS_1251, GBK, SHIFT_JIS].contains(&guess) { 6 } else { 16 }
}

fn read_as(encoding: &'static Encoding, bytes: &[u8]) -> Result<String, UnknownEncoding> {
    match encoding.decode_without_bom_handling_and_without_replacement(bytes) {
        Some(text) => Ok(text.into_owned()),
        None => Err(UnknownEncoding),
    }
}

/// UTF-16 begins with its mark, or else with an ASCII character, one of whose bytes is zero.
fn utf16_of(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => Some(UTF_16LE),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// Drops the byte-order mark and old editors' end marks, and makes each line end LF.
fn tidy(text: &str) -> String {
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches(['\0', '\u{1A}']);
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}
