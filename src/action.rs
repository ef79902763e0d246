//! Everything that a button or a key can ask for.

use crate::options::GameKind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Show(GameKind),
    Help,
    Options,
    /// Asks first, if a game is under way.
    NewGame,
    StartNew,
    /// The same deal or code.
    StartAgain,
    /// The game that the command line or the link named.
    StartAsked,
    CloseSheet,
    CloseNotice,
    /// Says the control's own text again.
    Read,
    Memory(MemoryAction),
    Mastermind(MastermindAction),
    Form(FormAction),
}

pub const ROWS: Action = Action::Mastermind(MastermindAction::Rows);
pub const BOARD: Action = Action::Memory(MemoryAction::Board);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MemoryAction {
    /// Which card is meant depends on the pointer or the cursor.
    Board,
    /// How far: (down, right).
    MoveCursor(isize, isize),
    Lesson,
    NextPage,
    Back,
    Forward,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MastermindAction {
    /// The panel of rows. Enter on it tests, and the pointer drags it.
    Rows,
    Add(u8),
    Remove(usize),
    Erase,
    Test,
    Hint,
    Swap,
    DismissResult,
}

/// In the Options sheet. A field is known by its place from the top.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FormAction {
    Field(usize),
    Step(usize, isize),
    Digit(usize, char),
    Rub(usize),
    CloseKeypad,
    Start,
}
