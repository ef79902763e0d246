//! The header: the tabs, the best score, Help, and any notice.

use macroquad::math::Rect;

use super::App;
use crate::app::action::{Action, Layout};
use crate::ui::layout::{centred, cut_left, cut_right, inset};
use crate::ui::text::Style;
use crate::ui::theme::{ACCENT, BUTTON, CORNER, GAP, LINE, MARKED, PANEL, SOFT_INK};

/// On a narrower screen a notice takes the whole header until it is dismissed.
const WIDTH_FOR_A_NOTICE_TOO: f32 = 900.0;
const TAB_PADDING: f32 = 24.0;
/// The best scores' button takes what the tabs leave, within these widths.
const BEST_NARROWEST: f32 = 54.0;
const BEST_WIDEST: f32 = 116.0;

impl App {
    pub(super) fn lay_out_header(&self, header: Rect, layout: &mut Layout) {
        layout.fill(header, 0.0, PANEL);
        layout.fill(Rect::new(0.0, header.h - 1.0, header.w, 1.0), 0.0, LINE);
        let margin = if header.w < 360.0 { 2.0 } else { GAP };
        // A low header's row stands high, to leave room for the mark on its edge.
        let top = if header.h < 56.0 { 1.0 } else { 6.0 };
        let mut row = Rect::new(margin, top, header.w - 2.0 * margin, BUTTON);
        let notice = self.notices.first();
        if notice.is_none() || header.w >= WIDTH_FOR_A_NOTICE_TOO {
            let help = cut_right(&mut row, BUTTON);
            let spare = row.w - self.titles_width(18.0) - self.tabs.len() as f32 * TAB_PADDING;
            // A notice needs the room more.
            let width = if notice.is_some() { 0.0 } else { spare };
            let best = cut_right(&mut row, width.clamp(BEST_NARROWEST, BEST_WIDEST));
            self.lay_out_tabs(&mut row, header.h, layout);
            self.lay_out_best(best, layout);
            layout.edged(centred(help, 32.0, 32.0), 16.0, PANEL, SOFT_INK, 1.5);
            layout.text(help, "?", Style::soft(17.0).centred());
            layout.control(help, BUTTON, Action::Help, "Help, button.");
            row = inset(row, 3.0 * GAP, 0.0);
        }
        if let Some(notice) = notice {
            row.y = (header.h - BUTTON) / 2.0;
            layout.fill(inset(row, 0.0, -2.0), CORNER, MARKED);
            let close = cut_right(&mut row, BUTTON);
            cut_left(&mut row, GAP);
            layout.text(inset(row, 0.0, -2.0), notice, Style::plain(15.0));
            layout.cross(close, Action::CloseNotice, notice);
        }
    }

    fn titles_width(&self, size: f32) -> f32 {
        self.tabs.iter().map(|tab| Style::bold(size).width(tab.kind.title)).sum()
    }

    /// The size of the tabs' letters, and each tab's padding. The padding gives way first.
    fn fit_tabs(&self, width: f32) -> (f32, f32) {
        let mut size = 18.0;
        loop {
            let padding = (width - self.titles_width(size)) / self.tabs.len() as f32;
            if padding >= 14.0 || size <= 12.0 {
                return (size, padding.min(TAB_PADDING));
            }
            size -= 1.0;
        }
    }

    fn lay_out_tabs(&self, row: &mut Rect, edge: f32, layout: &mut Layout) {
        let (size, padding) = self.fit_tabs(row.w);
        for (game, title) in self.tabs.iter().map(|tab| tab.kind.title).enumerate() {
            let tab = cut_left(row, Style::bold(size).width(title) + padding);
            let (mut style, mut state) = (Style::soft(size), "");
            if game == self.showing {
                (style, state) = (Style::bold(size), ", selected");
                layout.fill(Rect::new(tab.x + 6.0, edge - 4.0, tab.w - 12.0, 4.0), 2.0, ACCENT);
            }
            layout.text(tab, title, style.centred());
            layout.control(tab, CORNER, Action::Show(game), format!("{title}, tab{state}."));
        }
    }

    /// What is at stake in this game, in a word or two.
    fn mark(&self) -> Option<String> {
        let tab = self.tab();
        if self.saves.is_failing(tab.kind.name) {
            return Some("Not saved".into());
        }
        if self.is_practice() {
            return Some("Practice".into());
        }
        if !tab.controller.is_scored() {
            return None;
        }
        let best = self.saves.records.best.get(&tab.controller.status().game_and_size)?;
        Some(format!("Best: {best}"))
    }

    fn lay_out_best(&self, rect: Rect, layout: &mut Layout) {
        let mark = self.mark();
        let name = mark.as_ref().map(|mark| format!("{mark}. ")).unwrap_or_default();
        // A narrow button has two lines of smaller letters.
        let (size, radius, margin) =
            if rect.w < 96.0 { (12.0, CORNER, 4.0) } else { (16.0, 16.0, 6.0) };
        let style = if mark.is_some() { Style::bold(size) } else { Style::soft(size) };
        let face = inset(rect, 0.0, margin);
        layout.edged(face, radius, PANEL, SOFT_INK, 1.5);
        layout.text(
            inset(face, 3.0, 0.0),
            mark.as_deref().unwrap_or("Best scores"),
            style.centred(),
        );
        layout.control(rect, radius, Action::BestScores(0), name + "Best scores, button.");
    }
}
