//! What came of one run of the compiler on a student's code.

use std::fs;
use std::path::Path;

use anyhow::Result;

use super::diagnostics::{self, Diagnostic};
use super::limits::{Limit, ToolRun};
use super::project::Project;
use crate::grade::work::Remark;

pub enum Compilation {
    Wasm(Vec<u8>),
    /// Its errors, or if it was only asked to check, its warnings too. There may be none.
    Diagnostics(Vec<Diagnostic>),
    Stopped(Limit),
    /// It failed, and named no line.
    Unexplained,
}

impl Compilation {
    /// `wasm` is the file that it wrote, if it was asked to build.
    pub fn read(run: &ToolRun, wasm: &Path, project: &Project) -> Result<Self> {
        if let Some(limit) = run.stopped {
            return Ok(Self::Stopped(limit));
        }
        if run.succeeded && wasm.exists() {
            return Ok(Self::Wasm(fs::read(wasm)?));
        }
        let diagnostics = diagnostics::read(&run.output, project)?;
        if !run.succeeded && !diagnostics.iter().any(|diagnostic| diagnostic.is_error) {
            return Ok(Self::Unexplained);
        }
        Ok(Self::Diagnostics(diagnostics))
    }

    pub fn errors(&self) -> Vec<Remark> {
        let Self::Diagnostics(diagnostics) = self else { return Vec::new() };
        let errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_error);
        errors.map(|error| error.remark.clone()).collect()
    }

    pub fn has_succeeded(&self) -> bool {
        matches!(self, Self::Wasm(_) | Self::Diagnostics(_)) && self.errors().is_empty()
    }
}
