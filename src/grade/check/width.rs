//! The sandbox's `usize` has 32 bits and the student's has 64. The receipt of `cargo hand-in` shows
//! where that matters. Work that came without one is read for plain signs of larger numbers.

use crate::grade::build::student_items::StudentItem;
use crate::grade::build::uses::reached;
use crate::grade::marks::Fault;
use crate::grade::source::tokens::texts;

/// What a crash or the compiler says of a number that grew too large. Going below zero is a
/// mistake with any number of bits.
const OVERFLOWS: [&str; 8] = [
    "add with overflow",
    "multiply with overflow",
    "left with overflow",
    "right with overflow",
    "power with overflow",
    "TryFromIntError",
    "PosOverflow",
    "would overflow",
];

/// Whether `function` may be right with 64 bits.
pub fn may_explain(fault: &Fault, function: &StudentItem, items: &[StudentItem]) -> bool {
    let is_used = reached(items, |own| own.function == function.function);
    let mut tokens = Vec::new();
    for (own, _) in items.iter().zip(is_used).filter(|(_, is_used)| *is_used) {
        tokens.extend(texts(&own.item.text));
    }
    let has_usize = tokens.iter().any(|token| token.ends_with("usize") || token.ends_with("isize"));
    // One more than the largest number overflows at any size.
    if has_overflowed(fault) && !tokens.contains(&"MAX") {
        return has_usize || tokens.contains(&"len");
    }
    let was_run = !matches!(fault, Fault::NotCompiled(_));
    was_run && has_usize && needs_upper_bits(&tokens)
}

fn has_overflowed(fault: &Fault) -> bool {
    let said: Vec<&str> = match fault {
        Fault::NotCompiled(errors) => errors.iter().map(|error| error.text.as_str()).collect(),
        Fault::Stopped(failure, _) => vec![&failure.got],
        _ => Vec::new(),
    };
    said.iter().any(|text| OVERFLOWS.iter().any(|words| text.contains(words)))
}

/// Such code loses its upper bits without a crash, and then only gives wrong answers.
fn needs_upper_bits(tokens: &[&str]) -> bool {
    for start in 0..tokens.len() {
        let is_sign = match tokens[start..] {
            ["u64", ">", "(", ")", "as", "usize", next, ..] => next != "%",
            ["<", "<", by, ..] | [">", ">", by, ..] => number(by).is_some_and(|by| by >= 32),
            // A generator of their own, which stirs the seed's bits.
            ["seed", "as", "usize", ..] => tokens.contains(&"^"),
            _ => number(tokens[start]).is_some_and(|number| number > u32::MAX.into()),
        };
        if is_sign {
            return true;
        }
    }
    false
}

fn number(token: &str) -> Option<u128> {
    let digits = token.split(['u', 'i']).next()?.replace('_', "");
    match digits.strip_prefix("0x") {
        Some(hex) => u128::from_str_radix(hex, 16).ok(),
        None => digits.parse().ok(),
    }
}
