//! Finds pairs who share code that few others wrote. It is evidence, and no mark depends on it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::grade::source::items::split;
use crate::grade::source::reference::REFERENCES;
use crate::grade::source::shapes;
use crate::grade::summary::Summary;
use crate::grade::summary::own_code::{OwnCode, Part};

/// There are few ways to write anything shorter.
const FEWEST_TOKENS: usize = 25;
/// Two students who follow one handout often write one function alike.
const FEWEST_SHARED: usize = 2;

pub struct Pair<'a> {
    pub submissions: [usize; 2],
    /// Rarest first.
    pub shared: Vec<Shared<'a>>,
}

/// A function or other item that both have.
pub struct Shared<'a> {
    pub parts: [&'a Part; 2],
    /// How many teams wrote it, these two among them.
    pub writers: usize,
    tokens: usize,
}

struct Writer<'a> {
    submission: usize,
    part: &'a Part,
    tokens: usize,
}

impl Pair<'_> {
    pub fn shared_by_no_other(&self) -> usize {
        self.shared.iter().filter(|shared| shared.writers == 2).count()
    }

    /// The tokens that they share. Each counts for less, the more others wrote it too.
    fn weight(&self) -> usize {
        self.shared.iter().map(|shared| 2 * shared.tokens / shared.writers).sum()
    }
}

/// Code that more teams wrote is not rare. The upper limit keeps the work in line with the class.
pub fn most_writers(class_size: usize) -> usize {
    (class_size / 8).clamp(8, 16)
}

/// Rarest first. Submissions with the same number in `teams` are declared partners'.
pub fn of<'a>(summaries: &'a [Summary], teams: &[usize]) -> Vec<Pair<'a>> {
    let mut by_pair: BTreeMap<[usize; 2], Vec<Shared>> = BTreeMap::new();
    for writers in writers_of_each_outline(summaries, teams) {
        if writers.len() > most_writers(summaries.len()) {
            continue;
        }
        for (index, one) in writers.iter().enumerate() {
            for other in &writers[index + 1..] {
                by_pair.entry([one.submission, other.submission]).or_default().push(Shared {
                    parts: [one.part, other.part],
                    writers: writers.len(),
                    tokens: one.tokens,
                });
            }
        }
    }
    let mut pairs = Vec::new();
    for (submissions, mut shared) in by_pair {
        shared.sort_by_key(|shared| (shared.writers, Reverse(shared.tokens)));
        pairs.push(Pair { submissions, shared });
    }
    pairs.retain(|pair| is_worth_a_look(pair, summaries));
    pairs.sort_by_key(|pair| Reverse(pair.weight()));
    pairs
}

/// Whether the rare code that they share outweighs the code in which they differ.
fn is_worth_a_look(pair: &Pair, summaries: &[Summary]) -> bool {
    if pair.shared.len() < FEWEST_SHARED {
        return false;
    }
    let [one, other] = pair.submissions.map(|submission| &*summaries[submission].code);
    let shared: usize = pair.shared.iter().map(|shared| shared.tokens).sum();
    // The lesser of the two, so that adding code to a copy does not hide it.
    shared >= tokens_only_in(one, other).min(tokens_only_in(other, one))
}

fn tokens_only_in(one: &OwnCode, other: &OwnCode) -> usize {
    let others: BTreeSet<u64> = other.outlines.iter().map(|(outline, _)| outline.hash).collect();
    let own = one.outlines.iter().filter(|(outline, _)| !others.contains(&outline.hash));
    own.map(|(outline, _)| outline.tokens).sum()
}

/// A team counts once, by the first of its submissions that has the outline.
fn writers_of_each_outline<'a>(summaries: &'a [Summary], teams: &[usize]) -> Vec<Vec<Writer<'a>>> {
    let given = given_outlines();
    let mut seen = BTreeSet::new();
    let mut by_outline: BTreeMap<u64, Vec<Writer>> = BTreeMap::new();
    for (submission, summary) in summaries.iter().enumerate() {
        for (outline, part) in &summary.code.outlines {
            let counts = outline.tokens >= FEWEST_TOKENS && !given.contains(&outline.hash);
            if counts && seen.insert((outline.hash, teams[submission])) {
                let writer = Writer { submission, part, tokens: outline.tokens };
                by_outline.entry(outline.hash).or_default().push(writer);
            }
        }
    }
    by_outline.into_values().collect()
}

/// Every kit's starter and solution. One solution is the worked example, and each is what its
/// handout spells out.
fn given_outlines() -> BTreeSet<u64> {
    let mut given = BTreeSet::new();
    for file in REFERENCES.iter().flat_map(|reference| &reference.files) {
        for item in file.items.iter().chain(&split(&file.starter)) {
            given.insert(shapes::outline(&item.text, &BTreeSet::new()).hash);
        }
    }
    given
}
