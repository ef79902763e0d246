//! What most of the class got wrong, for the next lecture.

use super::groups::{Group, Member, piles};
use crate::grade::summary::own_code::Outcome;

const MOST_MISTAKES: usize = 3;

/// Answers to one function that fail the same checks.
pub struct Mistake<'a> {
    pub count: usize,
    /// Of the shape in which it is most often made.
    pub example: Member<'a>,
}

/// Commonest first.
pub fn commonest<'a>(groups: &[Group<'a>]) -> Vec<Mistake<'a>> {
    let mut wrong: Vec<Member> = groups.iter().flat_map(|group| group.members.clone()).collect();
    wrong.retain(|member| matches!(member.answer.outcome, Outcome::Fails(_)));
    let mut mistakes = Vec::new();
    for pile in piles(&wrong, |member| (member.answer.function_name(), &member.answer.outcome)) {
        let example = piles(&pile, |member| member.answer.shape)[0][0];
        mistakes.push(Mistake { count: pile.len(), example });
    }
    mistakes.truncate(MOST_MISTAKES);
    mistakes
}
