//! Tells which game a submission is, and which of its files are the ones to mark.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::finding::{Finding, Preference};
use super::gather::{Found, gather, shown};
use super::roster::Submission;
use crate::grade::source::solution::{File, SOLUTIONS, Solution};
use crate::grade::source::tokens::{Token, code, words};
use crate::grade::work::Work;
use crate::kit::assignment::Kit;

/// A file, with what it takes to tell what it is.
struct Candidate {
    found: Found,
    /// Its own name, in lower case.
    name: String,
    functions: BTreeSet<String>,
    words: BTreeSet<String>,
}

/// With a `game`, work on any other is not marked.
pub fn find(submission: &Submission, game: Option<&Kit>) -> (Option<Work>, Vec<Finding>) {
    let gathered = gather(&submission.entries);
    let candidates: Vec<Candidate> = gathered.found.into_iter().map(Candidate::of).collect();
    let mut findings = Vec::from_iter(submission.is_late.then_some(Finding::Late));
    let work = choose_game(&candidates, game, &mut findings).map(|solution| {
        let is_canvas = submission.canvas_id.is_some();
        let choose = |file| choose_copy(solution, file, &candidates, is_canvas, &mut findings);
        Work {
            solution,
            files: (0..solution.files.len()).map(choose).collect(),
            extras: Default::default(),
        }
    });
    findings.extend(work.as_ref().and_then(|work| own_modules(work, &candidates)));
    if !gathered.unread.is_empty() {
        findings.push(Finding::Unread(gathered.unread));
    }
    (work, findings)
}

impl Candidate {
    fn of(found: Found) -> Self {
        let tokens: Vec<Token> = code(&found.text).collect();
        let functions = tokens.windows(2).filter(|pair| pair[0].text == "fn");
        Self {
            name: found.path.last().map(|name| name.to_lowercase()).unwrap_or_default(),
            functions: functions.map(|pair| pair[1].word().to_owned()).collect(),
            words: words(&found.text),
            found,
        }
    }

    /// The game whose own folder it stands in.
    fn game(&self) -> Option<&'static Solution> {
        let is_in = |solution: &&Solution| matches!(&self.found.path[..], [.., src, folder, _] if src == "src" && folder == solution.kit.module);
        SOLUTIONS.iter().find(is_in)
    }

    /// How many of the step functions of a kit's file it holds, and how many there are.
    fn holds(&self, solution: &Solution, file: usize) -> (usize, usize) {
        let wanted = solution.functions.iter().filter(|function| function.file == file);
        (wanted.clone().filter(|one| self.functions.contains(&one.name)).count(), wanted.count())
    }

    /// Which of a kit's files it is. What it holds says more than its name.
    fn role(&self, solution: &Solution) -> Option<usize> {
        if self.game().is_some_and(|own| own.kit.name != solution.kit.name) {
            return None;
        }
        let by_content = (0..solution.files.len()).filter_map(|file| {
            let (held, wanted) = self.holds(solution, file);
            let is_named = self.name.contains(solution.files[file].stem());
            let is_enough = held > 0 && (is_named || 2 * held > wanted);
            is_enough.then_some((is_named, held, file))
        });
        let by_name = || solution.files.iter().position(|file| file.name == self.name);
        by_content.max().map(|(_, _, file)| file).or_else(by_name)
    }
}

/// How many of the words that a kit hands out are in the files, less how many are not.
fn likeness(solution: &Solution, candidates: &[Candidate]) -> Option<isize> {
    let best_of = |(index, file): (usize, &File)| {
        // Several files may have been pasted into one.
        let copies = candidates.iter().filter(|copy| {
            let (held, wanted) = copy.holds(solution, index);
            copy.role(solution).is_some_and(|role| role == index || 2 * held > wanted)
        });
        let held = copies.map(|copy| copy.words.intersection(&file.starter_words).count()).max()?;
        Some(2 * held as isize - file.starter_words.len() as isize)
    };
    solution.files.iter().enumerate().filter_map(best_of).reduce(|sum, more| sum + more)
}

fn choose_game(
    candidates: &[Candidate],
    wanted: Option<&Kit>,
    findings: &mut Vec<Finding>,
) -> Option<&'static Solution> {
    let scored = SOLUTIONS.iter().filter_map(|one| Some((likeness(one, candidates)?, one)));
    let Some((_, best)) = scored.min_by_key(|(likeness, _)| Reverse(*likeness)) else {
        findings.push(Finding::NoWork);
        return None;
    };
    let is_present = |solution: &&Solution| {
        let mut games = candidates.iter().filter_map(Candidate::game).chain([best]);
        games.any(|game| game.kit.name == solution.kit.name)
    };
    let mut present = SOLUTIONS.iter().filter(is_present);
    let title = best.kit.title;
    if let Some(wanted) = wanted {
        let found = present.find(|solution| solution.kit.name == wanted.name);
        if found.is_none() {
            findings.push(Finding::WrongGame { found: title.into(), wanted: wanted.title.into() });
        }
        return found;
    }
    if let Some(other) = present.find(|solution| solution.kit.name != best.kit.name) {
        findings
            .push(Finding::SeveralGames { marked: title.into(), other: other.kit.title.into() });
    }
    Some(best)
}

fn choose_copy(
    solution: &Solution,
    file: usize,
    candidates: &[Candidate],
    is_canvas: bool,
    findings: &mut Vec<Finding>,
) -> Option<String> {
    let name = solution.files[file].name;
    let mut copies: Vec<_> = candidates.iter().filter(|c| c.role(solution) == Some(file)).collect();
    // What says that a copy is meant: it was sent later, or it is where the project uses it.
    let evidence = |copy: &Candidate| {
        let resent = if is_canvas { times_resent(&copy.found.path[0]) } else { 0 };
        (resent, copy.name == name && copy.game().is_some())
    };
    copies.sort_by_key(|copy| {
        let unwritten = copy.found.text.matches("// TODO step").count();
        (Reverse(evidence(copy)), unwritten, copy.name != name, copy.found.path.len())
    });
    let Some(&chosen) = copies.first() else {
        findings.push(Finding::Missing { file: name.into() });
        return None;
    };
    copies.retain(|copy| copy.found.text.trim_end() != chosen.found.text.trim_end());
    if let Some(&rival) = copies.first() {
        let others: Vec<String> = copies.iter().map(|copy| shown(&copy.found.path)).collect();
        let (own, rivals) = (evidence(chosen), evidence(rival));
        let why = if own.0 > rivals.0 { Preference::SentLast } else { Preference::InProject };
        let (file, marked) = (name.into(), shown(&chosen.found.path));
        findings.push(Finding::Copies {
            file,
            marked,
            others,
            why: (own != rivals).then_some(why),
        });
    }
    Some(chosen.found.text.clone())
}

/// Files that the student added and calls on. Only the assignment's own are compiled.
fn own_modules(work: &Work, candidates: &[Candidate]) -> Option<Finding> {
    let tokens: Vec<Token> = work.texts().flat_map(code).collect();
    let is_added = |copy: &&Candidate| {
        let is_kits = |(path, _): &(&str, String)| path.ends_with(&format!("/{}", copy.name));
        let is_used = |row: &[Token]| {
            copy.name.strip_suffix(".rs") == Some(row[1].text)
                && (row[0].text == "mod" || row[0].text == ":" && row[2].text != "(")
        };
        copy.role(work.solution).is_none()
            && !work.solution.project.iter().any(is_kits)
            && tokens.windows(3).any(is_used)
    };
    let added: Vec<String> =
        candidates.iter().filter(is_added).map(|copy| shown(&copy.found.path)).collect();
    (!added.is_empty()).then_some(Finding::OwnModules(added))
}

/// Canvas puts `-1`, `-2` and so on before the extension of a file that is sent again.
fn times_resent(upload: &str) -> u8 {
    let stem = upload.rsplit_once('.').map_or(upload, |(stem, _)| stem);
    stem.rsplit_once('-').and_then(|(_, count)| count.parse().ok()).unwrap_or(0)
}
