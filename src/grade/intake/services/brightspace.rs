//! `<user>-<assignment> - <Full Name> - <time>`, as a folder or before ` - <own name>`.

use std::io;

use super::pattern::Pattern;
use super::service::{Label, Labels, Service};
use crate::grade::intake::files::top_level::TopLevelEntry;
use crate::grade::intake::layout::Layout;

pub const SERVICE: Service =
    Service { own_files: &["index.html"], ..Service::new(Layout::Brightspace, labels) };

static NAME: Pattern<5> = Pattern::new(concat!(
    r"(\d+)-(\d+) - (.+?) ?- ",
    // The time, in any language: a year, later the minutes, and no dash that a space follows.
    r"((?:[^-]|-\S)*?\d{4}(?:[^-]|-\S)*?\d\d(?:\W?[AaPp]\.? ?[Mm]\.?)?)",
    r"(?: - (.*))?",
));
static ENGLISH_TIME: Pattern<8> = Pattern::new(concat!(
    // `Oct 5, 2026` or `5 October 2026`.
    r"(?i)(?:([a-z]{3,})\.? (\d\d?)|(\d\d?) ([a-z]{3,})\.?),? (\d{4}),? ",
    // `1149 AM` or `23:49`. Windows turns the colon into `_`.
    r"(\d\d?)\D?(\d\d)(?:\W?([ap])\.?m\.?)?",
));
const MONTHS: &str =
    "january february march april may june july august september october november december";

fn labels(tops: &[TopLevelEntry]) -> io::Result<Labels> {
    let mut labels: Labels = tops.iter().map(|top| label(top.name)).collect();
    // In another language some months look English, and the others would then come first.
    if labels.iter().flatten().any(|label| label.sent == 0) {
        for label in labels.iter_mut().flatten() {
            label.sent = 0;
        }
    }
    Ok(labels)
}

fn label(top: &str) -> Option<Label> {
    let [user, assignment, name, time, file_name] = NAME.parts(top)?;
    Some(Label {
        name: name.into(),
        who: format!("{user}-{assignment}"),
        id: Some(user.into()),
        file_name: file_name.into(),
        sent: as_number(time).unwrap_or(0),
        ..Label::default()
    })
}

/// A later time gives a higher number.
fn as_number(time: &str) -> Option<u64> {
    let [month_first, day_second, day_first, month_second, year, hour, minute, half_of_day] =
        ENGLISH_TIME.parts(time)?;
    let (month, day) =
        if month_first.is_empty() { (month_second, day_first) } else { (month_first, day_second) };
    let month = MONTHS.split(' ').position(|name| name.starts_with(&month.to_lowercase()))?;
    let hour: u64 = hour.parse().ok()?;
    let hour = match half_of_day {
        "" => hour,
        "a" | "A" => hour % 12,
        _ => hour % 12 + 12,
    };
    format!("{year}{month:02}{day:0>2}{hour:02}{minute}").parse().ok()
}
