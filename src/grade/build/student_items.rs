//! A student's files as separate pieces, each of which is kept or left out by itself.

use std::collections::{BTreeMap, BTreeSet};

use super::project::{File, Project};
use crate::grade::not_judged::NotJudgedReason;
use crate::grade::source::items::{Item, split};
use crate::grade::source::mend::mend;
use crate::grade::source::reference::Reference;
use crate::grade::source::screen::{refusal, stray};
use crate::grade::source::tokens::{code, line_at, words};
use crate::grade::work::Remark;

pub struct StudentItem {
    /// Its file's place among the student's sources.
    pub file: usize,
    pub item: Item,
    /// Which of the solution's functions it is.
    pub function: Option<usize>,
    pub state: State,
    /// Why it is left out, or if it is kept, what was mended.
    pub faults: Vec<Remark>,
    pub words: BTreeSet<String>,
}

#[derive(Clone, PartialEq)]
pub enum State {
    Kept,
    LeftOut,
    /// A step's function whose first line was changed, so that the checks cannot call it.
    WrongSignature,
    /// It is left out, though no line of it is to blame.
    InDoubt(NotJudgedReason),
}

impl StudentItem {
    pub fn is_kept(&self) -> bool {
        self.state == State::Kept
    }

    fn leave_out(&mut self, line: usize, why: String) {
        self.state = State::LeftOut;
        self.faults.push(Remark::at(self.file, self.item.line + line - 1, why));
    }
}

/// `errors` are the whole program's, which often say best what is wrong with a broken piece.
/// A file that came with the kit is not taken apart.
pub fn pieces(project: &Project, errors: &[Remark]) -> Vec<StudentItem> {
    let (solution, can_assemble) = (project.work.solution, project.can_assemble());
    let is_given = |file: &File| !solution.text_of(&file.path).is_empty();
    let mut pieces = Vec::new();
    for (source, file) in project.own() {
        if source < solution.files.len() || !is_given(file) {
            for item in split(&file.text).into_iter().filter(|item| item.keyword != "#!") {
                let (words, faults) = (words(&item.text), Vec::new());
                let state = State::Kept;
                let mut piece =
                    StudentItem { file: source, item, function: None, state, faults, words };
                examine(&mut piece, &file.path, can_assemble, errors);
                pieces.push(piece);
            }
        }
    }
    find_functions(solution, &mut pieces);
    pieces
}

fn examine(piece: &mut StudentItem, path: &str, can_assemble: bool, errors: &[Remark]) {
    let (text, file, first) = (piece.item.text.clone(), piece.file, piece.item.line);
    let line_of = |at: usize| first + line_at(&text, at) - 1;
    if let Some((line, why)) = refusal(path, &text, can_assemble).or_else(|| stray(&text)) {
        piece.leave_out(line, why);
    } else if piece.item.is_whole {
    } else if let Some(mended) = mend(&text) {
        piece.faults.push(Remark::at(file, line_of(mended.at), mended.why));
        piece.item.text = mended.text;
    } else {
        piece.leave_out(1, "the brackets or quotes of what begins here do not pair up".into());
        let lines = first..=line_of(code(&text).last().map_or(0, |last| last.end()));
        let is_inside = |error: &&Remark| {
            error.place.is_some_and(|(own, at)| own == file && lines.contains(&at))
        };
        piece.faults.extend(errors.iter().find(is_inside).cloned());
    }
}

/// A function may have been moved to another of the files.
fn find_functions(solution: &Reference, pieces: &mut [StudentItem]) {
    for (index, function) in solution.functions.iter().enumerate() {
        let is_it = |piece: &&mut StudentItem| {
            piece.item.keyword == "fn" && piece.item.name == function.name
        };
        let mut found: Vec<&mut StudentItem> = pieces.iter_mut().filter(is_it).collect();
        found.sort_by_key(|piece| piece.file != function.file);
        let file = found.first().map(|piece| piece.file);
        found.retain(|piece| Some(piece.file) == file);
        let is_repeated = found.len() > 1;
        for piece in found {
            piece.function = Some(index);
            if is_repeated {
                piece.leave_out(1, format!("`{}` is written more than once", function.name));
            }
        }
    }
}

/// The roots, and every helper, constant and type that they name, directly or not.
pub fn reached(pieces: &[StudentItem], is_root: impl Fn(&StudentItem) -> bool) -> Vec<bool> {
    let mut reached: Vec<bool> = pieces.iter().map(is_root).collect();
    let mut unread: Vec<usize> = (0..pieces.len()).filter(|&index| reached[index]).collect();
    let mut by_name = BTreeMap::<&str, Vec<usize>>::new();
    for (index, piece) in pieces.iter().enumerate().filter(|(_, piece)| piece.function.is_none()) {
        by_name.entry(&piece.item.name).or_default().push(index);
    }
    while let Some(index) = unread.pop() {
        let named = pieces[index].words.iter().filter_map(|word| by_name.remove(word.as_str()));
        for other in named.flatten() {
            reached[other] = true;
            unread.push(other);
        }
    }
    reached
}
