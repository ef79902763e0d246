//! UTF-8 and UTF-16, with or without a byte-order mark.
//! A crate for this brings tables that the player's page has no room for.

#[derive(Clone, Copy)]
pub enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    /// Told from the first bytes of a text.
    pub fn of(start: &[u8]) -> Self {
        match start {
            [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => Self::Utf16(u16::from_le_bytes),
            [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => Self::Utf16(u16::from_be_bytes),
            _ => Self::Utf8,
        }
    }

    /// Leaves out the mark. What is not text becomes [`char::REPLACEMENT_CHARACTER`].
    pub fn decode(self, bytes: &[u8]) -> String {
        let text = match self {
            Self::Utf8 => String::from_utf8_lossy(bytes).into_owned(),
            Self::Utf16(join) => {
                let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(join).collect();
                String::from_utf16_lossy(&units)
            }
        };
        text.trim_start_matches('\u{FEFF}').to_owned()
    }
}
