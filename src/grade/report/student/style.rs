//! What rustfmt and clippy said, and the one-letter names.

use super::remarks::{self, RemarkList, RemarkView};
use crate::grade::marks::Style;
use crate::grade::work::{Remark, Work};

const MOST_FINDINGS: usize = 200;

pub struct Tool<'a> {
    pub title: &'static str,
    /// What one finding is called.
    pub noun: &'static str,
    /// `None` if it was not run.
    pub findings: Option<RemarkList<'a>>,
}

pub fn tools<'a>(work: &'a Work, style: &'a Style) -> [Tool<'a>; 3] {
    [
        Tool {
            title: "rustfmt",
            noun: "change",
            findings: style.rustfmt.as_ref().map(|found| changes(work, found)),
        },
        Tool {
            title: "clippy",
            noun: "warning",
            findings: style.clippy.as_ref().map(|found| warnings(work, found)),
        },
        Tool {
            title: "One-letter names",
            noun: "name",
            findings: Some(names(work, &style.short_names)),
        },
    ]
}

fn changes<'a>(work: &'a Work, changes: &'a [Remark]) -> RemarkList<'a> {
    let mut all = Vec::new();
    for change in changes {
        all.push(RemarkView { sentence: "", code: &change.text, ..remarks::plain(work, change) });
    }
    RemarkList::new(all, MOST_FINDINGS, "`cargo fmt --check` shows them all.")
}

fn warnings<'a>(work: &'a Work, warnings: &'a [Remark]) -> RemarkList<'a> {
    let all = warnings.iter().map(|warning| remarks::quoted(work, warning)).collect();
    RemarkList::new(all, MOST_FINDINGS, "`cargo clippy` shows them all.")
}

fn names<'a>(work: &'a Work, names: &'a [Remark]) -> RemarkList<'a> {
    let all = names.iter().map(|name| remarks::plain(work, name)).collect();
    RemarkList::new(all, MOST_FINDINGS, "See the code below.")
}
