//! What the games tell the world outside the window. The platform delivers it.

use crate::memory::board::Board;

#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    /// A line for `--narrate` and the page's live region.
    Say(String),
    /// Memory's board after a change, for `--print-board`.
    Board(Board),
    /// Tab has passed the last control. A page lets the focus move on, so that it is no trap.
    TabbedOut,
}

/// Collects the outputs of one update, and knows its time in seconds.
#[derive(Default)]
pub struct Outbox {
    pub now: f64,
    pub outputs: Vec<Output>,
}

impl Outbox {
    pub fn say(&mut self, line: impl Into<String>) {
        self.outputs.push(Output::Say(line.into()));
    }
}
