//! Tells which submissions are declared partners' copies of one piece of work.
//!
//! Whoever copies a file may leave its Names line in, so a line that only one side holds, or that
//! names too few, declares nothing.

use std::collections::{BTreeMap, BTreeSet};

use super::shares::Team;
use crate::grade::sheets::words::sorted_words;
use crate::grade::summary::Summary;

/// For each submission, a number that only its partners' submissions share.
pub fn numbers(summaries: &[Summary], teams: &[Team], has_class_list: bool) -> Vec<usize> {
    let mut numbers: Vec<usize> = (0..summaries.len()).collect();
    let mut together = with_the_same_people(teams);
    together.extend(typed_together(teams));
    if !has_class_list {
        together.extend(with_the_same_names(summaries));
    }
    for submissions in together {
        for &submission in &submissions {
            numbers[submission] = numbers[submissions[0]];
        }
    }
    numbers
}

fn with_the_same_people(teams: &[Team]) -> Vec<Vec<usize>> {
    let mut by_people: BTreeMap<BTreeSet<&usize>, Vec<usize>> = BTreeMap::new();
    for (submission, team) in teams.iter().enumerate() {
        let people: BTreeSet<&usize> = team.owners.iter().chain(&team.partners.students).collect();
        if !people.is_empty() {
            by_people.entry(people).or_default().push(submission);
        }
    }
    by_people.into_values().collect()
}

/// The teacher need type partners in only one of their rows.
fn typed_together(teams: &[Team]) -> Vec<Vec<usize>> {
    let mut together = Vec::new();
    for (submission, team) in teams.iter().enumerate().filter(|(_, team)| team.is_typed) {
        let mut submissions = vec![submission];
        for (other, other_team) in teams.iter().enumerate() {
            if other_team.owners.iter().any(|owner| team.partners.students.contains(owner)) {
                submissions.push(other);
            }
        }
        together.push(submissions);
    }
    together
}

fn with_the_same_names(summaries: &[Summary]) -> Vec<Vec<usize>> {
    let mut by_names: BTreeMap<BTreeSet<Vec<String>>, Vec<usize>> = BTreeMap::new();
    for (submission, summary) in summaries.iter().enumerate() {
        let line = summary.names.to_lowercase().replace(" and ", ";");
        let people = line.split([';', ',', '&', '/', '+', '、', '，']).map(sorted_words);
        let people = people.filter(|words| !words.is_empty()).collect();
        by_names.entry(people).or_default().push(submission);
    }
    by_names.retain(|people, submissions| submissions.len() <= people.len());
    by_names.into_values().collect()
}
