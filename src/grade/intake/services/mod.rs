//! The names that Canvas, Moodle, Blackboard and Brightspace give to what is handed in.

mod blackboard;
mod brightspace;
pub mod canvas;
mod moodle;
mod pattern;

use std::io;

use crate::grade::intake::download::TopLevelEntry;
use crate::grade::intake::submission::{Label, Layout};

/// One for each top, if its name fits the service's pattern.
pub fn labels(service: Layout, tops: &[TopLevelEntry]) -> io::Result<Vec<Option<Label>>> {
    Ok(match service {
        Layout::Canvas => canvas::labels(tops),
        Layout::Moodle => tops.iter().map(|top| moodle::label(top.name)).collect(),
        Layout::Blackboard => blackboard::labels(tops)?,
        Layout::Brightspace => brightspace::labels(tops),
        Layout::ByHand | Layout::One => vec![None; tops.len()],
    })
}
