//! Puts answers of the same shape into one group, which the teacher reads once.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::grade::source::reference::Reference;
use crate::grade::summary::Summary;
use crate::grade::summary::own_code::{Answer, Outcome};

pub struct Group<'a> {
    /// Such as `shuffle-3f9a1c2e07`. It begins with a word, so a spreadsheet leaves it as it is.
    pub id: String,
    /// In the order of the download. There is at least one.
    pub members: Vec<Member<'a>>,
}

#[derive(Clone, Copy)]
pub struct Member<'a> {
    pub submission: usize,
    pub answer: &'a Answer,
}

/// For each page, and each shape that its work ever had, the wording in which that first came.
///
/// A student who mends only their names keeps their shape. A comment on the old names must not
/// follow them, so an answer that was worded anew gets a group of its own.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct FirstWordings(BTreeMap<String, BTreeMap<u64, u64>>);

impl FirstWordings {
    pub fn with_new(&self, summaries: &[Summary]) -> Self {
        let mut all = self.clone();
        for summary in summaries {
            let own = all.0.entry(summary.page.clone()).or_default();
            for answer in &summary.code.answers {
                own.entry(answer.shape).or_insert(answer.wording);
            }
        }
        all
    }

    fn group_id(&self, page: &str, answer: &Answer) -> String {
        let first = self.0.get(page).and_then(|own| own.get(&answer.shape));
        let hash = match first {
            Some(&first) if first != answer.wording => answer.wording,
            _ => answer.shape,
        };
        id(answer, hash)
    }
}

fn id(answer: &Answer, hash: u64) -> String {
    format!("{}-{:010x}", answer.function_name(), hash >> 24)
}

impl<'a> Group<'a> {
    pub fn function_name(&self) -> &'static str {
        self.members[0].answer.function_name()
    }

    /// Whether it stands apart from its shape only because it was worded anew.
    pub fn is_reworded(&self) -> bool {
        let answer = self.members[0].answer;
        self.id != id(answer, answer.shape)
    }

    /// Each set of names with those who chose it, commonest first.
    pub fn by_names(&self) -> Vec<Vec<Member<'a>>> {
        piles(&self.members, |member| &member.answer.names)
    }

    /// Likewise. One shape can have several, since a check may run other functions too.
    pub fn by_outcome(&self) -> Vec<Vec<Member<'a>>> {
        piles(&self.members, |member| &member.answer.outcome)
    }

    /// The one whose code stands for the group.
    pub fn example(&self) -> Member<'a> {
        self.by_names()[0][0]
    }

    fn usual_outcome(&self) -> &'a Outcome {
        &self.by_outcome()[0][0].answer.outcome
    }
}

/// By step and function. Within a function, those that fail the same checks stand together,
/// and the largest come first.
pub fn of<'a>(summaries: &'a [Summary], first_wordings: &FirstWordings) -> Vec<Group<'a>> {
    let mut by_id: BTreeMap<String, Vec<Member>> = BTreeMap::new();
    for (submission, summary) in summaries.iter().enumerate() {
        for answer in &summary.code.answers {
            let members = by_id.entry(first_wordings.group_id(&summary.page, answer)).or_default();
            // Two files of theirs may hold the same code.
            if members.last().is_none_or(|last| last.submission != submission) {
                members.push(Member { submission, answer });
            }
        }
    }
    let mut groups: Vec<Group> =
        by_id.into_iter().map(|(id, members)| Group { id, members }).collect();

    let mut largest = BTreeMap::new();
    for group in &groups {
        let size = largest.entry((group.function_name(), group.usual_outcome())).or_insert(0);
        *size = group.members.len().max(*size);
    }
    groups.sort_by_cached_key(|group| {
        let (name, outcome) = (group.function_name(), group.usual_outcome());
        let first = group.members[0].submission;
        let by_size = (Reverse(group.members.len()), first);
        (
            place_in_handout(name, summaries[first].solution),
            name,
            Reverse(largest[&(name, outcome)]),
            outcome,
            by_size,
        )
    });
    groups
}

/// The function's step, and its place among the kit's. Other code comes last.
fn place_in_handout(name: &str, solution: Option<&Reference>) -> (usize, usize) {
    for (index, function) in solution.iter().flat_map(|it| &it.functions).enumerate() {
        if function.name == name {
            return (function.step, index);
        }
    }
    (usize::MAX, 0)
}

/// Those with the same `key` together, the largest pile first.
pub fn piles<'a, Key: Ord>(
    members: &[Member<'a>],
    key: impl Fn(&Member<'a>) -> Key,
) -> Vec<Vec<Member<'a>>> {
    let mut by_key: BTreeMap<Key, Vec<Member>> = BTreeMap::new();
    for member in members {
        by_key.entry(key(member)).or_default().push(*member);
    }
    let mut piles: Vec<Vec<Member>> = by_key.into_values().collect();
    piles.sort_by_key(|pile| Reverse(pile.len()));
    piles
}
