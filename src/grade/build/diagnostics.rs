//! Reads what rustc and clippy say, and keeps none of the teacher's paths.

use std::io;
use std::ops::Range;

use cargo_metadata::diagnostic::{Diagnostic as Message, DiagnosticLevel, DiagnosticSpan};

use super::project::Project;
use crate::grade::source::refusal::RESERVED;
use crate::grade::work::Remark;

const MOST_LETTERS: usize = 400;
/// These point at the line that names a library, but mean that our copy of it is spoilt.
const DAMAGED_LIBRARY: [&str; 5] = ["E0460", "E0463", "E0464", "E0514", "E0786"];

pub struct Diagnostic {
    pub remark: Remark,
    /// Where in its file it starts.
    pub byte: usize,
    pub is_error: bool,
    /// Such as `E0308` or `clippy::needless_return`. An error of syntax has none.
    pub code: String,
    /// A semicolon that the compiler would put in, or if the range is not empty, take out.
    pub semicolon: Option<Range<usize>>,
}

/// Only those that name a line. A tool that fails and names none says nothing of the student.
pub fn read(output: &str, project: &Project) -> io::Result<Vec<Diagnostic>> {
    let mut found = Vec::new();
    for line in output.lines() {
        let Ok(message) = serde_json::from_str::<Message>(line) else { continue };
        if message.spans.is_empty() && line.contains("No space left") {
            return Err(io::ErrorKind::StorageFull.into());
        }
        found.extend(diagnostic(&message, project));
    }
    if found.iter().any(|diagnostic| DAMAGED_LIBRARY.contains(&diagnostic.code.as_str())) {
        return Ok(Vec::new());
    }
    Ok(found)
}

fn diagnostic(message: &Message, project: &Project) -> Option<Diagnostic> {
    let primary = message.spans.iter().find(|span| span.is_primary)?;
    let in_students_code = outermost_in_students_code(primary, project);
    Some(Diagnostic {
        remark: Remark {
            place: in_students_code.map(|(file, span)| (file, span.line_start)),
            text: wording(message, primary),
        },
        byte: in_students_code.map_or(0, |(_, span)| span.byte_start as usize),
        is_error: message.level == DiagnosticLevel::Error,
        code: message.code.as_ref().map(|code| code.code.clone()).unwrap_or_default(),
        semicolon: semicolon_advice(message),
    })
}

/// An error inside a macro belongs to the code that called it. Returns that code's file too.
fn outermost_in_students_code<'a>(
    mut span: &'a DiagnosticSpan,
    project: &Project,
) -> Option<(usize, &'a DiagnosticSpan)> {
    let mut found = None;
    loop {
        if let Some(file) = project.source_named(&span.file_name) {
            found = Some((file, span));
        }
        match &span.expansion {
            Some(call) => span = &call.span,
            None => return found,
        }
    }
}

/// Without the names that only the marker uses.
fn wording(message: &Message, primary: &DiagnosticSpan) -> String {
    let mut text = message.message.clone();
    if let Some(label) = &primary.label
        && !text.contains(label)
    {
        text += &format!(" ({label})");
    }
    let text = text.replace(&format!("{RESERVED}_"), "").replace(&format!("{RESERVED}::"), "");
    text.chars().take(MOST_LETTERS).collect()
}

fn semicolon_advice(message: &Message) -> Option<Range<usize>> {
    let advice = &message.children;
    let is_removal = advice.iter().any(|help| help.message.contains("remove this semicolon"));
    let replacement = if is_removal { "" } else { ";" };
    let mut spans = advice.iter().flat_map(|help| &help.spans);
    let span = spans.find(|span| span.suggested_replacement.as_deref() == Some(replacement))?;
    Some(span.byte_start as usize..span.byte_end as usize)
}
