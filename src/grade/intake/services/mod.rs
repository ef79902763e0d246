//! The names that course systems give to what is handed in.
//!
//! A new one is a file like `moodle.rs`, a place in `SERVICES`, and its name in `Layout`.

mod blackboard;
mod brightspace;
mod canvas;
mod moodle;
mod pattern;
mod service;

pub use service::{Fit, Label, Labelled, Service};

use crate::grade::intake::layout::Layout;

/// If two fit equally many names, the first wins. Canvas's pattern is the loosest, so it is last.
pub const SERVICES: &[Service] =
    &[brightspace::SERVICE, blackboard::SERVICE, moodle::SERVICE, canvas::SERVICE];

/// `None` for the layouts that no service makes.
pub fn of(layout: Layout) -> Option<&'static Service> {
    SERVICES.iter().find(|service| service.layout == layout)
}
