//! What one student wrote, as the hashes and places that comparing a class needs.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::grade::given::own_sources;
use crate::grade::marks::{Fault, Marks, Verdict};
use crate::grade::source::items::{Item, split};
use crate::grade::source::names::names_in;
use crate::grade::source::reference::Function;
use crate::grade::source::shapes::{self, Outline};
use crate::grade::source::tokens::{self, Token};
use crate::grade::work::{Place, Work};

/// What stands for a function's name in code that no step's function uses.
pub const OTHER_CODE: &str = "other";

/// A huge submission must not swell the whole class's page and memory.
const MOST_ITEMS: usize = 200;
const MOST_NAMES: usize = 40;
const MOST_COMMENTS: usize = 12;
const MOST_LETTERS: usize = 100;

#[derive(Clone, Default)]
pub struct OwnCode {
    pub answers: Vec<Answer>,
    /// Of each item that they wrote or changed.
    pub outlines: Vec<(Outline, Part)>,
    /// The first few that they wrote, and then how many more.
    pub comments: Vec<String>,
}

/// A function of the assignment, with the student's own helpers that it is the first to use.
#[derive(Clone)]
pub struct Answer {
    /// `None` for a given item that they changed, or for the rest of what they wrote in one file.
    pub function: Option<&'static Function>,
    pub shape: u64,
    /// Changes with a name, a comment or the layout too.
    pub wording: u64,
    /// Those that the student chose, with spaces between.
    pub names: String,
    pub outcome: Outcome,
    /// The function itself comes first.
    pub parts: Vec<Part>,
}

/// Where an item stands.
#[derive(Clone)]
pub struct Part {
    pub place: Place,
    /// In bytes.
    pub span: Range<usize>,
}

/// What the checks made of an answer.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Right,
    /// With each check's sentence.
    Fails(Vec<String>),
    NotCompiled,
    Unwritten,
    NotJudged,
    NoChecks,
}

/// An item, whether the kit gave it or not.
struct Found<'a> {
    file: usize,
    item: Item,
    /// With the comments above it.
    whole_text: &'a str,
}

impl OwnCode {
    /// The first `steps_done` came with the kit.
    pub fn of(marks: &Marks, steps_done: usize) -> Self {
        let Some(work) = &marks.work else { return Self::default() };
        let given = given_items(work, steps_done);
        let mut written = items_of(work);
        written.retain(|found| !given.iter().any(|item| is_same(item, &found.item)));
        written.truncate(MOST_ITEMS);

        let mut own_items: BTreeSet<&str> = written.iter().map(|it| &*it.item.name).collect();
        for name in given.iter().map(|item| &item.name) {
            own_items.remove(name.as_str());
        }
        for function in &work.solution.functions {
            own_items.remove(function.name.as_str());
        }

        let mut code = Self { comments: own_comments(work), ..Self::default() };
        for (function, items) in share_out(work, &written, &own_items) {
            code.answers.push(Answer::of(function, &items, &own_items, marks));
        }
        for found in &written {
            code.outlines.push((shapes::outline(&found.item.text, &own_items), found.part()));
        }
        code
    }
}

impl Answer {
    fn of(
        function: Option<&'static Function>,
        items: &[&Found],
        own_items: &BTreeSet<&str>,
        marks: &Marks,
    ) -> Self {
        let texts: Vec<&str> = items.iter().map(|found| found.item.text.as_str()).collect();
        let whole_texts: Vec<&str> = items.iter().map(|found| found.whole_text).collect();
        let mut shape = shapes::shape(&texts, own_items);
        let parameters = tokens::words(function.map_or("", |function| &function.first_line));
        shape.names.retain(|name| !parameters.contains(name) && name.len() <= MOST_LETTERS);
        shape.names.truncate(MOST_NAMES);
        Self {
            function,
            shape: shape.hash,
            wording: shapes::wording(&whole_texts),
            names: shape.names.join(" "),
            outcome: function.map_or(Outcome::NoChecks, |function| outcome(marks, function)),
            parts: items.iter().map(|found| found.part()).collect(),
        }
    }

    pub fn first_part(&self) -> &Part {
        &self.parts[0]
    }

    pub fn function_name(&self) -> &'static str {
        self.function.map_or(OTHER_CODE, |function| &function.name)
    }
}

impl Found<'_> {
    fn part(&self) -> Part {
        Part { place: (self.file, self.item.line), span: self.item.span.clone() }
    }
}

/// Those that the student was handed finished.
fn given_items(work: &Work, steps_done: usize) -> Vec<Item> {
    let solution = work.solution;
    let mut items: Vec<Item> = solution.files.iter().flat_map(|file| file.items.clone()).collect();
    for function in &solution.functions {
        if !function.is_given && function.step > steps_done {
            items.retain(|item| item.name != function.name);
        }
    }
    for (_, path, _) in own_sources(work).filter(|(file, ..)| *file >= work.files.len()) {
        items.extend(split(solution.text_of(path)));
    }
    items
}

/// Without imports and the like, which have no style to speak of.
fn items_of(work: &Work) -> Vec<Found<'_>> {
    let mut found = Vec::new();
    for (file, _, text) in own_sources(work) {
        let mut last_end = 0;
        for item in split(text) {
            let whole_text = &text[last_end.min(item.span.start)..item.span.end];
            last_end = item.span.end;
            let only_names_a_file = item.keyword == "mod" && item.text.ends_with(';');
            if !only_names_a_file && !matches!(item.keyword, "use" | "#!" | "extern") {
                found.push(Found { file, item, whole_text });
            }
        }
    }
    found
}

fn is_same(one: &Item, other: &Item) -> bool {
    // Kits differ in their attributes, and rustfmt adds a comma to a list of several lines.
    fn spelling(item: &Item) -> impl Iterator<Item = &str> {
        let words = tokens::code(&item.text).map(|token| token.text);
        words.skip_while(|word| *word != item.keyword).filter(|word| *word != ",")
    }
    one.name == other.name && (one.text == other.text || spelling(one).eq(spelling(other)))
}

/// Puts each item into exactly one answer.
///
/// An item of the kit's that differs from today's is an answer by itself. It may only be from an
/// earlier kit, and a later release must not move the functions that use it to other groups.
fn share_out<'a>(
    work: &Work,
    written: &'a [Found<'a>],
    own_items: &BTreeSet<&str>,
) -> Vec<(Option<&'static Function>, Vec<&'a Found<'a>>)> {
    let mut left: Vec<&Found> = written.iter().collect();
    let mut answers = Vec::new();
    for function in &work.solution.functions {
        let is_it = |found: &&Found| found.item.keyword == "fn" && found.item.name == function.name;
        let in_its_file = left.iter().position(|it| is_it(it) && it.file == function.file);
        if let Some(index) = in_its_file.or_else(|| left.iter().position(is_it)) {
            answers.push((Some(function), vec![left.remove(index)]));
        }
    }
    let is_own = |found: &&Found| own_items.contains(found.item.name.as_str());
    let (mut left, changed): (Vec<&Found>, Vec<&Found>) = left.into_iter().partition(is_own);
    answers.extend(changed.into_iter().map(|found| (None, vec![found])));
    for (_, items) in &mut answers {
        take_helpers(items, &mut left);
    }
    for items in left.chunk_by(|one, next| one.file == next.file) {
        answers.push((None, items.to_vec()));
    }
    answers
}

/// In the order of their first use, so that their order in the file makes no difference.
fn take_helpers<'a>(items: &mut Vec<&'a Found<'a>>, left: &mut Vec<&'a Found<'a>>) {
    let mut next = 0;
    while next < items.len() && !left.is_empty() {
        let user = items[next];
        for token in tokens::code(&user.item.text) {
            if let Some(index) = left.iter().position(|found| found.item.name == token.text) {
                items.push(left.remove(index));
            }
        }
        next += 1;
    }
}

fn outcome(marks: &Marks, function: &Function) -> Outcome {
    let checks = marks.steps.iter().flat_map(|step| &step.checks);
    let mut outcome = Outcome::NoChecks;
    let mut failed = Vec::new();
    for check in checks.filter(|check| check.function == function.name) {
        match &check.verdict {
            Verdict::Wrong(Fault::Unwritten) => return Outcome::Unwritten,
            Verdict::Wrong(Fault::NotCompiled(_)) => return Outcome::NotCompiled,
            Verdict::Wrong(_) => failed.push(check.name.clone()),
            Verdict::NotJudged(_) => outcome = Outcome::NotJudged,
            Verdict::Right if outcome == Outcome::NoChecks => outcome = Outcome::Right,
            Verdict::Right => {}
        }
    }
    if failed.is_empty() { outcome } else { Outcome::Fails(failed) }
}

fn own_comments(work: &Work) -> Vec<String> {
    let mut comments = Vec::new();
    for (file, path, text) in own_sources(work) {
        let given = match work.solution.files.get(file) {
            Some(file) => &file.starter,
            None => work.solution.text_of(path),
        };
        for token in tokens::all(text).filter(Token::is_comment) {
            let comment = token.text.trim();
            if !given.contains(comment) && names_in(comment).is_none() {
                comments.push(format!("{comment:.MOST_LETTERS$}"));
            }
        }
    }
    if comments.len() > MOST_COMMENTS {
        let more = comments.split_off(MOST_COMMENTS).len();
        comments.push(format!("and {more} more"));
    }
    comments
}
