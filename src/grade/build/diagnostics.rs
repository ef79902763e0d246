//! Reads what rustc and clippy say, and keeps none of the teacher's paths.

use std::io;
use std::ops::Range;

use cargo_metadata::diagnostic::{self as rustc, DiagnosticLevel, DiagnosticSpan};

use super::limits::Ran;
use super::project::Project;
use crate::grade::source::screen::RESERVED;
use crate::grade::work::Remark;

const MOST_LETTERS: usize = 400;
/// These are said of the line that names a library, but mean that our copy of it is spoilt.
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

/// What was said about a line. A tool that failed and names none says nothing of the student.
pub fn read(ran: &Ran, project: &Project) -> io::Result<Vec<Diagnostic>> {
    let messages = ran.output.lines().flat_map(serde_json::from_str::<rustc::Diagnostic>);
    let (loose, placed): (Vec<_>, Vec<_>) = messages.partition(|one| one.spans.is_empty());
    if loose.iter().any(|one| format!("{one:?}").contains("No space left")) {
        return Err(io::ErrorKind::StorageFull.into());
    }
    let is_library = |code: &str| DAMAGED_LIBRARY.contains(&code);
    let found: Vec<_> = placed.iter().filter_map(|one| diagnostic(one, project)).collect();
    Ok(if found.iter().any(|one| is_library(&one.code)) { Vec::new() } else { found })
}

fn diagnostic(message: &rustc::Diagnostic, project: &Project) -> Option<Diagnostic> {
    let file_of = |span: &DiagnosticSpan| {
        let path = span.file_name.replace('\\', "/");
        project
            .files
            .iter()
            .find(|file| file.path == path.trim_start_matches("support/../"))?
            .source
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
    let is_removal = message.children.iter().any(|it| it.message.contains("remove this semicolon"));
    let wanted = Some(if is_removal { "" } else { ";" });
    let semicolon = suggestions.find(|span| span.suggested_replacement.as_deref() == wanted);
    Some(Diagnostic {
        remark: Remark {
            place: placed.map(|(file, span)| (file, span.line_start)),
            text: text.chars().take(MOST_LETTERS).collect(),
        },
        byte: placed.map_or(0, |(_, span)| span.byte_start as usize),
        is_error: message.level == DiagnosticLevel::Error,
        code: message.code.as_ref().map(|code| code.code.clone()).unwrap_or_default(),
        semicolon: semicolon.map(|span| span.byte_start as usize..span.byte_end as usize),
    })
}
