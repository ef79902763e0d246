//! The whole window: the game, the header above it and any sheet over it.

use macroquad::math::Rect;

use super::{App, Sheet};
use crate::action::{Action, BOARD, ROWS};
use crate::options::GameKind;
use crate::ui::layout::{Layout, centred, cut_left, cut_right, cut_top, inset};
use crate::ui::paint::{Painter, hover, outline};
use crate::ui::text::Style;
use crate::ui::theme::{ACCENT, BUTTON, CORNER, GAP, LINE, MARKED, PANEL, SHADE, SOFT_INK};
use crate::ui::viewport::is_sideways;
use crate::{mastermind, memory};

impl App {
    /// Drawing changes nothing in the game.
    pub fn draw(&self, painter: &mut Painter, animate: bool) {
        painter.begin_frame(self.viewport);
        let mut layout = self.game_layout();
        if let Some(board) = layout.control_for(BOARD) {
            let in_front = self.sheet.is_none();
            let focused = in_front && self.focus.is_some() && self.focused(&layout).action == BOARD;
            let now = animate.then_some(self.out.now);
            let pointer = self.pointer.filter(|_| in_front);
            memory::picture::draw(&self.memory, board.rect, now, pointer, focused);
        }
        painter.layout(&layout);
        if self.sheet.is_some() {
            layout = self.top_layout();
            painter.layout(&layout);
        }
        if let Some(control) = self.pointer.and_then(|at| layout.control_at(at))
            && control.enabled
            && ![BOARD, ROWS, Action::Read].contains(&control.action)
        {
            hover(control.rect, control.radius);
        }
        let focused = self.focused(&layout);
        if self.focus.is_some() && focused.action != BOARD {
            // The rows have no free margin, so their ring lies on their own edge.
            let margin = if focused.action == ROWS { 0.0 } else { 4.0 };
            outline(inset(focused.rect, -margin, -margin), focused.radius + margin, 3.0, ACCENT);
        }
    }

    /// The layer that takes input: the sheet if one is open, and otherwise the game.
    pub(crate) fn top_layout(&self) -> Layout {
        let Some(sheet) = &self.sheet else { return self.game_layout() };
        let mut layout = Layout::default();
        layout.fill(self.window(), 0.0, SHADE);
        let room = inset(self.window(), GAP, GAP);
        match sheet {
            Sheet::Dialog(dialog) => dialog.lay_out(room, &mut layout),
            Sheet::Form(form) => form.lay_out(room, &mut layout),
        }
        layout
    }

    pub(crate) fn window(&self) -> Rect {
        Rect::new(0.0, 0.0, self.viewport.size.x, self.viewport.size.y)
    }

    fn game_layout(&self) -> Layout {
        let mut layout = Layout::default();
        let mut room = self.window();
        let cramped = room.h < 600.0;
        let header = cut_top(&mut room, if cramped { 52.0 } else { 56.0 });
        let body =
            inset(room, if room.w < 360.0 { GAP } else { 16.0 }, if cramped { GAP } else { 14.0 });
        let sideways = is_sideways(self.viewport.size);
        let best = self.saves.records.remark(&self.entry());
        match self.showing {
            GameKind::Memory => {
                let par = memory::words::par_remark(&self.memory.game);
                let remarks = par.into_iter().chain(best).collect::<Vec<_>>().join("\n");
                memory::view::lay_out(&self.memory, &remarks, body, sideways, &mut layout);
            }
            GameKind::Mastermind => {
                let remarks = best.unwrap_or_default();
                mastermind::view::lay_out(&self.mastermind, &remarks, body, sideways, &mut layout);
            }
        }
        self.lay_out_header(header, &mut layout);
        layout
    }

    fn lay_out_header(&self, header: Rect, layout: &mut Layout) {
        layout.fill(header, 0.0, PANEL);
        layout.fill(Rect::new(0.0, header.h - 1.0, header.w, 1.0), 0.0, LINE);
        let mut row = centred(header, header.w - 2.0 * GAP, BUTTON);
        // On a narrow screen a notice takes the whole header until it is dismissed.
        if self.notices.is_empty() || header.w >= 800.0 {
            self.lay_out_tab(GameKind::Memory, "Memory", &mut row, layout);
            self.lay_out_tab(GameKind::Mastermind, "Mastermind", &mut row, layout);
            let help = cut_right(&mut row, BUTTON);
            layout.edged(centred(help, 32.0, 32.0), 16.0, PANEL, SOFT_INK, 1.5);
            layout.text(help, "?", Style::soft(17.0).centred());
            layout.control(help, BUTTON, Action::Help, "Help, button.");
            row = inset(row, GAP, 0.0);
        }
        if let Some(notice) = self.notices.first() {
            layout.fill(inset(row, 0.0, -2.0), CORNER, MARKED);
            let close = cut_right(&mut row, BUTTON);
            cut_left(&mut row, GAP);
            layout.text(inset(row, 0.0, -2.0), notice, Style::plain(15.0));
            layout.cross(close, Action::CloseNotice, notice);
        }
    }

    fn lay_out_tab(&self, game: GameKind, title: &str, row: &mut Rect, layout: &mut Layout) {
        let tab = cut_left(row, Style::bold(18.0).width(title) + 24.0);
        let (mut style, mut state) = (Style::soft(18.0), "");
        if game == self.showing {
            (style, state) = (Style::bold(18.0), ", selected");
            // The row stands in the middle of the header, so this is the header's lower edge.
            let edge = 2.0 * tab.center().y;
            layout.fill(Rect::new(tab.x + 6.0, edge - 4.0, tab.w - 12.0, 4.0), 2.0, ACCENT);
        }
        layout.text(tab, title, style.centred());
        layout.control(tab, CORNER, Action::Show(game), format!("{title}, tab{state}."));
    }
}
