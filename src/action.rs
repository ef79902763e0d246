//! Everything that a button or a key can ask for.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Help,
    Options,
    NewGame,
    CloseSheet,
    CloseNotice,
    /// The Memory board. Which card is meant depends on the pointer or the cursor.
    Board,
    Form(FormAction),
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
