//! Reads what rustc and clippy say, and keeps none of the teacher's paths.

use std::io;

use cargo_metadata::diagnostic::{self as rustc, DiagnosticLevel, DiagnosticSpan};

use super::limits::Ran;
use crate::grade::source::screen::RESERVED;
use crate::grade::source::solution::Solution;
use crate::grade::work::Remark;

const MOST_LETTERS: usize = 400;

pub struct Diagnostic {
    pub remark: Remark,
    /// Where in its file it starts.
    pub byte: usize,
    pub is_error: bool,
    /// Such as `E0308` or `clippy::needless_return`. An error of syntax has none.
    pub code: String,
    /// Where the compiler would put a semicolon.
    pub semicolon: Option<usize>,
}

/// If the tool failed, at least one is an error. A fault of the machine is nobody's mark.
pub fn read(ran: &Ran, solution: &Solution) -> io::Result<Vec<Diagnostic>> {
    if let Some(why) = &ran.stopped {
        return Ok(vec![unplaced(format!("Compiling {why}, and was stopped."))]);
    }
    let messages = ran.output.lines().flat_map(serde_json::from_str::<rustc::Diagnostic>);
    let (loose, placed): (Vec<_>, Vec<_>) = messages.partition(|one| one.spans.is_empty());
    if loose.iter().any(|one| format!("{one:?}").contains("No space left")) {
        return Err(io::ErrorKind::StorageFull.into());
    }
    let mut found: Vec<_> = placed.iter().filter_map(|one| diagnostic(one, solution)).collect();
    if !ran.succeeded && !found.iter().any(|one| one.is_error) {
        found.push(unplaced("The compiler failed, and named no line.".into()));
    }
    Ok(found)
}

fn unplaced(text: String) -> Diagnostic {
    let remark = Remark::general(text);
    Diagnostic { remark, byte: 0, is_error: true, code: String::new(), semicolon: None }
}

fn diagnostic(message: &rustc::Diagnostic, solution: &Solution) -> Option<Diagnostic> {
    let file_of = |span: &DiagnosticSpan| {
        let path = span.file_name.replace('\\', "/");
        solution.files.iter().position(|file| path.ends_with(file.path))
    };
    let primary = message.spans.iter().find(|span| span.is_primary)?;
    // An error inside a macro belongs to the code that called it.
    let calls = std::iter::successors(Some(primary), |span| Some(&span.expansion.as_ref()?.span));
    let placed = calls.filter_map(|span| Some((file_of(span)?, span))).last();

    let mut text = message.message.clone();
    if let Some(label) = primary.label.as_ref().filter(|label| !text.contains(*label)) {
        text += &format!(" ({label})");
    }
    let text = text.replace(&format!("{RESERVED}_"), "").replace(&format!("{RESERVED}::"), "");
    let mut suggestions = message.children.iter().flat_map(|child| &child.spans);
    let semicolon = suggestions.find(|span| span.suggested_replacement.as_deref() == Some(";"));
    Some(Diagnostic {
        remark: Remark {
            place: placed.map(|(file, span)| (file, span.line_start)),
            text: text.chars().take(MOST_LETTERS).collect(),
        },
        byte: placed.map_or(0, |(_, span)| span.byte_start as usize),
        is_error: message.level == DiagnosticLevel::Error,
        code: message.code.as_ref().map(|code| code.code.clone()).unwrap_or_default(),
        semicolon: semicolon.map(|span| span.byte_start as usize),
    })
}
