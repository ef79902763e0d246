//! Works out which students of the class list get each submission's mark, and never guesses.

use super::gradebook::{Gradebook, Student, words};
use crate::grade::row::Row;
use crate::grade::work::some_of;

const ADVICE: &str = "Type who shares this mark under `partners`, or \"nobody\".";

/// Why a student may get a submission's mark.
#[derive(Clone, Copy, PartialEq)]
enum Claim {
    Typed,
    HandedIn,
    Named,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Share {
    Nothing,
    InDoubt,
    Row(usize),
}

/// One for each student. What needs a look goes into the rows' alerts.
pub fn share(gradebook: &Gradebook, rows: &mut [Row]) -> Vec<Share> {
    let mut claims = vec![Vec::new(); gradebook.students.len()];
    for (index, row) in rows.iter_mut().enumerate() {
        for (student, claim) in claims_on(gradebook, row) {
            claims[student].push((index, claim));
        }
    }
    let decide = |(student, mut claims): (&Student, Vec<(usize, Claim)>)| {
        if claims.iter().any(|claim| claim.1 == Claim::Typed) {
            claims.retain(|claim| claim.1 == Claim::Typed);
        }
        claims.dedup_by_key(|claim| claim.0);
        let own: Vec<_> = claims.iter().filter(|claim| claim.1 == Claim::HandedIn).collect();
        let Some(&(first, _)) = own.first().copied().or(claims.first()) else {
            return Share::Nothing;
        };
        // Partners may both hand in the same work.
        let agrees = |&(other, _): &(usize, Claim)| {
            let (row, other) = (&rows[first], &rows[other]);
            let is_same = row.fingerprint.is_some() && row.fingerprint == other.fingerprint;
            is_same && (own.len() == 1 || row.final_mark() == other.final_mark())
        };
        if claims.len() == 1 || claims.iter().all(agrees) {
            rows[first].students.push(student.shown());
            return Share::Row(first);
        }
        let all: Vec<&str> = claims.iter().map(|claim| rows[claim.0].submission.as_str()).collect();
        let (name, all) = (student.shown(), some_of(&all, ", "));
        let alert = format!(
            "{name} is in different submissions ({all}), \
             and gets no mark until you type their name under `partners` in one."
        );
        claims.iter().for_each(|claim| rows[claim.0].alerts.push(alert.clone()));
        Share::InDoubt
    };
    gradebook.students.iter().zip(claims).map(decide).collect()
}

fn claims_on(gradebook: &Gradebook, row: &mut Row) -> Vec<(usize, Claim)> {
    let (students, typed) = (&gradebook.students, &row.judgement.partners);
    let by_id = owners_by_id(gradebook, row);
    // The names of someone who is not on the list could only fit a namesake.
    let is_stranger = by_id.as_ref().is_some_and(Vec::is_empty);
    let by_name = || {
        let all = row.id.iter().chain([&row.submission]).map(|name| fits(students, name));
        all.into_iter().find(|fits| fits.len() == 1).unwrap_or_default()
    };
    let owners = by_id.unwrap_or_else(by_name);
    let (line, claim) = match typed.is_empty() {
        true => (if is_stranger { "" } else { &row.names }, Claim::Named),
        false => (typed.as_str(), Claim::Typed),
    };
    let named = names(students, line);
    let mut claims: Vec<_> = owners.iter().map(|&owner| (owner, Claim::HandedIn)).collect();
    let mut unnamed = owners.clone();
    unnamed.retain(|&owner| !named.iter().any(|(_, fits)| *fits == [owner]));
    for (name, fits) in named {
        match (&fits[..], unnamed.iter().position(|owner| fits.contains(owner))) {
            (&[student], _) => claims.push((student, claim)),
            (_, Some(owner)) => drop(unnamed.remove(owner)),
            (all, _) => {
                let all: Vec<String> = all.iter().map(|&one| students[one].shown()).collect();
                let who = if all.is_empty() { "nobody".into() } else { some_of(&all, " and ") };
                row.alerts
                    .push(format!("The name \"{name}\" fits {who} in the gradebook. {ADVICE}"));
            }
        }
    }
    if claims.is_empty() && typed.is_empty() {
        row.alerts.push(format!("It fits nobody in the gradebook. {ADVICE}"));
    }
    claims
}

/// `None` if the download has no numbers of this gradebook's kind.
fn owners_by_id(gradebook: &Gradebook, row: &Row) -> Option<Vec<usize>> {
    let students = &gradebook.students;
    if !gradebook.is_moodle {
        return row.canvas_id.as_ref().map(|id| those(students, |one| one.id == *id));
    }
    // Moodle numbers its groups too, so a number alone may be some other student's.
    let id = row.moodle_id.as_ref()?;
    let name = words(row.submission.trim_end_matches(&format!(" ({id})")));
    let is_called = |label: &String| words(label) == name;
    let group = those(students, |one| one.labels.iter().skip(1).any(is_called));
    let is_anonymous = |one: &Student| words(&one.labels[0]).first() == name.first();
    let is_named = |one: &Student| one.words.iter().all(|word| name.contains(word));
    let own = those(students, |one| one.id == *id && (is_named(one) || is_anonymous(one)));
    Some(if group.is_empty() { own } else { group })
}

/// Each name on a line, with the students whom it fits.
fn names(students: &[Student], line: &str) -> Vec<(String, Vec<usize>)> {
    let line = line.replace(" and ", ";").replace(" And ", ";").replace(" AND ", ";");
    let fitted = |name: &str| (name.trim().to_owned(), fits(students, name));
    // A comma stands between two names, or within one, as in "Doe, Ann".
    let split = |part: &str| match fitted(part) {
        (_, fits) if fits.is_empty() => part.split([',', '，']).map(fitted).collect(),
        whole => vec![whole],
    };
    let all = line.split([';', '&', '/', '+', '、']).flat_map(split);
    all.filter(|(name, _)| !["", "nobody", "none"].contains(&&*words(name).concat())).collect()
}

/// By an ID or login, by the whole name in any order, or else by a part of it.
fn fits(students: &[Student], name: &str) -> Vec<usize> {
    let is_label = |label: &String| !label.is_empty() && label.eq_ignore_ascii_case(name.trim());
    let by_label = those(students, |one| one.labels.iter().any(is_label));
    // A student number or an address may follow the name.
    let is_aside = |word: &&str| word.contains('@') || word.matches(char::is_numeric).count() > 3;
    let name = name.split(['(', ')']).step_by(2).flat_map(|outside| outside.split([' ', ',']));
    let name = words(&name.filter(|word| !is_aside(word)).collect::<Vec<_>>().join(" "));
    let is_part = |one: &Student| !name.is_empty() && name.iter().all(|it| one.words.contains(it));
    let is_whole = |one: &Student| {
        let is_run_together = !name.is_empty() && name.concat() == one.words.concat();
        is_run_together || is_part(one) && one.words.iter().all(|word| name.contains(word))
    };
    let all = [by_label, those(students, is_whole), those(students, is_part)];
    all.into_iter().find(|fits| !fits.is_empty()).unwrap_or_default()
}

fn those(students: &[Student], is_wanted: impl Fn(&Student) -> bool) -> Vec<usize> {
    (0..students.len()).filter(|&index| is_wanted(&students[index])).collect()
}
