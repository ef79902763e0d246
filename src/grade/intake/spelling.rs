//! Tells text that someone could have typed from text that was read in the wrong encoding.

/// Signs that may join two words with no space.
const JOINING_SIGNS: &str = "’–—…·×\u{A0}";
/// Signs that stand at the edge of a word, or alone.
const OTHER_SIGNS: &str = "‘“”„«»¿¡•°§©®™€£¥¢±÷²³¼½¾№≤≥≠≈√∞→←";
/// The accented letters that are words by themselves.
const ONE_LETTER_WORDS: &str = "àáåèéíóôöø";
const MOST_ACCENTS_IN_A_ROW: usize = 3;
/// Windows's apostrophe is Mac Roman's `í`, so `don’t` becomes `donít`.
const MISREAD_ENDINGS: [&str; 7] = ["nít", "íre", "íve", "íll", "itís", "hatís", "ereís"];

/// ASCII is the same in every encoding, so only what is outside it can count against a text.
pub fn is_well_formed(text: &str) -> bool {
    let characters: Vec<char> = format!(" {text} ").chars().collect();
    for three in characters.windows(3) {
        if !fits_between(three[0], three[1], three[2]) {
            return false;
        }
    }
    text.split(|character| !has_case(character)).all(could_be_word)
}

/// Such as `—D`. A person could type that, but it is more likely one Japanese character.
pub fn has_word_that_begins_with_a_sign(text: &str) -> bool {
    let characters: Vec<char> = format!(" {text}").chars().collect();
    characters.windows(3).any(|three| {
        let is_sign = "’–—…•".contains(three[1]);
        !three[0].is_alphanumeric() && is_sign && matches!(three[2], '@'..='~')
    })
}

fn fits_between(before: char, character: char, after: char) -> bool {
    match character {
        _ if character.is_ascii() || JOINING_SIGNS.contains(character) => true,
        _ if OTHER_SIGNS.contains(character) => !(has_case(before) && has_case(after)),
        // The ordinal signs, as in `2º` and `nº`.
        'º' | 'ª' => before.is_ascii_alphanumeric() || before == '.',
        // Accents without a letter, ligatures and half-width kana: letters that nobody types.
        'ƒ' | 'ˆ' | 'ˇ' | 'ﬁ' | 'ﬂ' | '\u{FF61}'..='\u{FF9F}' => false,
        // Arabic and East Asian punctuation.
        '،' | '؛' | '؟' | '\u{3000}'..='\u{30FF}' | '\u{FF01}'..='\u{FF5E}' => true,
        _ => character.is_alphabetic(),
    }
}

fn could_be_word(word: &str) -> bool {
    if word.is_ascii() {
        return true;
    }
    let letters: Vec<char> = word.chars().collect();
    for pair in letters.windows(2) {
        let has_stray_capital = pair[0].is_lowercase() && pair[1].is_uppercase();
        let mixes_alphabets = is_latin(pair[0]) != is_latin(pair[1]);
        let is_ascii = pair[0].is_ascii() && pair[1].is_ascii();
        if !is_ascii && (has_stray_capital || mixes_alphabets) {
            return false;
        }
    }
    !is_latin(letters[0]) || could_be_latin_word(&word.to_lowercase())
}

/// `word` is in lower case, and has an accent.
fn could_be_latin_word(word: &str) -> bool {
    if !word.contains(|letter: char| letter.is_ascii()) {
        return word.chars().count() == 1 && ONE_LETTER_WORDS.contains(word);
    }
    let mut runs_of_accents = word.split(|letter: char| letter.is_ascii());
    if runs_of_accents.any(|run| run.chars().count() > MOST_ACCENTS_IN_A_ROW) {
        return false;
    }
    // Windows's opening quotation mark is Mac Roman's `ì`.
    !word.starts_with('ì') && !MISREAD_ENDINGS.iter().any(|ending| word.ends_with(ending))
}

/// Chinese and Japanese have no case, and may touch a word of any alphabet.
fn has_case(character: char) -> bool {
    let is_ordinal = matches!(character, 'º' | 'ª');
    !is_ordinal && (character.is_lowercase() || character.is_uppercase())
}

fn is_latin(letter: char) -> bool {
    letter < '\u{250}'
}
