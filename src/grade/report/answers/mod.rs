//! answers.html: the class's answers side by side. It names students, so it is the teacher's alone.

mod differences;
mod listings;

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{BufWriter, Write};

use anyhow::Result;
use askama::Template;

use self::differences::Lines;
use self::listings::Listings;
use super::colours::{Span, coloured_lines};
use super::overview::Overview;
use super::words::{counted, signed};
use crate::grade::answers::groups::{Group, Member};
use crate::grade::answers::mistakes::{self, Mistake};
use crate::grade::answers::pairs::{Pair, most_writers};
use crate::grade::folder::draft::Draft;
use crate::grade::page_name::page_path;
use crate::grade::sheets::Graded;
use crate::grade::sheets::grade::Grade;
use crate::grade::sheets::teacher::comments::GroupRow;
use crate::grade::sheets::teacher::entry::GroupComment;
use crate::grade::summary::Summary;
use crate::grade::summary::own_code::{OTHER_CODE, Outcome, Part};
use crate::grade::work::Remark;

pub const NAME: &str = "answers.html";

/// Further pairs are named, with links in place of their code.
const MOST_PAIRS_WITH_CODE: usize = 50;

#[derive(Template)]
#[template(path = "answers/page.html", config = "assets/grade/askama.toml")]
struct Page<'a> {
    class: &'a Overview<'a>,
    mistakes: Vec<Mistake<'a>>,
    pairs: &'a [Pair<'a>],
    listings: Listings,
}

/// The groups of one function.
struct Section<'a> {
    name: &'a str,
    cards: Vec<Card<'a>>,
}

struct Card<'a> {
    group: &'a Group<'a>,
    row: &'a GroupRow,
    code: String,
    /// For each line of the code, whether the function's first group lacks it.
    differences: Vec<bool>,
}

impl Card<'_> {
    fn lines(&self) -> Vec<(Vec<Span<'_>>, bool)> {
        coloured_lines(&self.code).into_iter().zip(self.differences.iter().copied()).collect()
    }
}

/// A class that handed in no code has no such page.
pub fn write(draft: &Draft, class: &Overview) -> Result<()> {
    if class.groups.is_empty() {
        return Ok(());
    }
    let mistakes = mistakes::commonest(class.groups);
    let pairs = class.pairs;
    let shown = parts_shown(class.groups, &mistakes, pairs);
    let listings = Listings::read(shown, class.summaries, draft)?;
    let mut file = BufWriter::new(File::create(draft.path(NAME))?);
    Page { class, mistakes, pairs, listings }.write_into(&mut file)?;
    Ok(file.flush()?)
}

/// A group's comment, as it stands beside the function on a member's own page.
pub fn remark(comment: &GroupComment) -> Remark {
    let mut text = comment.text.clone();
    if comment.points != 0.0 {
        text = format!("{text} ({} for style)", signed(comment.points)).trim().into();
    }
    Remark { place: Some(comment.place), text }
}

/// Each with its submission.
fn parts_shown<'a>(
    groups: &[Group<'a>],
    mistakes: &[Mistake<'a>],
    pairs: &[Pair<'a>],
) -> Vec<(usize, &'a Part)> {
    let mut parts = Vec::new();
    let of_mistakes = mistakes.iter().map(|mistake| mistake.example);
    for example in groups.iter().map(Group::example).chain(of_mistakes) {
        parts.extend(example.answer.parts.iter().map(|part| (example.submission, part)));
    }
    for pair in pairs.iter().take(MOST_PAIRS_WITH_CODE) {
        for shared in &pair.shared {
            parts.extend(pair.submissions.into_iter().zip(shared.parts));
        }
    }
    parts
}

impl<'a> Page<'a> {
    fn sections(&self) -> Vec<Section<'a>> {
        let groups: Vec<_> =
            self.class.groups.iter().zip(&self.class.graded.comments.rows).collect();
        let mut sections = Vec::new();
        for own in groups.chunk_by(|one, next| one.0.function_name() == next.0.function_name()) {
            let first = own[0].0.example();
            let usual = Lines::of(&self.code_of(&first), &first.answer.names);
            let mut cards = Vec::new();
            for &(group, row) in own {
                let example = group.example();
                let code = self.code_of(&example);
                let differences = Lines::of(&code, &example.answer.names).missing_from(&usual);
                cards.push(Card { group, row, code, differences });
            }
            sections.push(Section { name: own[0].0.function_name(), cards });
        }
        sections
    }

    /// Each submission's grade with its row of teacher.csv, in the order of those rows.
    fn students(&self) -> Vec<(usize, &'a Grade)> {
        let Graded { grades, sheet, .. } = self.class.graded;
        let mut rows = BTreeMap::new();
        for row in (0..sheet.rows.len()).rev() {
            rows.insert(sheet.cell_under(row, "marker_page").trim_end_matches(".html"), row + 1);
        }
        let mut students = Vec::new();
        for grade in grades.iter().filter(|grade| grade.is_submissions_own()) {
            students.push((rows.get(grade.page.as_str()).copied().unwrap_or_default(), grade));
        }
        students.sort_by_key(|(row, _)| *row);
        students
    }

    fn most_style(&self) -> u32 {
        self.class.summaries[0].scheme.style
    }

    fn answer_count(&self) -> usize {
        self.class.groups.iter().map(|group| group.members.len()).sum()
    }

    fn code_of(&self, member: &Member) -> String {
        self.listings.without_comments(member.submission, &member.answer.parts)
    }

    fn summary(&self, submission: &usize) -> &'a Summary {
        &self.class.summaries[*submission]
    }

    /// `?class` gives the page its links to the rest of the report.
    fn link(&self, submission: &usize, part: &Part) -> String {
        let (file, line) = part.place;
        format!("{}?class#line-{file}-{line}", page_path(&self.summary(submission).page))
    }

    /// Each tool that has something to say, and how much.
    fn remarks_of_tools(&self, summary: &Summary) -> Vec<(&str, usize)> {
        let [rustfmt, clippy, _] = summary.style.map(Option::unwrap_or_default);
        let tools = [("rustfmt", rustfmt), ("clippy", clippy)];
        tools.into_iter().filter(|(_, count)| *count > 0).collect()
    }

    /// Over all of their answers.
    fn names_chosen(&self, summary: &Summary) -> String {
        let mut seen = BTreeSet::new();
        let names = summary.code.answers.iter().flat_map(|answer| answer.names.split_whitespace());
        names.filter(|name| seen.insert(*name)).collect::<Vec<_>>().join(" ")
    }
}
