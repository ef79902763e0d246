//! The names that Canvas and Moodle give to what is handed in.

/// What the first part of a path says.
#[derive(Default)]
pub struct Label<'a> {
    pub name: &'a str,
    /// Tells apart two students of one name.
    pub id: &'a str,
    /// The name that the student gave the file.
    pub rest: &'a str,
    /// Canvas's number for the file.
    pub upload: Option<&'a str>,
    pub is_late: bool,
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `<name>[_LATE]_<user>_<file>_<own name>`, or `<name>_<user>_text.html` for a typed answer.
pub fn canvas(top: &str) -> Option<Label<'_>> {
    top.match_indices('_').find_map(|(at, _)| {
        let (id, rest) = top[at + 1..].split_once('_').filter(|(id, _)| is_number(id))?;
        let (upload, rest) = match rest {
            "text.html" | "link.html" => ("", rest),
            _ => rest.split_once('_').filter(|(upload, _)| is_number(upload))?,
        };
        let on_time = top[..at].strip_suffix("_LATE").or(top[..at].strip_suffix("_late"));
        let (name, is_late) = (on_time.unwrap_or(&top[..at]), on_time.is_some());
        Some(Label { name, id, rest, upload: Some(upload), is_late })
    })
}

/// `<Full Name>_<id>_assignsubmission_<kind>`, and then perhaps `_<own name>`.
pub fn moodle(top: &str) -> Option<Label<'_>> {
    let (student, kind) = top.split_once("_assignsubmission_")?;
    let (name, id) = student.rsplit_once('_')?;
    let rest = kind.split_once('_').map_or("", |(_, rest)| rest);
    Some(Label { name, id, rest, ..Label::default() })
}
