//! The whole window: the game, the header above it and any sheet over it.

use macroquad::math::Rect;

use super::{App, Sheet};
use crate::app::action::{Action, BOARD, Layout};
use crate::app::controller::Frame;
use crate::ui::layout::{cut_top, inset};
use crate::ui::paint::{Painter, hover, outline};
use crate::ui::theme::{ACCENT, GAP, SHADE};
use crate::ui::viewport::is_sideways;

impl App {
    /// Drawing changes nothing in the game.
    pub fn draw(&self, painter: &mut Painter, animate: bool) {
        painter.begin_frame(self.viewport);
        let mut layout = self.game_layout();
        if let Some(board) = layout.control_for(BOARD) {
            let in_front = self.sheet.is_none();
            let frame = Frame {
                now: animate.then_some(self.out.now),
                pointer: self.pointer.filter(|_| in_front),
                has_focus: in_front && self.shows_focus && self.focused(&layout).action == BOARD,
            };
            self.tab().controller.draw(board.rect, frame);
        }
        painter.layout(&layout);
        if self.sheet.is_some() {
            layout = self.top_layout();
            painter.layout(&layout);
        }
        if let Some(control) = self.pointer.and_then(|at| layout.control_at(at))
            && control.enabled
            && ![BOARD, Action::Read].contains(&control.action)
        {
            hover(control.rect, control.radius);
        }
        let focused = self.focused(&layout);
        if let Some(margin) = focused.ring.filter(|_| self.shows_focus) {
            outline(inset(focused.rect, -margin, -margin), focused.radius + margin, 3.0, ACCENT);
        }
    }

    /// The layer that takes input: the sheet if one is open, and otherwise the game.
    pub fn top_layout(&self) -> Layout {
        let Some(sheet) = &self.sheet else { return self.game_layout() };
        let mut layout = Layout::new(self.viewport.scale);
        layout.fill(self.window(), 0.0, SHADE);
        let room = inset(self.window(), GAP, GAP);
        match sheet {
            Sheet::Dialog(dialog) => dialog.lay_out(room, &mut layout),
            Sheet::Form(form) => form.lay_out(room, &mut layout),
        }
        layout
    }

    pub fn window(&self) -> Rect {
        Rect::new(0.0, 0.0, self.viewport.size.x, self.viewport.size.y)
    }

    fn game_layout(&self) -> Layout {
        let mut layout = Layout::new(self.viewport.scale);
        let mut room = self.window();
        let cramped = room.h < 600.0;
        let header = cut_top(&mut room, if cramped { 52.0 } else { 56.0 });
        let body =
            inset(room, if room.w < 360.0 { GAP } else { 16.0 }, if cramped { GAP } else { 14.0 });
        let sideways = is_sideways(self.viewport.size);
        let tab = self.tab();
        let best = self.saves.records.remark(&tab.controller.status(), tab.practice);
        tab.controller.lay_out(best, body, sideways, &mut layout);
        // Scrolling the page around a frame matters more than scrolling on to empty rows.
        for scroller in layout.scrollers.iter_mut().filter(|_| self.is_framed) {
            scroller.has_more_below &= !scroller.is_blank_below;
        }
        self.lay_out_header(header, &mut layout);
        layout
    }
}
