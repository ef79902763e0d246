//! A sheet with a title, some text and a choice of buttons.

use macroquad::math::Rect;

use crate::action::Action;
use crate::ui::layout::{Button, Layout, Look, centred, cut_bottom, cut_top, inset};
use crate::ui::text::Style;
use crate::ui::theme::{BUTTON, GAP};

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
    pub fn help(title: &'static str, text: &str) -> Self {
        Self {
            title,
            text: text.to_owned(),
            buttons: vec![("Close", Action::CloseSheet, Look::Primary)],
        }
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

/// Lays out a sheet's panel and title, and returns the room that is left inside.
pub fn open_sheet(rect: Rect, title: &str, layout: &mut Layout) -> Rect {
    layout.panel(rect);
    let mut inside = inset(rect, PADDING, PADDING);
    layout.text(cut_top(&mut inside, TITLE), title, Style::bold(22.0));
    inside
}
