//! The assignments. A kit is a value, and `cut` makes a student's project of any kit.

pub mod assignment;
pub mod cut;
mod embedded;
pub mod folder;
pub mod support;
mod template;

use std::sync::LazyLock;

use assignment::Kit;

/// One for each folder of `assets/assignments/`. The first is the default.
pub static KITS: LazyLock<Vec<Kit>> = LazyLock::new(|| {
    embedded::ASSIGNMENTS.iter().map(|&(name, module)| Kit::read(name, module)).collect()
});
