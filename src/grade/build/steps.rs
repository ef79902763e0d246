//! Compiles as much of a student's work as will compile.

use std::io;

use super::diagnostics::Diagnostic;
use super::harness::{Built, Harness};
use super::project::Project;
use super::splice::{Origin, Splice, Spliced};
use super::status::CompileStatus;
use super::student_items::{State, StudentItem, pieces};
use crate::grade::not_judged::NotJudgedReason;
use crate::grade::source::tokens::{all, words};
use crate::grade::work::Remark;

const MOST_ROUNDS: usize = 40;
/// How often the compiler may meet a limit, before the rest of the work is given up.
const MOST_STOPS: usize = 2;
/// More than this in one function is not a slip.
const MOST_MENDS: usize = 3;

pub struct Compiled {
    pub wasm: Result<Vec<u8>, NotJudgedReason>,
    pub pieces: Vec<StudentItem>,
    /// Nothing had to be left out or supplied.
    pub is_whole: bool,
}

struct Compiler<'a> {
    harness: &'a Harness<'a>,
    project: &'a Project<'a>,
    pieces: Vec<StudentItem>,
    stops: usize,
}

pub fn compile(
    harness: &Harness,
    project: &Project,
    whole: &CompileStatus,
) -> io::Result<Compiled> {
    let solution = harness.solution;
    let errors = if let CompileStatus::Fails(errors) = whole { &errors[..] } else { &[] };
    let stops = usize::from(matches!(whole, CompileStatus::Unknown { was_stopped: true }));
    let mut compiler = Compiler { harness, project, pieces: pieces(project, errors), stops };
    if matches!(whole, CompileStatus::Compiles(_))
        && project.work.files.iter().all(Option::is_some)
        && let Some(compiled) = compiler.build_whole()?
    {
        return Ok(compiled);
    }
    let mut wasm = if compiler.stops == 0 { compiler.build(u64::MAX)? } else { Err(silent()) };
    if wasm.is_err() {
        // No line is to blame, as when the compiler runs out of time. Try each step alone.
        let mut is_blamed = false;
        for step in 1..=solution.kit.steps.len() {
            let functions = solution.functions_of(|own| own == step);
            if compiler.stops < MOST_STOPS
                && let Err(doubt) = compiler.build(functions)?
            {
                is_blamed |= compiler.doubt(functions, &doubt);
            }
        }
        // One more, however many stops there were: the culprit is most likely out now.
        if is_blamed || compiler.stops < MOST_STOPS {
            wasm = compiler.build(u64::MAX)?;
        }
    }
    Ok(Compiled { wasm, pieces: compiler.pieces, is_whole: false })
}

fn stopped(limit: &str) -> NotJudgedReason {
    NotJudgedReason::Compiler(format!("Compiling {limit}, and was stopped."))
}

fn silent() -> NotJudgedReason {
    NotJudgedReason::Compiler("The compiler failed, and named no line of the student's.".into())
}

impl<'a> Compiler<'a> {
    fn splice(&self, functions: u64, is_whole: bool) -> Spliced<'_> {
        Splice { project: self.project, pieces: &self.pieces, functions, is_whole }.write()
    }

    /// With hooks if they fit, as they do not for a `const fn`, and else just as it is.
    fn build_whole(&mut self) -> io::Result<Option<Compiled>> {
        let spliced = self.splice(u64::MAX, true);
        let mut built = Built::Diagnostics(Vec::new());
        if self.pieces.iter().all(|piece| piece.faults.is_empty()) {
            built = self.harness.build(&spliced.project, &spliced.install)?;
        }
        if matches!(built, Built::Diagnostics(_)) {
            built = self.harness.build(self.project, "")?;
        }
        let wasm = match built {
            Built::Wasm(wasm) => Ok(wasm),
            // It has been checked already, so checking each step would not find the culprit.
            Built::Stopped(limit) => Err(stopped(&limit)),
            _ => return Ok(None),
        };
        let sound = |piece| StudentItem { state: State::Kept, faults: Vec::new(), ..piece };
        let pieces = self.pieces.drain(..).map(sound).collect();
        Ok(Some(Compiled { wasm, pieces, is_whole: true }))
    }

    /// Leaves out what the compiler blames, until the rest compiles. Some functions are only checked.
    fn build(&mut self, functions: u64) -> io::Result<Result<Vec<u8>, NotJudgedReason>> {
        for _ in 0..MOST_ROUNDS {
            let Spliced { project, students_own, origins, install } = self.splice(functions, false);
            // Each piece was screened alone, but side by side they could spell something else.
            if let Some(refusal) = students_own.refusals().pop().or(students_own.strays().pop()) {
                return Ok(Err(NotJudgedReason::Compiler(format!(
                    "It was not compiled: {}.",
                    refusal.text
                ))));
            }
            let built = match functions {
                u64::MAX => self.harness.build(&project, &install)?,
                _ => self.harness.check("rustc", &project)?,
            };
            let mut errors = match built {
                Built::Wasm(wasm) => return Ok(Ok(wasm)),
                Built::Diagnostics(said) => said,
                Built::Silent => return Ok(Err(silent())),
                Built::Stopped(limit) => {
                    self.stops += 1;
                    return Ok(Err(stopped(&limit)));
                }
            };
            errors.retain(|error| error.is_error);
            if errors.is_empty() {
                return Ok(Ok(Vec::new()));
            } else if !self.blame(&errors, &origins) && !self.drop_changed_types(&errors[0]) {
                return Ok(Err(silent()));
            }
        }
        Ok(Err(NotJudgedReason::Compiler(
            "There are too many errors to tell which steps they spoil.".into(),
        )))
    }

    /// Returns whether any piece was to blame.
    fn blame(&mut self, errors: &[Diagnostic], origins: &[Origin]) -> bool {
        let origin = |error: &Diagnostic| {
            let (file, _) = error.remark.place?;
            origins.iter().find(|one| one.file == file && one.bytes.contains(&error.byte))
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
        // A mend may cure a piece's other errors, so the compiler is asked again first.
        let mut mended = Vec::new();
        for (error, origin) in &blamed {
            if !mended.contains(&origin.piece) && self.mend(error, origin).is_some() {
                mended.push(origin.piece);
            }
        }
        for (error, origin) in blamed.iter().filter(|(_, it)| !mended.contains(&it.piece)) {
            self.charge(error, origin);
        }
        !blamed.is_empty()
    }

    /// An error in a call of a misfit may only mean that the caller was changed to match it.
    /// It then goes on as a helper, under another name.
    fn recall_misfit(&mut self, error: &Diagnostic, caller: usize) -> bool {
        let item = &self.pieces[caller].item;
        let below = error.remark.place.map_or(0, |(_, line)| line.saturating_sub(item.line));
        let named = words(item.text.lines().nth(below).unwrap_or_default());
        let is_called = |piece: &&mut StudentItem| {
            piece.state == State::WrongSignature && named.contains(&piece.item.name)
        };
        let Some(misfit) = self.pieces.iter_mut().find(is_called) else { return false };
        misfit.state = State::LeftOut;
        let (old, new) = (misfit.item.name.clone(), format!("{}_as_changed", misfit.item.name));
        let (file, item, words) = (misfit.file, misfit.item.clone(), misfit.words.clone());
        let helper =
            StudentItem { file, item, function: None, state: State::Kept, faults: vec![], words };
        let after =
            self.pieces.iter().position(|it| it.file == file && it.item.line >= helper.item.line);
        self.pieces.insert(after.unwrap_or(0), helper);
        for piece in self.pieces.iter_mut().filter(|it| it.is_kept() && it.words.contains(&old)) {
            let tokens =
                all(&piece.item.text).map(|it| if it.text == old { &new } else { it.text });
            piece.item.text = tokens.collect();
            piece.words.insert(new.clone());
            if piece.item.name == old {
                piece.item.name = new.clone();
            }
        }
        true
    }

    /// Takes the compiler's advice on a semicolon, if that is at the end of a line or a block.
    fn mend(&mut self, error: &Diagnostic, origin: &Origin) -> Option<()> {
        let piece = &mut self.pieces[origin.piece];
        let (advice, text) = (error.semicolon.clone()?, &mut piece.item.text);
        // Counted from the end, since the written piece may begin differently.
        let place = |byte| text.len().checked_sub(origin.bytes.end.checked_sub(byte)?);
        let (start, end) = (place(advice.start)?, place(advice.end)?);
        let rest = text.get(end..)?.trim_start_matches([' ', '\t']);
        let is_sure =
            rest.starts_with(['\n', '}', '/']) && matches!(text.get(start..end)?, "" | ";");
        (is_sure && !origin.is_hook && piece.faults.len() < MOST_MENDS).then_some(())?;
        let line = piece.item.line + text[..start].matches('\n').count();
        let (mark, why) = match start == end {
            true => (";", "a semicolon is missing"),
            false => ("", "this semicolon keeps the value from being returned"),
        };
        text.replace_range(start..end, mark);
        piece.faults.push(Remark::at(piece.file, line, why));
        Some(())
    }

    fn charge(&mut self, error: &Diagnostic, origin: &Origin) {
        let piece = &mut self.pieces[origin.piece];
        match piece.function.filter(|_| origin.is_hook) {
            Some(_) if !piece.is_kept() => {}
            Some(function) => {
                let right = &self.harness.solution.functions[function].first_line;
                let text = format!("this first line was changed, and must be `{right}`");
                piece.faults.push(Remark::at(piece.file, piece.item.line, text));
                piece.state = State::WrongSignature;
            }
            None => {
                piece.state = State::LeftOut;
                piece.faults.push(error.remark.clone());
            }
        }
    }

    /// An error in the checks' own lines means that the kit's `Turn` has lost what they name.
    fn drop_changed_types(&mut self, error: &Diagnostic) -> bool {
        let types = &self.harness.solution.own_types;
        let is_type =
            |piece: &&mut StudentItem| piece.is_kept() && types.contains(&piece.item.name);
        let Some(piece) = self.pieces.iter_mut().find(is_type) else { return false };
        piece.state = State::LeftOut;
        let why =
            format!("`{}` must keep what the kit gave it: {}", piece.item.name, error.remark.text);
        piece.faults.push(Remark::at(piece.file, piece.item.line, why));
        true
    }

    /// Returns whether there was any such function.
    fn doubt(&mut self, functions: u64, doubt: &NotJudgedReason) -> bool {
        let is_one = |piece: &&mut StudentItem| {
            piece.is_kept() && piece.function.is_some_and(|index| functions & 1 << index != 0)
        };
        let doubted = self.pieces.iter_mut().filter(is_one);
        doubted.map(|piece| piece.state = State::InDoubt(doubt.clone())).count() > 0
    }
}
