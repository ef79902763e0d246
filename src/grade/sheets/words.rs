//! Compares names and headings, however they were typed.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// In lower case, with no accents or punctuation.
pub fn words(text: &str) -> Vec<String> {
    let text: String = text.nfkd().filter(|&letter| !is_combining_mark(letter)).collect();
    // O'Brien is one word, however it is spelled.
    let text = text.replace(['\'', '’'], "");
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

/// The same for "Ann Doe" and "Doe, Ann".
pub fn sorted_words(text: &str) -> Vec<String> {
    let mut words = words(text);
    words.sort();
    words
}
