//! The header: the tabs, the best score, Help, and any notice.

use macroquad::math::Rect;

use super::App;
use crate::app::action::{Action, Layout};
use crate::ui::layout::{centred, cut_left, cut_right, inset};
use crate::ui::text::Style;
use crate::ui::theme::{ACCENT, BUTTON, CORNER, GAP, LINE, MARKED, PANEL, SOFT_INK};

/// On a narrower screen a notice takes the whole header until it is dismissed.
const WIDTH_FOR_A_NOTICE_TOO: f32 = 900.0;
const BEST_SCORES: f32 = 116.0;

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
            self.lay_out_tabs(&mut row, header.h, layout);
            if notice.is_none() && row.w >= BEST_SCORES + GAP {
                self.lay_out_best(inset(cut_right(&mut row, BEST_SCORES + GAP), 4.0, 0.0), layout);
            } else {
                self.lay_out_small_mark(help, layout);
            }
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

    /// The padding gives way first, and then the letters.
    fn lay_out_tabs(&self, row: &mut Rect, edge: f32, layout: &mut Layout) {
        let padding = |size| {
            let titles = self.tabs.iter().map(|tab| Style::bold(size).width(tab.kind.title));
            ((row.w - titles.sum::<f32>()) / self.tabs.len() as f32).min(24.0)
        };
        let size = [18.0, 17.0, 16.0, 15.0].into_iter().find(|&size| padding(size) >= 14.0);
        let size = size.unwrap_or(14.0);
        let padding = padding(size);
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
            Some("Not saved".into())
        } else if self.is_practice() {
            Some("Practice".into())
        } else {
            let best = self.saves.records.best.get(&tab.controller.status().game_and_size);
            best.filter(|_| tab.controller.is_scored()).map(|best| format!("Best: {best}"))
        }
    }

    fn lay_out_best(&self, rect: Rect, layout: &mut Layout) {
        let mark = self.mark();
        let name = mark.as_ref().map(|mark| format!("{mark}. ")).unwrap_or_default();
        let style = if mark.is_some() { Style::bold(16.0) } else { Style::soft(16.0) };
        layout.edged(inset(rect, 0.0, 6.0), 16.0, PANEL, SOFT_INK, 1.5);
        layout.text(rect, mark.as_deref().unwrap_or("Best scores"), style.centred());
        layout.control(rect, BUTTON, Action::BestScores(0), name + "Best scores, button.");
    }

    /// With no room for a button, the mark hangs on the header's edge, under Help.
    fn lay_out_small_mark(&self, help: Rect, layout: &mut Layout) {
        let Some(mark) = self.mark() else { return };
        let style = Style::bold(11.0).color(PANEL).centred();
        let width = style.width(&mark) + 10.0;
        let rect = Rect::new(help.right() - width, help.bottom(), width, 15.0);
        layout.fill(rect, rect.h, SOFT_INK);
        layout.text(rect, &mark, style);
    }
}
