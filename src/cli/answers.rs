//! Splits what is typed or piped into answers, whatever its line ends and its encoding.

use std::collections::VecDeque;
use std::io::{self, BufRead};

use encoding_rs::Decoder;

use crate::platform::text::unmarked_encoding;

/// A longer line is read and counts as an empty one, so that no input can fill the memory.
const LONGEST_LINE: usize = 1024;

pub struct Answers<R> {
    input: R,
    /// Chosen once the first bytes have come.
    decoder: Option<Decoder>,
    /// Decoded, and not yet part of a line.
    unread: VecDeque<char>,
    after_cr: bool,
    /// The rest of a line that held several numbers.
    waiting: VecDeque<String>,
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || character == ',' || character == ';'
}

impl<R: BufRead> Answers<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            decoder: None,
            unread: VecDeque::new(),
            after_cr: false,
            waiting: VecDeque::new(),
        }
    }

    /// Each of a line's numbers, or else the whole line. `None` at the end of the input.
    pub fn next(&mut self) -> io::Result<Option<String>> {
        if self.waiting.is_empty() {
            let Some(line) = self.line()? else { return Ok(None) };
            // Files that were joined have a byte-order mark each.
            let line = line.trim_start_matches('\u{FEFF}').trim();
            if !line.chars().all(|c| c.is_ascii_digit() || is_gap(c)) {
                return Ok(Some(line.to_owned()));
            }
            self.waiting.extend(line.split(is_gap).filter(|word| !word.is_empty()).map(Into::into));
        }
        Ok(Some(self.waiting.pop_front().unwrap_or_default()))
    }

    fn line(&mut self) -> io::Result<Option<String>> {
        let mut line = String::new();
        loop {
            let character = self.peek()?;
            self.unread.pop_front();
            let after_cr = std::mem::replace(&mut self.after_cr, character == Some('\r'));
            match character {
                None if line.is_empty() => return Ok(None),
                Some('\n') if after_cr => {}
                // A CRLF that has been converted twice.
                Some('\r') if after_cr && self.peek()? == Some('\n') => {}
                None | Some('\r' | '\n') => break,
                Some(character) if line.len() < LONGEST_LINE => line.push(character),
                Some(_) => {}
            }
        }
        if line.len() >= LONGEST_LINE {
            line.clear();
        }
        Ok(Some(line))
    }

    /// The next character. It waits for no more input than that.
    fn peek(&mut self) -> io::Result<Option<char>> {
        while self.unread.is_empty() {
            let bytes = self.input.fill_buf()?;
            if bytes.is_empty() {
                return Ok(None);
            }
            let decoder =
                self.decoder.get_or_insert_with(|| unmarked_encoding(bytes).new_decoder());
            let mut text = String::with_capacity(LONGEST_LINE);
            let (_, bytes_used, _) = decoder.decode_to_string(bytes, &mut text, false);
            self.input.consume(bytes_used);
            self.unread.extend(text.chars());
        }
        Ok(self.unread.front().copied())
    }
}
