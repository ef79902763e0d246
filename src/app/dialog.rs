//! A sheet with a title, some text and a choice of buttons.

use macroquad::math::Rect;

use crate::action::Action;
use crate::options::{Choice, GameKind, Mode, Options};
use crate::ui::layout::{Button, Layout, Look, centred, cut_bottom, cut_top, inset};
use crate::ui::text::{Style, count};
use crate::ui::theme::{BUTTON, GAP};
use crate::{mastermind, memory};

const TITLE: f32 = 36.0;
const PADDING: f32 = 16.0;
/// The height that `open_sheet` needs for itself.
pub const FRAME: f32 = TITLE + 2.0 * PADDING;

pub struct Dialog {
    title: &'static str,
    text: String,
    buttons: Vec<Button>,
}

impl Dialog {
    pub fn help(game: GameKind) -> Self {
        let (title, text) = match game {
            GameKind::Memory => ("How to play Memory", memory::words::HELP),
            GameKind::Mastermind => ("How to play Mastermind", mastermind::words::HELP),
        };
        let text = format!("{text} M changes games.");
        Self { title, text, buttons: vec![("Close", Action::CloseSheet, Look::Primary)] }
    }

    pub fn new_game(current: &Options) -> Self {
        let mut buttons = match current.mode {
            None => vec![
                ("New deal", Action::StartNew, Look::Primary),
                ("Same deal", Action::StartAgain, Look::Plain),
            ],
            Some(Mode::Solo) => vec![
                ("New code", Action::StartNew, Look::Primary),
                ("Same code", Action::StartAgain, Look::Plain),
            ],
            Some(_) => vec![("New game", Action::StartNew, Look::Primary)],
        };
        buttons.push(("Keep playing", Action::CloseSheet, Look::Plain));
        Self { title: "Start a new game?", text: "That ends the game under way.".into(), buttons }
    }

    pub fn which_game(saved: &Options, asked: &Options) -> Self {
        let text = format!(
            "You have an unfinished game:\n{}.\n\nYou asked for another:\n{}.",
            describe(saved),
            describe(asked)
        );
        let buttons = vec![
            ("Resume my game", Action::CloseSheet, Look::Primary),
            ("Start the new one", Action::StartAsked, Look::Plain),
        ];
        Self { title: "Which game?", text, buttons }
    }

    pub fn spoken(&self) -> String {
        let stop = if self.title.ends_with('?') { "" } else { "." };
        let words: Vec<&str> = self.text.split_whitespace().collect();
        format!("{}{stop} {}", self.title, words.join(" "))
    }

    pub fn lay_out(&self, room: Rect, layout: &mut Layout) {
        let width = room.w.min(if room.h < 480.0 { 620.0 } else { 500.0 });
        let per_row = if width >= 480.0 { self.buttons.len() } else { 1 };
        let buttons_height = (self.buttons.len() / per_row) as f32 * (BUTTON + GAP);
        let style = Style::plain(17.0);
        let text_height = style.height(&self.text, width - 2.0 * PADDING) + 2.0 * GAP;
        let height = FRAME + text_height + buttons_height;

        let mut inside = open_sheet(centred(room, width, height.min(room.h)), self.title, layout);
        let mut buttons = cut_bottom(&mut inside, buttons_height);
        layout.text(inside, &self.text, style);
        for row in self.buttons.chunks(per_row) {
            cut_top(&mut buttons, GAP);
            layout.button_row(cut_top(&mut buttons, BUTTON), row);
        }
    }
}

fn describe(options: &Options) -> String {
    let parts = [
        options.size.map(|(rows, columns)| format!("{rows} x {columns}")),
        options.opponent.map(|opponent| opponent.word().into()),
        options.colors.map(|colors| format!("{colors} colours")),
        options.pegs.map(|pegs| format!("{pegs} pegs")),
        options.trials.map(|trials| count(trials, "trial", "trials")),
        options.mode.map(|mode| mode.word().into()),
        options.seed.map(|seed| format!("seed {seed}")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// Lays out a sheet's panel and title, and returns the room that is left inside.
pub fn open_sheet(rect: Rect, title: &str, layout: &mut Layout) -> Rect {
    layout.panel(rect);
    let mut inside = inset(rect, PADDING, PADDING);
    layout.text(cut_top(&mut inside, TITLE), title, Style::bold(22.0));
    inside
}
