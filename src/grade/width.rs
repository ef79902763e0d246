//! The sandbox's `usize` has 32 bits and the student's has 64. This finds the marks it may cost.

use super::compile::pieces::{Piece, pieces, reached};
use super::marks::{Fault, StepMark};
use super::note::Note;
use super::outcome::Stop;
use super::source::tokens::{Token, code};
use super::work::{Remark, Work};

/// One for each step that may be right with 64 bits.
pub fn notes(work: &Work, steps: &[StepMark]) -> Vec<Note> {
    let pieces = pieces(work, &[]);
    let note = |(mark, step): (&StepMark, usize)| {
        let overflowed = match mark.fault()?.0 {
            Fault::Stopped(Stop::Crash(message, _), _) => has_grown(message),
            Fault::NotCompiled(errors) => errors.iter().any(is_overflow),
            _ => false,
        };
        let is_own = |piece: &Piece| {
            piece.function.is_some_and(|index| work.solution.functions[index].step == step)
        };
        let used = pieces.iter().zip(reached(&pieces, is_own)).filter(|(_, is_used)| *is_used);
        let tokens: Vec<Token> = used.flat_map(|(piece, _)| code(&piece.item.text)).collect();
        (overflowed || may_need_64_bits(&tokens)).then_some(Note::Needs64Bits { step, overflowed })
    };
    steps.iter().zip(1..).filter_map(note).collect()
}

/// Going below zero is a mistake with any number of bits.
fn has_grown(crash: &str) -> bool {
    let grew = |how| crash.contains(&format!("{how} with overflow"));
    ["add", "multiply", "left", "right", "power"].into_iter().any(grew)
        || ["TryFromIntError", "PosOverflow"].iter().any(|error| crash.contains(error))
}

fn is_overflow(error: &Remark) -> bool {
    error.text.contains("would overflow") || has_grown(&error.text)
}

/// Such code can lose its upper bits without a crash, and then only gives wrong answers.
fn may_need_64_bits(tokens: &[Token]) -> bool {
    let is_wide = |token: &Token| {
        let word = token.word();
        ["wrapping_", "overflowing_", "rotate_"].iter().any(|start| word.starts_with(start))
            || word.ends_with("e_bytes")
            || number(token).is_some_and(|number| number > u32::MAX.into())
    };
    let is_shift = |pair: &[Token]| matches!((pair[0].text, pair[1].text), ("<", "<") | (">", ">"));
    let is_shift_by = |row: &[Token]| is_shift(row) && number(&row[2]).is_some();
    let narrows_seed = |row: &[Token]| row.iter().map(|one| one.text).eq(["seed", "as", "usize"]);
    tokens.iter().any(|token| token.text.ends_with("usize") || token.text.ends_with("isize"))
        && (tokens.iter().any(is_wide)
            || tokens.windows(3).any(|row| is_shift_by(row) || narrows_seed(row)))
}

fn number(token: &Token) -> Option<u128> {
    let digits = token.text.split(['u', 'i']).next()?.replace('_', "");
    match digits.strip_prefix("0x") {
        Some(hex) => u128::from_str_radix(hex, 16).ok(),
        None => digits.parse().ok(),
    }
}
