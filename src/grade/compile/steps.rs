//! Compiles as much of a student's work as will compile, and says which steps the rest costs.

use std::io;

use super::diagnostics::Diagnostic;
use super::harness::{Built, Harness};
use super::pieces::{Piece, State, pieces, reached};
use super::splice::{Origin, ROOT, Splice, Spliced};
use super::whole::{Whole, refusals, strays};
use crate::grade::source::solution::Solution;
use crate::grade::source::tokens::words;
use crate::grade::work::{Remark, Work};

const MOST_ROUNDS: usize = 40;

pub struct Steps {
    pub wasm: Option<Vec<u8>>,
    /// One bit for each of the solution's functions that the student's can replace.
    pub functions: u64,
    /// For each step, why it cannot be run. It is empty for one that can.
    pub faults: Vec<Vec<Remark>>,
}

struct Compiler<'a> {
    harness: &'a Harness<'a>,
    pieces: Vec<Piece>,
    supplies_imports: bool,
}

pub fn compile(harness: &Harness, work: &Work, whole: &Whole) -> io::Result<Steps> {
    let solution = work.solution;
    let errors = if let Whole::Fails(errors) = whole { &errors[..] } else { &[] };
    let supplies_imports = !matches!(whole, Whole::Compiles(_));
    let mut compiler = Compiler { harness, pieces: pieces(work, errors), supplies_imports };
    let mut built = compiler.build(u64::MAX)?;
    if built.is_err() {
        // No line is to blame, as when the compiler runs out of time. Try each step alone.
        for step in 1..=solution.kit.steps.len() {
            let functions = solution.functions_of(|own| own == step);
            if let Err(why) = compiler.build(functions)? {
                compiler.leave_out(functions, &why);
            }
        }
        built = compiler.build(u64::MAX)?;
    }
    if let Err(why) = &built {
        compiler.leave_out(u64::MAX, why);
    }
    let kept = compiler.pieces.iter().filter(|piece| piece.state == State::Kept);
    Ok(Steps {
        wasm: built.ok(),
        functions: kept.filter_map(|piece| piece.function).map(|index| 1 << index).sum(),
        faults: faults(solution, &compiler.pieces),
    })
}

impl Compiler<'_> {
    /// Leaves out what the compiler blames, until the rest compiles.
    fn build(&mut self, functions: u64) -> io::Result<Result<Vec<u8>, Remark>> {
        let (solution, supplies_imports) = (self.harness.solution, self.supplies_imports);
        for _ in 0..MOST_ROUNDS {
            let spliced =
                Splice { solution, pieces: &self.pieces, functions, supplies_imports }.write();
            // Each piece was screened alone, but side by side they could spell something else.
            let own = || spliced.students_own.iter().map(String::as_str);
            if let Some(refusal) = refusals(own()).pop().or(strays(own()).pop()) {
                return Ok(Err(Remark::general(refusal.text)));
            }
            let errors = match self.harness.build(&spliced.files, ROOT)? {
                Built::Wasm(wasm) => return Ok(Ok(wasm)),
                Built::Errors(errors) => errors,
            };
            if !self.blame(&errors, &spliced) {
                let first = errors.iter().find(|error| error.is_error);
                return Ok(Err(Remark::general(first.map_or("", |error| &error.remark.text))));
            }
        }
        Ok(Err(Remark::general("There are too many errors to go on.")))
    }

    /// Returns whether any piece was to blame.
    fn blame(&mut self, errors: &[Diagnostic], spliced: &Spliced) -> bool {
        let origin = |error: &Diagnostic| {
            let (file, _) = error.remark.place.filter(|_| error.is_error)?;
            spliced.origins.iter().find(|one| one.file == file && one.bytes.contains(&error.byte))
        };
        // One error causes others. Syntax comes first, then first lines, helpers, and steps.
        let rank =
            |&(error, origin): &(&Diagnostic, &Origin)| match self.pieces[origin.piece].function {
                _ if origin.is_hook => 1,
                _ if error.code.is_empty() => 0,
                None => 2,
                Some(_) => 3,
            };
        let mut blamed: Vec<_> =
            errors.iter().filter_map(|one| Some((one, origin(one)?))).collect();
        let first = blamed.iter().map(rank).min();
        blamed.retain(|pair| Some(rank(pair)) == first);
        if blamed.iter().any(|(error, origin)| self.recall_misfit(error, origin.piece)) {
            return true;
        }
        // From the end, so that a semicolon which is put in moves no later one.
        blamed.sort_by_key(|(error, _)| std::cmp::Reverse(error.byte));
        for (error, origin) in &blamed {
            self.charge(error, origin);
        }
        !blamed.is_empty()
    }

    /// An error in a call of a misfit may only mean that the caller was changed to match it.
    fn recall_misfit(&mut self, error: &Diagnostic, caller: usize) -> bool {
        let item = &self.pieces[caller].item;
        let below = error.remark.place.map_or(0, |(_, line)| line.saturating_sub(item.line));
        let named = words(item.text.lines().nth(below).unwrap_or_default());
        let is_called =
            |piece: &&mut Piece| piece.state == State::Misfit && named.contains(&piece.item.name);
        self.pieces.iter_mut().find(is_called).map(|misfit| misfit.state = State::Helper).is_some()
    }

    fn charge(&mut self, error: &Diagnostic, origin: &Origin) {
        let piece = &mut self.pieces[origin.piece];
        let semicolon = error.semicolon.and_then(|at| at.checked_sub(origin.bytes.start));
        match (piece.function, semicolon) {
            (Some(_), _) if origin.is_hook && piece.state != State::Kept => {}
            (Some(function), _) if origin.is_hook => {
                let right = &self.harness.solution.functions[function].first_line;
                let text = format!("this first line was changed, and must be `{right}`");
                piece.faults.push(Remark::at(piece.file, piece.item.line, text));
                piece.state = State::Misfit;
            }
            // A helper may serve several steps, and one semicolon must not cost them all.
            (None, Some(at)) if piece.faults.len() < 3 && piece.item.text.is_char_boundary(at) => {
                piece.item.text.insert(at, ';');
                piece.faults.insert(0, error.remark.clone());
            }
            _ => {
                piece.state = State::LeftOut;
                piece.faults.insert(0, error.remark.clone());
            }
        }
    }

    fn leave_out(&mut self, functions: u64, why: &Remark) {
        for piece in self.pieces.iter_mut().filter(|piece| piece.is_compiled()) {
            if piece.function.is_some_and(|index| functions & 1 << index != 0) {
                piece.leave_out(why.clone());
            }
        }
    }
}

fn faults(solution: &Solution, pieces: &[Piece]) -> Vec<Vec<Remark>> {
    // A piece that was mended, or that the kit's own stood in for, costs the first step to use it.
    let mut is_owed: Vec<bool> = pieces
        .iter()
        .map(|piece| {
            let kits = &solution.files[piece.file].items;
            let is_given = kits.iter().any(|item| item.name == piece.item.name);
            !piece.faults.is_empty()
                && piece.item.keyword != "use"
                && (piece.is_compiled() || is_given)
        })
        .collect();
    let of_step = |step: usize| {
        let functions =
            || solution.functions.iter().enumerate().filter(|(_, one)| one.step == step);
        let is_own = |piece: &Piece| functions().any(|(index, _)| piece.function == Some(index));
        let reached = reached(pieces, is_own);
        let (mut faults, mut fails) = (Vec::new(), false);
        // What a helper got wrong comes first, since it explains the errors in its callers.
        for wants_own in [false, true] {
            for (index, piece) in pieces.iter().enumerate() {
                if reached[index] && is_own(piece) == wants_own {
                    fails |= std::mem::take(&mut is_owed[index])
                        || wants_own && piece.state != State::Kept;
                    faults.extend(piece.faults.iter().cloned());
                }
            }
        }
        for (index, function) in functions().filter(|(_, function)| !function.is_given) {
            if pieces.iter().all(|piece| piece.function != Some(index)) {
                let file = solution.files[function.file].name;
                faults.push(Remark::general(format!("`{}` is not in {file}.", function.name)));
                fails = true;
            }
        }
        faults.dedup();
        if fails { faults } else { Vec::new() }
    };
    (1..=solution.kit.steps.len()).map(of_step).collect()
}
