//! Divides what a check says into words, the colours that they name, and the rows of a board.

/// The checks begin each row of a board with this.
const ROW_INDENT: &str = "            ";

pub enum Passage {
    Words(Vec<Phrase>),
    /// Its columns line up.
    Board(String),
}

/// A part of a sentence, which may begin by naming a colour.
pub struct Phrase {
    /// As `RRGGBBAA`.
    pub colour: Option<String>,
    pub text: String,
}

pub fn passages(text: &str) -> Vec<Passage> {
    let lines: Vec<&str> = text.lines().collect();
    let mut passages = Vec::new();
    for run in lines.chunk_by(|one, next| is_row(one) == is_row(next)) {
        if is_row(run[0]) {
            let rows: Vec<&str> = run.iter().map(|row| &row[ROW_INDENT.len()..]).collect();
            passages.push(Passage::Board(rows.join("\n")));
        } else {
            passages.push(Passage::Words(phrases(&run.join("\n"))));
        }
    }
    passages
}

fn is_row(line: &str) -> bool {
    line.starts_with(ROW_INDENT)
}

/// Cuts a sentence before each `0xRRGGBB`, as the checks write colours.
fn phrases(sentence: &str) -> Vec<Phrase> {
    let mut phrases = Vec::new();
    let (mut start, mut colour) = (0, None);
    for (at, _) in sentence.match_indices("0x") {
        let is_in_code = sentence[..at].matches('`').count() % 2 == 1;
        if let Some(next) = colour_at(&sentence[at + 2..])
            && !is_in_code
        {
            phrases.push(Phrase { colour, text: sentence[start..at].into() });
            (start, colour) = (at, Some(next));
        }
    }
    phrases.push(Phrase { colour, text: sentence[start..].into() });
    phrases
}

/// The colour at the start of `D62F3A with opacity 128`, or of `D62F3A` alone.
fn colour_at(text: &str) -> Option<String> {
    let (hex, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_hexdigit).count());
    if hex.len() != 6 {
        return None;
    }
    let opacity = rest.strip_prefix(" with opacity ").and_then(|rest| rest.split(' ').next());
    let opacity: u8 = opacity.and_then(|number| number.parse().ok()).unwrap_or(255);
    Some(format!("{hex}{opacity:02X}"))
}
