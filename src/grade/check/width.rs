//! The sandbox's `usize` has 32 bits and the student's has 64. This finds the marks it may cost.

use crate::grade::build::student_items::{StudentItem, reached};
use crate::grade::marks::Fault;
use crate::grade::source::tokens::{Token, code};

/// Whether `function` may be right with 64 bits.
pub fn may_explain(fault: &Fault, function: &StudentItem, pieces: &[StudentItem]) -> bool {
    let reached = reached(pieces, |piece| piece.function == function.function);
    let used = pieces.iter().zip(reached).filter(|(_, is_used)| *is_used);
    let tokens: Vec<Token> = used.flat_map(|(piece, _)| code(&piece.item.text)).collect();
    let has = |end: &str| tokens.iter().any(|token| token.text.ends_with(end));
    let overflowed = match fault {
        Fault::NotCompiled(errors) => errors.iter().any(|error| has_grown(&error.text)),
        Fault::Stopped(failure, _) => has_grown(&failure.got),
        _ => false,
    };
    let has_usize = has("usize") || has("isize");
    let was_run = !matches!(fault, Fault::NotCompiled(_));
    overflowed && (has_usize || has("len")) || was_run && has_usize && has_large_numbers(&tokens)
}

/// Going below zero is a mistake with any number of bits.
fn has_grown(crash: &str) -> bool {
    let grew = |how| crash.contains(&format!("{how} with overflow"));
    ["add", "multiply", "left", "right", "power"].into_iter().any(grew)
        || ["TryFromIntError", "PosOverflow", "would overflow"]
            .iter()
            .any(|error| crash.contains(error))
}

/// Such code can lose its upper bits without a crash, and then only gives wrong answers.
fn has_large_numbers(tokens: &[Token]) -> bool {
    let is_wide = |token: &Token| {
        let word = token.word();
        ["ing_mul", "ing_pow", "ing_shl", "ing_shr", "e_bytes"]
            .iter()
            .any(|end| word.ends_with(end))
            || number(token).is_some_and(|number| number > u32::MAX.into())
    };
    let is_shift = |pair: &[Token]| matches!((pair[0].text, pair[1].text), ("<", "<") | (">", ">"));
    let is_shift_by = |row: &[Token]| is_shift(row) && number(&row[2]).is_some();
    tokens.iter().any(is_wide) || tokens.windows(3).any(is_shift_by)
}

fn number(token: &Token) -> Option<u128> {
    let digits = token.text.split(['u', 'i']).next()?.replace('_', "");
    match digits.strip_prefix("0x") {
        Some(hex) => u128::from_str_radix(hex, 16).ok(),
        None => digits.parse().ok(),
    }
}
