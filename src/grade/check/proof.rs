//! Marks the solution. No mark can be trusted unless it gets all of the points.

use std::fmt::Display;

use anyhow::{Error, Result, anyhow};

use super::sandbox::{Check, Sandbox};
use crate::grade::build::compile_reference;
use crate::grade::build::harness::Harness;

/// Returns the checks, each with the fuel that the solution needed for it.
pub fn prove(harness: &Harness) -> Result<Vec<Check>> {
    if !harness.has_checks() {
        return Ok(Vec::new());
    }
    let wasm = compile_reference(harness)?.map_err(not_proved)?;
    let checks = Sandbox::new(&wasm).map_err(not_proved)?.checks_that_pass();
    for (step, number) in harness.solution.kit.steps.iter().zip(1..) {
        let passed = checks.iter().filter(|check| check.step == number);
        if passed.map(|check| check.points).sum::<u32>() != step.points {
            return Err(not_proved(format!("it lost step {number}")));
        }
    }
    Ok(checks)
}

fn not_proved(why: impl Display) -> Error {
    anyhow!("the solution did not get full marks, so no mark can be trusted ({why})")
}
