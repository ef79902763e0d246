//! Numbers and lists, as every report words them.

use crate::grade::scheme::rounded;

/// Points or a mark, such as `15` or `12.5`.
pub fn number(points: impl Into<f64>) -> String {
    // Adding zero turns -0 into 0.
    (rounded(points.into()) + 0.0).to_string()
}

/// Such as `+2` or `−1.5`.
pub fn signed(points: f64) -> String {
    format!("{}{}", if points < 0.0 { '−' } else { '+' }, number(points.abs()))
}

/// Such as "1 step" or "2 steps".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Such as "a, b and c".
pub fn listed(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [first @ .., last] => format!("{} and {last}", first.join(", ")),
    }
}

/// For a spreadsheet. What was not judged is left empty, since a 0 would read as a mark.
pub fn cell(points: Option<f64>) -> String {
    points.map(number).unwrap_or_default()
}
