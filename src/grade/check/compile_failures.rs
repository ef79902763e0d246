//! Says which functions and steps pay for what did not compile, so that each fault is paid for once.

use crate::grade::build::Build;
use crate::grade::build::student_items::{State, StudentItem, reached};
use crate::grade::marks::{Fault, Verdict};
use crate::grade::source::reference::Reference;
use crate::grade::work::Remark;

pub struct CompileFailures {
    /// For each of the solution's functions, the verdict on it if it cannot be run.
    pub functions: Vec<Option<Verdict>>,
    /// For each step, what was mended.
    pub slips: Vec<Vec<Remark>>,
}

pub fn charges(solution: &Reference, compiled: &Build) -> CompileFailures {
    let pieces = &compiled.items;
    let mut charges =
        CompileFailures { functions: vec![], slips: vec![vec![]; solution.kit.steps.len()] };
    let reach = |index| reached(pieces, |piece| piece.function == Some(index));
    let reaches: Vec<Vec<bool>> = (0..solution.functions.len()).map(reach).collect();
    let first_step_to_use = |piece: usize| {
        let users = solution.functions.iter().zip(&reaches).filter(|(_, reach)| reach[piece]);
        users.map(|(function, _)| function.step).min()
    };
    let is_code = |piece: &StudentItem| !matches!(piece.item.keyword, "use" | "type" | "enum");
    for (index, piece) in pieces.iter().enumerate().filter(|(_, it)| it.is_kept() && is_code(it)) {
        if let Some(step) = first_step_to_use(index) {
            charges.slips[step - 1].extend(piece.faults.iter().cloned());
        }
    }
    for (index, function) in solution.functions.iter().enumerate() {
        let own = pieces.iter().find(|piece| piece.function == Some(index));
        let is_used = |&(at, piece): &(usize, &StudentItem)| reaches[index][at] && !piece.is_kept();
        let mut lost: Vec<_> = pieces.iter().enumerate().filter(is_used).collect();
        // The kit's own stands in for a helper that came with it, in all steps but the first.
        let is_charged = |&(at, piece): &(usize, &StudentItem)| {
            let mut kits = solution.files.iter().flat_map(|file| &file.items);
            let is_given = is_code(piece) && kits.any(|it| it.name == piece.item.name);
            piece.function.is_some() || is_given && first_step_to_use(at) == Some(function.step)
        };
        // What a helper got wrong comes first, since it explains the errors in its callers.
        lost.sort_by_key(|(_, piece)| piece.function.is_some());
        let mut faults: Vec<Remark> = lost.iter().flat_map(|(_, it)| it.faults.clone()).collect();
        faults.dedup();
        let not_compiled = |faults| Some(Verdict::Wrong(Fault::NotCompiled(faults)));
        charges.functions.push(match own.map(|piece| &piece.state) {
            Some(State::InDoubt(doubt)) => Some(Verdict::NotJudged(doubt.clone())),
            None if !function.is_given && !compiled.is_as_handed_in => {
                let file = solution.files[function.file].name;
                not_compiled(vec![Remark::general(format!(
                    "`{}` is not in {file}.",
                    function.name
                ))])
            }
            _ if lost.iter().any(is_charged) => not_compiled(faults),
            _ => None,
        });
    }
    charges
}
