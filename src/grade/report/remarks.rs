//! What the compiler and the tools of style said, each with a link to its line.

use super::html::{counted, each, sentence, text};
use super::listing::link;
use crate::grade::marks::Style;
use crate::grade::work::{Remark, Work};

const MOST_ERRORS: usize = 12;
const MOST_FINDINGS: usize = 200;

pub fn errors(work: &Work, errors: &[Remark]) -> String {
    let rest = "<code>cargo build</code> shows them all.";
    list(work, errors, MOST_ERRORS, rest, |error| quoted(work, error))
}

pub fn style(work: &Work, style: &Style) -> String {
    let part = |title, found: Option<&Vec<Remark>>, noun, rest, html: &dyn Fn(&Remark) -> _| {
        let said = match found {
            None => "was not run, as the code did not compile or the tool is not installed",
            Some(found) if found.is_empty() => "nothing found",
            Some(found) => {
                return format!(
                    "<details><summary><b>{title}</b> {}</summary>{}</details>",
                    counted(found.len(), noun),
                    list(work, found, MOST_FINDINGS, rest, html)
                );
            }
        };
        format!("<p><b>{title}</b> <span class=soft>{said}</span></p>")
    };
    let change = |change: &Remark| format!("<pre>{}</pre>", text(&change.text));
    let (warning, name) = (|one: &Remark| quoted(work, one), |one: &Remark| sentence(&one.text));
    let [by_rustfmt, by_clippy] = ["cargo fmt --check", "cargo clippy"]
        .map(|command| format!("<code>{command}</code> shows them all."));
    format!(
        "<div class=\"panel style\">{}{}{}</div>",
        part("rustfmt", style.rustfmt.as_ref(), "change", by_rustfmt.as_str(), &change),
        part("clippy", style.clippy.as_ref(), "warning", &by_clippy, &warning),
        part("One-letter names", Some(&style.short_names), "name", "See the code below.", &name),
    )
}

/// With the line that it is about.
fn quoted(work: &Work, remark: &Remark) -> String {
    let line = remark.place.and_then(|(file, line)| {
        work.sources().nth(file)?.1?.lines().nth(line.checked_sub(1)?).map(str::trim)
    });
    let line = line.filter(|line| !line.is_empty() && line.len() < 300);
    sentence(&remark.text) + &each(line, |line| format!("<pre>{}</pre>", text(line)))
}

/// `rest` says how to see those after the first `most`.
fn list(
    work: &Work,
    remarks: &[Remark],
    most: usize,
    rest: &str,
    html: impl Fn(&Remark) -> String,
) -> String {
    let item = |remark: &Remark| {
        let place = each(remark.place, |(file, line)| {
            let name = format!("{}, line {line}", text(work.file_name(file)));
            link(work, remark.place, &name) + ": "
        });
        format!("<li>{place}{}</li>", html(remark))
    };
    let more = Some(remarks.len().saturating_sub(most)).filter(|&more| more > 0);
    let more = each(more, |more| format!("<li class=soft>And {more} more. {rest}</li>"));
    format!("<ul class=said>{}{more}</ul>", each(remarks.iter().take(most), item))
}
