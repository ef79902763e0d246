//! What the games tell the world outside the window. The platform delivers it.

use crate::memory::board::Board;

#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    /// A line for `--narrate` and the page's live region.
    Say(String),
    /// Memory's board after a change, for `--print-board`.
    Board(Board),
    /// The game has no use for this Tab or turn of the wheel. A page leaves it to the browser.
    PassedOn,
}

/// Collects the outputs of one update, and knows its time in seconds.
#[derive(Default)]
pub struct Outbox {
    pub now: f64,
    /// The game that is showing has changed since it was saved.
    pub unsaved: bool,
    pub outputs: Vec<Output>,
}

impl Outbox {
    pub fn say(&mut self, line: impl Into<String>) {
        self.outputs.push(Output::Say(line.into()));
    }
}
