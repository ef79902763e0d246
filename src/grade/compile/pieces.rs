//! A student's files as separate pieces, each of which is kept or left out by itself.

use std::collections::{BTreeMap, BTreeSet};

use super::whole::strays;
use crate::grade::source::items::{Item, split};
use crate::grade::source::mend::mend;
use crate::grade::source::screen::{can_assemble, refusal};
use crate::grade::source::solution::Solution;
use crate::grade::source::tokens::{code, line_at, words};
use crate::grade::work::{Remark, Work};

pub struct Piece {
    pub file: usize,
    pub item: Item,
    /// Which of the solution's functions it is.
    pub function: Option<usize>,
    pub state: State,
    pub faults: Vec<Remark>,
    pub words: BTreeSet<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Kept,
    LeftOut,
    /// A step's function whose first line was changed, so that the checks cannot call it.
    Misfit,
    /// A misfit that the student's other functions call in its new way, and so still need.
    Helper,
}

impl Piece {
    pub fn is_compiled(&self) -> bool {
        matches!(self.state, State::Kept | State::Helper)
    }

    pub fn leave_out(&mut self, why: Remark) {
        self.state = State::LeftOut;
        self.faults.push(why);
    }

    fn fault(&mut self, why: String) {
        self.leave_out(Remark::at(self.file, self.item.line, why));
    }
}

/// `errors` are the whole program's, which often say best what is wrong with a broken piece.
pub fn pieces(work: &Work, errors: &[Remark]) -> Vec<Piece> {
    let can_assemble = work.texts().any(can_assemble);
    let mut pieces = Vec::new();
    for (file, text) in work.texts().enumerate() {
        // The checks and the stand-ins must share the kit's own types.
        let is_type = |item: &Item| matches!(item.keyword, "type" | "enum" | "struct");
        let items = split(text);
        let is_here =
            |name: &str| items.iter().any(|item| item.name == name && item.keyword == "fn");
        let moved = work.solution.functions.iter().filter(|function| is_here(&function.name));
        let homes: BTreeSet<usize> = moved.map(|function| function.file).chain([file]).collect();
        let kits = || homes.iter().flat_map(|&home| &work.solution.files[home].items);
        let is_kits = |item: &Item| kits().any(|own| is_type(own) && own.name == item.name);
        for item in items {
            if item.keyword != "#!" && !(is_type(&item) && is_kits(&item)) {
                pieces.push(examined(file, item, can_assemble, errors));
            }
        }
    }
    find_functions(work.solution, &mut pieces);
    pieces
}

fn examined(file: usize, item: Item, can_assemble: bool, errors: &[Remark]) -> Piece {
    let (text, words) = (item.text.clone(), words(&item.text));
    let line_of = |at: usize| item.line + line_at(&text, at) - 1;
    let (state, faults) = (State::Kept, Vec::new());
    let mut piece = Piece { file, item: item.clone(), function: None, state, faults, words };
    if let Some(refusal) = refusal(&text, can_assemble) {
        piece.leave_out(Remark::at(file, line_of(refusal.at), refusal.why));
    } else if let Some(stray) = strays([text.as_str()].into_iter()).pop() {
        let line = item.line + stray.place.map_or(0, |(_, line)| line - 1);
        piece.leave_out(Remark::at(file, line, stray.text));
    } else if !item.is_whole {
        if let Some(mended) = mend(&text) {
            let why = format!("{} is missing", mended.missing);
            piece.faults.push(Remark::at(file, line_of(mended.at), why));
            piece.item.text = mended.text;
            return piece;
        }
        let end = code(&text).last().map_or(0, |last| last.end());
        piece.fault("the brackets or quotes of what begins here do not pair up".into());
        let is_inside = |error: &&Remark| {
            error
                .place
                .is_some_and(|(own, at)| own == file && (item.line..=line_of(end)).contains(&at))
        };
        piece.faults.extend(errors.iter().find(is_inside).cloned());
    }
    piece
}

/// A function may have been moved to another of the files.
fn find_functions(solution: &Solution, pieces: &mut [Piece]) {
    for (index, function) in solution.functions.iter().enumerate() {
        let is_it =
            |piece: &&mut Piece| piece.item.keyword == "fn" && piece.item.name == function.name;
        let mut found: Vec<&mut Piece> = pieces.iter_mut().filter(is_it).collect();
        found.sort_by_key(|piece| piece.file != function.file);
        let file = found.first().map(|piece| piece.file);
        found.retain(|piece| Some(piece.file) == file);
        let is_repeated = found.len() > 1;
        for piece in found {
            piece.function = Some(index);
            if is_repeated {
                piece.fault(format!("`{}` is written more than once", function.name));
            }
        }
    }
}

/// The roots, and every helper, constant and type that they name, directly or not.
pub fn reached(pieces: &[Piece], is_root: impl Fn(&Piece) -> bool) -> Vec<bool> {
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
