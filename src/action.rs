//! Everything that a button or a key can ask for.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Help,
    Options,
    NewGame,
    CloseSheet,
    CloseNotice,
    /// Says the control's own text again.
    Read,
    Memory(MemoryAction),
    Form(FormAction),
}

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
