//! Everything that a click or a key can ask for.

use macroquad::math::Vec2;

pub type Layout = crate::ui::layout::Layout<Action>;
pub type Control = crate::ui::layout::Control<Action>;
pub type Button = crate::ui::layout::Button<Action>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// To the next control (1) or the one before (-1).
    MoveFocus(isize),
    /// Says the focused control's own text again.
    Read,
    /// A tab, by its place from the left.
    Show(usize),
    Help,
    /// The part of Help that a small window has no room for.
    Keys,
    /// A page of them, counted from 0.
    BestScores(usize),
    Options,
    /// Asks first, if a game is under way.
    NewGame,
    StartNew,
    /// The same deal or code.
    StartAgain,
    /// The game that the command line or the link named.
    StartAsked,
    /// The game that the Options sheet named.
    StartChosen,
    /// The lesson or a hint, now that the player knows what it costs.
    Spoil(Play),
    CloseSheet,
    CloseNotice,
    Form(FormAction),
    /// For the game that is showing.
    Play(Play),
}

impl Action {
    /// Whether its button keeps the keyboard after a click.
    pub fn is_repeated(self) -> bool {
        matches!(
            self,
            Self::Play(
                Play::Back | Play::Forward | Play::NextPage | Play::Step | Play::ShowStep(_)
            )
        )
    }
}

/// Every game's main control.
pub const BOARD: Action = Action::Play(Play::Board);

/// What a game can be asked to do. Each ignores what it has no use for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Play {
    /// Enter or Space, while the board has the keyboard.
    Board,
    PressBoard(Vec2),
    /// A click or a tap on no control at all.
    PressElsewhere,
    /// A drag that began at `start`, in a scroller, has gone on from `from` to `to`.
    Drag {
        start: Vec2,
        from: Vec2,
        to: Vec2,
    },
    /// By this many rows down. A trackpad sends small fractions.
    Scroll(f32),
    /// How far: (down, right).
    MoveCursor(isize, isize),
    Lesson,
    NextPage,
    /// To the next thing that the last click made the program do.
    Step,
    ShowStep(usize),
    Back,
    Forward,
    AddPeg(u8),
    RemovePeg(usize),
    Erase,
    Test,
    Hint,
    Pause,
    Swap,
    DismissResult,
}

/// In the Options sheet. A field is known by its place from the top.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FormAction {
    Field(usize),
    Step(usize, isize),
    Digit(usize, char),
    DeleteDigit(usize),
    CloseKeypad,
    /// Enter in a field. It may be a slip, so it asks before it ends a game.
    Submit,
    Start,
}
