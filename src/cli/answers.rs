//! Splits what is typed or piped into answers, whatever its line ends and its encoding.

use std::collections::VecDeque;
use std::io::{self, BufRead};

use pairs_and_pegs::encoding::Encoding;

/// A longer line is read and counts as an empty one, so that no input can fill the memory.
const LONGEST_LINE: usize = 1024;
const CR: u16 = b'\r' as u16;
const LF: u16 = b'\n' as u16;

pub struct Answers<R> {
    input: R,
    /// Known once the first bytes have come.
    encoding: Option<Encoding>,
    after_cr: bool,
    /// The rest of a line that held several numbers.
    waiting: VecDeque<String>,
}

impl<R: BufRead> Answers<R> {
    pub fn new(input: R) -> Self {
        Self { input, encoding: None, after_cr: false, waiting: VecDeque::new() }
    }

    /// Each of a line's numbers, or else the whole line. `None` at the end of the input.
    pub fn next(&mut self) -> io::Result<Option<String>> {
        if self.waiting.is_empty() {
            let Some(line) = self.line()? else { return Ok(None) };
            let line = line.trim();
            let is_gap = |c: char| c.is_whitespace() || c == ',' || c == ';';
            if !line.chars().all(|c| c.is_ascii_digit() || is_gap(c)) {
                return Ok(Some(line.to_owned()));
            }
            self.waiting.extend(line.split(is_gap).filter(|word| !word.is_empty()).map(Into::into));
        }
        Ok(Some(self.waiting.pop_front().unwrap_or_default()))
    }

    fn line(&mut self) -> io::Result<Option<String>> {
        let mut bytes = Vec::new();
        loop {
            let unit = self.unit(&mut bytes)?;
            let after_cr = std::mem::replace(&mut self.after_cr, unit == Some(CR));
            match unit {
                None if bytes.is_empty() => return Ok(None),
                Some(LF) if after_cr => {}
                // A CRLF that has been converted twice.
                Some(CR) if after_cr && self.input.fill_buf()?.starts_with(b"\n") => {}
                None | Some(CR | LF) => break,
                Some(_) => {}
            }
        }
        let text = self.encoding.filter(|_| bytes.len() < LONGEST_LINE).map(|it| it.decode(&bytes));
        Ok(Some(text.unwrap_or_default()))
    }

    /// The next unit of text. Its bytes go to the end of `line`, unless they end it or it is full.
    fn unit(&mut self, line: &mut Vec<u8>) -> io::Result<Option<u16>> {
        // Asking twice at the end would make a terminal wait for a second Ctrl+D.
        let start = self.input.fill_buf()?;
        let Some(&first) = start.first() else { return Ok(None) };
        let encoding = *self.encoding.get_or_insert(Encoding::of(start));
        self.input.consume(1);
        let mut pair = [first, 0];
        let (unit, width) = match encoding {
            Encoding::Utf8 => (first.into(), 1),
            Encoding::Utf16(_) if self.input.read(&mut pair[1..])? == 0 => return Ok(None),
            Encoding::Utf16(join) => (join(pair), 2),
        };
        if ![CR, LF].contains(&unit) && line.len() < LONGEST_LINE {
            line.extend(&pair[..width]);
        }
        Ok(Some(unit))
    }
}
