//! From events to actions: what is under the pointer, and what has the keyboard.

use macroquad::math::Vec2;

use super::{App, Sheet};
use crate::action::{Action, BOARD, ROWS};
use crate::mastermind::view::RowsInView;
use crate::options::GameKind;
use crate::output::Output;
use crate::ui::input::{DOUBLE_CLICK_SECONDS, Event, Key};
use crate::ui::layout::{Control, Layout};

#[derive(Clone, Copy)]
pub struct Press {
    at: Vec2,
    when: f64,
    on: Option<Action>,
}

impl Press {
    fn doubles(self, last: Self) -> bool {
        self.at.distance(last.at) < 8.0 && self.when - last.when < DOUBLE_CLICK_SECONDS
    }
}

impl App {
    pub(super) fn handle(&mut self, event: Event) {
        match event {
            Event::Resize(viewport) => self.viewport = viewport,
            Event::Move(at) => {
                self.pointer = Some(at);
                if let Some(last) = self.drag {
                    self.drag = Some(at.y);
                    self.scroll(|view| (last - at.y) / view.row_height);
                }
            }
            Event::Release => self.drag = None,
            Event::Wheel(rows) => {
                if !self.scroll(|_| rows) {
                    self.out.outputs.push(Output::PassedOn);
                }
            }
            Event::Leave => (self.pointer, self.focus, self.drag) = (None, None, None),
            Event::Press(at) => self.press(at),
            Event::Key(key) => self.key(key),
        }
    }

    fn press(&mut self, at: Vec2) {
        self.focus = None;
        let layout = self.top_layout();
        let control = layout.control_at(at);
        let press = Press { at, when: self.out.now, on: control.map(|control| control.action) };
        // The rest of a double click must not land on whatever its first half brought there.
        if self.last_press.is_some_and(|last| press.doubles(last) && press.on != last.on) {
            return;
        }
        self.last_press = Some(press);
        match control {
            Some(Control { action: BOARD, rect, .. }) => {
                self.memory.press(*rect, at, &mut self.out)
            }
            Some(Control { action: ROWS, .. }) => self.drag = Some(at.y),
            Some(control) if control.enabled => self.act(control.action),
            _ => {}
        }
    }

    fn key(&mut self, key: Key) {
        let layout = self.top_layout();
        let focused = self.focused(&layout);
        self.focus = Some(focused.action);
        match (key, &self.sheet, focused.action) {
            (Key::Tab, ..) => self.tab(&layout, 1, true),
            (Key::BackTab, ..) => self.tab(&layout, -1, true),
            (_, Some(Sheet::Form(form)), action)
                if let Some(action) = form.action_for(key, action) =>
            {
                self.act_in_form(action);
            }
            (Key::Enter | Key::Space, ..) if focused.enabled => self.act(focused.action),
            (Key::Enter | Key::Space, ..) => self.say_focus(),
            (Key::Escape, Some(_), _) => self.act(Action::CloseSheet),
            (Key::Arrow(down, right), Some(_), _) => self.tab(&layout, down + right, false),
            (_, Some(_), _) => {}
            (Key::Escape, None, _) if !self.notices.is_empty() => self.act(Action::CloseNotice),
            (Key::Char('?'), None, _) => self.act(Action::Help),
            (Key::Char('n'), None, _) => self.act(Action::NewGame),
            (Key::Char('m'), None, _) => self.act(Action::Show(match self.showing {
                GameKind::Memory => GameKind::Mastermind,
                GameKind::Mastermind => GameKind::Memory,
            })),
            (Key::Char('o'), None, _) => self.act(Action::Options),
            (_, None, _) => self.game_key(key),
        }
    }

    fn game_key(&mut self, key: Key) {
        let action = match self.showing {
            GameKind::Memory => self.memory.action_for(key).map(Action::Memory),
            GameKind::Mastermind => self.mastermind.action_for(key).map(Action::Mastermind),
        };
        if let Some(action) = action {
            self.reset_focus();
            self.act(action);
        } else if let Key::Arrow(down, _) = key {
            self.scroll(|_| down as f32);
        }
    }

    /// Scrolls Mastermind's rows down. Returns false if there is nothing to scroll.
    fn scroll(&mut self, rows: impl Fn(&RowsInView) -> f32) -> bool {
        let Some(panel) = self.top_layout().control_for(ROWS).map(|control| control.rect) else {
            return false;
        };
        let view = RowsInView::new(&self.mastermind, panel);
        self.mastermind.scrolled_to = Some((view.first + rows(&view)).clamp(0.0, view.last_first));
        view.last_first > 0.0
    }

    /// Moves the focus to the next control (1) or the one before (-1), round in a circle.
    fn tab(&mut self, layout: &Layout, step: isize, may_leave: bool) {
        let stops: Vec<&Control> =
            layout.controls.iter().filter(|control| !control.name.is_empty()).collect();
        let here = stops.iter().position(|stop| Some(stop.action) == self.focus);
        let next = here.unwrap_or(0) as isize + step;
        let wrapped = next.rem_euclid(stops.len() as isize);
        self.focus = Some(stops[wrapped as usize].action);
        self.say_focus();
        if may_leave && wrapped != next {
            self.out.outputs.push(Output::PassedOn);
        }
    }

    /// The control that Enter works. Every layout begins with its main one.
    pub(super) fn focused<'a>(&self, layout: &'a Layout) -> &'a Control {
        self.focus.and_then(|action| layout.control_for(action)).unwrap_or(&layout.controls[0])
    }

    /// Gives the keyboard back to the main control. The ring stays hidden if it was.
    pub(super) fn reset_focus(&mut self) {
        self.focus = self.focus.map(|_| self.top_layout().controls[0].action);
    }

    pub(super) fn say_focus(&mut self) {
        let name = self.focused(&self.top_layout()).name.clone();
        self.out.say(name);
    }
}
