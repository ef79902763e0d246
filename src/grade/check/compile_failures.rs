//! Says which functions and steps pay for what did not compile, so that each fault is paid for once.

use crate::grade::build::Build;
use crate::grade::build::student_items::{State, StudentItem};
use crate::grade::build::uses::reached;
use crate::grade::not_judged::NotJudgedReason;
use crate::grade::source::reference::Reference;
use crate::grade::work::Remark;

pub struct CompileFailures {
    /// For each of the solution's functions, why the student's cannot be run.
    pub functions: Vec<Option<CannotRun>>,
    /// For each step, what was repaired.
    pub slips: Vec<Vec<Remark>>,
}

pub enum CannotRun {
    Errors(Vec<Remark>),
    NotJudged(NotJudgedReason),
}

/// Which of the student's items each of the solution's functions uses.
struct Uses<'a> {
    reference: &'a Reference,
    /// By function, and then by item.
    table: Vec<Vec<bool>>,
}

impl CompileFailures {
    pub fn of(build: &Build) -> Self {
        let uses = Uses::of(build);
        let mut slips = vec![Vec::new(); uses.reference.kit.steps.len()];
        for (index, own) in build.items.iter().enumerate() {
            if own.is_kept()
                && is_code(own)
                && let Some(step) = uses.first_step_to_use(index)
            {
                slips[step - 1].extend(own.faults.iter().cloned());
            }
        }
        let functions = (0..uses.table.len()).map(|index| why_not_run(build, &uses, index));
        Self { functions: functions.collect(), slips }
    }

    /// One bit for each of the student's functions that can be run.
    pub fn runnable(&self) -> u64 {
        let mut bits = 0;
        for (index, failure) in self.functions.iter().enumerate() {
            if failure.is_none() {
                bits |= 1 << index;
            }
        }
        bits
    }
}

impl<'a> Uses<'a> {
    fn of(build: &'a Build) -> Self {
        let reference = build.project.work.solution;
        let mut table = Vec::new();
        for function in 0..reference.functions.len() {
            table.push(reached(&build.items, |own| own.function == Some(function)));
        }
        Self { reference, table }
    }

    fn first_step_to_use(&self, item: usize) -> Option<usize> {
        let users = self.reference.functions.iter().zip(&self.table).filter(|(_, uses)| uses[item]);
        users.map(|(function, _)| function.step).min()
    }
}

fn why_not_run(build: &Build, uses: &Uses, index: usize) -> Option<CannotRun> {
    let function = &uses.reference.functions[index];
    match build.items.iter().find(|own| own.function == Some(index)).map(|own| &own.state) {
        Some(State::InDoubt(reason)) => return Some(CannotRun::NotJudged(reason.clone())),
        None if !function.is_given && !build.is_as_handed_in => {
            let file = uses.reference.files[function.file].name;
            let missing = format!("`{}` is not in {file}.", function.name);
            return Some(CannotRun::Errors(vec![Remark::general(missing)]));
        }
        _ => {}
    }

    let (mut left_out, mut must_pay) = (Vec::new(), false);
    for (item, own) in build.items.iter().enumerate() {
        if uses.table[index][item] && !own.is_kept() {
            // The kit's own stands in for a helper that came with it, in all steps but the first.
            let is_first_user = uses.first_step_to_use(item) == Some(function.step);
            must_pay |= own.function.is_some() || is_first_user && is_given(own, uses.reference);
            left_out.push(own);
        }
    }
    if !must_pay {
        return None;
    }
    // What a helper got wrong comes first, since it explains the errors in its callers.
    left_out.sort_by_key(|own| own.function.is_some());
    let mut errors: Vec<Remark> = left_out.iter().flat_map(|own| own.faults.clone()).collect();
    errors.dedup();
    Some(CannotRun::Errors(errors))
}

fn is_code(own: &StudentItem) -> bool {
    !matches!(own.item.keyword, "use" | "type" | "enum")
}

fn is_given(own: &StudentItem, reference: &Reference) -> bool {
    let mut given = reference.files.iter().flat_map(|file| &file.items);
    is_code(own) && given.any(|item| item.name == own.item.name)
}
