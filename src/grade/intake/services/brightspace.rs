//! `<user>-<assignment> - <Full Name> - <time>`, as a folder or before ` - <own name>`.

use super::pattern::Pattern;
use crate::grade::intake::download::TopLevelEntry;
use crate::grade::intake::submission::Label;

static NAME: Pattern<5> = Pattern::new(
    r"(\d+)-(\d+) - (.+?) ?- ((?:[^-]|-\S)*?\d{4}(?:[^-]|-\S)*?\d\d(?:\W?[AaPp]\.? ?[Mm]\.?)?)(?: - (.*))?",
);
/// `Oct 5, 2026 1149 AM` or `5 October 2026 23:49`. Windows turns the colon into `_`.
static TIME: Pattern<8> = Pattern::new(
    r"(?i)(?:([a-z]{3,})\.? (\d\d?)|(\d\d?) ([a-z]{3,})\.?),? (\d{4}),? (\d\d?)\D?(\d\d)(?:\W?([ap])\.?m\.?)?",
);
const MONTHS: &str =
    "january february march april may june july august september october november december";

pub fn labels(tops: &[TopLevelEntry]) -> Vec<Option<Label>> {
    let parts: Vec<_> = tops.iter().map(|top| NAME.parts(top.name)).collect();
    // In another language some months look English, and the others would then come first.
    let is_ordered = parts.iter().flatten().all(|[.., time, _]| order(time).is_some());
    let label = |[user, assignment, name, time, own]: [&str; 5]| Label {
        name: name.into(),
        who: format!("{user}-{assignment}"),
        id: Some(user.into()),
        own: own.into(),
        sent: order(time).filter(|_| is_ordered).unwrap_or(0),
        ..Label::default()
    };
    parts.iter().map(|parts| parts.map(label)).collect()
}

fn order(time: &str) -> Option<u64> {
    let [month, day, day_first, month_next, year, hour, minute, half] = TIME.parts(time)?;
    let month = [month, month_next].concat().to_lowercase();
    let month = MONTHS.split(' ').position(|name| name.starts_with(&month))?;
    let hour = match (hour.parse::<u64>().ok()?, half) {
        (hour, "") => hour,
        (hour, "a" | "A") => hour % 12,
        (hour, _) => hour % 12 + 12,
    };
    format!("{year}{month:02}{:0>2}{hour:02}{minute}", [day, day_first].concat()).parse().ok()
}
