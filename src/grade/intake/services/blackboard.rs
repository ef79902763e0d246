//! `<Assignment>_<user name>_attempt_<time>_<own name>`, and a receipt for each attempt.

use std::collections::BTreeMap;
use std::io;

use super::pattern::Pattern;
use crate::grade::intake::download::Top;
use crate::grade::intake::encoding::decode;
use crate::grade::intake::entry::MOST_FILE_BYTES;
use crate::grade::intake::submission::Label;

static NAME: Pattern<3> = Pattern::new(r"(.+?_.+?)_attempt_(\d{4}(?:-\d\d){5})([_.].*)?");
static RECEIPT: Pattern<2> = Pattern::new(r"[^:\n]*: *([^\n]+) \(([^()\n]+)\)\s*?(?:\n.*)?");

/// The assignment and the user name may both hold `_`, so a student is known by the two together.
pub fn labels(tops: &[Top]) -> io::Result<Vec<Option<Label>>> {
    let parts: Vec<_> = tops.iter().map(|top| NAME.parts(top.name)).collect();
    let mut receipts = BTreeMap::new();
    for (top, parts) in tops.iter().zip(&parts) {
        let (Some(file), &Some([head, _, ".txt"])) = (top.file(), parts) else { continue };
        let bytes = file.read(MOST_FILE_BYTES).or_else(|fault| fault.obstacle().map(|_| vec![]))?;
        if let Some([name, user]) = RECEIPT.parts(&decode(&bytes))
            && head.ends_with(&format!("_{user}"))
        {
            receipts.insert(head, (format!("{name} ({user})"), user.to_owned()));
        }
    }
    let heads: Vec<&str> = parts.iter().flatten().map(|[head, ..]| *head).collect();
    let mut starts =
        heads.iter().take(1).flat_map(|head| head.rmatch_indices('_').map(|(at, _)| &head[..=at]));
    let assignment = starts.find(|start| heads.iter().all(|head| head.starts_with(start)));
    let label = |[head, time, own]: [&str; 3]| {
        let (name, id) = receipts.get(head).cloned().unzip();
        Label {
            name: name.unwrap_or(head[assignment.map_or(0, str::len)..].into()),
            who: head.into(),
            id,
            own: own.strip_prefix('_').unwrap_or(own).into(),
            sent: time.replace('-', "").parse().unwrap_or(0),
            is_receipt: own == ".txt",
            ..Label::default()
        }
    };
    Ok(parts.into_iter().map(|parts| parts.map(label)).collect())
}
